"""What stealth armor and the signature systems do to attacks."""

from rules.battletech.design.designs import Kind
from rules.battletech.electronics.power import switched_on
from rules.battletech.ruleset.electronics import Switched
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.refusal import Refusal


def stealth_modifiers(
    rules: Ruleset, attacker: Unit | None, target: Target | None, band: int
) -> Modifiers:
    """Those of the target's systems, and what the attacker's own cost it."""
    by_a_platoon = attacker is not None and attacker.kind is Kind.INFANTRY
    modifiers = [(f"own {each.name}", each.own_attacks) for each in systems_of(rules, attacker)]
    for system in systems_of(rules, target):
        assert target
        assert not isinstance(target, PaperTarget)
        points = system.by_range[band] + system.by_hexes_moved.at(target.turn.hexes, 0)
        modifiers.append((system.name, max(0, points - by_a_platoon * system.platoons_ignore)))
    return modifiers


def check_second_target(battle: Battle, attacker: Unit, target: Target | None) -> None:
    """It goes by the order of declaring, since a gun that was declared later is fired sooner."""
    for system in [] if attacker.turn.declared else systems_of(battle.rules, target):
        if target and system.first_target_only:
            cause = f"{target.name} has its {system.name} on, and cannot be a second target"
            battle.game.bend(Refusal(cause, "attack it before any other"))


def systems_of(rules: Ruleset, unit: Target | None) -> list[Switched]:
    return [] if unit is None or isinstance(unit, PaperTarget) else switched_on(rules, unit)
