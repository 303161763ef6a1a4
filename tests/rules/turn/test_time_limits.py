import pytest

from rules.battletech.system import BattleTech
from rules.battletech.targeting.orders import Engaged
from rules.seats import SEATS, Seat, computer_of, people
from rules.settings import Sequence, change_setting
from rules.teams.waits import WAITS, silent_teams
from rules.turn import time_limits
from rules.victory import EndedBy
from tests.support.match import Match
from tests.support.scenarios import Mission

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


def test_the_computer_is_not_silent_however_long_it_rests():
    match, _, _ = timed()
    seats = match.records.table(SEATS)
    for player in people(match.records)["blue"]:
        del seats[player]
    seats[computer_of("blue")] = Seat(team="blue")
    assert silent_teams(match.game, {"blue": WEEK, "red": WEEK}) == ["red"]


def test_silence_adds_up_over_the_moves_that_a_team_has_missed():
    match, _, _ = timed()
    after(match, blue=240)
    assert [silent_teams(match.game, {"blue": WEEK - n}) for n in (241, 240)] == [[], ["blue"]]
    time_limits.break_silence(match.by("blue").game)
    assert silent_teams(match.game, {"blue": WEEK - 240}) == []


@pytest.mark.parametrize("sequence", list(Sequence))
def test_time_that_runs_out_in_the_last_turn_ends_the_battle_once(sequence, monkeypatch):
    concluded = []
    monkeypatch.setattr(BattleTech, "conclude", lambda _, __, result: concluded.append(result))
    mission = Mission("turns = 1", sequence)
    change_setting(mission.game, "time-limit", "4h")
    mission.add("red", at="0834"), mission.add("blue", at="0801")
    mission.start().ready("red")
    time_limits.note_waits(mission.game)
    assert after(mission, blue=240) == ({}, ["blue"])
    assert after(mission, blue=999, red=999) == ({}, [])
    assert (concluded, mission.result.turn) == ([mission.result], 1)
    assert not mission.records.table(WAITS)


def test_fire_by_a_standing_order_counts_in_the_last_turn():
    mission = Mission("turns = 1", "by-side")
    mission.add("red", at="0805")
    wasp = mission.add("blue", "Wasp WSP-1A", at="0804")
    wasp.armor["RT"] = wasp.armor["CT"] = 0
    mission.start().standing_order("red", "fire", "best")
    assert mission.end_turn("to-hit=12,12,12,12") == ("red", EndedBy.LAST_SIDE)
