"""BattleTech's rules with scripted dice, and no bot around them."""

from rules.audience import BYSTANDER, Viewer
from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.strike import strike
from rules.battletech.design.catalog import catalog
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit
from rules.battletech.unit_files import read_design
from rules.dice.entered import parse_entered
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.settings import all_settings, change_setting

EDITIONS = all_settings()["edition"].choices
STANDING_SETTINGS = {}  # filled by the `edition` fixture


def threes(sides):
    """Dice that make nothing happen: no critical hit, and no fall for a sound 'Mech."""
    return min(3, sides)


def battle_with(rolled="", draw=threes, after=None):
    """A battle whose dice are `rolled`, and then threes. `after` is an earlier one to carry on."""
    records = after.game.records if after else Records()
    game = Game(records, Dice(parse_entered(rolled), draw), Viewer("ada"))
    for name, value in STANDING_SETTINGS.items():
        change_setting(game, name, value)
    return Battle(game)


def deploy(battle, design, at=None, **particulars):
    """Add a catalog design by its name, or an invented one from its file."""
    found = read_design(design) if isinstance(design, bytes) else catalog()[design]
    return add_unit(battle, found, None, hex=Hex.parse(at) if at else None, **particulars)


def hit(battle, unit, points, location=None, side=Side.FRONT, **blow):
    spot = Spot(location, side is Side.REAR) if location else None
    strike(battle, unit, [Blow(points, **blow)], side, spot=spot)


def steps(battle, kind):
    return battle.report.steps(kind, BYSTANDER)


def rolls(battle, label):
    return [roll.total for roll in battle.dice.seen_by(BYSTANDER) if roll.label == label]
