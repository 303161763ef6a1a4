"""Who moves when, and the orders that are given ahead."""

import pytest

from rules.battletech.artillery.shells import SHELLS
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.clearing import Clearer
from rules.battletech.turn import moves, other_moves, queue
from rules.refusal import Refusal
from rules.settings import Sequence
from rules.turn import order
from tests.support.artillery import THUMPER
from tests.support.ground import PLATOON, lay
from tests.support.match import Match


def lances(red, blue, sequence="alternating"):
    match = Match(sequence)
    units = {
        team: [match.add(team, at=f"{column + 1:02}{row}") for column in range(count)]
        for team, count, row in (("red", red, "14"), ("blue", blue, "04"))
    }
    return match.start(), units["red"], units["blue"]


def order_of_moves(match, red, blue):
    left, made = {"red": red, "blue": blue}, ""
    while match.awaited[1] == "movement":
        team = match.awaited[2]
        match.move(left[team].pop(), "F")
        made += team[0]
    return made


@pytest.mark.parametrize(
    ("red", "blue", "expected"),
    [
        (2, 2, "brbr"),
        (3, 5, "brbbrbbr"),
        (5, 3, "brbrrbrr"),
        (1, 3, "bbbr"),
        (6, 2, "brrrbrrr"),
        (3, 2, "brbrr"),
    ],
)
def test_the_loser_moves_first_and_the_larger_side_moves_more(red, blue, expected):
    assert order_of_moves(*lances(red, blue)) == expected


def test_by_side_the_loser_moves_all_and_then_the_winner():
    assert order_of_moves(*lances(3, 2, "by-side")) == "bbrrr"


def test_three_teams_are_measured_against_the_smallest():
    left = {"blue": 4, "green": 0, "red": 2, "gold": 7}
    assert moves.exchange(left, Sequence.ALTERNATING) == ["blue"] * 2 + ["red"] + ["gold"] * 3


@pytest.mark.parametrize("sequence", list(Sequence))
def test_a_unit_has_one_move_however_short(sequence):
    match, (red, _), (blue, _) = lances(2, 2, sequence)
    match.move(blue, "F")
    if sequence == "alternating":
        match.move(red)
    with pytest.raises(Refusal, match="has moved"):
        match.move(blue, "F")
    assert blue.hex == Hex(1, 5)


def test_a_unit_that_cannot_move_takes_no_place():
    match, red, blue = lances(2, 2)
    blue.pop().shut_down = True
    assert order_of_moves(match, red, blue) == "brr"


def test_a_team_may_stand_still_out_of_turn_and_cannot_then_think_again():
    match, (red, _), blue = lances(2, 2)
    match.ready("red")
    with pytest.raises(Refusal):
        match.ready("red")
    assert order_of_moves(match, [], blue) == "bb"
    with pytest.raises(Refusal):
        match.move(red, "F")


def test_standing_up_begins_a_move_that_no_other_unit_can_cut_into():
    match, _, (fallen, other) = lances(2, 2)
    fallen.prone = True
    assert other_moves.make_piloting_roll(match.by("blue"), fallen, 0, 0)
    with pytest.raises(Refusal, match="not finished"):
        match.move(other, "F")
    match.move(fallen, "F")
    assert (fallen.turn.mp, match.awaited) == (3, (1, "movement", "red"))


def test_nobody_stands_up_or_ejects_once_the_moving_is_over():
    match, (red,), _ = lances(1, 1)
    red.prone = True
    match.ready("blue", "red")
    with pytest.raises(Refusal, match="movement phase"):
        other_moves.make_piloting_roll(match.by("red"), red, 0, 0)
    with pytest.raises(Refusal, match="movement phase"):
        other_moves.eject(match.by("red"), red)


def test_a_warrior_who_ejects_does_not_walk_on():
    match, _, (blue,) = lances(1, 1)
    other_moves.eject(match.by("blue"), blue)
    assert match.awaited == (1, "movement", "red")


def test_clearing_mines_is_tried_once_and_takes_the_whole_turn():
    match = Match("free")
    troops, enemy = match.add("red", PLATOON, "0808"), match.add("blue", at="0807")
    lay(match.by("red"), "0808", 10)
    match.start()
    assert not other_moves.clear_mines(match.by("red"), Hex(8, 8), Clearer.INFANTRY, None)
    with pytest.raises(Refusal, match="has moved"):
        other_moves.clear_mines(match.by("red"), Hex(8, 8), Clearer.INFANTRY, None)
    with pytest.raises(Refusal, match="cleared mines"):
        match.fire(troops, enemy)


@pytest.mark.parametrize("revealed", [False, True])
def test_a_hidden_unit_of_the_loser_cannot_move_last(revealed):
    match = Match()
    red, blue = match.add("red", at="0814"), match.add("blue", at="0804")
    lurker = match.add("blue", at="0104", hidden=True)
    match.start().move(blue)
    if revealed:
        match.by("blue").reveal(lurker)
    with pytest.raises(Refusal, match="red moves next"):
        match.move(lurker, "F")
    match.move(red)
    assert match.awaited[1] == "weapon attack"


def test_a_hidden_unit_is_not_waited_for_and_may_move_before_all():
    match = Match()
    match.add("blue", at="0804")
    lurker = match.add("red", at="0814", hidden=True)
    match.start().move(lurker, "F")
    assert (lurker.hex, match.awaited) == (Hex(8, 13), (1, "movement", "blue"))


class TestTheQueue:
    def test_a_move_is_made_when_its_place_comes(self):
        match, (first, second), (blue, _) = lances(2, 2)
        match.queue(second, "F2")
        match.queue(first, "F")
        assert second.hex == Hex(2, 14)
        match.move(blue, "F")
        assert (first.hex, second.hex) == (Hex(1, 14), Hex(2, 12))
        assert match.awaited == (1, "movement", "blue")

    def test_one_that_is_no_longer_legal_is_told_to_its_owner_who_is_asked(self):
        match = Match("by-side")
        blocked, other = match.add("red", at="0808"), match.add("red", at="0108")
        blue = match.add("blue", at="0805")
        match.start().queue(blocked, "F2")
        match.queue(other, "F")
        match.move(blue, "F")
        assert (blocked.hex, other.hex) == (Hex(8, 8), Hex(1, 8))
        assert match.awaited == (1, "movement", "red")
        assert [len(match.steps(queue.QueuedOrderLapsed, team)) for team in ("red", "blue")] == [
            1,
            0,
        ]
        match.move(blocked, "F")
        assert (other.hex, match.awaited[1]) == (Hex(1, 7), "weapon attack")

    def test_a_team_that_is_ready_makes_its_queued_moves_and_no_others(self):
        match, (queued, idle), blue = lances(2, 2)
        match.queue(queued, "F")
        match.ready("red")
        order_of_moves(match, [], blue)
        assert (queued.hex, idle.hex, idle.turn.moved) == (Hex(1, 13), Hex(2, 14), True)

    def test_a_unit_that_has_moved_queues_for_the_next_turn_with_all_its_mp(self):
        match, _, (blue,) = lances(1, 1)
        match.move(blue, "F5")
        match.queue(blue, "F3")
        match.ready("red", "red", "blue", rolled="initiative=4,9")
        assert (blue.hex, match.awaited) == (Hex(1, 12), (2, "movement", "red"))

    def test_a_move_of_a_unit_that_no_longer_stands_as_it_did_lapses(self):
        match, (red,), (blue,) = lances(1, 1)
        match.queue(red, "F")
        red.facing = Direction.NORTHEAST
        match.move(blue)
        assert (red.hex, match.awaited) == (Hex(1, 14), (1, "movement", "red"))

    def test_what_could_never_be_made_is_refused_at_once(self):
        match, (red,), _ = lances(1, 1)
        with pytest.raises(Refusal, match="MP"):
            match.queue(red, "F6")

    def test_a_hidden_gun_fires_in_a_phase_that_does_not_wait_for_it(self):
        match = Match()
        gun = match.add("red", THUMPER, hidden=True, offboard=Offboard(34, "south"))
        match.add("blue", at="0804")
        match.start().shell(gun, "0808", queued=True)
        with pytest.raises(Refusal, match="already fired"):
            match.shell(gun, "0809", queued=True)
        assert not match.records.table(SHELLS)
        match.ready("blue")
        assert match.awaited == (2, "movement", "blue")
        assert [(s.hex, s.lands) for s in match.records.table(SHELLS).values()] == [(Hex(8, 8), 3)]

    def test_a_game_that_needs_nobody_stops_after_one_turn(self):
        match, (red,), (blue,) = lances(1, 1)
        red.shut_down = blue.shut_down = True
        red.heat = blue.heat = 90
        order.proceed(match.by("red").game)
        assert match.awaited == (2, "end", "blue", "red")
        match.ready("red", "blue")
        assert match.awaited == (3, "end", "blue", "red")
