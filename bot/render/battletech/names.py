"""Names, as a sentence needs them."""

from bot.base.markdown import escape, sentence_case
from rules.battletech.damage.crippling import Crippling
from rules.battletech.design.locations import location_name
from rules.battletech.terrain.perches import Perch
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.paper import KIND_NAMES

_PERCHES = {
    None: "",
    Perch.INDOORS: "on the ground floor",
    Perch.ROOF: "on the roof",
    Perch.DECK: "on the bridge",
    Perch.UNDER_BRIDGE: "under the bridge",
}


def subject(unit: str) -> str:
    """A name that starts a line. A paper target's takes a capital; a player's stays as typed."""
    on_paper = unit.removeprefix("the ").rstrip(" 0123456789") in KIND_NAMES.values()
    return escape(sentence_case(unit) if on_paper else unit)


def place(location: str) -> str:
    return sentence_case(location_name(location))


def spaced(name: str) -> str:
    """A name from the data, such as `light-woods`, as words."""
    return name.replace("-", " ")


def perch_words(perch: Perch | None, story: int) -> str:
    return f"on story {story}" if perch is Perch.INDOORS and story else _PERCHES[perch]


def attacker_name(attacker: AttackSource) -> str:
    """Such as `Jenner's Medium Laser`. It is not escaped."""
    return f"{attacker.name}'s {attacker.means}" if attacker.name else attacker.means


CRIPPLINGS = {
    Crippling.SIDE_TORSO: "a side torso lost",
    Crippling.ENGINE: "engine hits",
    Crippling.ENGINE_AND_GYRO: "engine and gyro hit",
    Crippling.SENSORS: "sensors lost",
    Crippling.WOUNDS: "wounds",
    Crippling.LIMBS_DAMAGED: "limbs damaged",
    Crippling.TORSOS_DAMAGED: "torsos damaged",
    Crippling.LIMBS_LOST: "limbs lost",
    Crippling.ARMOR_GONE: "a location's armor gone",
    Crippling.DISARMED: "disarmed",
    Crippling.CASUALTIES: "casualties",
}
