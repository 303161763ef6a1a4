import pytest

from rules.battletech.targeting.orders import Engaged
from rules.settings import Sequence, change_setting
from rules.teams.waits import WAITS, silent_teams
from rules.turn import time_limits
from tests.support.match import Match

WEEK = 7 * 24 * 60


def timed(sequence="alternating"):
    match = Match(sequence)
    change_setting(match.game, "time-limit", "4h")
    units = match.add("red", at="0805"), match.add("blue", at="0802")
    time_limits.note_waits(match.start().game)
    return match, *units


def after(match, **waited):
    overdue = time_limits.enforce(match.by(None).game, waited)
    time_limits.note_waits(match.game)
    return overdue.reminded, overdue.out_of_time


def test_a_team_is_reminded_once_at_half_time_and_then_stands_still():
    match, _, blue = timed()
    assert [after(match, blue=minutes) for minutes in (119, 130, 239, 240)] == [
        ({}, []),
        ({"blue": 110}, []),
        ({}, []),
        ({}, ["blue"]),
    ]
    assert (blue.turn.moved, match.awaited) == (True, (1, "movement", "red"))


@pytest.mark.parametrize(("value", "attacks"), [("ask", 0), ("best-if-late", 1)])
def test_its_standing_order_applies_when_its_time_is_up(value, attacks):
    match, _, _ = timed()
    match.standing_order("blue", "fire", value)
    match.ready("blue", "red", "red")
    time_limits.note_waits(match.game)
    after(match, blue=240)
    assert (len(match.steps(Engaged)), match.game.turn) == (attacks, 2)


def test_one_teams_word_does_not_restart_the_others_time():
    match, _, _ = timed()
    match.ready("blue", "red")
    time_limits.note_waits(match.game)
    match.ready("red")
    assert time_limits.note_waits(match.game) == ([], ["red"])


@pytest.mark.parametrize("sequence", list(Sequence))
def test_a_game_that_everyone_has_left_does_not_play_itself(sequence):
    match, _, _ = timed(sequence)
    for _ in range(2):
        after(match, blue=240, red=240)
    assert {wait.alarm for wait in match.records.table(WAITS).values()} == {None}
    time_limits.break_silence(match.by("red").game)
    time_limits.note_waits(match.game)
    assert {wait.alarm for wait in match.records.table(WAITS).values()} == {120}


def test_silence_adds_up_over_the_moves_that_a_team_has_missed():
    match, _, _ = timed()
    after(match, blue=240)
    assert [silent_teams(match.game, {"blue": WEEK - n}) for n in (241, 240)] == [[], ["blue"]]
    time_limits.break_silence(match.by("blue").game)
    assert silent_teams(match.game, {"blue": WEEK - 240}) == []
