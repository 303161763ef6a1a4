import pytest

from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery import planning
from rules.refusal import Refusal
from tests.support.attacks import break_slot, duel, shots


def test_with_nothing_to_fire_the_remedy_is_a_twist_if_one_would_help():
    battle, hunchback, target = duel("Hunchback HBK-4G")
    break_slot(hunchback, "RT", "AC/20")  # the heaviest weapon, whose refusal comes first
    hunchback.structure["RA"] = 0
    target.hex = Hex(10, 31)
    with pytest.raises(Refusal) as refused:
        shots(battle, hunchback, target, "all")
    assert refused.value.remedy == "add twist:right"


def test_a_twisted_mech_is_told_of_the_twist_that_brings_a_rear_weapon_to_bear():
    battle, atlas, target = duel()
    target.hex = atlas.hex.step(atlas.facing.turned(2))
    atlas.turn.twist = 1  # which puts that hex ahead
    with pytest.raises(Refusal) as refused:
        shots(battle, atlas, target, "Medium Laser (rear)")
    assert refused.value.remedy == "add twist:left"


def test_each_weapon_is_worked_out_once(monkeypatch):
    (battle, atlas, target), made, make = duel(), [], planning.make_shot
    monkeypatch.setattr(planning, "make_shot", lambda *a, **k: made.append(a) or make(*a, **k))
    assert len(shots(battle, atlas, target, "2x Medium Laser")) == len(made) == 2


def test_two_launchers_are_not_promised_the_same_last_shot():
    battle, archer, target = duel("Archer ARC-2R", hexes=7)
    for bin_ in archer.bins("LRM 20"):
        archer.spend(bin_, archer.shots(bin_))
    archer.spend(bin_, -1)
    with pytest.raises(Refusal, match="out of ammunition"):
        shots(battle, archer, target, "2x LRM 20")


def test_a_prone_mech_fires_from_one_arm_though_the_list_names_two():
    battle, atlas, target = duel()
    atlas.prone = True
    with pytest.raises(Refusal):
        shots(battle, atlas, target, "2x Medium Laser")
