"""The hits after the one that kills strike the wreck."""

import pytest

from rules.battletech.artillery import firing
from rules.battletech.artillery.landing import land_due
from rules.battletech.damage.blow import Blow
from rules.battletech.damage.by_kind.mech import explode
from rules.battletech.damage.explosives import set_off
from rules.battletech.damage.fire import apply_inferno_missiles
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.damage.steps import CriticalCheck, Damaged, Located, TroopersLost
from rules.battletech.damage.strike import strike
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Kind, Part
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Direction
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.mines.minefields import lay, trigger_mines
from rules.battletech.state.battle import MOST_HITS_ON_A_WRECK, Battle
from rules.battletech.state.steps import Destroyed
from rules.battletech.targeting.tag import TagOrder, mark
from rules.battletech.turn import declarations, resolution
from rules.battletech.units.fates import Fate, Loss
from rules.settings import change_setting
from tests.support.attacks import ATLAS, artillery_order, duel, fight, fire, fire_order, lost
from tests.support.battle import battle_with, deploy, hit, steps


def first(kind):
    return next(name for name, design in catalog().items() if design.kind is kind)


def dying(unit):
    """Leave it so that a point of damage to its head, or anywhere on another kind, kills it."""
    for at in ["HD"] if unit.kind is Kind.MECH else unit.armor:
        unit.armor[at] = 0
        if at in unit.structure:
            unit.structure[at] = 1
    return unit


def test_the_rest_of_a_volley():
    battle, one, other = duel(hexes=2, rolled="to-hit=10,10,10 location=12,7,7")
    fire(battle, one, other, "AC/20, 2x Medium Laser")
    assert (other.fate, lost(other)) == (Fate(Loss.LOCATION, "HD"), {"HD": 9, "CT": 10})
    assert len(steps(battle, Destroyed)) == 1


def test_the_other_groups_of_a_salvo():
    battle, one, other = duel(hexes=7, rolled="to-hit=12 cluster=12 location=12,7,7,10")
    fire(battle, one, dying(other), "LRM 20")
    assert lost(other) == {"HD": 9, "CT": 10, "LA": 5}


def test_declared_attacks_of_several_units():
    battle, one, other = duel(hexes=1, rolled="to-hit=12,12 location=12,7")
    second = deploy(battle, ATLAS, "0831")
    for attacker in (one, second):
        order = fire_order(battle, attacker, other, "Medium Laser", to_hit=2)
        declarations.declare(battle, order)
    dying(other)
    resolution.resolve_weapons(battle)
    assert lost(other) == {"HD": 9, "CT": 5}


def test_declared_physical_attacks_of_several_units():
    battle, one, other = duel(hexes=1, rolled="to-hit=12,12 location=6,1")
    second = deploy(battle, ATLAS, "0830")
    for attacker, blow in ((one, {"kind": "punch", "limb": "left"}), (second, {"kind": "kick"})):
        declarations.declare(battle, MeleeOrder(attacker=attacker.id, target=other.id, **blow))
    dying(other)
    resolution.resolve_physical_attacks(battle)
    assert lost(other) == {"HD": 9, "RL": 20}


def test_the_second_punch():
    battle, one, other = duel(hexes=1, rolled="to-hit=12,12 location=6,3")
    fight(battle, one, dying(other), "punch")
    assert lost(other) == {"HD": 9, "CT": 10}


def test_the_rest_of_a_fall():
    battle = battle_with("fall=1 fall-location=12,7")
    mech = dying(deploy(battle, ATLAS))
    fall(battle, mech)
    assert lost(mech) == {"HD": 9, "CT": 5}


def test_the_rest_of_a_minefield():
    game = battle_with("mine=12").game
    change_setting(game, "mine-groups", "fives")
    battle = Battle(game)
    tank = dying(deploy(battle, first(Kind.VEHICLE), "0808"))
    lay(battle, tank.hex, 20, None)
    trigger_mines(battle, tank)
    assert tank.destroyed
    assert len(steps(battle, Located)) == 4


def test_the_rest_of_a_crash():
    battle = battle_with()
    vtol = dying(deploy(battle, first(Kind.VTOL), "0808", elevation=9))
    hit(battle, vtol, 10, "rotor")
    assert vtol.destroyed
    assert len([step for step in steps(battle, Located) if step.rolls]) == 4


@pytest.mark.editions(since="total-warfare")
def test_the_other_inferno_missiles():
    battle = battle_with("location=7,7,7")
    tank = deploy(battle, first(Kind.VEHICLE))
    hit(battle, tank, 200, "rear")
    apply_inferno_missiles(battle, tank, 3, Side.FRONT)
    assert len([step for step in steps(battle, Located) if step.rolls]) == 3


@pytest.mark.parametrize("kind", [Kind.VEHICLE, Kind.VTOL, Kind.FIGHTER])
def test_every_kind_of_machine(kind):
    battle = battle_with("location=7,7")
    unit = deploy(battle, first(kind))
    hit(battle, unit, 500, "aft" if kind is Kind.FIGHTER else "rear")
    assert unit.destroyed
    armor = sum(unit.armor.values())
    strike(battle, unit, [Blow(1), Blow(1)], Side.FRONT)
    assert sum(unit.armor.values()) == armor - 2


@pytest.mark.parametrize("kind", [Kind.INFANTRY, Kind.BATTLE_ARMOR])
def test_troops_leave_nothing_to_strike(kind):
    battle = battle_with()
    troops = deploy(battle, first(kind))
    suits = len(troops.structure)
    for _ in range(2):
        strike(battle, troops, [Blow(99)] * 9, Side.FRONT)
    assert troops.troopers == 0
    assert len(steps(battle, Damaged) + steps(battle, TroopersLost)) == max(suits, 1)


def test_a_wreck_takes_critical_hits_and_passes_damage_inward():
    battle = battle_with("critical=8 slot=1")
    mech = deploy(battle, ATLAS)
    hit(battle, mech, 20, "HD")
    hit(battle, mech, 35, "LA")
    hit(battle, mech, 20, "LA")
    assert len(steps(battle, CriticalCheck)) == 1
    assert list(mech.slots_hit) == [("LA", 1)]
    assert lost(mech) == {"HD": 9, "LA": 34, "LT": 4}


def test_the_limbs_outlast_the_center_torso():
    battle = battle_with("location=7,7,10")
    mech = deploy(battle, ATLAS)
    strike(battle, mech, [Blow(99), Blow(5), Blow(5)], Side.FRONT)
    assert [step.points for step in steps(battle, Damaged)] == [78, 0, 5]
    assert lost(mech)["LA"] == 5


def test_an_explosion_goes_on_when_it_has_killed_the_warrior():
    battle = battle_with()
    mech = deploy(battle, ATLAS, auto_eject=True, wounds=5)
    bin_, item = next(iter(mech.items(Part.AMMO).items()))
    explode(battle, mech, set_off(battle.rules, mech, bin_), item.location)
    assert (mech.fate, mech.structure[item.location]) == (Fate(Loss.WARRIOR_KILLED), 0)


class TestShells:
    def shell(self, battle, guns, **order):
        firing.fire(battle, artillery_order(battle, guns, **{"to_hit": 2} | order))

    def target(self, rolled):
        battle = battle_with(rolled)
        return battle, dying(deploy(battle, ATLAS, "0808", facing=Direction.SOUTH))

    def test_the_other_groups_and_the_other_shells(self):
        battle, mech = self.target("location=12,7,7,7")
        self.shell(battle, "2x Sniper", hex=mech.hex)
        assert lost(mech) == {"HD": 9, "CT": 15}

    def test_shells_that_were_fired_under_other_settings(self):
        battle, mech = self.target("")
        self.shell(battle, "2x Thumper", hex=mech.hex, range="2 maps")
        change_setting(battle.game, "cbu-doubling", "on")
        battle.game.next_turn()
        land_due(battle_with("location=12,7", after=battle))
        assert lost(mech) == {"HD": 9, "CT": 5}

    def test_homing_shells(self):
        battle, mech = self.target("location=12,7")
        mark(battle, TagOrder(target=mech.id), None)
        self.shell(battle, "2x Sniper", ammo="homing", target=mech.name)
        assert lost(mech) == {"HD": 9, "CT": 10}

    def test_darts(self):
        battle, mech = self.target("location=12,7 apfs=3,3")
        self.shell(battle, "2x Sniper", ammo="apfs", target=mech.name)
        assert lost(mech) == {"HD": 9, "CT": 2}

    def test_a_later_command_passes_the_wreck_over(self):
        battle, mech = self.target("location=12")
        self.shell(battle, "Thumper", hex=mech.hex)
        self.shell(battle_with(after=battle), "Thumper", hex=mech.hex)
        assert lost(mech) == {"HD": 9}

    def test_a_wreck_takes_only_so_many_hits(self):
        battle, mech = self.target("location=12")
        for _ in range(6):
            self.shell(battle, "12x Thumper", hex=mech.hex)
        assert len(steps(battle, Located)) == 1 + MOST_HITS_ON_A_WRECK
