"""The named values of a unit file, each checked as it is read."""

import re
from collections.abc import Mapping

from rules.frozen import immutable
from rules.names import MAX_NAME_LENGTH
from rules.refusal import Refusal, quote

MOST_MP = 50
MOST_HEAT_SINKS = 200

_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)?")
_MEND = "correct it, or save the unit again from MegaMekLab"


@immutable
class Fields:
    """Values by their lower-case key. One that has no default must be there."""

    values: Mapping[str, str]

    def get(self, key: str) -> str:
        return self.values.get(key, "")

    def text(self, key: str) -> str:
        if not (value := self.get(key)):
            raise cut_short(f"has no {key}")
        return value

    def whole(self, key: str, most: int, *, least: int = 0, default: int | None = None) -> int:
        if default is not None and not self.get(key):
            return default
        return whole(self.text(key), key, most, least=least)

    def tons(self, key: str, most: int) -> float:
        text = self.text(key)
        if not _NUMBER.fullmatch(text) or not 0 < float(text) <= most:
            raise bad_value(key, text, f"a weight of up to {most} tons")
        return float(text)


def whole(text: str, what: str, most: int, *, least: int = 0) -> int:
    """A whole number, written as `60` or `60.0`."""
    if not (_NUMBER.fullmatch(text) and least <= float(text) <= most and float(text).is_integer()):
        raise bad_value(what, text, f"a whole number from {least} to {most}")
    return int(float(text))


def short_name(text: str) -> str:
    return text[:MAX_NAME_LENGTH].strip()


def is_clan(technology: str) -> bool:
    """Whether the chassis is Clan-built, as in `Clan Level 2` or `Mixed (Clan Chassis)`."""
    return "clan" in technology.lower()


def bad_value(what: str, text: str, wanted: str) -> Refusal:
    return faulty(f"gives its {what} as {quote(text, 30)}, which is not {wanted}")


def faulty(fault: str) -> Refusal:
    return Refusal(f"That unit file {fault}", _MEND)


def cut_short(sign: str) -> Refusal:
    return Refusal(
        f"That unit file {sign}, so it is cut short or damaged", "send the whole .mtf or .blk again"
    )


def several_units() -> Refusal:
    return Refusal("That file holds more than one unit", "send each in a unit file of its own")


def unmodeled_body(body: str) -> Refusal:
    return Refusal(
        f"That unit is {body}, which the bot does not model",
        "use a biped or quad 'Mech, a vehicle, a VTOL, a fighter, infantry or battle armor",
    )
