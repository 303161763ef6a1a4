"""A squad's move: a suggestion or legs of its own choosing, drawn before it is made."""

import math
from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from bot.base.controls import Blank, Call, Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.panel import Panel, call, group
from bot.commands.warstrike.options import Elevation, OneSquad
from bot.commands.warstrike.panel.drafts import squad_in_hand, squad_screen
from bot.commands.warstrike.panel.scene import PICTURE, Scene
from bot.core.command import Context
from bot.core.options import Option
from bot.render.warstrike import tactics as words
from bot.render.warstrike.tabletop.words import exposure, move_cost, sighting, spot
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import Point, parse_route
from rules.warstrike.movement import Move, plan_move
from rules.warstrike.ruleset.terms import Action, inches
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import position_of
from rules.warstrike.tactics.allowance import enemies, paces
from rules.warstrike.tactics.moves import after, floors, onward, reach_of
from rules.warstrike.tactics.suggestions import suggest_moves
from rules.warstrike.tactics.targets import engage

# Clockwise from the top of the picture.
_COMPASS = (
    *("↑ North", "↗ Northeast", "→ East", "↘ Southeast"),
    *("↓ South", "↙ Southwest", "← West", "↖ Northwest"),
)
_ENEMIES_LISTED = 3
_POINT = Blank(option="to", label="Where to", hint="A point like 9,12, or a way like 9,12 15,12")


class MoveDraft(OneSquad):
    to: Annotated[str | None, Option("The way so far")] = None
    elevation: Elevation = None
    direction: Annotated[int | None, Option("Of the next leg", 0, len(_COMPASS) - 1)] = None


def offer_moves(panel: Panel, squad: Squad, reach: Mapping[Action, Sequence[Point]]) -> None:
    choices = (
        Choice(
            label=words.suggestion_name(each),
            description=words.destination(each.move),
            options=_draft(each.move),
        )
        for each in suggest_moves(panel.game, squad, reach)
    )
    panel.menu("Move", _screen(squad), choices)
    panel.button("Move elsewhere", _screen(squad))


@group.button("squad-move", lookup=True)
async def draft_move(context: Context, options: MoveDraft) -> Reply:
    game, scene = context.game, Scene(context.game)
    squad = squad_in_hand(game, options.squad)
    if not paces(game, squad):
        raise Refusal(f"{squad.name} has no move left in this turn")
    way = parse_route(options.to) if options.to else ()
    if way:
        panel = _preview(game, scene, squad, _checked(game, squad, way, options.elevation))
    else:
        hint = "Choose a direction, and then a distance."
        panel = Panel(game, f"{escape(squad.name)}: where to?", hint, back=squad_screen(squad))
        panel.picture(scene.view(reach_of(game, squad)), PICTURE)
    _offer_next_leg(panel, squad, way, options)
    _offer_floors(panel, squad, way or [position_of(squad).point])
    panel.button("Type a point", _screen(squad), form=[_POINT])
    panel.back_button(squad_screen(squad))
    return panel.reply()


def _checked(game: Game, squad: Squad, way: Sequence[Point], elevation: float | None) -> Move:
    """A point that was typed may be out of reach."""
    move = plan_move(game, squad, way, elevation)
    if move.is_too_far:
        cost, most = inches(move.route.cost), inches(move.allowance)
        raise Refusal(f"That move costs {cost}, and {squad.name} has {most}", "stop sooner")
    return move


def _preview(game: Game, scene: Scene, squad: Squad, move: Move) -> Panel:
    there = after(squad, move)
    headline = f"{escape(squad.name)} to {spot(move.route.end)}?"
    panel = Panel(game, headline, move_cost(move), back=squad_screen(squad))
    for enemy in [each for each in enemies(game, there) if each.id != squad.id][:_ENEMIES_LISTED]:
        panel.lines += [
            f"{scene.name(enemy)}: {sighting(engage(game, there, enemy))}",
            f"- It would see you {exposure(engage(game, enemy, there))}",
        ]
    go = call("squad move", squad=squad.name, action=move.action, **_draft(move))
    panel.button("Go", go, primary=True)
    panel.button("Start again", _screen(squad))
    panel.picture(scene.view(moved=there), PICTURE)
    return panel


def _offer_next_leg(panel: Panel, squad: Squad, way: Sequence[Point], draft: MoveDraft) -> None:
    game = panel.game
    directions = (
        Choice(label=name, options={"direction": place}, chosen=place == draft.direction)
        for place, name in enumerate(_COMPASS)
        if any(onward(game, squad, way, _bearing(place)))
    )
    so_far = _screen(squad, to=draft.to, elevation=draft.elevation)
    panel.menu("Then on" if way else "Direction", so_far, directions)
    if draft.direction is not None:
        distances = (
            Choice(label=_last_leg(move), description=words.destination(move), options=_draft(move))
            for move in onward(game, squad, way, _bearing(draft.direction))
        )
        panel.menu("Distance", _screen(squad), distances)


def _offer_floors(panel: Panel, squad: Squad, way: Sequence[Point]) -> None:
    moves = floors(panel.game, squad, way)
    choices = [
        Choice(
            label=f"{inches(move.route.end.elevation)} up",
            description=words.destination(move),
            options=_draft(move),
        )
        for move in moves
    ]
    panel.menu("Floor", _screen(squad), choices if len(choices) > 1 else ())


def _screen(squad: Squad, **options: Any) -> Call:
    return call("play squad-move", squad=squad.name, **options)


def _draft(move: Move) -> dict[str, Any]:
    """The options that give this move, on the panel and in `/squad move`."""
    to, elevation = " ".join(map(str, move.route.points[1:])), move.route.end.elevation
    return {"to": to, "elevation": elevation} if elevation else {"to": to}


def _bearing(direction: int) -> float:
    return math.tau * (1 / 4 - direction / len(_COMPASS))


def _last_leg(move: Move) -> str:
    """A point is rounded to a tenth each way, so a diagonal of whole inches is not quite whole."""
    length = math.dist(*move.route.points[-2:])
    return inches(round(length) if abs(length - round(length)) < 0.1 else round(length, 1))
