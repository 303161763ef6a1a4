"""What `/rule` can explain."""

from rules.frozen import Frozen


class Topic(Frozen):
    """A rule or a ruling, in our own words. Its figures come from the data that play uses."""

    name: str  # as typed: `apfs`, or a ruling's code such as `A4`
    title: str
    lines: tuple[str, ...]
    aliases: tuple[str, ...] = ()
