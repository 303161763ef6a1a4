"""Damage on a sheet that no unit survives, for when it was marked by hand or came in a file."""

from collections.abc import Iterator

from rules.battletech.design.designs import Part
from rules.battletech.design.locations import location_name
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS
from rules.battletech.units.mech import FATAL_ENGINE_HITS
from rules.battletech.units.troops import WIPED_OUT


def fatal_damage(unit: Unit) -> str | None:
    """As the unit's fate would name it."""
    return next(_fates(unit), None)


def _fates(unit: Unit) -> Iterator[str]:
    lost = [location for location, points in unit.structure.items() if points == 0]
    match unit:
        case Mech():
            yield from (f"{location_name(at)} destroyed" for at in lost if at in ("HD", "CT"))
            yield from ["cockpit destroyed"] * unit.hits(Part.COCKPIT)
            yield from ["engine destroyed"] * (unit.hits(Part.ENGINE) >= FATAL_ENGINE_HITS)
        case Vehicle():
            yield from (f"{location_name(at)} destroyed" for at in lost if at != "rotor")
        case Fighter():
            yield from ["airframe destroyed"] * (unit.si == 0)
            yield from ["engine destroyed"] * (unit.criticals.count("Engine") >= FATAL_SYSTEM_HITS)
        case Infantry() | BattleArmor():
            yield from [WIPED_OUT] * (unit.troopers == 0)
