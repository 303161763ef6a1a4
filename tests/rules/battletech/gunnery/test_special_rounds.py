"""Precision, armor-piercing and semi-guided rounds, and indirect fire."""

import pytest

from rules.battletech.editing.by_hand import repair
from rules.battletech.targeting.loading import load_rounds
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support import artillery
from tests.support.arms import blows, carrying
from tests.support.attacks import armed, duel, fire, lost, modifiers, needed, shots
from tests.support.battle import deploy
from tests.support.ground import (
    ATLAS,
    FIGHTER,
    TOTAL_WARFARE,
    by_edition,
    set_ground,
    set_terrain,
)

pytestmark = pytest.mark.editions


def loaded(weapon, round_, hexes=3, rolled=""):
    battle, mech, target = duel(carrying(weapon, f"{weapon} Ammo"), hexes=hexes, rolled=rolled)
    load_rounds(battle, mech, round_)
    return battle, mech, target


def number(battle, mech, target, **order):
    return shots(battle, mech, target, "all", **order)[0].needed.value


def behind_a_hill(*arms, rolled=""):
    """With a friend that sees the target."""
    battle, mech, target = duel(carrying(*arms), hexes=7, rolled=rolled)
    set_ground(battle, "0828", level=5)
    mech.team, target.team = "red", "blue"
    return battle, mech, target, deploy(battle, artillery.RAVEN, "0826", team="red")


class TestLoading:
    @pytest.mark.parametrize(
        ("weapon", "round_", "earlier", "core"),
        [
            ("AC/10", "precision", 5, 6),
            ("AC/20", "precision", 2, 3),
            ("AC/2", "armor-piercing", 22, 36),
            ("LRM 10", "semi-guided", 12, 12),
        ],
    )
    def test_shots_in_a_ton(self, weapon, round_, earlier, core):
        battle, mech, target = loaded(weapon, round_)
        (gun,) = mech.weapons(battle.rules)
        full = by_edition(earlier, earlier, core)
        assert mech.shots_for(gun) == full
        fire(battle, mech, target, "all", to_hit=12)
        assert mech.shots_for(gun) == full - 1
        assert mech.with_shells_concealed().shots_for(gun) == full - 1

    def test_standard_rounds_fill_the_bin_again_but_replace_nothing_fired(self):
        battle, mech, target = loaded("AC/10", "precision")
        (gun,) = mech.weapons(battle.rules)
        load_rounds(battle, mech, "standard")
        assert mech.shots_for(gun) == 10
        fire(battle, mech, target, "all")
        load_rounds(battle, mech, "standard")
        assert mech.shots_for(gun) == 9

    def test_a_files_rounds_survive_a_repair(self):
        battle, mech, _ = duel(carrying("AC/10", "ISAC10 Precision Ammo"))
        (gun,) = mech.weapons(battle.rules)
        assert mech.shots_for(gun) == by_edition(5, 5, 6)
        repair(battle, mech, None)
        assert battle.units[mech.id].shots_for(gun) == by_edition(5, 5, 6)

    def test_they_cannot_be_had_by_asking(self):
        battle, mech, target = loaded("AC/10", "standard")
        with pytest.raises(Refusal, match="no precision"):
            shots(battle, mech, target, "all", ammo="precision")

    def test_a_bin_takes_only_its_weapons_rounds(self):
        with pytest.raises(Refusal, match="takes no precision"):
            loaded("LRM 10", "precision")


@pytest.mark.parametrize(("hexes", "left"), [(0, 0), (3, 0), (5, 0), (7, 1), (10, 2)])
def test_precision_rounds_cancel_2_points_of_movement(hexes, left):
    battle, mech, target = loaded("AC/10", "precision")
    target.turn.hexes = hexes
    assert number(battle, mech, target) == 4 + left


def test_precision_rounds_are_kept_for_a_target_that_moved():
    battle, mech, target = duel(carrying("AC/10", "AC/10 Ammo", "ISAC10 Precision Ammo"))
    assert shots(battle, mech, target, "all")[0].round == "standard"
    target.turn.hexes = 3
    assert shots(battle, mech, target, "all")[0].round == "precision"


@pytest.mark.parametrize(
    ("weapon", "earlier", "core"),
    [("AC/2", -4, -3), ("Light AC/5", -3, -2), ("AC/10", -2, -1), ("AC/20", -1, -1)],
)
def test_armor_piercing_rounds(weapon, earlier, core):
    battle, mech, target = loaded(weapon, "armor-piercing", rolled="to-hit=12")
    assert modifiers(battle, mech, target, "all").get("armor-piercing rounds") == by_edition(
        1, 1, None
    )
    fire(battle, mech, target, "all")
    assert [blow.pierces for blow in blows(battle)] == [by_edition(earlier, earlier, core)]


class TestSemiGuided:
    def test_fired_directly(self):
        battle, mech, target = loaded("LRM 10", "semi-guided", hexes=7)
        target.turn.hexes = 7
        set_terrain(battle, "light-woods", "0823")
        (blind,) = shots(battle, mech, target, "all")
        assert (blind.needed.value, blind.salvo.bonus) == (8, by_edition(0, 0, -1))
        artillery.tag(battle, target, to_hit=2)
        (guided,) = shots(battle, mech, target, "all")
        assert (guided.needed.value, guided.salvo.bonus) == by_edition((5, 0), (5, 0), (7, 2))

    def test_an_enemys_mark_is_no_help(self):
        battle, mech, target, _ = behind_a_hill("LRM 10", "IS Ammo LRM-10 Semi-guided")
        artillery.tag(battle, target, to_hit=2, team="blue")
        assert number(battle, mech, target) == 5

    def test_fired_indirectly(self):
        battle, mech, target, raven = behind_a_hill("LRM 10", "IS Ammo LRM-10 Semi-guided")
        raven.turn.mode = Mode.RUN
        set_terrain(battle, "light-woods", "0824")
        set_terrain(battle, "heavy-woods", "0823")
        assert number(battle, mech, target) == 4 + 1 + 2 + 3
        artillery.tag(battle, target, to_hit=2, team="red")
        (shot,) = shots(battle, mech, target, "all")
        assert (shot.needed.value, shot.salvo.bonus) == (by_edition(4, 4, 4 + 1 + 2 + 1), 0)


class TestIndirectFire:
    def test_artemis_adds_nothing(self):
        battle, mech, target, _ = behind_a_hill(
            "LRM 5", "Artemis V", "IS Ammo LRM-5 Artemis V-capable"
        )
        (shot,) = shots(battle, mech, target, "all")
        assert (shot.needed.value, shot.salvo.bonus) == (5, 0)

    def test_an_mml_fires_only_its_long_missiles(self):
        battle, mech, target, _ = behind_a_hill("MML 5", "IS Ammo MML-5 SRM", "IS Ammo MML-5 LRM")
        assert [shot.round for shot in shots(battle, mech, target, "all")] == ["standard"]
        with pytest.raises(Refusal, match="indirectly"):
            shots(battle, mech, target, "MML 5 (srm)")

    def test_an_improved_atm_rolls_for_its_cluster(self):
        battle, mech, target, _ = behind_a_hill("CLiATM6")
        (shot,) = shots(battle, mech, target, "all")
        assert (shot.streak, shot.salvo.bonus) == (False, 0)

    def test_a_mortar_needs_no_spotter(self):
        battle, mech, target, raven = behind_a_hill("Mortar 4", "LRM 5")
        raven.place(None)
        assert [
            (shot.weapon.name, shot.needed.value) for shot in shots(battle, mech, target, "all")
        ] == [("Mortar 4", 7)]

    @pytest.mark.editions(since=TOTAL_WARFARE)
    def test_narc_rounds_need_none_for_a_target_with_a_pod(self):
        battle, mech, target, raven = behind_a_hill("LRM 5", "IS Ammo LRM-5 Narc-capable")
        raven.place(None)
        with pytest.raises(Refusal, match="line of sight"):
            shots(battle, mech, target, "all")
        target.pods.append("red")
        (shot,) = shots(battle, mech, target, "all")
        assert (shot.needed.value, shot.salvo.bonus) == (by_edition(5, 5, 4), 0)

    @pytest.mark.editions(since=TOTAL_WARFARE)
    def test_cover_spoils_the_aim_and_stops_no_missile(self):
        battle, mech, target, _ = behind_a_hill("LRM 5", rolled="location=5")
        set_ground(battle, "0824", level=1)
        fire(battle, mech, target, "all")
        assert (needed(battle), list(lost(target))) == ([6], ["RL"])

    @pytest.mark.editions(since=TOTAL_WARFARE)
    def test_a_spotter_whose_tag_hit_fires_unhindered(self):
        battle, mech, target, raven = behind_a_hill("LRM 5")
        artillery.tag(battle, target, raven)
        fire(battle, raven, target, "Medium Laser")
        fire(battle, mech, target, "all")
        fire(battle, raven, target, "Medium Laser")
        assert needed(battle) == [4, 5, 4]

    def test_a_unit_spots_one_target_in_a_turn(self):
        battle, mech, target, _ = behind_a_hill("LRM 5", "LRM 5")
        other = deploy(battle, ATLAS, "0822", team="blue")
        fire(battle, mech, target, "LRM 5")
        assert len(shots(battle, mech, target, "all")) == 1
        with pytest.raises(Refusal, match="line of sight"):
            shots(battle, mech, other, "all")

    def test_it_cannot_reach_a_fighter_in_flight(self):
        battle, mech, _, raven = behind_a_hill("LRM 5")
        fighter = deploy(battle, FIGHTER, "0820", elevation=3)
        with pytest.raises(Refusal, match="fighter in flight"):
            shots(battle, mech, fighter, "all", spotter=raven.id)


@pytest.mark.parametrize(("guide", "bonus"), [(["ISArtemisIV"], 2), ([], 0)])
def test_a_bin_of_two_kinds_has_the_habits_of_both(guide, bonus):
    design = armed("ISMML3", "ISMML3", *guide, "ISMML3 SRM Artemis-capable Ammo")
    (shot,) = shots(*duel(design), "MML 3")
    assert (shot.round, shot.salvo.group, shot.salvo.bonus) == ("srm artemis", None, bonus)
