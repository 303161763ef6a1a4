"""Column 08, on which things go wrong."""

from rules.battletech.damage.steps import Attacked, Fell
from rules.battletech.maps.ground import Building, Terrain
from rules.battletech.state.steps import CheckRolled
from tests.support.battle import steps
from tests.support.ground import set_ground


def pave(battle, *rows, level=0):
    set_ground(battle, *(f"08{row:02}" for row in rows), surface=(Terrain.PAVEMENT,), level=level)


def build(battle, *labels, level=0, **building):
    set_ground(battle, *labels, level=level, building=Building(**{"cf": 40} | building))


def where(*units):
    return [str(unit.hex) for unit in units]


def numbers(battle, trial):
    """Those of the rolls of one kind."""
    return [step.check.needed.value for step in steps(battle, CheckRolled) if step.trial is trial]


def blows_on(battle, unit):
    """The damage of each attack or collision, apart from falls."""
    return [step.points for step in steps(battle, Attacked) if step.unit == unit.ref]


def falls_of(battle, unit):
    return [(step.levels, step.points) for step in steps(battle, Fell) if step.unit == unit.ref]
