"""Whole battles of the computer against itself. A refusal or a request would raise an error."""

import pickle

import pytest

from rules.house.document import HouseRules
from rules.refusal import Refusal
from rules.scenarios.files import built_in
from rules.system import Style
from rules.turn import self_play
from rules.warstrike.computer.orders import Shoot
from rules.warstrike.files.ready_made import ReadySquad
from rules.warstrike.ruleset.terms import OPTIONAL_EFFECTS
from rules.warstrike.skirmish import Entrant, Skirmish, force_of, ready_made_force

BEST, RUSH, RANDOM = Style
PAIR = force_of("Line"), force_of("Raiders")
SPECIAL_WEAPONS = HouseRules(
    text="""
[warstrike.weapons]
Mortar = 'Heavy Slug 36" RoF1 AP3 FP3 Blast'
Flamer = 'Rifle Plasma 8" RoF1 AP3 FP4 Flame Assault'
Pair = 'Rifle Laser 24" RoF2 AP3 FP3 Twin-linked'
"""
)
SPECIALISTS = [
    Entrant("Specialists", ReadySquad(profile="Guard", weapons="4 Pair, 2 Flamer, 2 Mortar"))
]


def battle(skirmish, red=BEST, blue=BEST, seed=1, turns=self_play.USUAL_TURNS):
    """Its orders, and its outcome."""
    records, styles = skirmish.set_up(seed), {"red": red, "blue": blue}
    played = list(self_play.play(records, styles, seed, turns))
    orders = [order for each in played for order in each.decision.orders]
    assert any(isinstance(order, Shoot) for order in orders)
    return orders, self_play.outcome(records, styles, played[-1].turn)


def test_the_side_that_is_wiped_out_loses():
    orders, outcome = battle(
        Skirmish((ready_made_force("Patrols"), force_of("Line")), "Farmland"), blue=RUSH
    )
    assert (outcome.winner, outcome.lost["blue"]) == ("red", 10)
    assert pickle.loads(pickle.dumps(orders)) == orders


@pytest.mark.parametrize("effect", OPTIONAL_EFFECTS)
def test_it_finishes_a_battle_under_each_optional_rule(effect):
    skirmish = Skirmish((SPECIALISTS, SPECIALISTS), "Farmland", {effect: "on"}, SPECIAL_WEAPONS)
    assert all(battle(skirmish, turns=6)[1].lost.values())  # though both have a wall to wait behind


@pytest.mark.parametrize("scenario", built_in("warstrike"))
def test_it_finishes_each_scenario(scenario):
    file = built_in("warstrike")[scenario]
    skirmish = Skirmish(PAIR, "Farmland", {"sequence": "by-side"}, scenario=file)
    assert battle(skirmish)[1].turns <= file.scenario.turns


@pytest.mark.parametrize("style", list(Style))
@pytest.mark.parametrize("layout", ["Farmland", None])
def test_each_style_plays_with_and_without_a_tabletop_and_a_seed_repeats(style, layout):
    first, again = (battle(Skirmish(PAIR, layout), style, RUSH) for _ in range(2))
    assert first == again
    assert sum(first[1].lost.values())


def test_it_cannot_play_in_a_free_order():
    with pytest.raises(Refusal):
        Skirmish(PAIR, settings={"sequence": "free"}).set_up(1)


def test_on_mixed_ground_the_seed_draws_the_opening():
    def opening(seed):
        return sorted(Skirmish(PAIR).set_up(seed).rows())

    openings = [opening(seed) for seed in range(8)]
    assert opening(0) == openings[0]
    assert len({tuple(each) for each in openings}) == len(openings)
