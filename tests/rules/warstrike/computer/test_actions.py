"""Where the computer's squads go, and how they fight, rally and take their losses."""

import pytest

from rules.audience import EVERYONE, team_only
from rules.scenarios import choosing
from rules.scenarios.files import built_in
from rules.system import Style
from rules.warstrike.assault.rounds import declare
from rules.warstrike.computer.orders import Act, Assault, Defend, Go, Lose, Shoot, Strike, Withdraw
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.scenarios.contest import objectives_of
from rules.warstrike.state.squads import Loss, commonest_first
from rules.warstrike.state.tabletop import sight_between
from tests.rules.warstrike.computer.conftest import Table
from tests.support.computer import decision, play

RAIDERS = "10 Machine pistol"


def action_phase(table, style=Style.BEST):
    orders = []
    while table.awaited[1:] == ("action", "red"):
        orders += play(table, style=style)
    return orders


def kinds(orders):
    return [type(each) for each in orders]


def test_it_closes_on_an_enemy_that_is_out_of_range(table):
    line, _ = table.squad("red", "Line", "24,2"), table.squad("blue", "Foe", "24,46")
    action_phase(table.start())
    assert line.position.point.y >= 8


def test_heavy_weapons_stand_still_to_fire(table):
    table.squad("red", "Guns", "24,10", "5 Machine gun")
    table.squad("blue", "Foe", "24,36")
    (shot,) = action_phase(table.start())
    assert shot.volley.firing == "open-fire"


def test_it_takes_cover_on_its_way(table):
    table.lay("wall 27,14 31,14 1")
    line = table.squad("red", "Line", "25,10", stabilized=True)
    foe = table.squad("blue", "Foe", "25,32", "10 Machine gun")
    action_phase(table.start())
    assert sight_between(table.game, foe, line).cover


def test_it_runs_in_and_assaults_what_it_can_beat(table):
    table.squad("red", "Raiders", "24,10", RAIDERS)
    table.squad("blue", "Foe", "24,25")
    assert kinds(action_phase(table.start())) == [Go, Shoot, Assault]


@pytest.mark.parametrize(("style", "assaults"), [(Style.BEST, False), (Style.RUSH, True)])
def test_only_a_rush_assaults_against_the_odds(table, style, assaults):
    table.firing_line("3 Laser rifle")
    table.squad("blue", "Foe", "24,14", "5 Machine pistol", "Knight")
    assert (Assault in kinds(action_phase(table.start(), style))) == assaults


@pytest.mark.parametrize(("weapons", "answer"), [("2 Laser rifle", Withdraw), (RAIDERS, Strike)])
def test_it_defends_itself_and_fights_on_only_if_that_pays(table, weapons, answer):
    foe = table.squad("blue", "Foe", "24,14")
    line = table.squad("red", "Line", "24,10", weapons)
    declare(table.start().by("blue").game, foe, line, None, "fight").close_in()
    table.ready("blue")
    assert play(table) == [Defend("Line", "Foe", overload=False)]
    table.ready("blue")
    assert kinds(play(table)) == [answer]


@pytest.mark.parametrize(("knights_at", "officer"), [("28,2", 3), ("40,2", None)])
def test_a_suppressed_squad_borrows_the_leadership_of_a_friend_in_reach(table, knights_at, officer):
    table.squad("red", "Line", "24,2", markers=2)
    table.squad("red", "Knights", knights_at, profile="Knight", acted=True, action=Action.GET_DOWN)
    table.squad("blue", "Foe", "24,46")
    assert play(table.start())[0].officer == officer


@pytest.mark.parametrize(
    ("weapons", "kept"), [("4 Machine gun, 2 Pistol", 4), ("4 Pistol, 2 Machine gun", 2)]
)
def test_it_loses_its_worst_armed_models(table, weapons, kept):
    line = table.squad("red", "Line", "24,2", weapons, fresh_losses=[Loss(count=1)])
    line.fallen.append(line.models.pop(line.models.index(commonest_first(line.models)[0])))
    table.squad("blue", "Foe", "24,46")
    assert (Lose in kinds(play(table.start()))) == (kept == 4)
    assert line.carried == {"Machine gun": kept, "Pistol": 5 - kept}


def test_a_squad_that_is_off_the_enemys_table_gets_down(table):
    table.squad("red", "Line", None)
    table.squad("blue", "Foe", "24,20")
    assert action_phase(table.start()) == [Act("Line", Action.GET_DOWN)]


def begin(table, scenario):
    choosing.choose(table.game, built_in("warstrike")[scenario], ("red", "blue"), "red")
    choosing.begin(table.game, ("red", "blue"))
    return table.start()


def play_on(table, turns):
    """Blue does nothing."""
    while table.game.turn <= turns and not table.game.status.over:
        if "red" in table.awaited[2:]:
            play(table)
        else:
            table.ready("blue")


def test_its_squads_share_out_the_markers_and_stay_on_them(table):
    for at in ("18,8", "24,8", "30,8"):
        table.squad("red", f"Line {at[:2]}", at)
    table.squad("blue", "Foe", "24,46")
    play_on(begin(table, "Hold the ground"), 3)
    assert [marker.holder for marker in objectives_of(table.game).markers] == ["red"] * 3


def test_it_breaks_the_line_rather_than_seek_a_fight(table):
    table.squad("red", "Line", "6,8")
    table.squad("blue", "Foe", "40,32")
    play_on(begin(table, "Break the line"), 4)
    assert objectives_of(table.game).goal.reached == 10


def twin(weapons, at, audience):
    table = Table()
    table.squad("red", "Line", "24,10")
    table.squad("blue", "Foe", "24,33")
    table.squad("blue", "Ambush", at, weapons, audience=audience)
    return table.start()


@pytest.mark.parametrize("style", list(Style))
def test_what_its_team_cannot_see_changes_nothing(style):
    def decisions(audience):
        twins = twin(RAIDERS, "20,14", audience), twin("3 Laser cannon", "30,46", audience)
        return [[decision(each, style=style, seed=seed) for seed in range(5)] for each in twins]

    one, other = decisions(team_only("blue"))
    assert one == other
    one, other = decisions(EVERYONE)
    assert one != other


@pytest.mark.parametrize("style", list(Style))
def test_thinking_changes_nothing_and_draws_none_of_the_games_dice(style):
    table = twin(RAIDERS, "20,14", EVERYONE)
    before = table.records.rows()
    assert decision(table, style=style).orders
    assert (table.records.rows(), table.game.dice.rolls) == (before, [])
