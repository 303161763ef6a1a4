"""A unit that has walked, driven or flown off the map, and those who go with it."""

from rules.battletech.damage.warrior import drown_if_in_water
from rules.battletech.grid.edges import Edge
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carried_by, expose, set_down
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Unit
from rules.battletech.units.fates import Fate, Loss
from rules.report import Ref


class LeftAboard(UnitStep):
    carrier: Ref


class LetGo(UnitStep):
    """Troops that were swarming it stay behind."""


def leave(battle: Battle, unit: Unit, edge: Edge) -> None:
    for troops in carried_by(battle, unit):
        stays = troops.swarms
        expose(battle, troops, unit)
        set_down(battle, troops)
        if stays:
            battle.report.add(LetGo(troops.ref))
            drown_if_in_water(battle, troops)
        else:
            _take_off_the_map(troops, edge)
            battle.report.add(LeftAboard(troops.ref, unit.ref))
    _take_off_the_map(unit, edge)


def _take_off_the_map(unit: Unit, edge: Edge) -> None:
    unit.place()
    unit.fate, unit.elevation, unit.burns = Fate(Loss.WITHDREW, edge.value), 0, []
