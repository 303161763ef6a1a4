import math
from collections import Counter
from dataclasses import replace

import icepool
import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6

from rules.warstrike.ruleset.terms import Firing, Visibility
from rules.warstrike.shooting.action import shoot
from rules.warstrike.shooting.odds import compare, mean_by_range, shooting_odds
from tests.support.table import seeded_draw
from tests.support.warstrike import Field


def succeeds(needed):
    """One die against the chart, built from the dice themselves."""
    if needed == 7:
        return icepool.map(lambda first, second: first == second == 6, d6, d6)
    return d6 >= needed


def one_shot(hit, save, toughness, firepower):
    wounds = d6.pool(toughness).highest(1).sum() <= firepower
    return icepool.map(
        lambda h, s, w: int(h and not s and w), succeeds(hit), succeeds(save), wounds
    )


@given(
    bs=st.integers(0, 7),
    armor=st.integers(0, 7),
    toughness=st.integers(1, 3),
    pistols=st.integers(1, 5),
    plasma=st.integers(1, 5),
    targets=st.integers(1, 12),
)
def test_the_distribution_agrees_with_icepool(bs, armor, toughness, pistols, plasma, targets):
    engagement = Field().engagement(
        f"10 BS{bs}",
        f"{targets} Ar{armor} To{toughness}",
        weapon=f"{pistols} Pistol, {plasma} Plasma rifle",
    )
    kills = (2 * pistols) @ one_shot(7 - bs, 7 - armor, toughness, 3)
    kills += (2 * plasma) @ one_shot(7 - bs, 10 - armor, toughness, 4)
    expected = kills.map(lambda number: min(number, targets))
    found = shooting_odds(engagement)
    chances = [float(expected.probability(number)) for number in range(len(found.kills))]
    assert found.kills == pytest.approx(chances, abs=1e-12)
    assert found.mean == pytest.approx(float(expected.mean()))
    assert found.at_least(2) == pytest.approx(float(expected.probability(">=", 2)), abs=1e-12)


@pytest.mark.parametrize(
    ("markers", "target", "options"),
    [
        (0, "3 Guard", {"distance": 14, "rapid_fire": True, "overload": True}),
        (2, "9 Guard", {"cover": True, "leader_sees": False}),
        (0, "9 Guard Ar3", {"to_hit": 7}),
    ],
)
def test_rolled_attacks_agree_with_the_odds(field, markers, target, options):
    field.add("Line", models=4, weapons="2 Slug rifle, 2 Plasma rifle", markers=markers)
    engagement = field.engagement("Line", target, **options)
    draw, runs, seen = seeded_draw(7), 1500, Counter()
    for _ in range(runs):
        fresh = replace(
            engagement,
            squad=engagement.squad.model_copy(),
            target=engagement.target.model_copy(update={"fallen": []}),
        )
        shoot(field.roll(rest=draw), [fresh])
        seen[len(fresh.target.fallen)] += 1
    for kills, chance in enumerate(shooting_odds(engagement).kills):
        spread = math.sqrt(runs * chance * (1 - chance))
        assert abs(seen[kills] - runs * chance) <= 4 * spread + 1


def test_the_odds_include_the_test_before_the_action(field):
    field.add("Line", models=1, weapons="Pistol", markers=2)
    found = shooting_odds(field.engagement("Line"))
    # One good die (4/9) leaves a marker and a 5+ to hit; two (1/9) leave none.
    assert found.fires == pytest.approx(5 / 9)
    assert found.mean == pytest.approx(2 * (4 / 9 / 3 + 1 / 9 / 2) * (2 / 3) * (1 / 2))


def test_a_squad_that_must_fall_back_kills_nobody(field):
    field.add("Line", markers=4)
    assert shooting_odds(field.engagement("Line")).at_least(1) == 0


@pytest.mark.parametrize(
    ("weapon", "options", "means"),
    [
        ("Slug rifle", {"distance": 18}, {"Normal": 2 / 9, "Rapid Fire": 2 / 9}),
        ("Plasma rifle", {"overload": True}, {"Overloaded": 5 / 12, "Normal": 2 / 3}),
        ("Plasma rifle", {"firing": Firing.ADVANCE}, {"Normal": 1 / 3}),
        ("Laser rifle", {"firing": Firing.DEFENSIVE}, {"Normal": 1 / 6}),
        (
            "Plasma rifle",
            {"firing": Firing.ADVANCE, "stabilized": True},
            {"Stabilized": 4 / 9, "Stabilized + Overloaded": 5 / 18, "Normal": 1 / 3},
        ),
    ],
)
def test_only_the_legal_ways_to_fire_are_compared(field, weapon, options, means):
    ways = compare(field.engagement(weapon=weapon, **options))
    assert [way.way for way in ways] == list(means)
    assert [way.mean for way in ways] == pytest.approx(list(means.values()))


def test_the_mean_over_range_drops_at_long_range_and_where_the_target_is_lost(field):
    ranges, (normal, _) = mean_by_range(compare(field.engagement(weapon="Laser rifle")))
    assert ranges == list(range(25))
    assert normal == pytest.approx([1 / 3] * 13 + [1 / 6] * 12)
    hiding = field.engagement(weapon="Laser rifle", visibility=Visibility.CONCEALED)
    assert mean_by_range(compare(hiding))[1][0][12:14] == pytest.approx([1 / 9, 0])
