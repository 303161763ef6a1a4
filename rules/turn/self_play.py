"""A battle in which the computer plays every side, from a seed and with no database."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random
from typing import NamedTuple

from rules.audience import BYSTANDER, EVERYONE, Viewer
from rules.dice.source import Dice
from rules.game import Game
from rules.house.adoption import adopt
from rules.house.document import HouseRules
from rules.records import ONLY, Records
from rules.scenarios import choosing
from rules.scenarios.files import ScenarioFile
from rules.seats import SEATS, STATUS, GameStatus, Seat, computer_of, same_team
from rules.settings import change_setting, find_setting
from rules.snapshot import Snapshot
from rules.system import Decision, Style, all_pieces, all_stakes, in_the_field
from rules.teams.sides import USUAL_SIDES
from rules.teams.standing_orders import allow_for_hidden_pieces
from rules.turn import computer, order
from rules.turn.waiting import awaited
from rules.victory import BATTLE_RESULT

USUAL_TURNS = 12

_MOST_DECISIONS = 5000  # in one turn, which no battle needs unless the computer is going round


class Played(NamedTuple):
    """One decision, and all that followed from it."""

    team: str
    turn: int
    decision: Decision
    game: Game  # its report and its dice are those of this decision alone


class BattleOutcome(NamedTuple):
    winner: str | None  # None for a draw
    turns: int
    lost: Mapping[str, float]  # the value of what was destroyed, by its team


def seated_sides(
    settings: Mapping[str, str], house_rules: HouseRules | None, scenario: ScenarioFile | None
) -> list[Game]:
    """An empty table, as each of the usual sides sets it up. The first attacks."""
    records = Records()
    for team in USUAL_SIDES:
        records.table(SEATS)[computer_of(team)] = Seat(team=team)
    sides = [Game(records, Dice(), _viewer(team)) for team in USUAL_SIDES]
    for name, value in settings.items():
        change_setting(sides[0], find_setting(name), value)
    if house_rules:
        adopt(sides[0], house_rules)
    if scenario:
        choosing.choose(sides[0], scenario, USUAL_SIDES, USUAL_SIDES[0])
    return sides


def fight(
    records: Records, styles: Mapping[str, Style], seed: int, turns: int = USUAL_TURNS
) -> BattleOutcome:
    """Play a battle to its end. The same set-up, styles and seed give the same battle."""
    played = play(records, styles, seed, turns)
    return outcome(records, styles, max((each.turn for each in played), default=0))


def play(
    records: Records, styles: Mapping[str, Style], seed: int, turns: int = USUAL_TURNS
) -> Iterator[Played]:
    """Start the game in `records`, and play until one side is left or `turns` are over.

    `styles` is by team, and each of those must be seated.
    """
    draw = computer.drawn_from(Random(f"dice {seed}"))  # noqa: S311 - it must repeat
    seeds = {team: Random(f"{team} {seed}") for team in styles}  # noqa: S311
    records.table(STATUS).setdefault(ONLY, GameStatus()).started = True
    game, decisions = Game(records, Dice(draw=draw), BYSTANDER), 0
    hiding = (piece.team for piece in all_pieces(game) if piece.audience != EVERYONE)
    allow_for_hidden_pieces(game, list(filter(None, hiding)))
    choosing.begin(game, list(styles))
    order.proceed(game)
    while game.started and game.turn <= turns and _is_contested(game, styles):
        team, turn = next(iter(awaited(game).duties)), game.turn
        game = Game(records, Dice(draw=draw), _viewer(team))
        decision = computer.decide(Snapshot.of(game), styles[team], seeds[team].getrandbits(32))
        computer.act(game, decision)
        order.proceed(game)
        decisions = decisions + 1 if game.turn == turn else 0
        if game.consents_needed or decisions > _MOST_DECISIONS:
            raise RuntimeError(f"Team {team} cannot finish turn {turn} unaided: {decision}")
        yield Played(team, turn, decision, game)


def outcome(records: Records, teams: Iterable[str], turns: int) -> BattleOutcome:
    """A scenario's result stands. Otherwise the last side wins, or the one that lost the least."""
    game = Game(records, Dice(), BYSTANDER)
    stakes = all_stakes(game)
    lost = {t: sum(s.value for s in stakes if s.lost and same_team(s.team, t)) for t in teams}
    if result := records.only(BATTLE_RESULT):
        return BattleOutcome(result.winner, turns, lost)
    left = in_the_field(stakes, lost)
    best = [team for team in left if lost[team] == min(lost[other] for other in left)]
    return BattleOutcome(best[0] if len(best) == 1 else None, turns, lost)


def _is_contested(game: Game, teams: Iterable[str]) -> bool:
    """A scenario is played until it calls its own result."""
    return bool(choosing.chosen(game)) or len(in_the_field(all_stakes(game), teams)) > 1


def _viewer(team: str) -> Viewer:
    return Viewer(computer_of(team), team)
