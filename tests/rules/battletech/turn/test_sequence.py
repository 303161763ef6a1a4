"""The phases of a started game: whom each waits for, what it allows, and what closing it does."""

import pytest

from rules.battletech.artillery.shells import SHELLS
from rules.battletech.artillery.steps import Arrived
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.melee.orders import MeleeKind, MeleeOrder
from rules.battletech.targeting.arcs import Twist
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.targeting.tag import Tagged, TagOrder
from rules.battletech.turn import deployment
from rules.battletech.turn.resolution import Lapsed
from rules.refusal import Refusal
from rules.report import Step
from rules.rolls.initiative import this_turn
from rules.settings import Sequence, change_setting
from rules.system import Milestone
from rules.turn import order
from tests.support.artillery import LONG_TOM, RAVEN, SNIPER_MECH, THUMPER, TUBE_GUNS
from tests.support.ground import TANK, by_edition, fields, set_ground, set_terrain
from tests.support.match import Match

OFF_THE_MAP = Offboard(34, "south")
BOTH = ("blue", "red")
every_sequence = pytest.mark.parametrize("sequence", list(Sequence))


def facing_off(hexes, sequence="alternating", red="Atlas AS7-D", blue="Atlas AS7-D"):
    """At the point at which weapon attacks can be declared."""
    match = Match(sequence)
    units = match.add("red", red, f"08{2 + hexes:02}"), match.add("blue", blue, "0802")
    to_the_weapons(match.start())
    return match, *units


def to_the_weapons(match):
    while match.awaited[:2] in ((1, "targeting"), (1, "movement")) and this_turn(match.game):
        match.ready(match.awaited[2])


def melee(attacker, target, kind):
    return MeleeOrder(attacker=attacker.id, target=target.id, kind=MeleeKind(kind))


class TestWaiting:
    def test_a_turn_out_of_range_is_over_when_the_moving_is(self):
        match, _, _ = facing_off(22)
        assert match.awaited[:2] == (2, "movement")

    def test_only_the_team_that_can_reach_is_asked_to_fire(self):
        match, _, _ = facing_off(10, blue="Hunchback HBK-4G")
        assert match.awaited == (1, "weapon attack", "red")

    def test_nor_is_a_team_that_sees_nothing(self):
        match = Match()
        match.add("red", at="0808"), match.add("blue", at="0802")
        set_ground(match.battle, "0805", level=3)
        to_the_weapons(match.start())
        assert match.awaited[:2] == (2, "movement")

    @pytest.mark.parametrize(("hexes", "then"), [(1, (1, "physical attack", "red")), (2, (2,))])
    def test_physical_attacks_wait_for_those_who_can_make_one(self, hexes, then):
        match, _, _ = facing_off(hexes, blue=TANK)
        match.ready(*BOTH)
        assert match.awaited[: len(then)] == then

    def test_targeting_waits_until_each_gun_in_view_has_fired(self):
        match = Match()
        guns = [match.add("red", THUMPER, offboard=OFF_THE_MAP) for _ in range(2)]
        match.add("blue", THUMPER, offboard=OFF_THE_MAP, hidden=True), match.add("blue", at="0802")
        match.start().shell(guns[0], "0808")
        assert match.awaited == (1, "targeting", "red")
        match.shell(guns[1], "0808")
        assert match.awaited == (1, "movement", "blue")

    @pytest.mark.parametrize(
        ("value", "awaited"),
        [("ask", (2, "movement")), ("always-ask", (1, "weapon attack", "red"))],
    )
    def test_a_hidden_unit_is_waited_for_only_by_a_standing_order(self, value, awaited):
        match = Match()
        match.add("red", at="0804", hidden=True), match.add("blue", at="0802")
        match.start().standing_order("red", "fire", value)
        match.ready("blue")
        assert match.awaited[: len(awaited)] == awaited

    def test_a_team_that_is_not_awaited_has_no_word_to_give(self):
        match, _, _ = facing_off(10, blue="Hunchback HBK-4G")
        with pytest.raises(Refusal, match="waits for team red"):
            match.ready("blue")

    @pytest.mark.parametrize(
        ("until", "then"),
        [(Milestone.PHASE, (1, "weapon attack")), (Milestone.TURN, (2, "movement"))],
    )
    def test_the_referee_moves_the_game_on_for_everyone(self, until, then):
        match = Match()
        match.add("red", at="0803"), match.add("blue", at="0802")
        order.move_on(match.start().by(None).game, until)
        assert match.awaited[:2] == then

    def test_a_free_turn_whose_fire_is_rolled_goes_on_from_there_in_a_sequence(self):
        match, red, blue = facing_off(1, "free")
        match.fire(red, blue, "Medium Laser")
        order.move_on(match.by(None).game, Milestone.PHASE)
        change_setting(match.game, "sequence", "alternating")
        order.proceed(match.game)
        assert match.awaited == (1, "physical attack", *BOTH)


class TestStandingOrders:
    def test_the_best_fire_keeps_cool_and_twists_to_the_better_target(self):
        match = Match()
        awesome = match.add("red", "Awesome AWS-8Q", "0810", heat=4)
        match.add("blue", at="0801")
        near = match.add("blue", at="1411")
        match.start().standing_order("red", "fire", "best")
        to_the_weapons(match)
        match.ready("blue")
        assert [step.target for step in match.steps(Engaged)] == [near.ref]
        assert ([s.weapon for s in match.steps(AttackRolled)], awesome.heat) == (["PPC"] * 2, 0)

    def test_it_leaves_alone_a_unit_that_has_orders_and_one_that_is_hidden(self):
        match = Match()
        red, blue = match.add("red", at="0805"), match.add("blue", at="0802")
        match.add("red", at="0804", hidden=True)
        to_the_weapons(match.start())
        match.standing_order("red", "fire", "best")
        match.fire(red, blue, "SRM 6")
        match.ready("blue")
        assert [step.weapon for step in match.steps(AttackRolled)] == ["SRM 6"]

    def test_it_marks_a_target_for_a_homing_shell(self):
        match = Match()
        gun = match.add("red", LONG_TOM, offboard=OFF_THE_MAP)
        match.add("red", RAVEN, "0805"), match.add("blue", at="0802")
        match.start().shell(gun, "0802", ammo="homing")
        match.standing_order("red", "guns", "hold")
        match.ready(*BOTH, *BOTH, rolled="initiative=4,9")
        match.standing_order("red", "fire", "best")
        match.ready(*BOTH, "blue")
        assert [step.hit for step in match.steps(Arrived)] == [True]

    def test_no_physical_attacks(self):
        match, _, _ = facing_off(1)
        match.standing_order("red", "physical", "none")
        match.ready(*BOTH)
        assert match.awaited == (1, "physical attack", "blue")


@pytest.mark.editions
class TestAttacks:
    @every_sequence
    def test_a_weapon_fires_once(self, sequence):
        match, red, blue = facing_off(3, sequence)
        match.fire(red, blue, "AC/20, Medium Laser")
        match.fire(red, blue, "Medium Laser")
        for again in ("AC/20", "Medium Laser"):
            with pytest.raises(Refusal):
                match.fire(red, blue, again)

    @every_sequence
    def test_nobody_fires_and_then_runs(self, sequence):
        match, red, blue = facing_off(3, sequence)
        match.fire(red, blue)
        with pytest.raises(Refusal):
            match.move(red, "F")

    def test_in_a_free_order_nobody_moves_or_fires_after_seeing_the_fire(self):
        match, red, blue = facing_off(3, "free")
        match.fire(red, blue, "Medium Laser")
        order.move_on(match.by(None).game, Milestone.PHASE)
        with pytest.raises(Refusal, match="is over"):
            match.move(blue, "F")
        with pytest.raises(Refusal, match="have been rolled"):
            match.fire(blue, red)

    @every_sequence
    def test_one_twist_serves_every_attack(self, sequence):
        match, red, blue = facing_off(3, sequence)
        match.fire(red, blue, "AC/20", twist=Twist.LEFT)
        with pytest.raises(Refusal, match="torso"):
            match.fire(red, blue, "SRM 6", twist=Twist.RIGHT)

    def test_a_physical_attack_is_made_once_after_the_fire_and_not_with_an_arm_that_fired(self):
        match, red, blue = facing_off(1)
        with pytest.raises(Refusal, match="physical attack phase"):
            match.declare(red, melee(red, blue, "kick"))
        match.fire(red, blue, "2x Medium Laser")
        match.ready(*BOTH)
        with pytest.raises(Refusal, match="has fired"):
            match.declare(red, melee(red, blue, "punch"))
        match.declare(red, melee(red, blue, "kick"))
        with pytest.raises(Refusal, match="already"):
            match.declare(red, melee(red, blue, "kick"))

    def test_a_club_needs_approval(self):
        match, red, blue = facing_off(1, "free")
        match.declare(red, melee(red, blue, "club"))
        assert [consent.teams for consent in match.game.consents_needed] == [("blue",)]

    @every_sequence
    def test_a_tag_is_used_once(self, sequence):
        match, raven, blue = facing_off(3, sequence, red=RAVEN)
        match.declare(raven, mark := TagOrder(attacker=raven.id, target=blue.id))
        with pytest.raises(Refusal, match="already"):
            match.declare(raven, mark)

    def test_tag_comes_first_then_the_shells_and_then_the_weapons(self):
        match = Match()
        gun = match.add("red", LONG_TOM, offboard=OFF_THE_MAP)
        raven, blue = match.add("red", RAVEN, "0805"), match.add("blue", at="0802")
        match.start().shell(gun, "0802", ammo="homing")
        match.standing_order("red", "guns", "hold")
        match.ready(*BOTH, *BOTH, rolled="initiative=4,9")
        match.ready(*BOTH)
        match.fire(blue, raven, "Medium Laser")
        match.declare(raven, TagOrder(attacker=raven.id, target=blue.id))
        match.ready(*BOTH)
        kinds = (Tagged, Arrived, AttackRolled)
        assert [type(s) for s in match.steps(Step) if isinstance(s, kinds)] == list(kinds)
        assert blue.armor["RT"] == 32 - 20

    def test_a_gun_and_the_mech_that_it_kills_fire_at_the_same_time(self):
        match, gun, locust = facing_off(8, red=LONG_TOM, blue="Locust LCT-1V")
        match.fire(locust, gun, "Medium Laser")
        match.shell(gun, ammo="apfs", target=locust.name)
        match.ready(*BOTH, rolled="to-hit=12 location=12 apfs=8")
        assert locust.destroyed
        assert [step.weapon for step in match.steps(AttackRolled)] == ["Medium Laser"]

    def test_direct_homing_fire_is_held_if_its_tag_misses_and_says_so(self):
        match = Match()
        gun, raven = match.add("red", THUMPER, "0812"), match.add("red", RAVEN, "0705")
        blue = match.add("blue", at="0802")
        to_the_weapons(match.start())
        with pytest.raises(Refusal, match="marked"):
            match.shell(gun, ammo="homing", target=blue.name, direct=True)
        match.declare(raven, TagOrder(attacker=raven.id, target=blue.id))
        match.shell(gun, ammo="homing", target=blue.name, direct=True)
        match.ready(*BOTH, rolled="tag=2")
        assert ([step.attacker for step in match.steps(Lapsed)], gun.spent) == ([gun.ref], {})


@pytest.mark.editions
class TestGuns:
    @every_sequence
    def test_a_gun_fires_once_and_at_something(self, sequence):
        match = Match(sequence)
        gun, _ = match.add("red", THUMPER, offboard=OFF_THE_MAP), match.add("blue", at="0802")
        with pytest.raises(Refusal, match="nothing to aim at"):
            match.start().shell(gun)
        match.shell(gun, "0808")
        with pytest.raises(Refusal, match="already fired"):
            match.shell(gun, "0808")

    @every_sequence
    def test_no_hex_is_chosen_after_the_enemy_has_moved_into_it(self, sequence):
        match = Match(sequence)
        gun = match.add("red", THUMPER, offboard=OFF_THE_MAP, hidden=True)
        blue, _ = match.add("blue", at="0802"), match.add("blue", at="0102")
        match.start().move(blue, "F")
        if sequence == "free":
            match.shell(gun, "0803")
            assert match.game.consents_needed
        else:
            with pytest.raises(Refusal, match="targeting phase"):
                match.shell(gun, "0803")

    @every_sequence
    def test_a_shell_at_close_range_lands_only_after_the_moves(self, sequence):
        match = Match(sequence)
        gun, blue = match.add("red", SNIPER_MECH, "0812"), match.add("blue", at="0802")
        set_ground(match.battle, "0808", level=3)
        match.start()
        if by_edition(False, True):  # where it is one of the weapon attacks
            to_the_weapons(match)
        match.shell(gun, "0802")
        assert (len(match.records.table(SHELLS)), match.steps(Arrived)) == (by_edition(1, 0), [])
        order.move_on(match.by(None, "to-hit=12").game, Milestone.TURN)
        assert [step.hex for step in match.steps(Arrived)] == [blue.hex]

    def test_what_a_gun_can_see_it_fires_at_directly(self):
        match = Match()
        gun, _ = match.add("red", THUMPER, "0812"), match.add("blue", at="0802")
        with pytest.raises(Refusal, match="direct:true"):
            match.start().shell(gun, "0802")


@pytest.mark.editions
@every_sequence
@pytest.mark.parametrize(
    ("design", "figures"),
    [(LONG_TOM, (20, 8, 10)), (SNIPER_MECH, (10, 4, 5)), (THUMPER, (5, 2, 2))],
    ids=TUBE_GUNS,
)
def test_the_founding_rounds_keep_their_figures(sequence, design, figures):
    homing, cbu, apfs = figures

    def hit_with(ammo, rolled=""):
        match = Match(sequence)
        gun, raven = match.add("red", design, "0810"), match.add("red", RAVEN, "0705")
        blue = match.add("blue", at="0802")
        to_the_weapons(match.start())
        if ammo == "homing":
            match.declare(raven, TagOrder(attacker=raven.id, target=blue.id))
        match.shell(gun, ammo=ammo, target=blue.name, direct=True)
        match.ready(*BOTH, rolled=f"to-hit=12 piloting=12 {rolled}")
        lost = 304 - sum(blue.armor.values()), 152 - sum(blue.structure.values())
        return match, blue, lost

    assert hit_with("homing")[2] == (homing, 0)
    assert hit_with("cbu")[2] == (cbu, 0)
    assert hit_with("apfs", "apfs=8")[2] == (1, apfs)
    match, blue, _ = hit_with("inferno")
    assert (len(blue.burns), list(match.battle.board.fires())) == (2, [blue.hex])
    match, blue, _ = hit_with("mines")
    assert fields(match.by("red")) == {"0802": homing}


class TestDeployment:
    def test_each_team_deploys_near_its_own_edge_before_the_initiative(self):
        match = Match()
        red, _ = match.add("red"), match.add("blue", at="0233")
        assert (match.start().awaited, this_turn(match.game)) == ((1, "deployment", "red"), None)
        with pytest.raises(Refusal, match="within 3 hexes"):
            deployment.deploy(match.by("red"), red, Hex(8, 4))
        deployment.deploy(match.by("red"), red, Hex(8, 3))
        order.proceed(match.game)
        assert (red.facing, match.awaited[1]) == (Direction.SOUTH, "movement")

    def test_a_team_that_is_ready_has_the_rest_put_where_they_can_stand(self):
        match = Match()
        deployment.choose_edge(match.by("red"), "red", Edge.WEST)
        tanks = [match.add("red", TANK, hidden=hidden) for hidden in (False, False, True)]
        blue = match.add("blue")
        set_terrain(match.battle, "water", "0116", "0117", "0118")
        match.start().ready("red", "blue")
        hexes = {tank.hex for tank in tanks}
        assert (len(hexes), {hex_.column for hex_ in hexes}, blue.hex.column) == (3, {1}, 16)
        assert hexes.isdisjoint(Hex(1, row) for row in (16, 17, 18))
        assert tanks[2].ref not in [step.unit for step in match.steps(deployment.Deployed)]
