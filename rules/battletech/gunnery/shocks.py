"""What TSEMPs and tasers do to a unit's electronics."""

from rules.battletech.damage.blow import Blow
from rules.battletech.damage.hits import locate
from rules.battletech.damage.piloting_rolls import piloting_roll
from rules.battletech.damage.strike import apply_hit
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.design.traits import Trait
from rules.battletech.gunnery.steps import Shocked, ShockResult
from rules.battletech.ruleset.attacks import Shock, Susceptibility
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Mech, PaperTarget, Target, Unit, Vehicle
from rules.battletech.units.base import Piloted
from rules.battletech.units.conditions import Condition, ConditionKind

_PASSING = (ConditionKind.INTERFERENCE, ConditionKind.BLACKOUT, ConditionKind.RESTING)


def shock(battle: Battle, target: Target, figures: Shock) -> None:
    if (needs := _susceptibility(target, figures)) is None:
        return
    roll, modifier = battle.dice.roll("shock"), _modifier(target, figures)
    result = ShockResult.NONE
    if roll.total + modifier >= needs.shutdown:
        result = ShockResult.SHUTDOWN
    elif roll.total + modifier >= needs.interference:
        result = ShockResult.INTERFERENCE
    is_a_suit = target.kind is Kind.BATTLE_ARMOR and result is ShockResult.SHUTDOWN
    last = battle.turn + needs.turns
    battle.report.add(Shocked(target.ref, roll, modifier, result, None if is_a_suit else last))
    if isinstance(target, PaperTarget):
        return
    target.turn.shocks += 1
    if result is ShockResult.SHUTDOWN:
        _black_out(battle, target, last)
    elif result is ShockResult.INTERFERENCE:
        target.conditions.append(Condition(ConditionKind.INTERFERENCE, until=last))


def feed_back(battle: Battle, firer: Unit) -> None:
    following = battle.turn + 1
    firer.conditions.append(Condition(ConditionKind.INTERFERENCE, until=following, since=following))


def pass_shocks(battle: Battle, unit: Unit) -> None:
    """Forget those that end with this turn."""
    for each in unit.conditions.copy():
        if each.kind in _PASSING and (each.until or 0) <= battle.turn:
            unit.conditions.remove(each)


def _susceptibility(target: Target, figures: Shock) -> Susceptibility | None:
    if isinstance(target, PaperTarget):
        return figures.targets.get(target.kind)
    if target.destroyed or target.design.tons > figures.most_tons:
        return None
    industrial = target.has(Trait.INDUSTRIAL_STRUCTURE)
    return figures.industrial if industrial else figures.targets.get(target.kind)


def _modifier(target: Target, figures: Shock) -> int:
    if isinstance(target, PaperTarget):
        return 0
    earlier = min(target.turn.shocks, figures.most_for_earlier_hits)
    built = sum(target.fitted(figures.by_trait).values())
    return figures.by_tons.at(int(target.design.tons), 0) + built + earlier


def _black_out(battle: Battle, unit: Unit, last: int) -> None:
    """A suit is out for good. A vehicle has no reactor to restart, so its crew just waits."""
    if isinstance(unit, BattleArmor):
        suit = locate(battle, unit, Side.FRONT)
        points = unit.armor.get(suit.location, 0) + unit.structure[suit.location]
        apply_hit(battle, unit, suit, Blow(points, cuts=True))
    elif isinstance(unit, Vehicle):
        unit.conditions.append(Condition(ConditionKind.STUNNED, until=last))
    elif isinstance(unit, Piloted):
        if isinstance(unit, Mech) and not (unit.shut_down or unit.prone):
            piloting_roll(battle, unit, "shutdown", battle.rules.piloting.shutdown)
        unit.shut_down = True
        unit.conditions.append(Condition(ConditionKind.BLACKOUT, until=last))
