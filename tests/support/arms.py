"""Units that carry just the weapons which a test names, and what their fire did."""

from rules.battletech.damage.steps import Attacked
from rules.battletech.design.equipment_names import identify
from rules.battletech.gunnery.odds import volley_odds
from rules.battletech.gunnery.planning import plan
from tests.support.attacks import fire_order
from tests.support.battle import steps
from tests.support.unit_files import mtf


def slots_of(*names):
    return [name for name in names for _ in range(identify(name, clan=False).slots or 1)]


def carrying(*names, at="RT", **keys):
    """A 50-ton 'Mech with each of these once, in as many slots as it takes."""
    return mtf(slots={at: slots_of(*names)}, **keys)


def blows(battle):
    return [blow for step in steps(battle, Attacked) for blow in step.blows]


def hits(battle):
    return [blow.points for blow in blows(battle)]


def odds(battle, attacker, target, weapons, **order):
    return volley_odds(battle, plan(battle, fire_order(battle, attacker, target, weapons, **order)))
