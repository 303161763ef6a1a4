"""Each goal, from its deployment to its result."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.scenarios import prize
from rules.battletech.scenarios.contest import contest_of
from rules.battletech.scenarios.headings import Heading, heading_of
from rules.battletech.scenarios.scans import ScanRolled
from rules.battletech.turn.deployment import deploy, edge_of
from rules.battletech.turn.withdrawal import must_leave_by
from rules.refusal import Refusal
from rules.settings import change_setting
from rules.teams import ending
from rules.victory import EndedBy
from tests.support.match import PLAYERS
from tests.support.scenarios import Mission, put, withdraw, wreck

ATLAS = 1897  # its Battle Value
GUN = "Marksman Artillery Vehicle"


def two_each(scenario, sequence="free"):
    mission = Mission(scenario, sequence)
    red = [mission.add("red", at=at) for at in ("0434", "1234")]
    blue = [mission.add("blue", at=at) for at in ("0401", "1201")]
    return mission.start(), red, blue


def test_a_wreck_scores_in_full_and_a_withdrawal_half():
    mission, red, blue = two_each("turns = 2")
    wreck(blue[0])
    withdraw(red[0], Edge.SOUTH)
    assert mission.end_turn() is None
    assert mission.end_turn() == ("red", EndedBy.TURN_LIMIT)
    assert (mission.result.turn, mission.points) == (2, [ATLAS, ATLAS // 2])
    assert [score.objectives_met for score in mission.result.scores.values()] == [3, 2]


def test_equal_scores_are_a_draw_with_no_objective_met():
    mission, *_ = two_each("turns = 1")
    assert mission.end_turn() == (None, EndedBy.TURN_LIMIT)
    assert [score.objectives_met for score in mission.result.scores.values()] == [0, 0]


def test_a_side_that_is_gone_may_still_win_on_its_doubled_score():
    mission, red, blue = two_each("Hold the line")
    wreck(red[0])
    wreck(blue[0])
    withdraw(blue[1], Edge.NORTH)
    assert mission.end_turn() == ("blue", EndedBy.LAST_SIDE)
    assert mission.points == [ATLAS + ATLAS // 2, 2 * ATLAS]


def test_a_side_that_is_conceded_to_has_met_an_objective():
    mission, *_ = two_each("")
    ending.concede(mission.by("blue").game)
    assert [score.objectives_met for score in mission.result.scores.values()] == [1, 0]


def test_the_turns_are_counted_from_the_start():
    mission = Mission("turns = 2")
    mission.add("red", at="0434"), mission.add("blue", at="0401")
    mission.game.next_turn()
    assert [mission.start().end_turn(), mission.end_turn()] == [None, (None, EndedBy.TURN_LIMIT)]


def test_a_wreck_cannot_be_brought_to_the_start():
    mission = Mission("")
    wreck(mission.add("red", at="0434"))
    with pytest.raises(Refusal, match="would count as lost"):
        mission.start()


def test_half_the_force_off_the_far_edge_breaks_through():
    mission, red, _ = two_each("Breakthrough")
    assert heading_of(mission.battle, red[0]) == Heading(edge=Edge.NORTH)
    withdraw(red[0], Edge.NORTH)
    assert (mission.end_turn(), mission.points) == (("red", EndedBy.OBJECTIVE), [0, 0])


def test_a_breakthrough_fails_once_too_little_is_left():
    mission, red, _ = two_each('[goal]\nkind = "breakthrough"\npercent = 51')
    assert mission.end_turn() is None
    withdraw(red[0], Edge.EAST)
    assert mission.end_turn() == ("blue", EndedBy.OBJECTIVE)


def test_the_pursuer_comes_a_turn_late_by_the_same_edge():
    mission, _, blue = two_each("Chase")
    assert (blue[0].hex, blue[0].absence) == (None, "arrives in turn 2")
    mission.end_turn()
    assert (edge_of(mission.battle, "blue"), blue[0].hex.row, blue[0].absence) == (
        "south",
        34,
        None,
    )


def test_a_sequence_does_not_wait_for_those_who_have_yet_to_arrive():
    mission, *_ = two_each("Chase", "by-side")
    assert mission.awaited == (1, "movement", "red")
    mission.ready("red")
    assert mission.awaited == (2, "deployment", "blue")


@pytest.mark.parametrize(("at", "allowed"), [("0817", True), ("0818", False)])
def test_a_defender_deploys_in_its_half(at, allowed):
    mission = Mission("Hold the line", "alternating")
    mission.add("red", at="0434")
    unit = mission.add("blue")
    mission.start()
    try:
        deploy(mission.by("blue"), unit, Hex.parse(at))
    except Refusal:
        assert unit.hex is None
    assert (unit.hex is not None) is allowed


def test_hiders_are_lifted_and_hide_as_they_deploy():
    mission, _, blue = two_each("Hide and seek", "alternating")
    assert mission.awaited == (1, "deployment", "blue")
    deploy(mission.by("blue"), blue[0], Hex(8, 30))
    mission.ready("blue")
    assert len(mission.by("red").roster()) == 2
    assert all(unit.hex for unit in blue)


def test_an_attacker_cannot_start_hidden_beside_its_goal():
    mission = Mission("Breakthrough")
    sneak = mission.add("red", at="0801", hidden=True)
    mission.add("blue", at="0401")
    mission.start()
    assert sneak.hex.row == 34


@pytest.mark.parametrize(
    ("scenario", "edges"),
    [("Hold the line", ["south", None]), ("Breakthrough", ["north", "north"])],
)
def test_where_the_crippled_go(scenario, edges):
    mission, red, blue = two_each(scenario)
    change_setting(mission.by(None).game, "forced-withdrawal", "on")
    red[0].wounds = blue[0].wounds = 4
    mission.end_turn()
    assert [must_leave_by(mission.battle, unit) for unit in (red[0], blue[0])] == edges
    assert heading_of(mission.battle, red[0]) == Heading(edge=edges[0], must=True)


def test_the_mines_lie_across_the_middle_and_only_the_defender_knows():
    mission, *_ = two_each("Mined valley")
    known = known_minefields(mission.battle, PLAYERS["blue"])
    assert (len(known), {*known.values()}) == (24, {15})
    assert {hex_.row for hex_ in known} <= {16, 17, 18, 19}
    assert not known_minefields(mission.battle, PLAYERS["red"])


def test_markers_go_to_the_side_with_more_units_in_view():
    mission, red, blue = two_each('turns = 2\n[goal]\nkind = "markers"')
    assert heading_of(mission.battle, red[0]) == Heading(Hex(4, 17), 2)
    mission.add("blue", at="0416", hidden=True)
    mission.add("blue", "Sprint Scout Helicopter", at="0415", elevation=2)
    put(red[0], "0419"), put(red[1], "1319"), put(blue[0], "0414"), put(blue[1], "1315")
    mission.end_turn()
    put(blue[1], "1301")
    assert (mission.end_turn(), mission.points) == (("red", EndedBy.TURN_LIMIT), [3, 0])


def test_the_last_side_takes_the_markers_of_the_turns_left():
    mission, _, blue = two_each("Objectives")
    wreck(blue[0]), wreck(blue[1])
    assert (mission.end_turn(), mission.points) == (("red", EndedBy.LAST_SIDE), [33, 0])


def extraction():
    mission, red, blue = two_each("Extraction")
    contest = contest_of(mission.by("red"))
    prize.pick(contest, contest.goal, Hex(8, 4))
    return mission, red, blue


def test_the_prize_is_fetched_and_carried_home():
    mission, red, blue = extraction()
    assert heading_of(mission.battle, red[0]) == Heading(Hex(8, 4))
    assert heading_of(mission.by(None), blue[0]) is None
    put(red[0], "0804")
    assert mission.end_turn() is None
    assert heading_of(mission.battle, red[0]) == Heading(edge=Edge.SOUTH)
    assert heading_of(mission.battle, blue[0]) == Heading(Hex(8, 4), 1)
    withdraw(red[0], Edge.SOUTH)
    assert mission.end_turn() == ("red", EndedBy.OBJECTIVE)


@pytest.mark.parametrize(("lose", "row"), [(wreck, 10), (lambda u: withdraw(u, Edge.NORTH), 4)])
def test_a_bearer_that_is_lost_drops_the_prize(lose, row):
    mission, red, _ = extraction()
    put(red[0], "0804")
    mission.end_turn()
    put(red[0], "0810")
    lose(red[0])
    assert mission.end_turn() is None
    assert mission.records.only(prize.PRIZE) == prize.Prize(hex=Hex(8, row), audience=EVERYONE)


@pytest.mark.parametrize(
    ("team", "row", "turns", "words"),
    [("blue", 4, 0, "for team red"), ("red", 5, 0, "within 4"), ("red", 4, 1, "stays where")],
)
def test_who_may_pick_the_prize_where_and_when(team, row, turns, words):
    mission, *_ = extraction()
    for _ in range(turns):
        mission.end_turn()
    contest = contest_of(mission.by(team))
    with pytest.raises(Refusal, match=words):
        prize.pick(contest, contest.goal, Hex(3, row))


def test_a_hunt_ends_with_the_last_gun_on_the_map():
    mission = Mission("Battery hunt")
    hunter = mission.add("red", at="0834")
    guns = [mission.add("blue", GUN, at=at, hidden=True) for at in ("0102", "1602")]
    mission.add("blue", at="0801")
    mission.start()
    assert heading_of(mission.by(None), hunter) == Heading(Hex(8, 8), 8)
    wreck(guns[0])
    assert mission.end_turn() is None
    withdraw(guns[1], Edge.NORTH)
    assert mission.end_turn() == ("red", EndedBy.OBJECTIVE)


def test_a_hunt_needs_a_gun():
    with pytest.raises(Refusal, match="no artillery"):
        two_each("Battery hunt")


@pytest.mark.parametrize(
    ("design", "at", "needed"),
    [("Atlas AS7-D", "0803", [8]), ("Atlas AS7-D", "0804", []), ("Raven RVN-3L", "0805", [6])],
)
def test_a_scan(design, at, needed):
    mission = Mission("Reconnaissance")
    mission.add("red", design, at=at), mission.add("blue", at="0801")
    assert mission.start().end_turn("scan=5") is None
    assert [step.check.needed.value for step in mission.steps(ScanRolled)] == needed
    assert mission.end_turn("scan=8") == (("red", EndedBy.OBJECTIVE) if needed else None)
