"""Real dice that a player rolled, as in `to-hit=9 location=7,3+3`."""

import re
import unicodedata
from typing import NamedTuple

from rules.names import exact, unknown
from rules.refusal import Refusal, quote

_SIDES = 6  # of every die but those of notation
_ONE_DIE = range(1, 7)
_TWO_DICE = range(2, 13)
_ONE_OR_TWO_DICE = range(1, 13)

# What each label can ever show. A value is checked again against the dice that it stands for.
LABELS: dict[str, range] = {
    "to-hit": _TWO_DICE,
    "direction": _ONE_DIE,
    "distance": _ONE_DIE,
    "tag": _TWO_DICE,
    "homing": _TWO_DICE,
    "apfs": _TWO_DICE,
    "cbu": range(1, 601),
    "location": _ONE_OR_TWO_DICE,
    "critical": _TWO_DICE,
    "slot": _ONE_OR_TWO_DICE,
    "vehicle-critical": _ONE_DIE,
    "motive": _TWO_DICE,
    "trooper": _ONE_DIE,
    "escape": _ONE_DIE,
    "piloting": _TWO_DICE,
    "consciousness": _TWO_DICE,
    "fall": _ONE_DIE,
    "fall-location": _TWO_DICE,
    "mine": _TWO_DICE,
    "mine-wear": _TWO_DICE,
    "mine-clear": _TWO_DICE,
    "mine-sighting": _TWO_DICE,
    "survive": _TWO_DICE,
    "wind": _ONE_DIE,
    "spread": _TWO_DICE,
    "burn-down": _TWO_DICE,
    "smoke": _TWO_DICE,
    "cluster": _TWO_DICE,
    "ams": _ONE_OR_TWO_DICE,
    "aim": _TWO_DICE,
    "unjam": _TWO_DICE,
    "burst": range(1, 145),
    "plasma": range(1, 19),
    "shutdown": _TWO_DICE,
    "explosion": _TWO_DICE,
    "initiative": _TWO_DICE,
    "hit": _ONE_DIE,
    "confirm": _ONE_DIE,
    "save": _ONE_DIE,
    "kill": _ONE_DIE,
    "leadership": _ONE_DIE,
    "die": range(-1, 10_001),
}

_LABEL = re.compile(r"([^\W\d][\w-]*)\s*[=:]")
_VALUE = re.compile(r"-?[0-9]{1,5}(\+[0-9]{1,5})*")
_EXAMPLE = "write entered dice like to-hit=9 location=7,6"


class Entered(NamedTuple):
    total: int
    faces: tuple[int, ...] = ()  # empty when only the total was given

    def __str__(self) -> str:
        return "+".join(map(str, self.faces or (self.total,)))

    def fits(self, count: int, sides: int) -> bool:
        if self.faces:
            return len(self.faces) == count and all(1 <= face <= sides for face in self.faces)
        return count <= self.total <= count * sides


def parse_entered(text: str) -> dict[str, list[Entered]]:
    before, *pieces = _LABEL.split(unicodedata.normalize("NFKC", text))
    if before.strip():
        raise Refusal(f"{quote(before)} has no label", _EXAMPLE)
    entered: dict[str, list[Entered]] = {}
    for typed, values in zip(pieces[::2], pieces[1::2], strict=True):
        label = exact(typed, {name: name for name in LABELS})
        if label is None:
            raise unknown(typed, LABELS, "roll labeled", "/help topic:dice lists the labels")
        words = re.sub(r"\s*\+\s*", "+", values).replace(",", " ").replace(";", " ").split()
        if not words:
            raise Refusal(f"{label} has no value", _EXAMPLE)
        entered.setdefault(label, []).extend(_parse_value(label, word) for word in words)
    return entered


def _parse_value(label: str, word: str) -> Entered:
    if not _VALUE.fullmatch(word):
        raise Refusal(f"{quote(word)} is no roll for {label}", "give a total, or faces like 4+5")
    numbers = tuple(int(number) for number in word.split("+"))
    possible = LABELS[label]
    if sum(numbers) not in possible:
        raise Refusal(f"{label} cannot be {word}", f"give {possible[0]} to {possible[-1]}")
    given = Entered(sum(numbers), numbers if len(numbers) > 1 else ())
    if given.faces and label != "die":  # where each face is a die of its own, of any size
        _check_faces(label, given)
    return given


def _check_faces(label: str, given: Entered) -> None:
    possible = LABELS[label]
    counts = range(possible[0], possible[-1] // _SIDES + 1)
    if label == "slot" or counts == range(1, 2):
        raise Refusal(f"{label} cannot be {given}", "give the one number that came up")
    if not any(given.fits(count, _SIDES) for count in counts):
        dice = f"{counts[0]}D6" if len(counts) == 1 else f"up to {counts[-1]}D6"
        raise Refusal(
            f"{label} is rolled on {dice}, which cannot show {quote(str(given))}",
            "give a total, or faces like 4+5",
        )
