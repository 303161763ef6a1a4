"""The assaults and the rounds that are offered, and the end of a battle."""

import pytest

from rules.turn import order
from rules.warstrike.assault.rounds import declare
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.state.roster import add_squad, build_squad
from rules.warstrike.state.tabletop import place as put
from rules.warstrike.tactics.allowance import squads_to_command
from rules.warstrike.tactics.close_combat import fight_choices, possible_assaults, ways_to_fight
from rules.warstrike.tactics.standings import beaten_teams, has_orders_left
from tests.support.match import Match


@pytest.mark.parametrize(
    ("action", "defenders"), [(Action.OPEN_FIRE, ["Near"]), (Action.GET_DOWN, [])]
)
def test_an_assault_after_an_action(field, place, action, defenders):
    squad = place("Line", "9,9", acted=True, fired=True, action=action)
    place("Near", "9,15")
    place("Far", "9,15.1")
    assert [fight.defender.name for fight in possible_assaults(field.game, squad)] == defenders
    assert has_orders_left(field.game, squad) == bool(defenders)


@pytest.mark.parametrize(
    ("weapon", "strikes_and_shots"),
    [
        ("Pistol", [(10, 10), (0, 10)]),
        ("Machine pistol", [(10, 30), (0, 30)]),
        ("Laser cannon", [(10, 0)]),
    ],
)
def test_only_an_assault_weapon_has_its_full_rate(field, weapon, strikes_and_shots):
    squad, _ = field.add("Line", weapons=weapon), field.add("Foe")
    (fight,) = possible_assaults(field.game, squad)
    plans = [way.plan for way in ways_to_fight(fight, squad)]
    dice = [(plan.strikes.size, sum(g.pool.size for g in plan.volley.groups)) for plan in plans]
    assert dice == strikes_and_shots


def assaulted(sequence):
    match, sides = Match(sequence), []
    for team, at in (("red", "9,9"), ("blue", "9,12")):
        game = match.by(team).game
        sides.append(build_squad(game, team, profile="Guard"))
        add_squad(game, sides[-1])
        put(game, sides[-1], at, None)
    declare(match.start().by("red").game, *sides, None, "the fight").close_in()
    return match, sides


@pytest.mark.parametrize("sequence", ["alternating", "free"])
def test_the_attacker_waits_for_defensive_fire_and_must_then_strike_a_blow(sequence):
    match, (_, defender) = assaulted(sequence)
    assert squads_to_command(match.by("red").game) == []
    if sequence == "alternating":
        assert list(fight_choices(match.by("blue").game)) == []
        order.make_ready(match.by("red").game, ["red"], order.Milestone.PHASE)
    assert list(fight_choices(match.by("red").game)) == []
    (reaction,) = fight_choices(match.by("blue").game)
    assert ([odds.way for odds in reaction.defenses], reaction.rounds) == (["Normal"], [])

    defender.defended = True
    order.proceed(match.by("red").game)
    (opening,) = fight_choices(match.game)
    assert (bool(opening.rounds), opening.may_withdraw) == (True, False)


def test_a_battle_is_decided_when_one_side_is_left(field):
    _, blue, green = (field.add(team, team=team) for team in ("Red", "Blue", "Green"))
    blue.models = []
    assert beaten_teams(field.game) == []
    green.models = []
    assert beaten_teams(field.game) == ["Blue", "Green"]
