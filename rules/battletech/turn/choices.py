"""Whether a unit has a choice to make in a phase. It reads only what everyone can see."""

from collections.abc import Callable, Mapping

from rules.audience import BYSTANDER
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.jams import has_jam_to_clear
from rules.battletech.melee import planning as melee
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.line_of_fire import sees, spotters
from rules.battletech.targeting.readiness import usable_weapons
from rules.battletech.turn import anti_mech
from rules.battletech.turn.deployment import awaits_deployment
from rules.battletech.turn.moves import takes_a_place
from rules.battletech.turn.progress import Phase
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.seats import same_team, side_of
from rules.turn.waiting import own_sides


def has_choice(battle: Battle, unit: Unit, phase: Phase) -> bool:
    is_open = phase in _HAS_CHOICE and not unit.arrives_on
    return is_open and _HAS_CHOICE[phase](battle.unreported(), unit)


def enemies_of(battle: Battle, unit: Unit) -> list[Unit]:
    """Those in view that it could attack. A unit of no team may be anyone's enemy."""
    return [
        other
        for other in battle.units.seen_by(BYSTANDER)
        if not (other.id == unit.id or same_team(other.team, unit.team))
        and not (other.absence or other.aboard or other.offboard)
    ]


def nearest_enemies(battle: Battle, unit: Unit, start: Hex | None = None) -> list[Unit]:
    """The same, the nearest first. Those that have no hex come last."""
    here, enemies = start or unit.hex, enemies_of(battle, unit)
    return sorted(enemies, key=lambda e: (not e.hex, here.distance(e.hex) if here and e.hex else 0))


def has_enemies(battle: Battle) -> bool:
    """Whether the actor's side has one left in view, or has yet to see any."""
    sides = own_sides(battle.game)
    others = [unit for unit in battle.units.seen_by(BYSTANDER) if not side_of(unit.team, sides)]
    return not others or not all(unit.destroyed for unit in others)


def _can_move(battle: Battle, unit: Unit) -> bool:
    return not unit.turn.moved and takes_a_place(battle, unit)


def _can_shell(battle: Battle, unit: Unit) -> bool:
    return any(weapon.gun for weapon in usable_weapons(battle, unit))


def _can_fire(battle: Battle, unit: Unit) -> bool:
    if unit.offboard or unit.turn.unjamming or unit.cannot_fire(battle.rules, battle.turn):
        return False
    weapons = usable_weapons(battle, unit)
    if has_jam_to_clear(battle, unit) or any(weapon.gun for weapon in weapons):
        return True
    enemies = enemies_of(battle, unit)
    in_reach = any(_can_reach(battle, unit, weapons, enemy) for enemy in enemies)
    return in_reach or anti_mech.any_is_possible(battle, anti_mech.climbs(unit, enemies))


def _can_fight(battle: Battle, unit: Unit) -> bool:
    if anti_mech.any_is_possible(battle, anti_mech.swats(battle, unit)):
        return True
    near = (enemy for enemy in enemies_of(battle, unit) if _distance(unit, enemy) <= 1)
    return not unit.offboard and any(
        _is_possible(battle, order)
        for enemy in near
        for orders in melee.orders_worth_trying(battle, unit, enemy)
        for order in orders
    )


def _can_reach(battle: Battle, unit: Unit, weapons: list[Weapon], enemy: Unit) -> bool:
    distance, families = _distance(unit, enemy), battle.rules.gunnery.families
    in_range = [weapon for weapon in weapons if max(distance, 1) <= weapon.longest_range]
    if not in_range or sees(battle, unit, enemy):
        return bool(in_range)
    lobs = any(families[weapon.family].indirect for weapon in in_range)
    return lobs and bool(spotters(battle, battle.survivors(), unit.team, enemy))


def _distance(unit: Unit, other: Unit) -> int:
    """A unit that has no hex could be anywhere."""
    return unit.hex.distance(other.hex) if unit.hex and other.hex else 0


def _is_possible(battle: Battle, order: MeleeOrder) -> bool:
    try:
        melee.plan(battle, order)
    except Refusal:
        return False
    return True


_HAS_CHOICE: Mapping[Phase, Callable[[Battle, Unit], bool]] = {
    Phase.DEPLOYMENT: awaits_deployment,
    Phase.TARGETING: _can_shell,
    Phase.MOVEMENT: _can_move,
    Phase.WEAPONS: _can_fire,
    Phase.PHYSICAL: _can_fight,
}
