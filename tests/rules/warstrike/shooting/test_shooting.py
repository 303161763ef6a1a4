import pytest

from rules.refusal import Refusal
from rules.report import Caution
from rules.warstrike.morale.leadership import LeadershipTested, leadership_test
from rules.warstrike.ruleset.terms import Action, Firing
from rules.warstrike.shooting.casualties import (
    Losses,
    choose_casualties,
    other_choices,
    recent_loss,
    resize,
)
from rules.warstrike.shooting.split_fire import cancel, fire, held_orders
from rules.warstrike.state.roster import remove_squad
from tests.support.warstrike import ones

DEADLY = "Rifle Slug 24 RoF1 AP9 FP6"  # no save, and no kill roll
MIXED = "7 Laser rifle, 2 Plasma rifle, 1 Machine gun, Frag grenade"


def fired(outcome):
    return [(group.weapon.name, group.models, group.pool.size) for group in outcome.groups]


def kill(field, target, number, **options):
    shooters = field.engagement(f"{number} Guard").squad
    return field.shoot(shooters, target, weapon=DEADLY, to_hit=1, **options)


def test_a_whole_attack_and_the_rally_that_follows(field):
    lancers, line = field.add("Lancers", "Knight", 4), field.add("Line", cover=True)
    dice = "hit=1,2,3,3,4,5,6,6 save=6,1,2,3,4,5 kill=1,4,5,2,3,3,6,6,4,5"
    assert field.shoot(lancers, "Line", dice).totals == (6, 5, 2)
    assert (len(line.models), line.markers, line.hits) == (8, 1, 0)
    (group,) = field.shoot(line, "Lancers", "leadership=2,5", ones).groups
    assert (group.pool.size, group.pool.hit.needed, line.markers) == (16, 4, 0)


def test_a_seven_takes_two_sixes_to_hit_or_to_save(field):
    dice = "hit=6,6,6,5 confirm=6,6,5,6 save=6,5 kill=1"
    weapon = "Rifle Slug 24 RoF4 AP5 FP3"
    outcome = field.shoot(field.add("One", models=1), "9 Guard", dice, weapon=weapon, to_hit=7)
    assert outcome.totals == (2, 1, 1)


@pytest.mark.parametrize(
    ("figures", "to_hit", "totals"),
    [
        ("AP9 FP6", 8, (0, 0, 0)),
        ("AP2 FP6", 1, (2, 0, 0)),
        ("AP9 FP0", 1, (2, 2, 0)),
        ("AP9 FP6", 1, (2, 2, 2)),
    ],
)
def test_a_foregone_result_rolls_no_dice(field, figures, to_hit, totals):
    squad, weapon = field.add("One", models=1), f"Rifle Slug 24 RoF2 {figures}"
    assert field.shoot(squad, "9 Knight", weapon=weapon, to_hit=to_hit).totals == totals


def test_hits_carry_over_toward_a_marker(field):
    line = field.add("Line", models=30)
    kill(field, "Line", 4)
    assert (line.markers, line.hits) == (0, 4)
    kill(field, "Line", 9)
    assert (line.markers, line.hits) == (2, 1)


def test_only_visible_models_die(field):
    line = field.add("Line")
    kill(field, "Line", 5, visible=2)
    assert len(line.models) == 8
    assert field.steps(Losses)[0].unseen == 3


class TestLeadership:
    @pytest.mark.parametrize(
        ("markers", "chance"), [(1, "3/4"), (2, "5/9"), (3, "11/36"), (4, "0")]
    )
    def test_markers_after_the_first_lower_nerve(self, field, markers, chance):
        assert str(leadership_test(field.add("Line", markers=markers)).chance) == chance

    def test_the_leader_and_an_officer_change_the_dice(self, field):
        line = field.add("Line", leader=False)
        assert (leadership_test(line).dice.value, leadership_test(line, officer=4).dice.value) == (
            1,
            4,
        )
        assert (
            leadership_test(
                field.engagement("5 Ld1").squad.model_copy(update={"leader": False})
            ).dice.value
            == 1
        )

    def test_a_failure_falls_back_without_firing_or_paying(self, field):
        line = field.add("Line", markers=1, gone_to_ground=True)
        assert field.shoot(line, "9 Guard", "leadership=4,6", rapid_fire=True).groups == ()
        assert (line.markers, line.fell_back, line.gone_to_ground) == (1, True, False)

    def test_markers_that_are_left_spoil_the_aim(self, field):
        line = field.add("Line", markers=3)
        (group,) = field.shoot(line, "9 Guard", "leadership=1,2", ones).groups
        assert (line.markers, group.pool.hit.needed) == (2, 6)

    def test_a_second_action_warns_and_does_not_test_again(self, field):
        field.shoot(field.add("Line", markers=1, acted=True), "9 Guard", rest=ones)
        assert field.steps(LeadershipTested) == []
        assert "already acted" in field.steps(Caution)[0].text

    def test_an_illegal_shot_is_refused_before_the_test(self, field):
        with pytest.raises(Refusal, match="range"):
            field.shoot(field.add("Line", markers=1), "9 Guard", distance=30)

    def test_a_target_that_the_leader_cannot_see(self, field):
        line = field.add("Line")
        assert field.shoot(line, "9 Guard", "leadership=4,4", leader_sees=False).groups == []
        assert (line.acted, line.fell_back) == (True, False)


class TestMixedWeapons:
    def test_each_model_fires_its_gun_and_rapid_fire_costs_one_marker(self, field):
        line = field.add("Line", weapons=MIXED)
        outcome = field.shoot(line, "9 Guard", rest=ones, rapid_fire=True, overload=True)
        assert fired(outcome) == [
            ("Laser rifle", 7, 28),
            ("Plasma rifle", 2, 2),
            ("Machine gun", 1, 4),
        ]
        assert (line.markers, outcome.groups[0].pool.hit.needed) == (1, 4)

    def test_a_weapon_that_cannot_fire_is_left_out(self, field):
        outcome = field.shoot(field.add("Line", weapons=MIXED), "9 Guard", rest=ones, distance=30)
        assert fired(outcome) == [("Machine gun", 1, 4)]
        assert len(field.steps(Caution)) == 2

    def test_a_sidearm_fires_when_the_main_weapon_cannot(self, field):
        line = field.add("Line", weapons="Slug rifle, 2 Pistol, Frag grenade")
        outcome = field.shoot(line, "9 Guard", rest=ones, firing=Firing.AT_THE_DOUBLE)
        assert fired(outcome) == [("Pistol", 2, 2)]

    def test_a_counted_pistol_is_a_sidearm_beside_a_rifle_that_all_carry(self, field):
        line = field.add("Line", weapons="Slug rifle, 2 Pistol")
        assert fired(field.shoot(line, "9 Guard", rest=ones)) == [("Slug rifle", 10, 20)]

    def test_a_weapon_that_is_not_on_the_roster_only_warns(self, field):
        outcome = field.shoot(field.add("Line"), "9 Guard", rest=ones, weapon="Pistol")
        assert fired(outcome) == [("Pistol", 10, 20)]
        assert "carries Pistol" in field.steps(Caution)[0].text

    @pytest.mark.parametrize(
        ("options", "reason"),
        [
            ({"weapon": "Plasma rifle", "models": 3}, "Only 2 of Line"),
            ({"weapon": "Plasma rifle", "rapid_fire": True}, "Rapid Fire rule"),
            ({"weapon": "Laser rifle", "overload": True}, "Overloadable rule"),
            ({"weapon": "Laser rifle", "template": 2}, "Sustained Fire rule"),
            ({"template": 10}, "it has 9"),
            ({"template": 2, "firing": Firing.CLOSE_COMBAT}, "leave out template"),
            ({"rapid_fire": True, "firing": Firing.DEFENSIVE}, "own action"),
            ({"careful_look": True, "firing": Firing.ADVANCE}, "takes Open Fire"),
            ({"weapon": "2 Plasma rifle", "models": 1}, "leave out models"),
        ],
    )
    def test_refusals(self, field, options, reason):
        with pytest.raises(Refusal, match=reason):
            field.shoot(field.add("Line", weapons=MIXED), "9 Guard", **options)


class TestSplitFire:
    def test_one_test_and_one_marker_however_many_volleys(self, field):
        line = field.add("Line", markers=1)
        field.hold(line, "9 Guard", models=4)
        outcome = field.shoot(line, "5 Knight", "leadership=1,6", ones, rapid_fire=True)
        assert fired(outcome) == [("Laser rifle", 4, 16), ("Laser rifle", 6, 24)]
        assert (len(field.steps(LeadershipTested)), line.markers) == (1, 1)
        assert held_orders(field.game, line) == []

    def test_grenades_come_from_ordinary_troopers_and_replace_their_guns(self, field):
        line = field.add("Line", weapons=MIXED)
        field.hold(line, "9 Guard")
        outcome = field.shoot(line, "9 Guard", rest=ones, weapon="2 Frag grenade", distance=5)
        assert [models for _, models, _ in fired(outcome)] == [5, 2, 1, 2]
        assert len(field.steps(Losses)) == 1

    def test_one_of_two_guns_can_overload(self, field):
        line = field.add("Line", models=2, weapons="Plasma rifle")
        field.hold(line, "9 Guard", models=1, overload=True)
        outcome = field.shoot(line, "9 Guard", rest=ones)
        assert [group.pool.firepower.value for group in outcome.groups] == [5, 4]

    @pytest.mark.parametrize(("dice", "volleys"), [("leadership=3,6", 2), ("leadership=4,6", 1)])
    def test_a_further_target_needs_a_test_on_an_advance(self, field, dice, volleys):
        line = field.add("Line")
        field.hold(line, "9 Guard", models=4, firing=Firing.ADVANCE)
        assert (
            len(field.shoot(line, "5 Knight", dice, ones, firing=Firing.ADVANCE).groups) == volleys
        )

    def test_no_model_fires_twice(self, field):
        line = field.add("Line")
        field.hold(line, "9 Guard", models=8)
        with pytest.raises(Refusal, match="leaves 2 of Line"):
            field.shoot(line, "5 Knight", models=3)

    def test_the_volleys_share_one_action(self, field):
        line = field.add("Line")
        field.hold(line, "9 Guard", models=8)
        with pytest.raises(Refusal, match="takes one action"):
            field.shoot(line, "5 Knight", firing=Firing.ADVANCE)

    def test_a_volley_whose_target_has_gone_can_be_canceled(self, field):
        line, lancers = field.add("Line"), field.add("Lancers")
        field.hold(line, "Lanc", models=8)
        remove_squad(field.game, lancers)
        with pytest.raises(Refusal, match="/squad cancel"):
            fire(field.game, line)
        cancel(field.game, line)
        with pytest.raises(Refusal, match="holds no volley"):
            fire(field.game, line)


class TestDefensiveFire:
    def test_it_is_snap_fire_and_uses_no_action(self, field):
        line = field.add("Line", action=Action.OPEN_FIRE)
        outcome = field.shoot(line, "9 Guard", rest=ones, distance=3, firing=Firing.DEFENSIVE)
        assert fired(outcome) == [("Laser rifle", 10, 10)]
        assert (line.acted, line.defended) == (False, True)

    @pytest.mark.parametrize(
        ("state", "reason"),
        [
            ({"markers": 1}, "suppressed"),
            ({"action": Action.ADVANCE}, "last took Advance"),
            ({"action": Action.AT_THE_DOUBLE}, "last took At The Double"),
            ({"fell_back": True}, "last took Fall Back"),
        ],
    )
    def test_who_may_not(self, field, state, reason):
        with pytest.raises(Refusal, match=reason):
            field.shoot(field.add("Line", **state), "9 Guard", firing=Firing.DEFENSIVE)

    @pytest.mark.parametrize(("dice", "groups"), [("leadership=3,6", 1), ("leadership=4,6", 0)])
    def test_a_squad_on_the_ground_must_pass_a_test(self, field, dice, groups):
        line = field.add("Line", action=Action.GET_DOWN, gone_to_ground=True)
        assert (
            len(field.shoot(line, "9 Guard", dice, ones, firing=Firing.DEFENSIVE).groups) == groups
        )


class TestCasualties:
    def test_specialists_fall_last_over_several_attacks(self, field):
        line = field.add("Line", weapons=MIXED)
        kill(field, "Line", 6)
        kill(field, "Line", 2)
        assert line.count(line.models) == {"Plasma rifle": 1, "Machine gun": 1}

    def test_the_defender_can_choose_again(self, field):
        line = field.add("Line", weapons=MIXED)
        kill(field, "Line", 2)
        assert other_choices(line, recent_loss(line))["Machine gun"] == {
            "Machine gun": 1,
            "Laser rifle": 1,
        }
        choose_casualties(field.game, line, recent_loss(line), "machine gun")
        assert line.count(line.fallen) == {"Machine gun": 1, "Laser rifle": 1}
        choose_casualties(field.game, line, recent_loss(line), "2 plasma")
        assert line.count(line.models) == {"Laser rifle": 7, "Machine gun": 1}

    @pytest.mark.parametrize(
        ("typed", "reason"),
        [("3 Laser rifle", "lost 2, not 3"), ("2 Machine gun", "had 1"), ("Pistol", "no model")],
    )
    def test_impossible_choices(self, field, typed, reason):
        line = field.add("Line", weapons=MIXED)
        kill(field, "Line", 2)
        with pytest.raises(Refusal, match=reason):
            choose_casualties(field.game, line, recent_loss(line), typed)

    def test_the_choice_closes_once_the_survivors_have_fired(self, field):
        line = field.add("Line", weapons=MIXED)
        kill(field, "Line", 2)
        field.shoot(line, "9 Guard", rest=ones, firing=Firing.DEFENSIVE)
        with pytest.raises(Refusal, match="lost nobody"):
            choose_casualties(field.game, line, recent_loss(line), "Machine gun")

    def test_resizing_brings_back_the_fallen_first(self, field):
        line = field.add("Line", weapons=MIXED)
        resize(line, 0)
        resize(line, 12)
        assert line.count(line.models) == {"Laser rifle": 9, "Plasma rifle": 2, "Machine gun": 1}
