"""Whole battles of the computer against itself. A refused order would raise."""

import pytest

from rules.battletech.forces.ready_made import pairs
from rules.battletech.skirmish import Entrant, Skirmish, force_of, ready_made_force
from rules.battletech.units import UNITS
from rules.battletech.units.fates import Fate, Loss
from rules.refusal import Refusal
from rules.scenarios.files import built_in
from rules.system import Style
from rules.turn import self_play
from rules.victory import BATTLE_RESULT, EndedBy

BEST = {"red": Style.BEST, "blue": Style.BEST}
STAND_UP = built_in("battletech")["Stand-up fight"]
HUNCHBACK, LOCUST = "Hunchback HBK-4G", "Locust LCT-1V"


@pytest.mark.editions
@pytest.mark.parametrize("sequence", ["alternating", "by-side"])
def test_it_finishes_a_battle_against_itself(edition, sequence):
    force, settings = force_of(HUNCHBACK), {"edition": edition, "sequence": sequence}
    duel = Skirmish((force, force), "Open Farmland", settings, scenario=STAND_UP).set_up(1)
    self_play.fight(duel, BEST, seed=1)
    assert duel.only(BATTLE_RESULT).ended_by is EndedBy.LAST_SIDE


@pytest.mark.editions
@pytest.mark.parametrize("sequence", ["alternating", "by-side"])
def test_lances_with_guns_come_to_blows(edition, sequence):
    force = ready_made_force(pairs()["Fire support"], 0)
    settings = {"edition": edition, "sequence": sequence}
    records = Skirmish((force, force), "Open Farmland", settings).set_up(1)
    assert self_play.fight(records, BEST, seed=1, turns=3).turns == 3
    hurt = {unit.team for unit in records.table(UNITS).values() if unit.armor != unit.design.armor}
    assert hurt == {"red", "blue"}


@pytest.mark.parametrize("style", list(Style))
def test_every_style_plays_every_kind_of_unit(style):
    force = force_of("Warrior H-7", "Pegasus", "Stuka", "Elemental", "Jump Platoon", "Scorpion")
    force.append(Entrant(force_of("Mobile Long Tom")[0].design, "2 maps"))
    records = Skirmish((force, force_of("Atlas AS7-D")), "town").set_up(2)
    played = list(self_play.play(records, {"red": style, "blue": Style.RUSH}, seed=2, turns=2))
    orders = (order for each in played for order in each.decision.orders)
    ordered = {getattr(order, "unit", None) or order.attacker for order in orders}
    assert ordered == set(records.table(UNITS))


def test_a_seed_repeats_its_battle_and_no_other():
    def fought(seed):
        records = Skirmish((force_of(HUNCHBACK), force_of(HUNCHBACK))).set_up(seed)
        self_play.fight(records, {"red": Style.BEST, "blue": Style.RANDOM}, seed, turns=3)
        return sorted(records.rows())

    assert fought(1) == fought(1) != fought(2)


def test_a_battle_ends_when_a_side_is_gone():
    records = Skirmish((force_of("Atlas AS7-D"), force_of(LOCUST)), "Open Farmland").set_up(1)
    outcome = self_play.fight(records, {"red": Style.BEST, "blue": Style.RUSH}, seed=1)
    assert (outcome.winner, outcome.lost) == ("red", {"red": 0, "blue": 432})
    assert outcome.turns < self_play.USUAL_TURNS


@pytest.mark.parametrize(
    ("destroyed", "winner"),
    [((), None), ((0, 3), "blue"), ((1, 2), "red"), ((1, 3), None), ((0, 1, 2, 3), None)],
)
def test_otherwise_the_side_that_destroyed_more_wins(destroyed, winner):
    force = force_of(HUNCHBACK, LOCUST)
    records = Skirmish((force, force)).set_up(1)
    units = list(records.table(UNITS).values())
    for number in destroyed:
        units[number].fate = Fate(Loss.ENGINE)
    assert self_play.outcome(records, BEST, 12).winner == winner


@pytest.mark.parametrize("wrong", [{"map": "Atlantis"}, {"settings": {"sequence": "free"}}])
def test_a_set_up_that_cannot_be_fought_is_refused(wrong):
    with pytest.raises(Refusal):
        Skirmish((force_of(LOCUST), force_of(LOCUST)), **wrong).set_up(1)
