from rules.report import Caution
from rules.warstrike.assault.rounds import declare, ongoing
from rules.warstrike.morale.activation import activate
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.state.player_turn import player_turn
from rules.warstrike.turns import closes_game_turn, end_player_turn


def end_turn(game):
    """Returns whether the whole game turn ended."""
    closes = closes_game_turn(game)
    end_player_turn(game)
    return closes


def test_with_no_teams_everyone_has_its_starting_phase(field):
    quiet = field.add("Quiet", markers=2, hits=3, acted=True)
    pinned = field.add("Pinned", markers=2, hits=3, shot_at=True)
    assert end_turn(field.game)
    assert (quiet.markers, quiet.hits, quiet.acted) == (1, 0, False)
    assert (pinned.markers, pinned.hits) == (2, 0)
    end_player_turn(field.game)
    assert (quiet.markers, pinned.markers) == (0, 1)


def test_each_team_has_its_starting_phase_as_its_own_turn_starts(field):
    red = field.add("Line", team="Red", markers=2, hits=3)
    blue = field.add("Lancers", team="Blue", markers=2, hits=3)
    assert not end_turn(field.game)
    assert [(red.markers, red.hits), (blue.markers, blue.hits)] == [(2, 3), (1, 0)]
    assert end_turn(field.game)
    assert [(red.markers, red.hits), (blue.markers, blue.hits)] == [(1, 0), (1, 0)]


def test_only_fire_in_the_enemy_turn_denies_a_respite(field):
    red = field.add("Line", team="Red", markers=2, shot_at=True)
    blue = field.add("Lancers", team="Blue", markers=2, shot_at=True)
    end_player_turn(field.game)
    end_player_turn(field.game)
    assert (red.markers, blue.markers) == (1, 2)


def test_the_first_team_to_act_opens_every_game_turn(field):
    red, blue = field.add("Line", team="Red"), field.add("Lancers", team="blue")
    activate(field.game, blue, Action.ADVANCE)
    activate(field.game, red, Action.ADVANCE)
    assert "team blue's turn" in field.steps(Caution)[0].text
    assert [end_turn(field.game) for _ in range(4)] == [False, True, False, True]
    assert player_turn(field.game).team == "blue"


def test_gone_to_ground_lasts_until_the_next_action(field):
    line = field.add("Line")
    activate(field.game, line, Action.GET_DOWN)
    end_player_turn(field.game)
    assert line.gone_to_ground
    activate(field.game, line, Action.OPEN_FIRE)
    assert not line.gone_to_ground


def test_held_volleys_and_fights_do_not_outlast_the_turn(field):
    line, lancers = field.add("Line"), field.add("Lancers")
    field.hold(line, "Lancers", models=2)
    declare(field.game, lancers, line, 3, "first").close_in()
    end_player_turn(field.roll())
    assert len(field.steps(Caution)) == 2
    assert (held_orders(field.game, line), ongoing(field.game, line, lancers)) == ([], None)
