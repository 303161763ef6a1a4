"""Markers, goals and the plain fight: deployment, score, result and where to go."""

import pytest

from rules.audience import Viewer
from rules.game import Game
from rules.records import ONLY
from rules.refusal import Refusal
from rules.scenarios import choosing
from rules.scenarios.files import built_in, read_upload
from rules.seats import SEATS, STATUS, GameStatus, Seat
from rules.victory import EndedBy
from rules.warstrike import table_setup
from rules.warstrike.ground.geometry import Point
from rules.warstrike.scenarios import scoring
from rules.warstrike.scenarios.contest import objectives_of
from rules.warstrike.shooting.casualties import resize
from rules.warstrike.state.deployment import line_up
from rules.warstrike.tactics.destinations import Intent, destination
from rules.warstrike.tactics.moves import reach_of
from rules.warstrike.tactics.suggestions import Aim, suggest_moves
from tests.support.tabletop import position, tabletop
from tests.support.warstrike import Field

SIDES = ("red", "blue")
FIGHT, HOLD, BREAK = "Last squad standing", "Hold the ground", "Break the line"


class Battle(Field):
    """Red attacks, from the south unless its squads stand elsewhere."""

    def __init__(self, name, red=("24,8",), blue=("24,40",)):
        super().__init__()
        table_setup.resize(self.game, 48, 48)
        self.red, self.blue = (
            [
                self.add(f"{team} {n}", team=team, position=at and _at(at))
                for n, at in enumerate(places)
            ]
            for team, places in zip(SIDES, (red, blue), strict=True)
        )
        choosing.choose(self.game, built_in("warstrike")[name], SIDES, "red")

    def start(self):
        choosing.check_playable(self.game, SIDES)
        for team in SIDES:
            self.records.table(SEATS)[team] = Seat(team=team)
        self.records.table(STATUS)[ONLY] = GameStatus(started=True)
        choosing.begin(self.game, SIDES)
        return self

    def end_turns(self, count=1):
        for _ in range(count):
            scoring.score_markers(self.game)
            if result := scoring.result(self.game):
                return result.winner, result.ended_by, result.turn
            self.game.next_turn()
        return None

    @property
    def points(self):
        return [score.points for score in scoring.scores(self.game).values()]


def _at(words):
    return position(tabletop(""), words)


@pytest.mark.parametrize(
    ("red_at", "blue_at", "blue_models", "holder"),
    [
        ("24,20", "24,40", 10, "red"),
        ("24,19.9", "24,40", 10, None),
        ("24,22", "24,26", 10, None),
        ("24,22", "24,26", 9, "red"),
        ("24,22", "24,26", 11, "blue"),
    ],
)
def test_more_models_in_its_radius_hold_a_marker(red_at, blue_at, blue_models, holder):
    battle = Battle(HOLD).start()
    battle.red[0].position, battle.blue[0].position = _at(red_at), _at(blue_at)
    resize(battle.blue[0], blue_models)
    assert [marker.holder for marker in objectives_of(battle.game).markers] == [None, holder, None]


def test_markers_score_each_turn_and_the_higher_score_wins_at_the_limit():
    battle = Battle(HOLD).start()
    battle.red[0].position, battle.blue[0].kills = _at("24,24"), 9
    assert battle.end_turns(4) is None
    battle.red[0].position, battle.blue[0].position = _at("24,8"), _at("24,24")
    assert battle.end_turns(2) == ("red", EndedBy.TURN_LIMIT, 6)
    assert battle.points == [4, 2]


def test_an_even_score_is_a_draw():
    assert Battle(FIGHT).start().end_turns(8) == (None, EndedBy.TURN_LIMIT, 8)


def test_a_volley_scores_its_kills_and_the_last_side_wins_whatever_the_points():
    battle = Battle(FIGHT, red=[None], blue=[None]).start()
    resize(battle.blue[0], 2)
    battle.blue[0].kills = 5
    battle.shoot(battle.red[0], "blue 0", f"hit={','.join(['6'] * 20)}", rest=lambda _: 1)
    assert (battle.red[0].kills, battle.blue[0].wiped_out_by) == (2, "red 0")
    assert battle.points == [2, 5]
    assert battle.end_turns() == ("red", EndedBy.LAST_SIDE, 1)


@pytest.mark.parametrize(
    ("start", "enemy", "end", "models", "result"),
    [
        ("24,8", "24,40", "10,42", 4, ("red", EndedBy.OBJECTIVE, 1)),
        ("24,40", "24,8", "10,6", 4, ("red", EndedBy.OBJECTIVE, 1)),
        ("24,8", "24,40", "10,41.9", 4, ("blue", EndedBy.TURN_LIMIT, 6)),
        ("24,8", "24,40", "10,42", 3, ("blue", EndedBy.OBJECTIVE, 1)),
    ],
)
def test_a_third_of_the_attackers_must_reach_the_far_edge(start, enemy, end, models, result):
    battle = Battle(BREAK, [start], [enemy]).start()
    battle.red[0].position, battle.red[0].kills = _at(end), 3
    resize(battle.red[0], models)
    assert battle.end_turns(6) == result


@pytest.mark.parametrize(
    ("red", "blue", "cause"),
    [
        (["24,12.1"], ["24,40"], "red 0 must start within 12"),
        (["24,8"], ["24,29"], "blue 0 must start within 18"),
        (["24,8"], ["12,8"], "north edge"),
        (["24,8"], [None], "blue 0 is not on it"),
        (["24,8"], [], "blue has no squad"),
    ],
)
def test_a_game_starts_only_from_the_deployment_zones(red, blue, cause):
    with pytest.raises(Refusal, match=cause):
        Battle(BREAK, red, blue).start()


def test_the_defender_lines_up_in_its_deeper_zone():
    battle = Battle(BREAK, blue=[None])
    line_up(Game(battle.records, battle.game.dice, Viewer("bob", "blue")))
    assert battle.blue[0].position.point == (24, 34)


def test_squads_share_the_markers_out():
    battle = Battle(HOLD, red=["24,8", "22,8", "27,8"]).start()
    assert [destination(battle.game, squad).marker for squad in battle.red] == [2, 1, 3]


def test_the_attacker_heads_for_the_goal_and_the_defender_for_its_way():
    battle = Battle(BREAK, red=["10,12", "40,8"], blue=["24,34"]).start()
    assert destination(battle.game, battle.red[0])[:2] == (Intent.BREAK_THROUGH, Point(10, 45))
    assert destination(battle.game, battle.blue[0])[:2] == (Intent.BLOCK, Point(10, 34))


def test_with_no_objective_a_squad_heads_for_the_enemy():
    battle = Battle(FIGHT).start()
    assert destination(battle.game, battle.red[0])[:2] == (Intent.FIGHT, Point(24, 40))


@pytest.mark.parametrize(("at", "left"), [("24,8", [6, 0]), ("24,16", [0]), ("24,22", [])])
def test_suggestions_lead_to_the_marker_at_the_slowest_pace_that_serves(at, left):
    battle = Battle(HOLD).start()
    (squad,) = battle.red
    squad.position = _at(at)
    found = suggest_moves(battle.game, squad, reach_of(battle.game, squad))
    toward = [each for each in found if each.aim is Aim.OBJECTIVE]
    assert [each.objective.short_by(each.move.route.end.point) for each in toward] == left


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("markers = [[50, 101]]", "markers cannot be 101"),
        ("markers = [[50, 50]]\ngoal_depth = 6", "goal_depth would make"),
        ("goal_depth = 6", "attacker_zone is missing"),
        ("marker_radus = 3", "did you mean marker_radius"),
    ],
)
def test_a_mistake_in_a_file_is_named(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_upload(f'game = "warstrike"\nname = "Ours"\n{text}'.encode())
