"""What a physical attack is worth, with the falls that it may bring on either side."""

from rules.battletech.computer.estimates import Combatant, chance_of, fall_cost, slip_chance
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import mean_damage
from rules.battletech.units import Mech


def worth_of_blow(battle: Battle, plan: MeleePlan) -> float:
    own, maneuver = plan.attacker, plan.maneuver
    enemy = battle.units[plan.order.target or ""]
    hits = max(chance_of(swing.needed.value) for swing in plan.swings)
    dealt = float(mean_damage(plan))
    if maneuver.target_rolls and isinstance(enemy, Mech) and not enemy.prone:
        dealt += hits * slip_chance(battle, enemy) * fall_cost(enemy)
    slips = hits * bool(maneuver.attacker_rolls) + (1 - hits) * bool(maneuver.miss_rolls)
    falls = slips * slip_chance(battle, own) + (1 - hits) * bool(maneuver.miss_falls)
    suffered = hits * plan.recoil + falls * fall_cost(own) * isinstance(own, Mech)
    return dealt * Combatant(battle, enemy).priority - suffered
