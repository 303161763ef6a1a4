"""The frames that a started game keeps for its animation."""

import pytest

from rules.audience import team_only
from rules.replay import MOST_FRAMES, frames_of
from rules.system import record_frames
from tests.support.match import Match


def turns_kept(match):
    return [frame.turn for frame in frames_of(match.game, "battletech")]


@pytest.mark.parametrize(("last", "stride"), [(23, 1), (24, 2), (47, 2), (49, 4), (1000, 64)])
def test_a_long_game_keeps_evenly_spaced_turns(last, stride):
    match = Match("free")
    match.add("red", at="0811")
    match.start("")
    for turn in range(last + 1):
        record_frames(match.game, turn)
        assert len(turns_kept(match)) <= MOST_FRAMES
    assert turns_kept(match) == list(range(0, last + 1, stride))


def test_a_turn_leaves_a_frame_without_the_hidden_units():
    match = Match("free")
    seen, hidden = match.add("red", at="0811"), match.add("blue", at="0101")
    hidden.audience = team_only("blue")
    match.start("").ready("red", "blue")
    (frame,) = frames_of(match.game, "battletech")
    assert (frame.turn, frame.poses) == (1, {seen.id: ((8, 11), 0, False)})


def test_a_table_that_has_not_started_keeps_none():
    match = Match("free")
    match.add("red", at="0811")
    record_frames(match.game, 1)
    assert turns_kept(match) == []
