"""Declaring the attacks of a team whose standing order is to fire at the best target."""

from contextlib import suppress

from rules.audience import BYSTANDER
from rules.battletech.artillery.firing import known_shells
from rules.battletech.gunnery.best_fire import best_fire
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import TagOrder, designators
from rules.battletech.turn import declarations
from rules.battletech.turn.choices import enemies_of
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.seats import same_team


def declare_best_fire(battle: Battle, team: str) -> None:
    """For each unit in view that has no orders of its own. A hidden one keeps its cover."""
    for unit in battle.units.seen_by(BYSTANDER):
        side = battle.acting_for(team).unreported()
        if (
            not same_team(unit.team, team)
            or unit.destroyed
            or declarations.has_declared(side, unit)
        ):
            continue
        if designators(side, unit) and declarations.awaits_tag(side):
            _mark_for_homing(side, unit)
        if order := best_fire(side, unit, enemies_of(side, unit)):
            _declare_unless_asked(side, order)


def _mark_for_homing(battle: Battle, unit: Unit) -> None:
    """The enemy nearest to where the first such shell was aimed, among those that it can mark."""
    due = (shell for shell in known_shells(battle) if shell.lands <= battle.turn)
    shell = next(shell for shell in due if isinstance(shell.payload, Homing))

    def preference(enemy: Unit) -> tuple[bool, int]:
        distance = shell.hex.distance(enemy.hex) if shell.hex and enemy.hex else 0
        return enemy.id != shell.target, distance

    for enemy in sorted(enemies_of(battle, unit), key=preference):
        if _declare_unless_asked(battle, TagOrder(attacker=unit.id, target=enemy.id)):
            return


def _declare_unless_asked(battle: Battle, order: declarations.AttackOrder) -> bool:
    """What would need the other side's approval is left undone."""
    side, table = battle.acting_for(battle.game.actor.team), declarations.DECLARATIONS
    with suppress(Refusal):
        key = declarations.declare(side, order)
        if not side.game.consents_needed:
            return True
        del battle.game.records.table(table)[key]
    return False
