"""What players do to a sheet outside of any attack."""

from rules.battletech.damage.blow import Blow, Spot, in_groups
from rules.battletech.damage.strike import strike
from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.design.locations import Side, find_location
from rules.battletech.editing.cleanup import drop_references_to_removed_units
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.units import Infantry, Mech, Unit, Vehicle, fresh_unit
from rules.battletech.units.critical_hits import System
from rules.battletech.units.kept import Kept
from rules.refusal import Refusal
from rules.report import Assumed


def deal_damage(
    battle: Battle,
    unit: Unit,
    points: int,
    location: str | None,
    side: Side | None,
    group: int | None,
) -> None:
    """Damage from something that the bot does not model. It is dealt as given, never doubled."""
    if unit.destroyed:
        raise Refusal(
            f"{unit.name} is destroyed already", "/unit repair or /unit edit brings it back"
        )
    if battle.game.started or not battle.game.may_command(unit.team):
        battle.game.ask("deal damage by hand")
    spot = None
    if location:
        struck = _location(unit, location)
        rear = struck not in unit.structure and isinstance(unit, Mech)
        spot = Spot(struck[:-1] if rear else struck, rear or side is Side.REAR)
    elif side is None and unit.kind not in INFANTRY_KINDS:
        battle.report.add(Assumed("front side"))
    strike(battle, unit, [Blow(n) for n in in_groups(points, group)], side or Side.FRONT, spot=spot)


def repair(battle: Battle, unit: Unit, typed: str | None) -> str | None:
    """Restore one location, and return it; or the whole unit, with its ammunition and warrior."""
    battle.game.ask_in_play("repair a unit")
    if typed is None:
        kept = {name: getattr(unit, name) for name in unit.fields_kept(Kept.THROUGH_REPAIR)}
        new = fresh_unit(unit.design, audience=unit.audience, **kept)
        new.load_shells(unit.shell_loads)
        new.stow(battle.rules)
        battle.units[unit.id] = new
        return None
    location = _location(unit, typed)
    for armor in unit.faces(location):
        unit.armor[armor] = unit.design.armor[armor]
    if location in unit.structure:
        unit.structure[location] = unit.design.structure[location]
    unit.forget_wear(location)
    if isinstance(unit, Vehicle) and location == "rotor":
        unit.mp_lost = 0
        unit.immobilized &= unit.system_hits(System.ENGINE) > 0
    if isinstance(unit, Mech):
        unit.mend_slots(location, unit.slots(location))
    return location


def remove_unit(battle: Battle, unit: Unit) -> None:
    """Its shells fly on."""
    battle.game.ask_in_play("take a unit off the roster")
    passengers.unload(battle, unit)
    del battle.units[unit.id]
    drop_references_to_removed_units(battle)


def _location(unit: Unit, typed: str) -> str:
    if isinstance(unit, Infantry):
        raise Refusal(f"{unit.name} is infantry, which has no locations", "leave out location")
    return find_location(typed, unit.armor, unit.name)
