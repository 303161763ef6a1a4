"""The words of the report of a battle: who won and why, and what became of each piece."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from bot.base.markdown import counted, escape, length, sentence_case
from bot.render.colors import squares_of
from bot.render.fates import Ending, PieceReport
from bot.render.teams.requests import team_name
from rules.seats import same_team
from rules.victory import BattleResult, EndedBy, Score


class Detail(IntEnum):
    TEAMS = 0
    PIECES = 1
    KILLERS = 2
    CAUSES = 3


def verdict(result: BattleResult) -> str:
    if result.winner is None:
        return "No side wins the battle"
    return sentence_case(f"{team_name(result.winner)} wins the battle")


def reason(result: BattleResult) -> str:
    on_points = ", and the points decided it" if result.winner else ""
    match result.ended_by:
        case EndedBy.LAST_SIDE if result.winner:
            return f"It was the last side left on the field, on turn {result.turn}."
        case EndedBy.LAST_SIDE:
            return f"The fighting was over on turn {result.turn}, with no side ahead."
        case EndedBy.OBJECTIVE:
            return f"The objective decided it, on turn {result.turn}."
        case EndedBy.TURN_LIMIT:
            return f"Turn {result.turn} was the scenario's last."
        case EndedBy.CONCESSION:
            return f"The battle was conceded on turn {result.turn}."
        case EndedBy.AGREEMENT:
            return f"The game was ended on turn {result.turn}{on_points}."


def fitting_detail(result: BattleResult, pieces: Sequence[PieceReport], room: int) -> Detail:
    fits = (each for each in Detail if length("\n".join(force_lines(result, pieces, each))) <= room)
    return max(fits, default=Detail.TEAMS)


def force_lines(result: BattleResult, pieces: Sequence[PieceReport], detail: Detail) -> list[str]:
    """Each team's score, and under it its pieces. The winner comes first."""
    squares = squares_of({piece.ref: piece.team for piece in pieces})
    teams: list[str] = []
    for team in filter(None, [result.winner, *result.scores, *(piece.team for piece in pieces)]):
        if not any(same_team(team, other) for other in teams):
            teams.append(team)
    lines = []
    for team in teams:
        own = [piece for piece in pieces if same_team(piece.team, team)]
        square = squares[own[0].ref] if own else ""
        tally = ", ".join(_tally(result.scores.get(team), own))
        lines += ["", f"{square}**{sentence_case(team_name(team))}**{tally and f': {tally}'}"]
        lines += [_piece_line(piece, detail) for piece in own if detail >= Detail.PIECES]
    return lines


def _tally(score: Score | None, pieces: Sequence[PieceReport]) -> Iterator[str]:
    if score:
        yield counted(score.points, "point")
    if score and score.objectives:
        yield f"{score.objectives_met} of {counted(score.objectives, 'objective')}"
    if pieces:
        yield f"{sum(piece.ending is Ending.DESTROYED for piece in pieces)} of {len(pieces)} lost"


def _piece_line(piece: PieceReport, detail: Detail) -> str:
    cause = f": {piece.cause}" if piece.cause and detail >= Detail.CAUSES else ""
    killer = f", by {piece.killer}" if piece.killer and detail >= Detail.KILLERS else ""
    kills = f". {counted(piece.kills, 'kill')}" if piece.kills else ""
    return f"**{escape(piece.ref.name)}** {escape(piece.state + cause + killer)}{kills}"
