"""Scenarios on a bare map, played through the rules alone."""

from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.turn.deployment import choose_edge
from rules.battletech.units.fates import Fate, Loss
from rules.scenarios import choosing
from rules.scenarios.files import built_in, read_upload
from rules.system import Milestone
from rules.teams import starting
from rules.turn import order
from rules.victory import BATTLE_RESULT
from tests.support.match import Match


def own_scenario(text):
    return read_upload(f'game = "battletech"\nname = "Trial"\n{text}'.encode())


class Mission(Match):
    """Red attacks from the south. The scenario is a built-in name, or else the rest of a file."""

    def __init__(self, scenario, sequence="free"):
        super().__init__(sequence)
        file = built_in("battletech").get(scenario) or own_scenario(scenario)
        choosing.choose(self.by(None).game, file, ["red", "blue"], "red")
        choose_edge(self.battle, "red", Edge.SOUTH)
        choose_edge(self.battle, "blue", Edge.NORTH)

    def start(self, rolled=""):
        for team in ("red", "blue"):
            game = self.by(team, rolled).game
            starting.agree_to_start(game, starting.set_up_of(game))
        order.proceed(game)
        return self

    def end_turn(self, rolled=""):
        """Returns the winner and how it ended, once it has."""
        order.move_on(self.by(None, rolled).game, Milestone.TURN)
        return self.result and (self.result.winner, self.result.ended_by)

    @property
    def result(self):
        return self.records.only(BATTLE_RESULT)

    @property
    def points(self):
        return [self.result.scores[team].points for team in ("red", "blue")]


def put(unit, at):
    unit.place(Hex.parse(at))


def wreck(unit):
    unit.fate = Fate(Loss.BY_HAND)


def withdraw(unit, edge):
    unit.place()
    unit.fate = Fate(Loss.WITHDREW, edge)
