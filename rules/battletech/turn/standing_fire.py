"""Declaring the attacks of a team that leaves it to the bot to fire at the best target."""

from contextlib import suppress

from rules.audience import EVERYONE
from rules.battletech.artillery.firing import known_shells
from rules.battletech.gunnery.best_fire import Weighed, best_fire
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import TagOrder, designators
from rules.battletech.turn import declarations
from rules.battletech.turn.choices import enemies_of, nearest_enemies
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.seats import same_team


def declare_best_fire(battle: Battle, team: str) -> None:
    side = battle.acting_for(team).unreported()
    for unit in (unit for unit in battle.survivors() if same_team(unit.team, team)):
        found = sensible_fire(side, unit)
        if _has_no_orders(side, unit) and designators(side, unit) and declarations.awaits_tag(side):
            _mark_for_homing(side, unit)
        if found:
            _declare_unless_asked(side, found.firing(found.worthwhile))


def sensible_fire(battle: Battle, unit: Unit) -> Weighed | None:
    """What `declare_best_fire` has a unit fire."""
    is_free = _has_no_orders(battle, unit)
    return best_fire(battle, unit, nearest_enemies(battle, unit)) if is_free else None


def _has_no_orders(battle: Battle, unit: Unit) -> bool:
    """A hidden unit keeps its cover."""
    return unit.audience == EVERYONE and not declarations.has_declared(battle, unit)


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
