import pytest

from rules.audience import BYSTANDER
from rules.battletech.grid.hexes import Direction
from rules.battletech.mines.minefields import lay
from rules.battletech.state.passengers import seat
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.battle import deploy
from tests.support.ground import by_edition
from tests.support.movement import AHEAD, GRIFFIN, PLATOON, TANK, VTOL, placed, planned


@pytest.mark.parametrize(
    ("path", "facing", "costs", "end"),
    [
        ("0807 0806", None, [1, 1], ("0806", "north")),
        ("0808, 0908", None, [1, 1], ("0908", "northeast")),
        ("F3 R F2 B1", None, [1] * 7, ("0905", "northeast")),
        ("f2l2", None, [1] * 4, ("0806", "southwest")),
        ("F 0907", Direction.SOUTH, [1, 1, 1, 2], ("0907", "south")),
    ],
)
def test_the_steps_of_a_path(path, facing, costs, end):
    steps = planned(*placed(), path, facing=facing).steps
    assert [step.mp for step in steps] == costs
    assert (str(steps[-1].end.hex), steps[-1].end.facing) == end


def test_planning_changes_nothing():
    battle, atlas = placed(ahead="rubble", prone=True, hidden=True)
    tank, platoon = deploy(battle, TANK, "0808", hidden=True), deploy(battle, PLATOON, hidden=True)
    seat(battle, platoon, tank)
    lay(battle, AHEAD, 20, None)

    def state():
        sheets = [(unit.model_dump(), unit.audience) for unit in battle.units.values()]
        return sheets, battle.report.seen_by(BYSTANDER), list(battle.dice.seen_by(BYSTANDER))

    before = state()
    plans = [planned(battle, unit, "F2") for unit in (atlas, platoon)]
    assert [[step.mp for step in plan.steps] for plan in plans] == [[2, 2, 1], [2, 1]]
    assert state() == before


@pytest.mark.parametrize(("mode", "mp"), [(Mode.WALK, 5), (Mode.RUN, 8), (Mode.JUMP, 5)])
def test_the_allowance_goes_by_the_mode(mode, mp):
    assert planned(*placed(GRIFFIN), "F", mode).mobility.allowance == mp


def test_an_immobilized_tank_can_only_hold():
    battle, tank = placed(TANK, immobilized=True)
    assert planned(battle, tank, "0808").steps == ()
    with pytest.raises(Refusal, match="immobilized"):
        planned(battle, tank, "R")


@pytest.mark.editions
def test_standing_with_one_leg_and_no_arms(edition):
    battle, atlas = placed(prone=True)
    atlas.structure = atlas.structure | {"LA": 0, "RA": 0, "LL": 0}
    costs = [step.mp for step in planned(battle, atlas, "R").steps]
    assert costs == by_edition([2], [1])


def test_troops_board_only_where_their_path_ends():
    battle, platoon = placed(PLATOON)
    with pytest.raises(Refusal, match="is in 0808"):
        planned(battle, platoon, "F", carrier=deploy(battle, TANK, "0808").id)


def test_nobody_gets_off_in_the_air():
    battle, vtol = placed(VTOL, elevation=1)
    seat(battle, platoon := deploy(battle, PLATOON), vtol)
    with pytest.raises(Refusal, match="in the air"):
        planned(battle, platoon)
