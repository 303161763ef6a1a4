from fractions import Fraction
from functools import partial
from itertools import cycle, islice

import pytest

from rules.battletech.artillery import odds
from rules.battletech.artillery.comparison import compare
from rules.battletech.artillery.critical_odds import CriticalOdds, Hit
from rules.battletech.artillery.odds import AimedShells, shell_odds, work_out_odds
from rules.battletech.artillery.orders import ArtilleryOrder, PaperGun
from rules.battletech.damage.blow import Blow, Harm
from rules.battletech.damage.hits import locate
from rules.battletech.damage.steps import (
    Fell,
    Flooded,
    LocationLost,
    SlotHit,
    SystemHit,
    SystemRolled,
    VehicleCritical,
)
from rules.battletech.damage.strike import apply_hit
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import Destroyed
from rules.dice.distribution import Budget
from rules.dice.paths import every_path
from rules.house.adoption import adopt
from rules.house.document import HouseRules
from rules.refusal import Refusal
from rules.settings import change_setting
from rules.snapshot import Snapshot
from tests.support.battle import EDITIONS, battle_with, deploy, steps
from tests.support.ground import set_terrain
from tests.support.unit_files import mtf

LONG_TOM = (PaperGun("Long Tom"),)
LOCUST = "000001"  # the first of a company
HOVERCRAFT = "Pegasus Scout Hover Tank"


def in_edition(edition):
    game = battle_with().game
    change_setting(game, "edition", edition)
    return Battle(game)


def company(size=12, damage=None):
    game = in_edition("total-warfare").game
    if damage:
        adopt(game, HouseRules(text=f'[standard]\nguns."Long Tom" = {{ damage = [{damage}] }}\n'))
    battle = Battle(game)
    designs = cycle(["Locust LCT-1V", "Jenner JR7-D", "Atlas AS7-D", HOVERCRAFT])
    for hex_, design in islice(zip(cycle(Hex(8, 8).within(2)[1:13]), designs), size):
        deploy(battle, design, str(hex_))
    return Snapshot.of(game)


def test_odds_that_cost_too_much_fall_back_on_the_target_alone():
    snapshot, order = company(), ArtilleryOrder(LONG_TOM, target=LOCUST, to_hit=7)
    found = shell_odds(snapshot, order, most_plays=1_000)
    (alone,), in_full = found.risks, shell_odds(snapshot, order).risks[0]
    assert (alone.damage.mean, alone.critical) == (in_full.damage.mean, in_full.critical)
    assert found.chance == Fraction(21, 36)
    assert "left out" in found.notes[0].step.text


@pytest.mark.parametrize(
    ("snapshot", "order"),
    [
        (partial(company, size=200), ArtilleryOrder(LONG_TOM, hex=Hex(8, 8))),
        (partial(company, damage=100), ArtilleryOrder(LONG_TOM, target=LOCUST)),
    ],
)
def test_what_is_too_large_is_refused_before_a_shell_is_landed(monkeypatch, snapshot, order):
    monkeypatch.delattr(odds, "land_shell")
    with pytest.raises(Refusal, match="too costly"):
        shell_odds(snapshot(), order)


def test_a_costly_round_leaves_the_others_in_a_comparison():
    found = compare(company(damage=100), ArtilleryOrder(LONG_TOM, target=LOCUST))
    assert "standard" in found.refused
    assert {"cbu", "homing", "inferno"} <= found.forecasts.keys()


@pytest.mark.parametrize("ammo", ["standard", "cbu"])
def test_the_size_of_a_shot_into_a_company_is_over_half_its_plays(ammo):
    salvo = AimedShells.aimed(company(), ArtilleryOrder(LONG_TOM, hex=Hex(8, 8), round=ammo))
    plays = salvo.work.plays(bystanders=True)
    assert plays < 5_000
    assert len(work_out_odds(salvo, Budget(2 * plays), bystanders=True).risks) == 12


def played_out(snapshot, unit_id, hits, rolls_that_matter=None):
    """The slow way: every hit of the attack in one play, for every way that the dice fall."""
    worse = (SlotHit, SystemHit, VehicleCritical, LocationLost, Destroyed, Fell, Flooded)

    def play(dice):
        battle = Battle(snapshot.game(dice))
        for blow, side in hits:
            unit = battle.units[unit_id]
            apply_hit(battle, unit, locate(battle, unit, side), blow)
            if steps(battle, worse) or any(step.result for step in steps(battle, SystemRolled)):
                return True
        return False

    def alike(label, total):
        if label in (rolls_that_matter or {}):
            return [total >= each for each in rolls_that_matter[label]].count(True)
        if label == "critical":
            return total >= 6, total >= 8
        return total if label in ("location", "motive", "piloting") else None

    return sum(chance for critical, chance in every_path(play, alike, Budget()) if critical)


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize(
    ("design", "side", "changes"),
    [
        ("Locust LCT-1V", Side.REAR, {}),
        ("Atlas AS7-D", Side.FRONT, {"wounds": 4}),
        (HOVERCRAFT, Side.LEFT, {"mp_lost": 6, "hex": Hex(1, 1)}),
        ("Warrior H-7 Attack Helicopter", Side.FRONT, {"mp_lost": 8, "elevation": 2}),
        ("Stuka STU-K5", Side.RIGHT, {"si": 2}),
    ],
)
def test_counting_by_location_agrees_with_playing_every_hit(edition, design, side, changes):
    battle = in_edition(edition)
    set_terrain(battle, "water", Hex(1, 1))
    unit = deploy(battle, design, "0808")
    unit.armor = {location: min(points, 6) for location, points in unit.armor.items()}
    for field, value in changes.items():
        setattr(unit, field, value)
    snapshot, hits = Snapshot.of(battle.game), (Hit(Blow(5), side), Hit(Blow(4), side))
    chance = CriticalOdds(snapshot, unit, Budget()).chance(hits)
    assert 0 < chance < 1
    assert chance == played_out(snapshot, unit.id, hits)


@pytest.mark.parametrize(
    ("edition", "build", "points", "terrain", "rolls"),
    [
        ("master-rules", {"armor_type": "Hardened"}, 4, "clear", {"critical": (8, 10)}),
        ("master-rules", {"armor_type": "Reflective"}, 12, "clear", {}),
        ("total-warfare", {"armor_type": "Ferro-Lamellor"}, 6, "clear", {}),
        ("total-warfare", {"structure": "Reinforced"}, 1, "clear", {"critical": (9,)}),
        ("total-warfare", {"structure": "Composite"}, 2, "clear", {}),
        ("total-warfare", {"structure": "Industrial"}, 6, "clear", {"critical": (6,)}),
        ("core-2026", {"armor_type": "Reactive"}, 4, "clear", {}),
        ("core-2026", {}, 9, "deep-water", {"breach": (5,)}),
    ],
)
def test_so_it_does_for_special_builds_and_under_water(edition, build, points, terrain, rolls):
    battle = in_edition(edition)
    set_terrain(battle, terrain, Hex(8, 8))
    unit = deploy(battle, mtf(**build), "0808")
    unit.armor = {location: min(left, points) for location, left in unit.armor.items()}
    hits = tuple(Hit(Blow(n, harm=Harm.ARTILLERY), Side.LEFT) for n in (5, 3))
    snapshot = Snapshot.of(battle.game)
    chance = CriticalOdds(snapshot, unit, Budget()).chance(hits)
    assert 0 < chance < 1
    assert chance == played_out(snapshot, unit.id, hits, rolls)
