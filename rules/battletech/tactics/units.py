"""Whose units are advised."""

from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.seats import side_of
from rules.turn.waiting import own_sides


def own_units(battle: Battle) -> dict[str, Unit]:
    """The living, by the name to type. Someone with no side of their own may command them all."""
    sides = own_sides(battle.game)
    return {
        name: unit
        for name, unit in battle.roster().items()
        if not unit.destroyed
        and (side_of(unit.team, sides) if sides else battle.game.may_command(unit.team))
    }
