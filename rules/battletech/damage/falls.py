"""A fall from a height, for a unit of any kind."""

import math

from rules.battletech.damage.blow import FALL_GROUP, Blow, Harm, in_groups
from rules.battletech.damage.by_kind.troops import kill_troopers
from rules.battletech.damage.hits import locate
from rules.battletech.damage.piloting_rolls import fall, fall_damage, roll_fall
from rules.battletech.damage.steps import Fell, TroopsFell
from rules.battletech.damage.strike import apply_hit, strike_every_suit
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.locations import Side
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Troops, Unit, Vehicle
from rules.battletech.units.fates import Fate, Loss

_A_DIE = range(1, 7)


def fall_from_height(battle: Battle, unit: Unit, levels: int, *, onto: Side | None = None) -> None:
    """Hurt a unit that is already where it lands. `levels` is its old footing less its new."""
    if unit.destroyed:
        return
    battle.reveal(unit)
    if isinstance(unit, Mech):
        fall(battle, unit, levels=levels, onto=onto)
        return
    if levels > battle.rules.hazards.safe_drop and not _sinks(battle, unit):
        with battle.dice.rolled_by(unit.team):
            if isinstance(unit, Troops):
                _hurt_troops(battle, unit, levels)
            else:
                _hurt_machine(battle, unit, levels, onto)
    sink_if_in_water(battle, unit)


def sink_if_in_water(battle: Battle, unit: Unit) -> None:
    if _sinks(battle, unit):
        destroy(battle, unit, Fate(Loss.DROWNED if isinstance(unit, Troops) else Loss.SUNK))


def _sinks(battle: Battle, unit: Unit) -> bool:
    return battle.board.depth_under(unit) > 0 and not (unit.airborne or unit.survives_water)


def _hurt_machine(battle: Battle, unit: Vehicle | Fighter, levels: int, onto: Side | None) -> None:
    roll, side = roll_fall(battle, unit, onto)
    points = fall_damage(unit, levels)
    with battle.report.under(Fell(unit.ref, roll, side, points, levels=levels)):
        for group in in_groups(points, FALL_GROUP):
            spot = locate(battle, unit, side, label="fall-location")
            apply_hit(battle, unit, spot, Blow(group, harm=Harm.FALL), points)


def _hurt_troops(battle: Battle, troops: Infantry | BattleArmor, levels: int) -> None:
    figures = battle.rules.hazards.troops_falling
    times = math.ceil(levels / figures.levels)
    if isinstance(troops, BattleArmor):
        with battle.report.under(TroopsFell(troops.ref, levels)):
            strike_every_suit(battle, troops, figures.suit * times, Harm.FALL)
        return
    dice = figures.dice.get(troops.design.motion, figures.other_dice) * times
    rolls = tuple(battle.dice.handful("fall-damage", dice, _A_DIE))
    with battle.report.under(TroopsFell(troops.ref, levels, rolls)):
        kill_troopers(battle, troops, sum(roll.total for roll in rolls))
