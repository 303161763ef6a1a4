"""What the computer fires, and at what. Nobody moves."""

import pytest

from rules.battletech.computer.orders import Ahead, ClearJam
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.targeting.tag import TagOrder
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.system import Style
from tests.support.computer import orders_in, play, until
from tests.support.ground import set_ground
from tests.support.match import Match

HUNCHBACK, AWESOME, RAVEN = "Hunchback HBK-4G", "Awesome AWS-8Q", "Raven RVN-3L"
SNIPER, LONG_TOM = "Marksman Artillery Vehicle", "Mobile Long Tom LT-MOB-25"
WEAPONS = "weapon attack"


def duel(red, at, blue="Atlas AS7-D", blue_at="0805", **particulars):
    match = Match()
    return match, match.add("red", red, at, **particulars), match.add("blue", blue, blue_at)


def picks(order):
    return {pick.weapon: pick.count for pick in order.weapons}


def shells(orders):
    return [order for order in orders if hasattr(order, "round")]


class TestWeapons:
    def test_it_gathers_its_fire_on_what_is_nearly_dead(self):
        match, _, _ = duel(AWESOME, "0811", HUNCHBACK, "0806")
        match.add("red", AWESOME, "0911")
        dying = match.add("blue", HUNCHBACK, "1005")
        dying.armor = dict.fromkeys(dying.armor, 0)
        assert [order.target for order in orders_in(match, WEAPONS)] == [dying.id] * 2

    def test_two_units_share_a_target_though_the_second_has_a_slightly_better_one(self):
        match, _, _ = duel(AWESOME, "0611", "Locust LCT-1V", "0605")
        match.add("red", AWESOME, "0810")
        match.add("blue", "Locust LCT-1V", "1005")
        match.battle.units["000004"].armor["CT"] -= 2
        first, second = orders_in(match, WEAPONS)
        assert first.target == second.target

    def test_it_prefers_a_back(self):
        match, _, _ = duel(AWESOME, "0811", HUNCHBACK, "0806")
        turned = match.add("blue", HUNCHBACK, "0906", facing=Direction.NORTH)
        assert orders_in(match, WEAPONS)[0].target == turned.id

    @pytest.mark.parametrize(("heat", "ppcs"), [(0, 3), (13, 2)])
    def test_it_fires_what_its_heat_allows(self, heat, ppcs):
        match, mech, _ = duel(AWESOME, "0815")
        mech.heat = heat
        assert picks(orders_in(match, WEAPONS)[0]) == {"PPC": ppcs}

    @pytest.mark.parametrize(("left", "fires"), [(10, True), (3, False)])
    def test_it_keeps_its_last_rounds_for_a_better_chance(self, left, fires):
        match, mech, _ = duel(HUNCHBACK, "0813", gunnery=7)
        for bin_ in mech.bins("AC/20"):
            mech.spend(bin_, (10 - left + 1) // 2)
        assert ("AC/20" in picks(orders_in(match, WEAPONS)[0])) is fires

    def test_it_twists_toward_an_enemy_at_its_side(self):
        match, _, _ = duel(HUNCHBACK, "0505")
        (order,) = orders_in(match, WEAPONS)
        assert (order.twist, "AC/20" in picks(order)) == ("right", True)

    def test_it_lobs_missiles_for_a_spotter_that_has_no_shot(self):
        match, archer, enemy = duel("Archer ARC-2R", "0817")
        match.add("red", HUNCHBACK, "1617")
        set_ground(match.battle, "0816", level=3)
        (order,) = orders_in(match, WEAPONS)
        assert (order.attacker, order.target, picks(order)) == (archer.id, enemy.id, {"LRM 20": 2})

    def test_it_clears_a_jam_when_it_has_no_shot(self):
        match, tank, _ = duel("Manticore Heavy Tank", "0833")
        tank.conditions.append(Condition(ConditionKind.TURRET_JAM))
        assert orders_in(match, WEAPONS) == [ClearJam(tank.id)]

    def test_it_leaves_alone_what_its_player_has_declared(self):
        match, mech, enemy = duel(AWESOME, "0811")
        until(match.start(), WEAPONS).fire(mech, enemy, "PPC")
        assert play(match) == []

    @pytest.mark.parametrize(("at", "fires"), [("0807", True), ("0814", False)])
    def test_a_hidden_unit_shows_itself_only_for_a_good_shot(self, at, fires):
        match, _, _ = duel(HUNCHBACK, at, hidden=True, gunnery=7)
        match.start().standing_order("red", "fire", "always-ask")
        assert bool(play(until(match, WEAPONS))) is fires

    def test_rush_fires_everything_at_the_nearest(self):
        match, mech, nearest = duel(AWESOME, "0811", blue_at="0807")
        mech.heat = 13
        match.add("blue", "Locust LCT-1V", "0905")
        everything = FireOrder(attacker=mech.id, target=nearest.id)
        assert orders_in(match, WEAPONS, Style.RUSH) == [everything]


class TestBlows:
    @pytest.mark.parametrize("style", [Style.BEST, Style.RUSH])
    def test_it_kicks(self, style):
        match, _, enemy = duel(HUNCHBACK, "0806")
        (order,) = orders_in(match, "physical attack", style)
        assert (order.kind, order.target) == (MeleeKind.KICK, enemy.id)

    def test_it_punches_if_a_missed_kick_would_fell_it(self):
        match, _, enemy = duel(HUNCHBACK, "0806", piloting=8)
        until(match.start(), "physical attack")
        enemy.turn.hexes = 10
        match.battle.units["000001"].hit_slot("CT", 4)
        assert [order.kind for order in play(match)] == [MeleeKind.PUNCH]


class TestGuns:
    def battery(self, blue="Atlas AS7-D", blue_at="0805"):
        return duel(LONG_TOM, None, blue, blue_at, offboard=Offboard(34, "south"))

    def test_a_homing_shell_is_fired_for_a_tag_that_then_marks_for_it(self):
        match, _, enemy = self.battery()
        raven = match.add("red", RAVEN, "0813")
        (shot,) = orders_in(match, "targeting")
        assert (shot.round, shot.target) == ("homing", enemy.id)
        assert not [o for o in play(until(match, WEAPONS)) if isinstance(o, TagOrder)]
        while match.game.turn == 1:
            match.ready(match.awaited[2])
        assert play(until(match, WEAPONS)) == [TagOrder(attacker=raven.id, target=enemy.id)]

    def test_a_gun_on_the_map_waits_and_follows_the_tag(self):
        match, _, enemy = duel(SNIPER, "0820")
        match.add("red", RAVEN, "0915")
        assert orders_in(match, "targeting") == []
        mark, shot, *_ = play(until(match, WEAPONS))
        assert (type(mark), mark.target) == (TagOrder, enemy.id)
        assert (shot.round, shot.target, shot.direct) == ("homing", enemy.id, True)

    def test_mines_go_in_the_way_of_an_enemy_that_is_coming(self):
        match, _, _ = self.battery(HUNCHBACK)
        match.add("red", HUNCHBACK, "0830")
        (shot,) = orders_in(match, "targeting")
        assert (shot.round, shot.hex.column) == ("mines", 8)
        assert 5 + 2 * 4 < shot.hex.row < 27

    def test_an_enemy_that_cannot_move_gets_high_explosive(self):
        match, _, enemy = self.battery()
        enemy.shut_down = True
        (shot,) = orders_in(match, "targeting")
        assert (shot.round, shot.hex) == ("standard", enemy.hex)

    @pytest.mark.editions
    @pytest.mark.parametrize(
        ("blue", "round_"),
        [
            ("Foot Platoon (Rifle)", "cbu"),
            ("Demolisher Heavy Tank", "inferno"),
            (AWESOME, "standard"),
        ],
    )
    def test_each_target_gets_the_round_that_is_made_for_it(self, blue, round_):
        match, _, enemy = duel(SNIPER, "0817", blue)
        (shot,) = shells(orders_in(match, WEAPONS))
        assert (shot.round, shot.hex) == (round_, enemy.hex)

    def test_a_hot_mech_gets_inferno(self):
        match, _, enemy = duel(SNIPER, "0817", AWESOME)
        enemy.heat = 9
        assert [shot.round for shot in shells(orders_in(match, WEAPONS))] == ["inferno"]

    def test_a_cornered_gun_fires_apfs(self):
        match, _, enemy = duel(SNIPER, "0808")
        (shot,) = shells(orders_in(match, WEAPONS))
        assert (shot.round, shot.target) == ("apfs", enemy.id)

    def test_it_fires_only_what_its_bins_hold(self):
        match, gun, _ = duel(SNIPER, "0817", "Demolisher Heavy Tank")
        gun.load_shells(dict.fromkeys(gun.artillery_bins(match.battle.rules), "standard"))
        assert [shot.round for shot in shells(orders_in(match, WEAPONS))] == ["standard"]

    def test_it_does_not_shell_its_own(self):
        match, _, _ = duel(SNIPER, "0817", "Foot Platoon (Rifle)")
        match.add("red", "Atlas AS7-D", "0905")
        assert shells(orders_in(match, WEAPONS)) == []

    def test_nor_does_it_set_fire_to_the_next_hex(self):
        match, _, _ = duel(SNIPER, "0817", "Demolisher Heavy Tank")
        match.add("red", "Atlas AS7-D", "0905")
        assert [shot.round for shot in shells(orders_in(match, WEAPONS))] == ["apfs"]

    def test_its_units_keep_out_from_under_its_shells(self):
        def end(shelled=None):
            match, mech, _ = duel(HUNCHBACK, "0825", blue_at="0802")
            gun = match.add("red", SNIPER, "0833")
            gun.immobilized = True
            set_ground(match.battle, "0832", level=4)
            match.start()
            if shelled:
                match.shell(gun, str(shelled))
            play(until(match, "movement"))
            return mech.hex

        usual = end()
        assert end(usual).distance(usual) > 1

    def test_a_hidden_gun_shells_from_its_cover(self):
        match, gun, enemy = duel(SNIPER, "0830", hidden=True)
        enemy.shut_down = True
        match.add("blue", at="0101")
        match.start().standing_order("red", "fire", "always-ask")
        (order,) = play(until(match, WEAPONS))
        assert isinstance(order, Ahead)
        assert (order.order.attacker, order.order.direct) == (gun.id, False)
