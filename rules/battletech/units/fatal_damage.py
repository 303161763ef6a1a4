"""Damage on a sheet that no unit survives, for when it was marked by hand or came in a file."""

from rules.battletech.design.designs import Part
from rules.battletech.design.locations import location_name
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS
from rules.battletech.units.mech import FATAL_ENGINE_HITS
from rules.battletech.units.troops import WIPED_OUT


def fatal_damage(unit: Unit) -> str | None:
    """As the unit's fate would name it."""
    return next((fate for fate, holds in _fates(unit).items() if holds), None)


def _fates(unit: Unit) -> dict[str, object]:
    lost = {at: f"{location_name(at)} destroyed" for at, left in unit.structure.items() if not left}
    match unit:
        case Mech():
            return {
                **{fate: at in ("HD", "CT") for at, fate in lost.items()},
                "cockpit destroyed": unit.hits(Part.COCKPIT),
                "engine destroyed": unit.hits(Part.ENGINE) >= FATAL_ENGINE_HITS,
            }
        case Vehicle():
            return {fate: at != "rotor" for at, fate in lost.items()}
        case Fighter():
            return {
                "airframe destroyed": unit.si == 0,
                "engine destroyed": unit.criticals.count("Engine") >= FATAL_SYSTEM_HITS,
            }
        case Infantry() | BattleArmor():
            return {WIPED_OUT: unit.troopers == 0}
