"""What is put before a player: only what is legal, with the best first."""

from fractions import Fraction

import pytest

from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.tactics import attacks
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.tactics.moves import Merit, endings, free_to_move, good_hexes
from rules.battletech.tactics.shells import Battery
from tests.support.artillery import THUMPER
from tests.support.ground import PLATOON, lay, set_terrain
from tests.support.match import Match

HUNCHBACK = "Hunchback HBK-4G"  # 4/6, with an AC/20


def duel(red_at="0814", blue_at="0806", design=HUNCHBACK):
    match = Match()
    return match, match.add("red", design, red_at), match.add("blue", at=blue_at)


def best_hexes(match, unit):
    mover = Mover(match.by("red"), unit)
    found = good_hexes(mover, reach_of(mover))
    return {merit: str(hex_) for hex_, merits in found.items() for merit in merits}


def until(match, phase):
    while match.awaited[1] != phase:
        match.ready(match.awaited[2])
    return match.by("red")


def test_each_merit_has_its_hex():
    match, unit, _ = duel()
    set_terrain(match.by(None), "heavy-woods", "0713")
    best = best_hexes(match, unit)
    assert (best[Merit.CLOSEST], best[Merit.COVER]) == ("0808", "0713")
    assert Hex.parse(best[Merit.CLEAR_SHOT]).distance(Hex.parse("0806")) <= 3  # short range
    assert Hex.parse(best[Merit.FURTHEST]).distance(Hex.parse("0806")) == 12


def test_only_known_mines_are_avoided():
    match, unit, _ = duel()
    lay(match.by(None), "0808", 20, match.by("blue").game.secrets_of("blue"))
    assert best_hexes(match, unit)[Merit.CLOSEST] == "0808"
    match, unit, _ = duel()
    lay(match.by(None), "0808", 20)
    assert "0808" not in best_hexes(match, unit).values()


def test_a_move_ends_facing_the_enemy_where_it_can():
    match, unit, _ = duel(blue_at="1213")
    plans = endings(Mover(match.by("red"), unit), Hex.parse("0812"))
    assert plans[0].end.facing in (Direction.NORTHEAST, Direction.SOUTHEAST)
    assert len(plans) == len(Direction)
    (straight_on,) = endings(Mover(match.by("red"), unit), Hex.parse("0808"))
    assert straight_on.end.facing is Direction.NORTH


def test_a_unit_is_free_to_move_only_in_its_place():
    match, unit, enemy = duel()
    match.start()
    assert (free_to_move(match.by("red")), len(free_to_move(match.by("blue")))) == ({}, 1)
    match.move(enemy, "F")
    assert [each.id for each in free_to_move(match.by("red")).values()] == [unit.id]


def test_targets_come_best_first_and_a_lone_trooper_counts_for_one():
    match, unit, far = duel()
    near, lone = match.add("blue", at="0912"), match.add("blue", PLATOON, "0813")
    lone.troopers = 1
    match.add("blue", at="0801")  # out of range
    volleys = Attacker.of(until(match.start(), "weapon attack"), unit).volleys()
    assert [each.order.target for each in volleys] == [near.id, far.id, lone.id]
    assert volleys[-1].mean == 1


def test_a_weapon_that_is_declared_is_not_offered_again():
    match, unit, enemy = duel(blue_at="0811")
    until(match.start(), "weapon attack")
    assert len(list(attacks.advised_fire(match.by("red")))) == 1
    match.fire(unit, enemy, "AC/20")
    (volley,) = Attacker.of(match.by("red"), unit).volleys()
    assert {each.shot.weapon.name for each in volley.odds.prospects} == {
        "Medium Laser",
        "Small Laser",
    }
    assert not list(attacks.advised_fire(match.by("red")))


def test_no_attack_is_offered_out_of_its_phase():
    match, unit, _ = duel(blue_at="0813")
    battle = until(match.start(), "movement")
    assert (Attacker.of(battle, unit).volleys(), attacks.blows(battle)) == ([], [])
    kick, *_ = attacks.blows(until(match, "physical attack"))
    assert (kick.order.kind, attacks.mean_damage(kick)) == (MeleeKind.KICK, Fraction(35, 36) * 10)


@pytest.mark.editions
def test_a_gun_off_the_map_takes_every_round_but_apfs():
    match, _, enemy = duel()
    gun = match.add("red", THUMPER, offboard=Offboard(hexes=34, direction=Direction.SOUTH))
    battery = Battery(match.start().by("red"), gun, queued=False)
    usable = {name for name in battery.rounds if battery.can_fire(name)}
    assert ({"homing", "cbu", "inferno", "mines"} <= usable, "apfs" in usable) == (True, False)
    assert next(battery.shots("cbu")).shell.hex == enemy.hex
