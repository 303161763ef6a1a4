"""What artillery gives away, and what it keeps to its team."""

import pytest

from rules.battletech.artillery.steps import Ranged
from rules.battletech.grid.hexes import Direction
from rules.battletech.targeting.adjustments import RANGING
from tests.support.artillery import RAVEN, THUMPER, fire, in_the_air, land, land_on
from tests.support.battle import deploy
from tests.support.ground import ATLAS, BLUE, RED, end_turn, next_command, seat

pytestmark = pytest.mark.editions


@pytest.fixture
def red(battle):
    return seat(battle, RED, BLUE)


def test_a_shell_in_the_air_and_what_its_gun_learns_are_the_teams_own(red):
    fire(
        red,
        deploy(red, THUMPER, "0801", facing=Direction.SOUTH),
        hex_="0830",
        spotter=deploy(red, RAVEN, "0825"),
    )
    assert (len(in_the_air(red)), in_the_air(next_command(red, actor=BLUE))) == (1, [])
    end_turn(red)
    report = land(red).report
    assert [len(report.steps(Ranged, viewer)) for viewer in (RED, BLUE)] == [1, 0]
    learned = red.game.records.table(RANGING)
    assert [len(learned.seen_by(viewer)) for viewer in (RED, BLUE)] == [1, 0]


@pytest.mark.parametrize("direct", [False, True])
def test_only_direct_fire_reveals_a_hidden_gun(red, direct):
    gun = deploy(red, THUMPER, "0801", facing=Direction.SOUTH, hidden=True)
    land_on(red, gun, "standard", "0815", direct=direct)
    assert BLUE.sees(gun.audience) == direct


@pytest.mark.parametrize(
    ("round_", "revealed"), [("standard", True), ("cbu", True), ("inferno", True), ("mines", False)]
)
def test_a_burst_reveals_a_hidden_unit_under_it(red, round_, revealed):
    lurker = deploy(next_command(red, actor=BLUE), ATLAS, "0808", hidden=True)
    land_on(red, "Thumper", round_, "0808")
    assert RED.sees(lurker.audience) == revealed
