"""A started game between red and blue, played through the rules alone."""

from rules.audience import Viewer
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import draft_slowest, permitted
from rules.battletech.state.battle import Battle
from rules.battletech.turn import declarations, queue
from rules.battletech.turn.shelling import fire_guns
from rules.dice.entered import parse_entered
from rules.dice.source import Dice
from rules.game import Game
from rules.records import ONLY
from rules.seats import SEATS, STATUS, GameStatus, Seat
from rules.settings import change_setting
from rules.system import Milestone
from rules.teams.standing_orders import give
from rules.turn import order, waiting
from tests.support.attacks import artillery_order, fire_order
from tests.support.battle import battle_with, deploy, threes

REFEREE = Viewer("ref", sees_all=True)
PLAYERS = {
    "red": Viewer("ada", "red"),
    "blue": Viewer("bob", "blue"),
    "green": Viewer("cy", "green"),
}
RED_WINS = "initiative=4,9"  # blue rolls first


class Match:
    """Each order is a command of its own, after which the game plays on as far as it can."""

    def __init__(self, sequence="alternating", teams=("red", "blue")):
        self.records = battle_with().game.records
        for team in teams:
            self.records.table(SEATS)[PLAYERS[team].player] = Seat(team=team)
        change_setting(self.by(None).game, "sequence", sequence)
        self.battle.board.lay_out(size=Hex(16, 34))

    def by(self, team, rolled=""):
        """Begin a command of that team's, or of the referee's."""
        dice = Dice(parse_entered(rolled), threes)
        self.battle = Battle(Game(self.records, dice, PLAYERS.get(team, REFEREE)))
        self.game = self.battle.game
        return self.battle

    def add(self, team, design="Atlas AS7-D", at=None, **particulars):
        """Blue faces south, and red north."""
        facing = Direction.SOUTH if team == "blue" else Direction.NORTH
        return deploy(self.by(team), design, at, **{"facing": facing} | particulars)

    def start(self, rolled=RED_WINS):
        self.records.table(STATUS)[ONLY] = GameStatus(started=True)
        order.proceed(self.by(None, rolled).game)
        return self

    def standing_order(self, team, name, value):
        give(self.by(team).game, team, name, value)
        order.proceed(self.game)

    def ready(self, *teams, rolled=""):
        for team in teams:
            result = order.say_ready(self.by(team, rolled).game, Milestone.TURN)
        return result

    def move(self, unit, path="", rolled=""):
        battle = self.by(unit.team, rolled)
        queue.move_by_hand(battle, permitted(battle, _draft(battle, unit.id, path)))
        order.proceed(self.game)

    def queue(self, unit, path):
        battle = self.by(unit.team)
        ahead = queue.for_its_next_move(battle, unit)
        queue.queue_move(battle, ahead, _draft(ahead, unit.id, path))
        order.proceed(self.game)

    def declare(self, attacker, attack):
        declarations.declare(self.by(attacker.team), attack)

    def fire(self, attacker, target, weapons="all", **options):
        self.declare(attacker, fire_order(self.battle, attacker, target, weapons, **options))

    def shell(self, gun, at=None, *, queued=False, **typed):
        battle = self.by(gun.team)
        shot = artillery_order(battle, gun.name, hex=at and Hex.parse(at), **typed)
        (queue.queue_shots if queued else fire_guns)(battle, shot)
        order.proceed(self.game)

    @property
    def awaited(self):
        """The turn, the phase and the teams."""
        now = waiting.awaited(self.game)
        return self.game.turn, now.phase, *now.duties

    def steps(self, kind, team=None):
        return self.game.report.steps(kind, PLAYERS.get(team, Viewer("")))


def _draft(battle, key, path):
    mover = Mover(battle, battle.units[key])
    return draft_slowest(mover, Move(key, parse_path(path, mover.start.hex, mover.start.facing)))
