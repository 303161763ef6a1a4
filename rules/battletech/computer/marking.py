"""Choosing what a TAG marks."""

from rules.battletech.computer.estimates import chance_of
from rules.battletech.computer.fire import FirePlan
from rules.battletech.computer.shell_worth import homing_due
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.tactics.shells import batteries, loaded_guns
from rules.battletech.targeting.tag import TagOrder, TagPlan, designators
from rules.battletech.turn.declarations import known_declarations
from rules.seats import same_team

_ALREADY_FIRED = 2  # a shell in the air is lost without a mark


def best_mark(attacker: Attacker, fire: FirePlan) -> TagOrder | None:
    """Where a TAG takes the place of the unit's fire, it has to be worth more."""
    battle, unit = attacker
    if not designators(battle, unit):
        return None
    is_second = any(isinstance(each.order, TagOrder) for each in known_declarations(battle))
    weighed = ((_worth(attacker, fire, plan), plan.order) for plan in attacker.marks())
    worth, order = max(weighed, key=lambda each: each[0], default=(0, None))
    forgone = fire.prospects(attacker)[:1] if battle.rules.artillery.tag_is_an_attack else []
    return order if worth / (1 + is_second) > sum(each for each, _ in forgone) else None


def _worth(attacker: Attacker, fire: FirePlan, plan: TagPlan) -> float:
    battle, unit = attacker
    enemy = battle.units[plan.order.target or ""]
    splashed = (other for other in battle.survivors() if other.hex == enemy.hex)
    if not enemy.hex or any(same_team(other.team, unit.team) for other in splashed):
        return 0
    waiting = _ALREADY_FIRED * _in_the_air(battle, enemy.hex) + _in_the_guns(battle, enemy.hex)
    return chance_of(plan.needed.value) * waiting * fire.combatant(enemy).priority


def _in_the_air(battle: Battle, hex_: Hex) -> int:
    """The damage of the shells that are due, and would find a mark there."""
    figures = battle.rules.artillery

    def finds(aim: Hex | None) -> bool:
        if aim and figures.homing_by_sheet and battle.board.layout.size:
            return battle.board.same_sheet(aim, hex_)
        return aim is None or aim.distance(hex_) <= figures.homing_reach

    return sum(payload.damage for shell, payload in homing_due(battle) if finds(shell.hex))


def _in_the_guns(battle: Battle, hex_: Hex) -> int:
    """The same for the guns that could fire one there directly."""
    return sum(
        payload.damage
        for unit in batteries(battle).values()
        if unit.hex and unit.hex.distance(hex_) <= battle.rules.artillery.direct_range
        for gun in loaded_guns(battle, unit)
        for round_, payload in battle.rules.payloads(gun).items()
        if isinstance(payload, Homing) and _may_hold(unit.shell_loads, round_)
    )


def _may_hold(loads: dict[int, str], round_: str) -> bool:
    return not loads or round_ in loads.values()
