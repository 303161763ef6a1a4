"""`/tabletop show` and `/tabletop measure`: looking at the table."""

from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple

from bot.base.markdown import counted, escape
from bot.base.reply import Message, Reply, Sketch
from bot.base.worker import offload
from bot.commands.shared.replies import private_reply
from bot.commands.warstrike import suggest
from bot.commands.warstrike.options import Elevation, OneSquad
from bot.commands.warstrike.replies import move_data, position_data, tabletop_data
from bot.commands.warstrike.tabletop import group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.animation import Animation, Counter
from bot.render.pictures import draw
from bot.render.warstrike.attack import rulings_note
from bot.render.warstrike.roster import name_and_team
from bot.render.warstrike.tabletop import words
from bot.render.warstrike.tabletop.view import Token, tabletop_view
from rules.game import Game
from rules.names import exact
from rules.refusal import Refusal
from rules.replay import Frame
from rules.warstrike.ground.geometry import is_route, parse_route
from rules.warstrike.ground.sight import look, rulings_behind
from rules.warstrike.ground.terrain import Tabletop
from rules.warstrike.movement import Move, plan_move
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.rulings import Ruled, Ruling
from rules.warstrike.ruleset.terms import ShotType
from rules.warstrike.scenarios.contest import Objectives, objectives_of
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.ranges import measure_as, visibility
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import check_standing, find_squad, squads
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of, standing, tabletop_of

_HINT = "Try `/tabletop layout name:Farmland`, and `/squad add name:Line at:9,6`."


class _Scene(NamedTuple):
    """Plain data for a worker, since a crowded table has hundreds of lines of sight."""

    ruleset: Ruleset
    table: Tabletop
    tokens: Sequence[Token]
    objectives: Objectives

    @classmethod
    def of(cls, game: Game) -> "_Scene":
        tokens = [Token(number, *each) for number, each in enumerate(standing(game), 1)]
        return cls(ruleset_of(game), tabletop_of(game), tokens, objectives_of(game))

    def engagement(self, squad: Squad, target: Squad) -> Engagement:
        sight = look(self.ruleset, self.table, position_of(squad), position_of(target))
        order = ShootingOrder(target=SquadLink.to(target))
        return Engagement(self.ruleset, squad, target, order, sight)


def sketch(game: Game) -> Sketch | None:
    """The table as it stands, if any squad is on it."""
    scene = _Scene.of(game)
    return Sketch(tabletop_view(*scene, None), "tabletop.png") if scene.tokens else None


def animation(game: Game, frames: Sequence[Frame]) -> Animation:
    """Those that stand have their numbers on the last picture, and the fallen come after."""
    scene = _Scene.of(game)
    in_order = {
        squad.id: squad for squad in (*(t.squad for t in scene.tokens), *squads(game).values())
    }
    counters = {
        key or "": Counter(number, squad.name, squad.team or "")
        for number, (key, squad) in enumerate(in_order.items(), 1)
    }
    unheld = tuple(marker._replace(holder=None) for marker in scene.objectives.markers)
    bare = scene._replace(tokens=(), objectives=scene.objectives._replace(markers=unheld))
    return Animation(tabletop_view(*bare, None), counters, frames)


class ShowOptions(Options):
    squad: Annotated[
        str | None, Option("Add how far it can move, and what it sees", suggest=suggest.placed)
    ] = None
    share: Annotated[bool, Option("Post it for all")] = False


@group.command("show", lookup=True)
async def show(context: Context, options: ShowOptions) -> Reply:
    """Draw the table, its terrain and the squads on it."""
    game = context.game
    scene = _Scene.of(game)
    chosen = _on_the_table(game, options.squad) if options.squad else None
    mover = next((token for token in scene.tokens if token.squad is chosen), None)
    message = await offload(_shown, scene, mover)
    placed = {token.squad.name: position_data(token.position) for token in scene.tokens}
    data = {**tabletop_data(scene.table), "squads": placed}
    return Reply(public=message, data=data) if options.share else Reply(private=message, data=data)


def _shown(scene: _Scene, mover: Token | None) -> Message:
    lines = []
    for token in scene.tokens:
        squad, where = token.squad, words.spot(token.position)
        strength = counted(len(squad.models), "model")
        lines.append(f"`{token.number}` {name_and_team(squad)}: {strength} at {where}")
        if mover and mover.squad.opposes(squad):
            lines.append(f"- {words.sighting(scene.engagement(mover.squad, squad))}")
    lines += [words.feature_line(feature) for feature in scene.table.features]
    seen_from = f", from {escape(mover.squad.name)}" if mover else ""
    return Message(
        headline=f"Tabletop, {words.table_size(scene.table)}{seen_from}",
        lines=lines or [_HINT],
        files=[draw(tabletop_view(*scene, mover), "tabletop.png")],
    )


class MeasureOptions(OneSquad):
    to: Annotated[
        str, Option("Another squad, or a move to try, like 9,12 15,12", suggest=suggest.placed)
    ]
    elevation: Elevation = None


@group.command("measure", lookup=True)
async def measure(context: Context, options: MeasureOptions) -> Reply:
    """Measure to another squad, or try a move and see what the squad would face there."""
    game = context.game
    scene, squad = _Scene.of(game), _on_the_table(game, options.squad)
    if is_route(options.to) and not exact(options.to, squads(game)):
        move = plan_move(game, squad, parse_route(options.to), options.elevation)
        return await offload(_tried, scene, squad, move)
    if options.elevation is not None:
        raise Refusal("A squad is measured to where it stands", "leave out elevation")
    engagement = scene.engagement(squad, _on_the_table(game, options.to))
    assert engagement.sight
    return private_reply(
        f"From {escape(squad.name)} to {escape(engagement.target.name)}",
        words.sighting(engagement),
        *words.shot_lines(engagement),
        *rulings_note(list(map(Ruled, rulings_behind(engagement.ruleset, engagement.sight)))),
        data=_sight_data(engagement),
    )


def _tried(scene: _Scene, squad: Squad, move: Move) -> Reply:
    there = squad.model_copy(update={"action": move.action})
    there.follow(move.route)
    lines = [words.move_cost(move)]
    for enemy in (token.squad for token in scene.tokens if squad.opposes(token.squad)):
        lines += [
            f"**{escape(enemy.name)}**: {words.sighting(scene.engagement(there, enemy))}",
            f"- It would see {escape(squad.name)} {words.exposure(scene.engagement(enemy, there))}",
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


def _sight_data(engagement: Engagement) -> dict[str, Any]:
    return {
        "range": engagement.range,
        "height": engagement.height,
        "visibility": visibility(engagement)[0],
        "cover": engagement.cover,
        "distances": {shot: measure_as(engagement, shot).distance for shot in ShotType},
    }
