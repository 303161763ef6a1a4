"""A team's total, worked out from no more than its reader may know."""

from collections.abc import Iterable, Sequence

from rules.audience import BYSTANDER
from rules.battletech.electronics.networks import networks
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.value.forces import force_value
from rules.battletech.value.points import Value
from rules.seats import same_team


def side_value(units: Sequence[Unit], rules: Ruleset) -> Value:
    """Its networks are formed of these units alone, so they give away no other."""
    return force_value(units, rules, [network.members for network in networks(rules, units)])


def known_value(battle: Battle, team: str | None) -> Value:
    """As the actor knows it."""
    known = _in_play(battle.roster().values(), team)
    return side_value([battle.as_seen(unit) for unit in known], battle.rules)


def public_value(battle: Battle, team: str) -> Value:
    """As everyone knows it, whoever asks."""
    known = _in_play(battle.units.seen_by(BYSTANDER), team)
    return side_value([unit.as_seen_by(BYSTANDER) for unit in known], battle.rules)


def _in_play(units: Iterable[Unit], team: str | None) -> list[Unit]:
    return [u for u in units if not u.destroyed and (u.team == team or same_team(u.team, team))]
