"""A team's turn in a started game: actions, reaction and close combat."""

import pytest

from rules.refusal import Refusal
from rules.settings import Sequence
from rules.system import Milestone
from rules.turn import order
from rules.warstrike.assault.rounds import RoundBegun, declare, fights_in_play
from rules.warstrike.morale.activation import activate
from rules.warstrike.ruleset.statlines import parse_weapon
from rules.warstrike.ruleset.terms import Action, Firing
from rules.warstrike.shooting.action import GroupAimed, VolleyAimed
from rules.warstrike.shooting.orders import ShootingOrder
from rules.warstrike.shooting.split_fire import fire
from rules.warstrike.state.armory import WEAPONS
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import add_squad, build_squad
from tests.support.match import Match

every_sequence = pytest.mark.parametrize("sequence", list(Sequence))


def squads(sequence="alternating", weapons=None):
    """With threes for dice, a Guard hits nothing and passes every test."""
    match, found = Match(sequence), []
    for team, name in (("red", "Line"), ("blue", "Foe"), ("red", "Reserve")):
        game = match.by(team).game
        found.append(build_squad(game, name, profile="Guard", models=10, weapons=weapons))
        add_squad(game, found[-1])
    return match.start(), *found


def shoot(match, squad, target, rolled="", **options):
    volley = ShootingOrder(target=SquadLink.to(target), range=5, **options)
    return fire(match.by(squad.team, rolled).game, squad, volley)


def assault(match, attacker, defender):
    game = match.by(attacker.team).game
    declare(game, attacker, defender, None, f"by {attacker.name}").close_in()
    order.proceed(game)


def the_fight(match, team):
    (fight,) = fights_in_play(match.by(team).game)
    return fight


def test_only_the_team_whose_turn_it_is_has_to_be_ready():
    match, *_ = squads()
    assert match.awaited == (1, "action", "red")
    assert match.ready("red") == order.PassedToNextTeam()
    assert match.awaited == (1, "action", "blue")
    assert match.ready("blue") == order.TurnEnded(1)
    assert match.awaited == (2, "action", "red")


@every_sequence
def test_a_squad_acts_once_and_in_its_own_turn(sequence):
    match, line, foe, _ = squads(sequence)
    shoot(match, line, foe)
    for cheat in (
        lambda: shoot(match, line, foe),
        lambda: activate(match.by("red").game, line, Action.GET_DOWN),
        lambda: assault(match, line, foe),
        lambda: shoot(match, foe, line),
        lambda: assault(match, foe, line),
    ):
        with pytest.raises(Refusal, match="turn"):
            cheat()


@every_sequence
def test_a_squad_that_fell_back_does_no_more(sequence):
    match, line, foe, _ = squads(sequence)
    line.markers = 4
    shoot(match, line, foe)
    for cheat in (shoot, assault):
        with pytest.raises(Refusal, match="fallen back"):
            cheat(match, line, foe)


@every_sequence
def test_a_squad_may_advance_and_fire_and_then_make_one_assault(sequence):
    match, line, foe, _ = squads(sequence)
    shoot(match, line, foe, firing=Firing.ADVANCE)
    assault(match, line, foe)
    with pytest.raises(Refusal, match="made an assault"):
        assault(match, line, foe)


def test_an_assault_waits_for_the_other_actions_then_the_reaction_and_is_then_fought():
    match, line, foe, reserve = squads()
    assault(match, line, foe)
    for too_soon in (
        the_fight(match, "blue").defend,
        lambda: the_fight(match, "red").take_round(0),
    ):
        with pytest.raises(Refusal, match="action phase"):
            too_soon()
    match.ready("red")
    assert match.awaited == (1, "reaction", "blue")
    with pytest.raises(Refusal, match="reaction phase"):
        shoot(match, reserve, foe)
    the_fight(match, "blue").defend()
    order.proceed(match.game)
    assert match.awaited == (1, "close combat", "red")
    the_fight(match, "red").take_round(None)
    assert match.awaited == (1, "close combat", "blue")
    the_fight(match, "blue").withdraw(foe)
    order.proceed(match.game)
    assert match.awaited == (1, "action", "blue")


def test_a_defender_that_cannot_fire_is_not_waited_for():
    match, line, foe, _ = squads()
    foe.markers = 1
    assault(match, line, foe)
    match.ready("red")
    assert match.awaited == (1, "close combat", "red")


@pytest.mark.parametrize(("value", "volleys"), [("always", 1), ("never", 0)])
def test_standing_orders_fight_a_whole_assault_with_no_wait(value, volleys):
    match, line, foe, _ = squads()
    match.standing_order("blue", "defensive-fire", value)
    for team in ("red", "blue"):
        match.standing_order(team, "close-combat", "fight")
    assault(match, line, foe)
    match.ready("red")
    assert (len(match.steps(VolleyAimed)), len(match.steps(RoundBegun))) == (volleys, 10)
    assert match.awaited == (1, "action", "blue")


@pytest.mark.parametrize("late", [False, True])
def test_a_defender_holds_fire_by_its_own_word_and_fires_if_its_time_is_up(late):
    match, line, foe, _ = squads()
    assault(match, line, foe)
    match.ready("red")
    order.make_ready(match.by("blue").game, ["blue"], Milestone.TURN, late=late)
    assert (len(match.steps(VolleyAimed)), match.awaited[1]) == (late, "close combat")


@pytest.mark.parametrize(
    ("value", "fallen"), [("troopers", "Laser rifle"), ("specialists", "Plasma rifle")]
)
def test_a_standing_order_chooses_the_casualties(value, fallen):
    match, line, foe, _ = squads(weapons="9 Laser rifle, 1 Plasma rifle")
    match.standing_order("blue", "casualties", value)
    shoot(match, line, foe, "hit=6")
    assert foe.count(foe.fallen) == {fallen: 1}


@every_sequence
def test_a_suppressed_squad_does_not_escape_its_test_by_doing_nothing(sequence):
    match, line, foe, reserve = squads(sequence)
    line.markers = 4
    shoot(match, reserve, foe)
    match.ready(*(("red", "blue") if sequence == "free" else ("red",)))
    assert line.fell_back


def test_a_squad_that_withdraws_leaves_all_its_fights():
    match, line, foe, reserve = squads()
    for attacker in (line, reserve):
        assault(match, attacker, foe)
    match.ready("red", "blue")
    next(fights_in_play(match.by("red").game)).take_round(None)
    next(fights_in_play(match.by("blue").game)).withdraw(foe)
    assert list(fights_in_play(match.game)) == []


@pytest.mark.parametrize(("overload", "shots"), [(False, 40), (True, 20)])
def test_an_assault_weapon_can_be_overloaded_in_a_round(overload, shots):
    match = Match("free")
    gun = parse_weapon("Blaster", "Rifle Plasma 24 RoF4 AP3 FP3 Assault Overloadable")
    match.records.table(WEAPONS)["blaster"] = WEAPONS.adapter.validate_python({"weapon": gun})
    pair = [build_squad(match.game, name, weapons="Blaster", models=10) for name in ("A", "B")]
    for squad, team in zip(pair, ("red", "blue"), strict=True):
        add_squad(match.game, squad, team)
    assault(match.start(), *pair)
    the_fight(match, "red").take_round(0, overload=overload)
    assert [step.group.pool.size for step in match.steps(GroupAimed)] == [shots]


def test_squads_wait_for_the_mechs_in_the_same_channel():
    match = Match()
    match.add("red", at="0830"), match.add("blue", at="0802")
    pair = [build_squad(match.game, name) for name in ("A", "B")]
    for squad, team in zip(pair, ("red", "blue"), strict=True):
        add_squad(match.by(team).game, squad, team)
    with pytest.raises(Refusal, match="movement phase"):
        shoot(match.start(), *pair)
    match.ready("blue", "red")
    assert match.awaited == (1, "action", "red")
