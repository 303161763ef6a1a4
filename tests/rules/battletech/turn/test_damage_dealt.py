from collections import Counter

from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.turn.damage_dealt import EXPLOSIONS, FALLS, MINES, MISHAPS, damage_dealt
from tests.support import artillery, attacks
from tests.support.battle import battle_with, deploy, hit


def by_cause(battle):
    totals = Counter()
    for each in damage_dealt(battle.report):
        totals[each.cause] += each.amount
    return totals


def test_each_weapon_has_its_own_hits():
    battle, attacker, target = attacks.duel(rolled="to-hit=12,12,2 location=7,8")
    attacks.fire(battle, attacker, target, "AC/20, 2 Medium Laser")
    assert by_cause(battle) == {"AC/20": 20, "Medium Laser": 5}
    assert {each.victim for each in damage_dealt(battle.report)} == {target.ref}


def test_a_round_is_told_from_the_next():
    battle = battle_with()
    deploy(battle, "Atlas AS7-D", "0505")
    for gun, round_ in (("Sniper", "standard"), ("Thumper", "cbu")):
        battle.report.extend(artillery.land_on(battle, gun, round_, "0505").report)
    assert by_cause(battle) == {"shell": 10, "CBU": 2}


def test_mines_do_no_more_once_the_move_is_over():
    battle = battle_with()
    unit = deploy(battle, "Atlas AS7-D", "0505")
    lay(battle, Hex(5, 4), 10, None)
    battle = artillery.walk_into(battle, unit, "0504", rolled="mine=12")
    hit(battle, unit, 3, "CT")
    assert by_cause(battle) == {MINES: 10, MISHAPS: 3}


def test_a_fall_is_not_the_weapons_damage_and_the_next_weapon_is_not_the_fall():
    battle, attacker, target = attacks.duel(rolled="to-hit=12,12 location=5,7")
    target.armor["RL"], target.structure["RL"] = 0, 20
    attacks.fire(battle, attacker, target, "AC/20, Medium Laser")
    assert by_cause(battle) == {"AC/20": 20, FALLS: 10, "Medium Laser": 5}


def test_an_explosion_is_a_cause_of_its_own():
    victim = attacks.armed("ISAC5 Ammo")
    battle, attacker, target = attacks.duel(
        target=victim, rolled="to-hit=12 location=6 critical=8 slot=1"
    )
    target.armor = dict.fromkeys(target.armor, 0)
    attacks.fire(battle, attacker, target, "Medium Laser")
    assert by_cause(battle)["Medium Laser"] == 5
    assert by_cause(battle)[EXPLOSIONS] > 5
