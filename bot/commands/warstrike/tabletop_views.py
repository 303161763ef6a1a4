"""`/tabletop show` and `/tabletop measure`: looking at the table."""

from collections.abc import Sequence
from typing import Annotated, Any

from bot.base.markdown import counted, escape
from bot.base.reply import File, Message, Reply
from bot.base.worker import offload
from bot.commands.shared.replies import private_reply
from bot.commands.warstrike import suggest
from bot.commands.warstrike.options import Elevation, OneSquad
from bot.commands.warstrike.replies import move_data, position_data, tabletop_data
from bot.commands.warstrike.tabletop import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.pictures import draw
from bot.render.warstrike.attack import rulings_note
from bot.render.warstrike.tabletop import words
from bot.render.warstrike.tabletop.view import Token, tabletop_view
from rules.game import Game
from rules.names import exact
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import is_route, parse_route
from rules.warstrike.ground.sight import rulings_behind
from rules.warstrike.ground.terrain import Tabletop
from rules.warstrike.movement import plan_move
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.rulings import Ruled, Ruling
from rules.warstrike.ruleset.terms import ShotType
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.ranges import measure_as, visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import check_standing, find_squad, squads
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, standing, tabletop_of

_HINT = "Try `/tabletop layout name:Farmland`, and `/squad add name:Line at:9,6`."


class ShowOptions(Options):
    squad: Annotated[
        str | None, Option("Add how far it can move, and what it sees", suggest=suggest.placed)
    ] = None
    share: Annotated[bool, Option("Post it for all")] = False


@group.command("show", lookup=True)
async def show(context: Context, options: ShowOptions) -> Reply:
    """Draw the table, its terrain and the squads on it."""
    game = context.game
    table = tabletop_of(game)
    tokens = [Token(number, *each) for number, each in enumerate(standing(game), 1)]
    chosen = _on_the_table(game, options.squad) if options.squad else None
    mover = next((token for token in tokens if token.squad is chosen), None)
    lines = [line for token in tokens for line in _token_lines(game, token, mover)]
    lines += [f"- {words.feature_line(feature)}" for feature in table.features]
    seen_from = f", from {escape(mover.squad.name)}" if mover else ""
    message = Message(
        headline=f"Tabletop, {words.table_size(table)}{seen_from}",
        lines=lines or [_HINT],
        files=[await offload(_picture, ruleset_of(game), table, tokens, mover)],
    )
    placed = {token.squad.name: position_data(token.position) for token in tokens}
    data = {**tabletop_data(table), "squads": placed}
    return Reply(public=message, data=data) if options.share else Reply(private=message, data=data)


def _picture(
    ruleset: Ruleset, table: Tabletop, tokens: Sequence[Token], mover: Token | None
) -> File:
    return draw(tabletop_view(ruleset, table, tokens, mover), "tabletop.png")


def _token_lines(game: Game, token: Token, mover: Token | None) -> list[str]:
    squad = token.squad
    strength = counted(len(squad.models), "model")
    lines = [
        f"`{token.number}` **{escape(squad.name)}**: {strength} at {words.spot(token.position)}"
    ]
    if mover and mover.squad.opposes(squad):
        lines.append(f"- {words.sighting(_engagement(game, mover.squad, squad))}")
    return lines


class MeasureOptions(OneSquad):
    to: Annotated[
        str, Option("Another squad, or a move to try, like 9,12 15,12", suggest=suggest.placed)
    ]
    elevation: Elevation = None


@group.command("measure", lookup=True)
async def measure(context: Context, options: MeasureOptions) -> Reply:
    """Measure to another squad, or try a move and see what the squad would face there."""
    game = context.game
    squad = _on_the_table(game, options.squad)
    if is_route(options.to) and not exact(options.to, squads(game)):
        return _try_move(game, squad, options)
    if options.elevation is not None:
        raise Refusal("A squad is measured to where it stands", "leave out elevation")
    engagement = _engagement(game, squad, _on_the_table(game, options.to))
    assert engagement.sight
    return private_reply(
        f"From {escape(squad.name)} to {escape(engagement.target.name)}",
        words.sighting(engagement),
        *words.shot_lines(engagement),
        *rulings_note(list(map(Ruled, rulings_behind(engagement.ruleset, engagement.sight)))),
        data=_sight_data(engagement),
    )


def _try_move(game: Game, squad: Squad, options: MeasureOptions) -> Reply:
    move = plan_move(game, squad, parse_route(options.to), options.elevation)
    there = squad.model_copy(update={"action": move.action})
    there.follow(move.route)
    lines = [words.move_cost(move)]
    for enemy in (other for other, _ in standing(game) if squad.opposes(other)):
        lines += [
            f"**{escape(enemy.name)}**: {words.sighting(_engagement(game, there, enemy))}",
            f"- Seen from there: {words.exposure(_engagement(game, enemy, there))}",
        ]
    verdict = "cannot reach" if move.is_too_far else "can reach"
    return private_reply(
        f"{escape(squad.name)} {verdict} {words.spot(move.route.end)}",
        *lines,
        *rulings_note([Ruled(Ruling.MOVING)]),
        data=move_data(move),
    )


def _on_the_table(game: Game, typed: str) -> Squad:
    squad = find_squad(game, typed)
    check_standing(squad)
    position_of(squad)
    return squad


def _engagement(game: Game, squad: Squad, target: Squad) -> Engagement:
    return Engagement.of(game, squad, target, ShootingOrder(target=SquadLink.to(target)))


def _sight_data(engagement: Engagement) -> dict[str, Any]:
    return {
        "range": engagement.range,
        "height": engagement.height,
        "visibility": visibility(engagement)[0],
        "cover": engagement.cover,
        "distances": {shot: measure_as(engagement, shot).distance for shot in ShotType},
    }
