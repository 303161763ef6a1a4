from fractions import Fraction
from itertools import cycle

import pytest

from rules.audience import Viewer
from rules.battletech.artillery.criticals import CriticalOdds, Hit
from rules.battletech.artillery.odds import forecast
from rules.battletech.artillery.orders import Order
from rules.battletech.battle import Battle
from rules.battletech.damage.attack import land
from rules.battletech.damage.hits import Blow, locate
from rules.battletech.damage.steps import (
    Fell,
    LocationLost,
    SlotHit,
    SystemHit,
    SystemRolled,
    VehicleCritical,
)
from rules.battletech.hexes import Hex
from rules.battletech.locations import Side
from rules.battletech.steps import Destroyed
from rules.battletech.upkeep import set_hex
from rules.dice.distribution import Budget
from rules.dice.paths import every_path
from rules.snapshot import Snapshot
from rules.switches import change_setting
from tests.support.battle import EDITIONS, battle_with, deploy, steps

HOVERCRAFT = "Pegasus Scout Hover Tank"


def in_edition(edition):
    game = battle_with().game
    change_setting(game, "edition", edition)
    return Battle(game)


def test_odds_that_cost_too_much_fall_back_on_the_target_alone():
    empty = Snapshot([], {}, Viewer("ada"))
    found = forecast(empty, "Thumper", Order(target="mech", to_hit=7), Budget(0))
    assert found.chance == Fraction(21, 36)
    assert "left out" in found.notes[0].step.text


def test_a_long_tom_at_a_bare_hex_among_a_company_takes_few_plays():
    battle = in_edition("total-warfare")
    designs = cycle(["Locust LCT-1V", "Jenner JR7-D", "Atlas AS7-D", HOVERCRAFT])
    for hex_, design in zip(Hex(8, 8).within(2)[1:13], designs, strict=False):
        deploy(battle, design, str(hex_))
    found = forecast(Snapshot.of(battle.game), "Long Tom", Order(hex=Hex(8, 8)), Budget(2_500))
    assert len(found.perils) == 12


def played_out(snapshot, unit_id, hits):
    """The slow way: every hit of the attack in one play, for every way that the dice fall."""
    worse = (SlotHit, SystemHit, VehicleCritical, LocationLost, Destroyed, Fell)

    def play(dice):
        battle = Battle(snapshot.game(dice))
        for blow, side in hits:
            unit = battle.units[unit_id]
            land(battle, unit, locate(battle, unit, side), blow)
            if steps(battle, worse) or any(step.result for step in steps(battle, SystemRolled)):
                return True
        return False

    def alike(label, total):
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
    set_hex(battle, Hex(1, 1), "water", None, None)
    unit = deploy(battle, design, "0808")
    unit.armor = {location: min(points, 6) for location, points in unit.armor.items()}
    for field, value in changes.items():
        setattr(unit, field, value)
    snapshot, hits = Snapshot.of(battle.game), (Hit(Blow(5), side), Hit(Blow(4), side))
    chance = CriticalOdds(snapshot, unit, Budget()).chance(hits)
    assert 0 < chance < 1
    assert chance == played_out(snapshot, unit.id, hits)
