"""`/unit move`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.commands.battletech.options import AS_HEX, Boosting, Carrier, Elevation, Facing, OwnUnit
from bot.commands.battletech.replies import battle_reply, unit_reply
from bot.commands.battletech.unit.cancel import unqueue_button
from bot.commands.battletech.unit.group import group
from bot.core.command import Context
from bot.core.options import Option, Rolling
from bot.render.battletech.moves import preview_headline, preview_lines, preview_view
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.battletech.steps.units import move_headline
from bot.render.pictures import picture
from bot.render.report import lines_of
from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import MOST_LEVELS
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import MAX_PATH_LENGTH, parse_path, write_path
from rules.battletech.movement.planning import (
    MovePlan,
    draft,
    draft_slowest,
    objection,
    permitted,
)
from rules.battletech.movement.ways.finding import find_way, note_way
from rules.battletech.movement.ways.off import way_off
from rules.battletech.movement.ways.risks import Foresight
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carrier_of
from rules.battletech.turn import queue
from rules.battletech.turn.deployment import deploy, is_deploying
from rules.battletech.turn.moves import bars_its_move, check_may_move, stay
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Step
from rules.settings import is_in_sequence


class MoveOptions(Rolling):
    unit: OwnUnit
    to: Annotated[Hex | None, AS_HEX, Option("A hex to find the way to")] = None
    path: Annotated[
        str, Option("Hexes entered, or steps like F3 R F2 B1", max_length=MAX_PATH_LENGTH)
    ] = ""
    mode: Annotated[Mode | None, Option("Its gait, if not the slowest that will do")] = None
    facing: Facing = None
    preview: Annotated[bool, Option("Draw the move without making it")] = False
    queue: Annotated[bool, Option("Give it in secret, to be made when its place comes")] = False
    elevation: Elevation = None
    story: Annotated[int | None, Option("The story or roof to end on", 0, MOST_LEVELS)] = None
    under_bridge: Annotated[bool | None, Option("End under a bridge, or on it")] = None
    prone: Annotated[bool, Option("Go prone, or stay down")] = False
    carrier: Carrier = None
    outside: Annotated[bool, Option("Battle armor rides on that vehicle, not in it")] = False
    boost: Boosting = None
    leave: Annotated[Edge | None, Option("Go off the map by this edge, for good")] = None


class GoOptions(MoveOptions):
    start: Annotated[str, Option("The unit as it stood for the preview")]


@group.command("move", lookup_if="preview", routine=True)
async def move(context: Context, options: MoveOptions) -> Reply:
    """Move to a hex or along a path, turn, stand up, board, get off or leave the map."""
    if passenger := _staying_aboard(context, options):
        stay(battle := Battle(context.game), passenger)
        return _news_of(battle, passenger, "stays aboard", {})
    mover = _mover(context, options)
    if not (options.preview or options.queue):
        if is_deploying(mover.battle, mover.unit):
            return _deploy(mover.battle, mover.unit, options)
        check_may_move(mover.battle, mover.battle.units[mover.unit.id])
    plan = _draft(mover, options)
    if options.preview:
        return await _preview(context, mover, plan, queued=options.queue)
    if options.queue:
        return _queue(context, mover, plan)
    permitted(mover.battle, plan)
    if options.to or (options.leave and not options.path):
        note_way(mover, plan)
    return _make(mover.battle, plan)


@group.button("go", routine=True)
async def go(context: Context, options: GoOptions) -> Reply:
    """Make a move that was previewed."""
    mover = _mover(context, options)
    if _stance(mover) != options.start:
        raise Refusal(f"{mover.unit.name} has moved since that preview", "preview the move again")
    plan = _draft(mover, options)
    if options.queue:
        return _queue(context, mover, plan)
    return _make(mover.battle, permitted(mover.battle, plan))


def _mover(context: Context, options: MoveOptions) -> Mover:
    battle = Battle(context.game)
    if options.queue:
        battle = queue.for_its_next_move(battle, battle.own_unit(options.unit))
    carrier = battle.own_unit(options.carrier) if options.carrier else None
    if options.boost and options.mode not in (None, Mode.RUN):
        raise Refusal("A boosted move is a run", "leave out mode, or boost")
    return Mover(battle, battle.own_unit(options.unit), carrier, options.boost)


def _staying_aboard(context: Context, options: MoveOptions) -> Unit | None:
    """In a started game, naming the carrier that a unit is in passes its move."""
    is_bare = context.typed.keys() == {"unit", "carrier"}
    if not (is_bare and options.carrier and context.game.started):
        return None
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    return unit if carrier_of(battle, unit) is battle.find_unit(options.carrier) else None


def _draft(mover: Mover, options: MoveOptions) -> MovePlan:
    if options.to and options.path:
        raise Refusal("A move is either to a hex or along a path", "give to or path, not both")
    if options.outside and not options.carrier:
        raise Refusal("Say what to ride on: give carrier, or leave out outside")
    start = mover.start
    order = Move(
        mover.unit.id,
        parse_path(options.path, start.hex, start.facing, jump=options.mode is Mode.JUMP),
        facing=options.facing,
        elevation=options.elevation,
        prone=options.prone,
        carrier=mover.boarding.id if mover.boarding else None,
        outside=options.outside,
        story=options.story,
        under_bridge=options.under_bridge,
        leave=options.leave,
    )
    is_bare = replace(order, leave=None) == Move(order.unit) and not options.to
    if options.leave and is_bare and (way := way_off(mover, options.leave, options.mode)):
        return way
    if options.to:
        return find_way(mover, order, options.to, options.mode)
    if options.mode:
        return draft(mover, replace(order, mode=options.mode))
    plan = draft_slowest(mover, order)
    cannot_rise = start.prone and not (order.legs or order.facing) and objection(mover.battle, plan)
    return draft_slowest(mover, replace(order, prone=True)) if cannot_rise else plan


def _make(battle: Battle, plan: MovePlan) -> Reply:
    unit, moved = battle.units[plan.order.unit], queue.move_by_hand(battle, plan)

    def headline(steps: Sequence[Step]) -> str:
        return with_outcome(move_headline(moved), steps, about=unit.name)

    where = {"hex": str(unit.hex) if unit.hex else None, "facing": unit.facing, "mp": moved.mp}
    return battle_reply(battle, headline, data=_data(plan) | where)


def _deploy(battle: Battle, unit: Unit, options: MoveOptions) -> Reply:
    if options.to is None:
        raise Refusal(f"{unit.name} has yet to deploy", "give the hex with to")
    if options.boost or options.leave:
        raise Refusal(f"{unit.name} has yet to deploy", "give boost or leave with its move")
    deploy(battle, unit, options.to, options.facing)
    return _news_of(battle, unit, "is on the map", {"hex": str(unit.hex), "facing": unit.facing})


def _news_of(battle: Battle, unit: Unit, deed: str, data: dict[str, Any]) -> Reply:
    lead = f"{escape(unit.name)} {deed}"
    if unit.audience != EVERYONE and not battle.report.seen_by(BYSTANDER):
        lines = lines_of(battle.report.seen_by(battle.game.actor))
        return unit_reply(unit, Message(headline=lead, lines=lines), data)
    return battle_reply(battle, lambda steps: with_outcome(lead, steps, unit.name), data=data)


def _queue(context: Context, mover: Mover, plan: MovePlan) -> Reply:
    queue.queue_move(Battle(context.game), mover.battle, plan)
    when = f"Only your team knows. It is made when its place comes in turn {mover.battle.turn}."
    message = Message(
        headline=f"Queued: {preview_headline(mover, plan)}",
        lines=[*preview_lines(mover, plan, Foresight(mover).risks_of(plan)), when],
        buttons=[unqueue_button(mover.unit.id)],
    )
    return Reply(private=message, data=_data(plan) | {"queued": True})


async def _preview(context: Context, mover: Mover, plan: MovePlan, *, queued: bool) -> Reply:
    risks = Foresight(mover).risks_of(plan)
    view = preview_view(mover, plan, risks)
    message = Message(
        headline=preview_headline(mover, plan),
        lines=preview_lines(mover, plan, risks),
        buttons=[] if objection(mover.battle, plan) else _go(context, mover, plan, queued=queued),
        files=[await picture(view, "move.png")] if view else [],
    )
    return Reply(private=message, data=_data(plan))


def _go(context: Context, mover: Mover, plan: MovePlan, *, queued: bool) -> list[Button]:
    """The button holds the path itself, so that the move made is the one that was drawn."""
    battle = mover.battle
    if not queued and bars_its_move(battle, battle.units[mover.unit.id]):
        again = {**context.typed, "queue": True}
        ahead = Button(label="Plan ahead", command="unit move", options=again)
        return [ahead] if is_in_sequence(battle.game) else []
    dropped = ("to", "path", "preview")
    options = {name: value for name, value in context.typed.items() if name not in dropped}
    options |= {"mode": plan.order.mode.value, "start": _stance(mover)}
    if path := write_path(plan.order.legs, plan.start.facing):
        options["path"] = path
    label = "Queue" if queued else "Go" if plan.legal else "Go anyway"
    return [Button(label=label, command="unit go", options=options)]


def _stance(mover: Mover) -> str:
    """All that a path depends on, and the turn."""
    start, unit = mover.start, mover.unit
    facts = (
        unit.id,
        mover.battle.turn,
        unit.turn.mp,
        start.facing,
        start.prone,
        *(start.place or ()),
    )
    return " ".join(map(str, facts))


def _data(plan: MovePlan) -> dict[str, Any]:
    return {
        "legal": plan.legal,
        "mp": plan.mp,
        "mode": plan.order.mode,
        "hex": plan.end.hex and str(plan.end.hex),
        "facing": plan.end.facing,
        "path": [str(hex_) for hex_ in plan.hexes],
    }
