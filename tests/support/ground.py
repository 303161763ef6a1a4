"""A battle over several commands and turns: its teams, its terrain, its fires and its mines.

What takes `rolled` is a command of its own. It returns the battle with that command's steps and
rolls alone, while units and records carry on from one to the next.
"""

from rules.audience import BYSTANDER, EVERYONE, Viewer
from rules.battletech.damage.heat import Heated
from rules.battletech.editing.brush import Brush, Mix
from rules.battletech.editing.painting import set_hexes
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Ground, Terrain
from rules.battletech.mines.minefields import known_minefields, lay_by_hand
from rules.battletech.state.battle import Battle
from rules.dice.entered import parse_entered
from rules.dice.source import Dice
from rules.game import Game
from rules.seats import SEATS, Seat
from rules.settings import change_setting
from rules.system import Milestone
from rules.turn.order import move_on
from tests.support.battle import EDITIONS, STANDING_SETTINGS, steps, threes

MASTER_RULES, TOTAL_WARFARE, CORE = EDITIONS
RED, BLUE, GREEN = Viewer("ada", "red"), Viewer("bob", "blue"), Viewer("cy", "green")

ATLAS = "Atlas AS7-D"  # armor and structure: CT 47 and 31, side torsos 32, arms 34 and 17
PLATOON = "Foot Platoon (Rifle)"  # 28 troopers
SUITS = "Elemental Battle Armor"  # five, with 10 armor each
TANK = "Demolisher Heavy Tank"  # 8 structure in each location
HOVERCRAFT = "Pegasus Scout Hover Tank"
VTOL = "Warrior H-7 Attack Helicopter"
FIGHTER = "Stuka STU-K5"  # SI 10
JUMPER = "Jenner JR7-D"


def by_edition(*values):
    """The one that holds in the edition under test, the oldest first. The last holds on."""
    return values[: EDITIONS.index(STANDING_SETTINGS["edition"]) + 1][-1]


def next_command(battle, rolled="", actor=None):
    dice = Dice(parse_entered(rolled), threes)
    return Battle(Game(battle.game.records, dice, actor or battle.game.actor))


def with_setting(battle, name, value):
    change_setting(battle.game, name, value)
    return next_command(battle)


def seat(battle, *players):
    """The first of them acts next."""
    for player in players:
        battle.game.records.table(SEATS)[player.player] = Seat(team=player.team)
    return next_command(battle, actor=players[0])


def end_turn(battle, rolled=""):
    battle = next_command(battle, rolled)
    move_on(battle.game, Milestone.TURN)
    return battle


def set_terrain(battle, terrain, *labels, cf=None):
    set_hexes(battle, _hexes(labels), Brush(Mix((Terrain(terrain),)), cf=cf))


def set_ground(battle, *labels, **ground):
    battle.board.paint(dict.fromkeys(_hexes(labels), Ground(**ground)))


def set_burning(battle, *labels, burning=True):
    set_hexes(battle, _hexes(labels), burning=burning)


def _hexes(labels):
    return [Hex.parse(str(label)) for label in labels]


def ground(battle, label):
    return battle.board.ground(Hex.parse(label))


def fires(battle):
    return {str(hex_) for hex_ in battle.board.fires()}


def smoke(battle):
    """What it counts against aim, by hex."""
    return {str(hex_): n for hex_, n in battle.board.all_smoke(battle.turn).items()}


def heat_gained(battle, unit, turns):
    """Before its heat sinks, in each of so many turns, which it ends."""
    gains = []
    for _ in range(turns):
        heated = [step for step in steps(end_turn(battle), Heated) if step.unit == unit.ref]
        gains.append(sum(heat for step in heated for _, heat in step.sources))
    return gains


def lay(battle, label, strength, audience=EVERYONE):
    lay_by_hand(battle, Hex.parse(label), strength, None, audience)


def fields(battle, viewer=BYSTANDER):
    return {str(hex_): strength for hex_, strength in known_minefields(battle, viewer).items()}


def labels_rolled(battle, viewer=BYSTANDER):
    return [roll.label for roll in battle.dice.seen_by(viewer)]
