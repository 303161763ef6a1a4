import pytest

from rules.refusal import Refusal
from rules.report import Ref
from rules.warstrike.assault.rounds import declare, ongoing
from rules.warstrike.assault.strikes import StrikesAimed
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.shooting.action import GroupAimed
from rules.warstrike.state.fights import Ending, FightEnded
from rules.warstrike.state.squads import SQUAD_KIND
from tests.support.warstrike import no_dice, ones

LANCERS, LINE = Ref(SQUAD_KIND, "000001", "Lancers"), Ref(SQUAD_KIND, "000002", "Line")


@pytest.fixture
def fight(field):
    """Gives the fight between two Knights and three Guard, with fresh dice."""
    lancers, line = field.add("Lancers", "Knight", 2), field.add("Line", models=3, cover=True)
    declare(field.roll(), lancers, line, 3, "first").close_in()
    return lambda script="", rest=no_dice: ongoing(field.roll(script, rest), line, lancers)


def test_a_strike_uses_ws_and_str_and_ignores_cover(fight):
    combat = fight("hit=3,2 save=5 kill=4 leadership=3,6")
    assert combat.take_round(None) == (1, 1, 1)
    assert (len(combat.defender.models), combat.is_over) == (2, False)
    assert (combat.round, combat.next_to_fight.name) == (1, "Line")


def test_a_side_that_is_hit_and_fails_its_test_loses(field, fight):
    combat = fight("hit=3,2 save=6 leadership=4,6")
    combat.take_round(None)
    assert field.steps(FightEnded) == [FightEnded(LANCERS, LINE, Ending.BROKE)]
    assert combat.defender.fell_back
    assert fight() is None


def test_a_side_can_be_wiped_out(field, fight):
    fight("hit=6,6 save=1,1 kill=1,1 leadership=1,1").take_round(None)
    fight(rest=ones).take_round(None)
    fight("hit=6,1 save=1 kill=1").take_round(None)
    assert field.steps(FightEnded) == [FightEnded(LANCERS, LINE, Ending.WIPED_OUT)]


def test_the_attacker_withdraws_after_five_rounds_each(field, fight):
    for _ in range(10):
        fight(rest=ones).take_round(None)
    assert field.steps(FightEnded) == [FightEnded(LINE, LANCERS, Ending.STALEMATE)]


def test_a_side_withdraws_only_in_place_of_its_own_round(field, fight):
    with pytest.raises(Refusal, match="this one is Lancers's"):
        fight().withdraw(fight().defender)
    attacker = fight().attacker
    fight().withdraw(attacker)
    assert field.steps(FightEnded) == [FightEnded(LINE, LANCERS, Ending.WITHDREW)]


def test_defensive_fire_is_offered_once_and_can_end_the_fight(field, fight):
    assert fight().offers_defensive_fire
    combat = fight("hit=6,6,1 save=1,1 kill=1,1,1,1")
    assert combat.defend() == (2, 2, 2)
    assert field.steps(FightEnded) == [FightEnded(LINE, LANCERS, Ending.WIPED_OUT)]
    assert not combat.offers_defensive_fire


def test_defensive_fire_comes_before_the_first_round(fight):
    fight(rest=ones).take_round(None)
    with pytest.raises(Refusal, match="before the first round"):
        fight().defend()


@pytest.mark.parametrize(
    ("weapons", "contact", "shots", "strikes"),
    [
        ("Slug rifle", None, [], 4),
        ("Slug rifle", 1, [3], 1),
        ("Slug rifle, Pistol", None, [4], 4),
        ("Machine pistol", None, [12], 4),
        ("3 Slug rifle, 1 Machine gun", 1, [3], 1),
        ("Machine gun", 0, [], 0),
    ],
)
def test_who_shoots_and_who_strikes(field, weapons, contact, shots, strikes):
    squads = field.add("Lancers", models=4, weapons=weapons), field.add("Line")
    combat = declare(field.roll(rest=ones), *squads, 3, "first")
    combat.close_in()
    combat.take_round(contact)
    assert [step.group.pool.size for step in field.steps(GroupAimed)] == shots
    assert sum(step.models for step in field.steps(StrikesAimed)) == strikes


def test_an_attacker_that_has_not_acted_must_advance(field):
    lancers, line = field.add("Lancers", markers=1), field.add("Line")
    assert not declare(field.roll("leadership=6,6"), lancers, line, 3, "first").close_in()
    assert ongoing(field.game, lancers, line) is None
    assert declare(field.roll(), line, lancers, 3, "first").close_in()
    assert line.action is Action.ADVANCE


def test_an_assault_starts_within_six_inches(field):
    with pytest.raises(Refusal, match='within 6"'):
        declare(field.game, field.add("Lancers"), field.add("Line"), 6.5, "first")
