from dataclasses import replace

import pytest

from rules.audience import Viewer
from rules.battletech.system import BattleTech
from rules.battletech.turn.phases import HomingShellAtRisk, TurnBegan
from rules.battletech.turn.progress import Phase
from rules.records import ONLY
from rules.report import Step
from rules.seats import SEATS, STATUS, GameStatus, Seat
from rules.settings import change_setting
from rules.system import Milestone
from rules.turn import order as turn
from rules.turn import waiting
from rules.warstrike.turns import TurnPassed
from tests.support.warstrike import Field


@pytest.fixture
def sides():
    """One started game, as red and as blue see it."""
    game = Field().game
    change_setting(game, "sequence", "free")
    game.records.table(SEATS).update(ada=Seat(team="red"), bob=Seat(team="blue"))
    game.records.table(STATUS)[ONLY] = GameStatus(started=True)
    return replace(game, actor=Viewer("ada", "red")), replace(game, actor=Viewer("bob", "blue"))


def test_closing_the_last_phase_ends_the_turn():
    game = Field().game
    results = [turn.move_on(game, Milestone.PHASE) for _ in range(6)]
    assert results == [*map(turn.PhaseBegan, list(Phase)[2:]), turn.TurnEnded(1)]
    assert (game.turn, waiting.current_phase(game)) == (2, Phase.TARGETING)


def test_a_turn_ends_for_every_game_once_each_team_has_played():
    field = Field()
    field.add("Line", team="Red")
    field.add("Lancers", team="Blue")
    game = field.game
    assert turn.move_on(game, Milestone.TURN) == turn.PassedToNextTeam()
    assert game.turn == 1
    assert turn.move_on(game, Milestone.TURN) == turn.TurnEnded(1)
    assert game.report.steps(Step, game.actor) == [
        TurnPassed("Blue"),
        TurnBegan(2, 0, False),
        TurnPassed("Red"),
    ]


def test_squads_alone_are_played_without_phases():
    field = Field()
    assert waiting.is_played_in_phases(field.game)
    field.add("Line")
    assert not waiting.is_played_in_phases(field.game)


def test_a_started_game_goes_as_far_as_every_team_is_ready_to(sides):
    red, blue = sides
    assert turn.move_on(red, Milestone.SHELLS) == turn.Waiting(["red"], Milestone.SHELLS, [])
    assert turn.move_on(blue, Milestone.TURN) == turn.ShellsLanded(0)
    turn.move_on(blue, Milestone.TURN)
    assert list(waiting.awaited(blue).duties) == ["red"]
    assert turn.move_on(red, Milestone.TURN) == turn.TurnEnded(1)


def test_a_warning_holds_back_only_the_last_team_and_only_once(sides, monkeypatch):
    red, blue = sides
    warnings = [HomingShellAtRisk()]
    monkeypatch.setattr(BattleTech, "warnings", lambda *_: warnings)
    assert turn.say_ready(red, Milestone.TURN).warnings == warnings
    assert turn.say_ready(blue, Milestone.TURN) == turn.Warned(Milestone.TURN, warnings)
    assert turn.say_ready(blue, Milestone.TURN) == turn.TurnEnded(1)
