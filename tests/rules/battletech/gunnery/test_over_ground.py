"""Weapon fire past hills, from water and by a spotter. A duel is from 0830 to 0824."""

import pytest

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.gunnery.steps import Spotted
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.turn import declarations, resolution
from rules.battletech.units.this_turn import Mode
from rules.records import ONLY
from rules.refusal import Refusal
from rules.report import Caution
from rules.seats import STATUS, GameStatus
from rules.settings import change_setting
from tests.support.attacks import ATLAS, duel, fire, fire_order, lost, modifiers, needed, shots
from tests.support.battle import deploy, steps
from tests.support.ground import (
    BLUE,
    RED,
    TOTAL_WARFARE,
    by_edition,
    end_turn,
    next_command,
    seat,
    set_burning,
    set_ground,
    set_terrain,
)
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions

LEG_LASER = mtf(slots={"LL": ["Medium Laser"], "RT": ["Large Laser"]})
LAKE = [f"08{row}" for row in range(24, 31)]


def test_a_hill_refuses_the_shot_unless_the_table_gives_the_number():
    battle, atlas, target = duel(hexes=6)
    set_ground(battle, "0827", level=2)
    with pytest.raises(Refusal, match="0827"):
        fire(battle, atlas, target, "AC/20")
    assert shots(battle, atlas, target, "AC/20", to_hit=9)[0].needed.value == 9


@pytest.mark.parametrize("claimed", [False, True])
def test_partial_cover_is_worked_out_and_counts_once(claimed):
    battle, atlas, target = duel(hexes=6, rolled=f"to-hit=12 location={by_edition(6, 5)}")
    set_ground(battle, "0825", level=1)
    fire(battle, atlas, target, "Medium Laser", cover=claimed)
    assert (needed(battle), lost(target)) == ([6 + by_edition(3, 1)], by_edition({"HD": 5}, {}))


def test_a_bank_adds_nothing_to_wading():
    battle, atlas, target = duel(hexes=3)
    set_terrain(battle, "water", "0827")
    set_ground(battle, "0830", level=-1)
    assert modifiers(battle, atlas, target, "AC/20") == {"target wading": by_edition(2, 1)}


def test_a_prone_mech_behind_a_rise_is_hidden():
    battle, atlas, target = duel(hexes=6)
    set_ground(battle, "0825", level=1)
    target.prone = True
    with pytest.raises(Refusal, match="0825"):
        fire(battle, atlas, target, "AC/20")


@pytest.mark.parametrize("ground", [("0829", {"level": 1}), ("0830", {"depth": 1})])
def test_a_leg_weapon_is_masked_by_cover_or_water(ground):
    battle, mech, target = duel(LEG_LASER, hexes=6)
    assert len(shots(battle, mech, target, "all")) == 2
    set_ground(battle, ground[0], **ground[1])
    assert [shot.weapon.name for shot in shots(battle, mech, target, "all")] == ["Large Laser"]


class TestUnderWater:
    def test_lasers_alone_fire_and_at_two_thirds_of_their_range(self):
        battle, atlas, target = duel(hexes=6)
        set_ground(battle, *LAKE, depth=2)
        volley = shots(battle, atlas, target, "all")
        assert {(shot.weapon.name, shot.needed.value) for shot in volley} == {("Medium Laser", 8)}

    def test_smoke_over_the_water_hides_nothing(self):
        battle, atlas, target = duel(hexes=2)
        set_ground(battle, *LAKE, depth=2)
        battle.board.lay_out(wind=Direction.SOUTH)
        set_burning(battle, "0827")
        later = end_turn(end_turn(battle))
        assert later.board.smoke(target.hex, later.turn)
        assert modifiers(later, atlas, target, "Medium Laser") == by_edition(
            {}, {}, {"medium range": 2}
        )

    @pytest.mark.editions("master-rules", "total-warfare")
    def test_a_wading_mech_fires_with_its_legs(self):
        battle, mech, target = duel(LEG_LASER, hexes=6)
        set_ground(battle, *LAKE, depth=2)
        set_ground(battle, "0830", depth=1)
        assert [shot.weapon.name for shot in shots(battle, mech, target, "all")] == ["Medium Laser"]

    def test_a_wading_mech_is_hit_in_its_legs(self):
        battle, atlas, target = duel(hexes=6, rolled="to-hit=12 location=1")
        set_ground(battle, *LAKE, depth=2)
        set_ground(battle, "0824", depth=1)
        fire(battle, atlas, target, "Medium Laser")
        assert lost(target) == {"RL": 5}


class TestIndirectFire:
    @pytest.fixture
    def field(self):
        battle, atlas, target = duel(hexes=7)
        atlas.team, target.team = "red", "blue"
        set_ground(battle, "0827", level=3)
        return battle, atlas, target

    def friend(self, battle, at, **particulars):
        return deploy(battle, ATLAS, at, **{"team": "red", "facing": Direction.SOUTH} | particulars)

    def test_the_best_spotter_is_picked_and_only_missiles_fire(self, field):
        battle, atlas, target = field
        self.friend(battle, "0820").turn.mode = Mode.RUN
        best = self.friend(battle, "1220")
        best.turn.mode = Mode.WALK
        self.friend(battle, "0831")
        fire(battle, atlas, target, "all")
        assert (needed(battle), steps(battle, Spotted)) == ([4 + 1 + 1], [Spotted(best.ref)])

    @pytest.mark.parametrize("who", [{"team": "blue"}, {"hidden": True}])
    def test_no_enemy_and_no_hidden_unit_is_picked(self, field, who):
        battle, atlas, target = field
        self.friend(battle, "0820", **who)
        with pytest.raises(Refusal, match="0827"):
            fire(battle, atlas, target, "LRM 20")

    def test_a_hidden_unit_that_is_named_spots_unseen(self, field):
        battle, atlas, target = field
        lurker = self.friend(battle, "0820", hidden=True)
        fire(battle, atlas, target, "LRM 20", spotter=lurker.id)
        assert (needed(battle), steps(battle, Spotted)) == ([5], [])

    def test_woods_and_cover_are_judged_from_the_spotter(self, field):
        battle, atlas, target = field
        self.friend(battle, "0819")
        set_terrain(battle, "light-woods", "0821", "0829")
        set_ground(battle, "0822", level=1)
        assert modifiers(battle, atlas, target, "LRM 20") == {
            "partial cover": by_edition(3, 1),
            "indirect fire": 1,
            "woods or smoke": 1,
        }

    def test_the_spotters_cover_masks_no_leg_of_the_attacker(self, field):
        battle, _, target = field
        mech = deploy(battle, mtf(slots={"LL": ["LRM 5"]}), "0831", team="red")
        self.friend(battle, "0819")
        set_ground(battle, "0820", level=1)
        assert len(shots(battle, mech, target, "all")) == 1

    def test_other_weapons_are_refused(self, field):
        battle, atlas, target = field
        self.friend(battle, "0820")
        with pytest.raises(CannotFire):
            fire(battle, atlas, target, "LRM 20, AC/20")

    def test_a_spotter_for_a_target_in_sight_bends_the_rule(self):
        battle, atlas, target = duel(hexes=7)
        fire(battle, atlas, target, "LRM 20", spotter=self.friend(battle, "0820").id)
        assert (needed(battle), len(steps(battle, Caution))) == ([5], 1)

    @pytest.mark.parametrize(("level", "requests"), [(0, 1), (3, 0)])
    def test_in_a_started_game_that_needs_approval(self, field, level, requests):
        battle, atlas, target = field
        set_ground(battle, "0827", level=level)
        spotter = self.friend(battle, "0820")
        change_setting(battle.game, "sequence", "free")
        battle.game.records.table(STATUS)[ONLY] = GameStatus(started=True)
        red = seat(battle, RED, BLUE)
        declarations.declare(red, fire_order(red, atlas, target, "LRM 20", spotter=spotter.id))
        assert len(red.game.consents_needed) == requests

    @pytest.mark.parametrize("spotter_first", [False, True])
    def test_so_does_a_named_spotters_attack_where_it_is_not_allowed(self, field, spotter_first):
        battle, atlas, target = field
        spotter = self.friend(battle, "0820", hidden=True)
        change_setting(battle.game, "sequence", "free")
        battle.game.records.table(STATUS)[ONLY] = GameStatus(started=True)
        red = seat(battle, RED, BLUE)
        orders = [
            fire_order(red, spotter, target, "Medium Laser"),
            fire_order(red, atlas, target, "LRM 20", spotter=spotter.id),
        ]
        for order in orders if spotter_first else reversed(orders):
            assert not red.game.consents_needed
            declarations.declare(red, order)
        assert len(red.game.consents_needed) == by_edition(1, 0)

    def test_no_caution_names_a_hidden_spotter(self, field):
        battle, atlas, target = field
        lurker = self.friend(battle, "0820", hidden=True)
        lurker.turn.declared = True
        fire(battle, atlas, target, "LRM 20", spotter=lurker.id)
        assert steps(battle, Caution) == []

    def test_with_nothing_to_fire_it_is_the_missiles_that_are_to_blame(self, field):
        battle, atlas, target = field
        atlas.facing = Direction.SOUTH
        self.friend(battle, "0820")
        with pytest.raises(Refusal, match="LRM 20"):
            fire(battle, atlas, target, "all")

    def test_a_spotter_attacks_at_a_price_or_not_at_all_until_the_next_turn(self, field):
        battle, atlas, target = field
        spotter = self.friend(battle, "0820")
        fire(battle, atlas, target, "LRM 20")
        fire(later := next_command(battle), spotter, target, "Medium Laser")
        assert (needed(later), len(steps(later, Caution))) == by_edition(([4], 1), ([5], 0))
        assert not end_turn(battle).units[spotter.id].turn.spots

    @pytest.mark.parametrize("spotter_first", [False, True])
    def test_the_order_of_declared_attacks_changes_nothing(self, battle, spotter_first):
        places = [("0820", Direction.SOUTH), ("0830", Direction.NORTH)][
            :: 1 if spotter_first else -1
        ]
        units = {at: self.friend(battle, at, facing=facing) for at, facing in places}
        target = deploy(battle, ATLAS, "0823", team="blue")
        set_ground(battle, "0827", level=3)
        for at, weapon in (("0830", "LRM 20"), ("0820", "Medium Laser")):
            declarations.declare(battle, fire_order(battle, units[at], target, weapon))
        resolution.resolve_weapons(battle)
        assert sorted(needed(battle)) == by_edition([4], [5, 6])

    @pytest.mark.editions(since=TOTAL_WARFARE)
    def test_mines_are_laid_behind_a_hill(self, field):
        battle, atlas, _ = field
        self.friend(battle, "0820")
        order = {"hex": Hex(8, 22), "ammo": "thunder"}
        assert modifiers(battle, atlas, None, "LRM 20", **order)["indirect fire"] == 1
