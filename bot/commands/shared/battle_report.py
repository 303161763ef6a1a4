"""The report of a battle, which is the same however a started game has ended."""

from dataclasses import replace
from typing import Any

from bot.base.controls import Button
from bot.base.markdown import length, plain
from bot.base.reply import ROOM, File, Message, Reply, Sketch
from bot.commands.shared.games import GAMES
from bot.commands.shared.replies import onlooking, summed_up
from bot.render.fates import PieceReport
from bot.render.teams import battle_report as words
from bot.render.teams.battle_report import Detail
from rules.game import Game
from rules.replay import MOST_FRAMES, frames_of
from rules.system import systems
from rules.teams.pings import to_ping
from rules.victory import BATTLE_RESULT, BattleResult

_KEPT_FOR_NEWS = 900  # characters, however large the forces are


def battle_report(game: Game, result: BattleResult, room: int = ROOM) -> Reply:
    """Forces that do not fit are told in less detail, and in full in a file."""
    table = onlooking(game)
    pieces = [piece for each in GAMES for piece in each.piece_reports(table)]
    additions = [each.battle_additions(game) for each in GAMES]
    added = [line for each in GAMES if (own := each.battle_lines(game)) for line in ("", *own)]
    headline, reason = words.verdict(result), words.reason(result)
    room -= length("\n".join([f"**{headline}**", reason, *added, ""]))
    detail = words.fitting_detail(result, pieces, room)
    message = Message(
        headline=headline,
        lines=[reason, *words.force_lines(result, pieces, detail), *added],
        buttons=[
            *(button for each in additions for button in each.buttons),
            Button(label="New game", command="play new", primary=True),
            Button(label="History", command="history"),
        ],
        sketches=_pictures(table, result),
    )
    if detail < Detail.CAUSES:
        whole = "\n".join([headline, reason, *words.force_lines(result, pieces, Detail.CAUSES)])
        message.files.append(File(name="battle-report.txt", content=plain(whole).encode()))
    data = {key: value for each in additions for key, value in each.data.items()}
    return Reply(message, data=data | {"result": _data(result, pieces)})


def with_battle_report(game: Game, reply: Reply) -> Reply:
    """If this command has ended a battle, its report leads, and the command's own news follows."""
    result = game.records.only(BATTLE_RESULT) if game.status.over else None
    if not (result and reply.public and game.status.revealed_through == game.version):
        return reply
    news = reply.public
    report = battle_report(game, result, ROOM - min(length(news.text), _KEPT_FOR_NEWS))
    assert report.public
    if length(news.text) > (room := ROOM - length(report.public.text)):
        news = summed_up(game, news, room)
    lines = [*report.public.lines, "", f"**{news.headline}**", *news.lines]
    pings = to_ping(game, (team for team in game.teams if team != game.actor.team))
    update = {
        "lines": lines,
        "working": news.working,
        "pings": list(dict.fromkeys([*news.pings, *pings])),
    }
    public = report.public.model_copy(update=update)
    return replace(reply, public=public, data=reply.data | report.data)


def _pictures(game: Game, result: BattleResult) -> list[Sketch]:
    """The last map or tabletop, and an animation if there is an earlier frame to go with it."""
    pictures = [sketch for each in GAMES if (sketch := each.turn_sketch(game))]
    commands = {each.name: each for each in GAMES}
    for system in systems():
        earlier, last = frames_of(game, system.name)[:MOST_FRAMES], system.frame(game, result.turn)
        if earlier and last and (view := commands[system.name].animation(game, [*earlier, last])):
            pictures.append(Sketch(view, f"{system.name}-turns.gif"))
    return pictures


def _data(result: BattleResult, pieces: list[PieceReport]) -> dict[str, Any]:
    return result.model_dump(mode="json") | {
        "pieces": [
            {
                "name": piece.ref.name,
                "team": piece.team,
                "fate": piece.ending.value,
                "killer": piece.killer or None,
                "kills": piece.kills,
            }
            for piece in pieces
        ]
    }
