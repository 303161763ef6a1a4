"""Who knows of a field. Red fires, and a forest hides the east from blue's scout."""

import pytest

from rules.audience import BYSTANDER
from rules.battletech.artillery.steps import Arrived
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import MinesTried, make_public
from rules.battletech.mines.sighting import GunWatched
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.this_turn import Mode
from tests.support.artillery import SNIPER_MECH, blows, fire, land_on, walk_into
from tests.support.battle import deploy, rolls, steps
from tests.support.ground import (
    BLUE,
    GREEN,
    JUMPER,
    RED,
    TOTAL_WARFARE,
    VTOL,
    by_edition,
    fields,
    labels_rolled,
    lay,
    next_command,
    seat,
    set_terrain,
    with_setting,
)

pytestmark = pytest.mark.editions

WEST, EAST = "0805", "1408"


@pytest.fixture
def scout(battle):
    return deploy(battle, JUMPER, "0808", team="blue")


@pytest.fixture
def red(battle, scout):
    forest = [f"{column}{row:02}" for column in (10, 11) for row in range(1, 21)]
    set_terrain(battle, "heavy-woods", *forest)
    return seat(battle, RED, BLUE)


def known(battle, label):
    """Its strength as red, blue and the channel know it."""
    return [fields(battle, viewer).get(label, 0) for viewer in (RED, BLUE, BYSTANDER)]


def test_a_landing_in_plain_sight_is_public(red):
    shot = land_on(red, "Sniper", "mines", WEST)
    assert (known(red, WEST), labels_rolled(shot)) == ([10, 10, 10], ["to-hit"])


def test_one_out_of_sight_is_its_owners_secret_in_total_warfare(red):
    shot = land_on(red, "Sniper", "mines", EAST)
    assert known(red, EAST) == by_edition([10, 10, 10], [10, 0, 0])
    assert labels_rolled(shot, BLUE) == by_edition(["to-hit"], [])
    assert len(shot.report.steps(Arrived, BLUE)) == by_edition(1, 0)


def test_hidden_mines_keeps_it_even_from_those_who_see(red):
    land_on(with_setting(red, "hidden-mines", "on"), "Sniper", "mines", WEST)
    assert known(red, WEST) == [10, 0, 0]


def test_a_secret_field_leaves_no_sign_until_it_goes_off(red, scout):
    lay(red, "0807", 10, RED.secrets)
    blue = next_command(red, actor=BLUE)
    quiet = walk_into(blue, scout, "0807", "0806")
    assert (labels_rolled(quiet, BLUE), quiet.report.steps(MinesTried, BLUE)) == ([], [])
    assert known(red, "0807") == [10, 0, 0]
    assert rolls(walk_into(blue, scout, "0807", rolled="mine=9"), "mine") == [9]
    assert known(red, "0807") == [10, 10, 10]


def test_secret_mines_among_known_ones_show_in_no_total_and_no_number(red, scout):
    lay(red, "0807", 5)
    lay(red, "0807", 15, RED.secrets)
    (tried,) = steps(walk_into(next_command(red, actor=BLUE), scout, "0807"), MinesTried)
    assert (known(red, "0807"), tried.check.needed.value) == ([20, 5, 5], by_edition(7, 9))


def test_they_go_off_on_the_number_of_the_whole_field(red, scout):
    lay(red, "0807", 5)
    lay(red, "0807", 15, RED.secrets)
    move = walk_into(next_command(red, actor=BLUE), scout, "0807", rolled="mine=8")
    assert sum(blows(move, scout)) == 20


def test_revealing_shows_what_the_owner_has_laid_so_far(red):
    lay(red, EAST, 10, RED.secrets)
    assert make_public(red, Hex.parse(EAST)) == 10
    lay(red, EAST, 5, RED.secrets)
    assert known(red, EAST) == [15, 10, 10]


def test_a_field_that_the_firer_knows_nothing_of_is_not_aimed_at(red):
    lay(red, EAST, 10, BLUE.secrets)
    shot = land_on(red, "Sniper", "standard", EAST, "mine-clear=9")
    assert (known(red, EAST), labels_rolled(shot, RED)) == ([0, 10, 0], ["to-hit"])


@pytest.mark.editions(since=TOTAL_WARFARE)
class TestBySight:
    def test_it_is_where_the_shell_scatters_to_that_counts(self, red):
        fire(red, "Sniper", "mines", hex_="0808", to_hit=11, rolled="to-hit=5 direction=2")
        assert known(red, "1405") == [10, 0, 0]

    @pytest.mark.parametrize(("roll", "strength"), [(7, 10), (6, 0)])
    def test_a_team_that_sees_the_firer_has_one_roll_by_its_best_unit(
        self, red, scout, roll, strength
    ):
        gun = deploy(red, SNIPER_MECH, "0816")
        set_terrain(red, "light-woods", "0812")
        gun.turn.hexes, scout.turn.mode = 3, Mode.WALK
        deploy(next_command(red, actor=BLUE), JUMPER, "0807").turn.mode = Mode.RUN
        shot = land_on(red, gun, "mines", EAST, f"mine-sighting={roll}")
        watched = [(step.unit, step.check.needed.value) for step in steps(shot, GunWatched)]
        assert watched == [(scout.ref, 4 + 1 + 1 + 1)]
        assert known(red, EAST) == [10, strength, strength]

    @pytest.mark.parametrize(("at", "hidden"), [("0816", True), ("1416", False)])
    def test_there_is_no_roll_against_a_firer_that_is_not_seen(self, red, at, hidden):
        land_on(red, deploy(red, SNIPER_MECH, at, hidden=hidden), "mines", EAST, "mine-sighting=12")
        assert known(red, EAST) == [10, 0, 0]

    @pytest.mark.parametrize("state", [("shut_down", True), ("fate", Fate(Loss.BURNED))])
    def test_a_unit_out_of_action_sees_nothing(self, red, scout, state):
        setattr(scout, *state)
        land_on(red, "Sniper", "mines", WEST)
        assert known(red, WEST) == [10, 0, 0]

    def test_a_hidden_unit_gives_its_team_no_second_roll(self, red):
        deploy(next_command(red, actor=BLUE), JUMPER, "0809", hidden=True)
        land_on(red, deploy(red, SNIPER_MECH, "0816"), "mines", EAST, "mine-sighting=2,12")
        assert known(red, EAST) == [10, 0, 0]

    def test_a_flyer_sees_over_woods(self, red):
        deploy(next_command(red, actor=BLUE), VTOL, "0808", elevation=3)
        land_on(red, "Sniper", "mines", EAST)
        assert known(red, EAST) == [10, 10, 10]

    def test_a_hidden_witness_tells_only_its_team_and_only_of_what_it_saw(self, red):
        deploy(next_command(red, actor=BLUE), JUMPER, "1405", hidden=True)
        lay(red, EAST, 5, RED.secrets)
        land_on(red, ["Sniper", "Sniper"], "mines", EAST, "to-hit=12")
        assert known(red, EAST) == [25, 20, 0]

    def test_of_three_teams_only_those_that_see_it_know(self, red):
        deploy(seat(red, GREEN), JUMPER, EAST)
        land_on(red, "Sniper", "mines", WEST)
        assert (known(red, WEST), fields(red, GREEN)) == ([10, 10, 0], {})
