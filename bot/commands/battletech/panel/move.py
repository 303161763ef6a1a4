"""The screens of a move: the unit with its reach, and then its path with the way it will face."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Annotated, Any

from bot.base.controls import Call, Choice
from bot.base.markdown import escape, signed
from bot.base.reply import Reply
from bot.commands.battletech.options import AS_HEX, Boosting
from bot.commands.battletech.panel.common import (
    UnitScreen,
    chosen_among,
    name_of,
    offer_hexes,
    offer_ready,
    offer_units,
    shown,
)
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option
from bot.core.panels import HOME
from bot.render.battletech.drive import boost_name
from bot.render.battletech.moves import (
    gait,
    preview_headline,
    preview_lines,
    preview_view,
    reach_lines,
    reach_view,
)
from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.movement.boosts import Boost, boosts_open
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import write_path
from rules.battletech.movement.planning import MovePlan, draft_slowest
from rules.battletech.movement.refusals import ground_words
from rules.battletech.movement.ways.off import way_off
from rules.battletech.movement.ways.reach import Reach, reach_of
from rules.battletech.movement.ways.risks import Foresight
from rules.battletech.scenarios.headings import heading_of
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carrier_of
from rules.battletech.tactics.moves import (
    Merit,
    able_to_move,
    endings,
    free_to_move,
    gained_by_boost,
    good_hexes,
)
from rules.battletech.tactics.units import own_units
from rules.battletech.turn import queue
from rules.battletech.turn.withdrawal import retreat_of
from rules.battletech.units import Mech, Unit, Vehicle
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_MERITS = {
    Merit.OBJECTIVE: "toward the objective",
    Merit.HOMEWARD: "toward home",
    Merit.CLEAR_SHOT: "clear shot",
    Merit.CLOSEST: "closest",
    Merit.COVER: "cover",
    Merit.HARDEST_TO_HIT: "hardest to hit",
    Merit.OUT_OF_SIGHT: "out of sight",
    Merit.FURTHEST: "furthest back",
}


class MoveScreen(UnitScreen):
    queue: Annotated[bool, Option("Plan it ahead")] = False
    to: Annotated[Hex | None, AS_HEX, Option("Where it goes")] = None
    facing: Annotated[Direction | None, Option("The way it ends facing")] = None
    jump: Annotated[bool, Option("Jump, though it could walk")] = False
    boost: Boosting = None
    leaving: Annotated[bool, Option("It goes off the map")] = False
    edge: Annotated[Edge | None, Option("By this edge")] = None

    def link(self, **options: Any) -> Call:
        return call("play move", queue=self.queue or None, **options)


_FIRST = MoveScreen()


@group.button("move", lookup=True)
async def show(context: Context, options: MoveScreen) -> Reply:
    panel = screen(Battle(context.game).unreported(), options)
    return panel.reply() if options.to or options.leaving else shown(panel)


@group.button("eject", lookup=True)
async def eject(context: Context, options: UnitScreen) -> Reply:
    """A screen of its own, so that a slip of the thumb in a menu loses no 'Mech."""
    name = chosen_among(free_to_move(Battle(context.game)), options.unit)
    if name is None:
        raise Refusal("No unit is left to move")
    back = _FIRST.link(unit=name)
    panel = Panel(context.game, f"Eject from {escape(name)}?", back=back)
    panel.lines.append("The 'Mech is lost, and the warrior goes on foot.")
    panel.button("Eject", call("unit eject", unit=name))
    panel.back_button(back)
    return panel.reply()


def screen(battle: Battle, options: MoveScreen = _FIRST) -> Panel:
    units = _to_plan(battle) if options.queue else free_to_move(battle)
    if (name := chosen_among(units, options.unit)) is None:
        panel = Panel(battle.game, "No unit is left to move")
        offer_ready(panel)
        return panel
    if options.queue:
        planned_on = queue.for_its_next_move(battle, units[name])
        mover = _mover(planned_on, planned_on.units[units[name].id], options.boost)
    else:
        mover = _mover(battle, units[name], options.boost)
    back = options.link() if options.queue else HOME
    if mover and options.leaving:
        return _way_off(Panel(battle.game, "", back=back), mover, name, options)
    if mover and options.to:
        return _path(Panel(battle.game, "", back=back), mover, name, options, options.to)
    if mover and mover.boost and mover.start.hex:
        headline = f"Run {escape(name)} with {boost_name(battle.rules, mover.boost)}"
        panel = Panel(battle.game, headline, back=back)
        _offer_reach(panel, mover, name, options, mover.start.hex)
        panel.button("Do without", options.link(unit=name))
        return panel
    panel = Panel(
        battle.game, f"{'Plan a move for' if options.queue else 'Move'} {escape(name)}", back=back
    )
    offer_units(panel, units, name, options.link(), options.page, _whereabouts)
    if mover and mover.start.hex:
        _offer_reach(panel, mover, name, options, mover.start.hex)
        for boost in boosts_open(mover.battle, mover.unit):
            label = "both" if boost is Boost.BOTH else boost_name(battle.rules, boost)
            panel.button(f"Use {label}", options.link(unit=name, boost=boost))
    if not options.queue:
        panel.menu(
            "Something else", call("unit move", unit=name), _others(battle, units[name], mover)
        )
        offer_ready(panel)
    return panel


def _to_plan(battle: Battle) -> dict[str, Unit]:
    """Those with no move in the queue come first."""
    queued = {each.unit for each in queue.known_queue(battle) if isinstance(each.order, Move)}
    return dict(sorted(able_to_move(battle).items(), key=lambda named: named[1].id in queued))


def _mover(battle: Battle, unit: Unit, boost: Boost | None) -> Mover | None:
    """None for a passenger that cannot get off."""
    if boost:
        return Mover(battle, unit, boost=boost)
    try:
        return Mover(battle, unit)
    except Refusal:
        return None


def _whereabouts(unit: Unit) -> str:
    return f"{unit.design.name}, {f'in {unit.hex}' if unit.hex else 'aboard'}"


def _offer_reach(panel: Panel, mover: Mover, name: str, options: MoveScreen, here: Hex) -> None:
    reach = Reach({}, complete=True)
    with suppress(Refusal):  # of a unit that is stuck, or whose thrust is left to the table
        reach = gained_by_boost(mover) if mover.boost else reach_of(mover)
    screen_ = options.link(unit=name, boost=mover.boost)

    def choice(hex_: Hex, merits: str = "") -> Choice:
        way = reach.hexes[hex_]
        facts = f"{gait(mover.unit.kind, way.mode)}, {signed(way.modifier)} to be hit"
        about = f"{facts}; {ground_words(mover.battle.board.ground(hex_))}"
        return Choice(label=f"{hex_}{merits}", description=about, options={"to": str(hex_)})

    good = [
        choice(hex_, f": {' and '.join(_MERITS[merit] for merit in merits[:2])}")
        for hex_, merits in good_hexes(mover, reach).items()
    ]
    if not mover.boost and endings(mover, here):
        deed = "get off" if mover.gets_off else "stand up" if mover.start.prone else "stay or turn"
        good.append(Choice(label=f"{here}: {deed}", options={"to": str(here)}))
    heading = heading_of(mover.battle, mover.unit)
    if heading and heading.edge and way_off(mover, heading.edge, reach=reach):
        good.insert(0, Choice(label=f"Leave by the {heading.edge} edge", options={"leaving": True}))
    elif _touches_an_edge(mover, [here, *reach.hexes]):
        good.append(Choice(label="Leave the map…", options={"leaving": True}))
    if heading and heading.must:
        panel.lines.append(f"⚠ It is crippled, and must head for the {heading.edge} edge.")
    panel.lines += reach_lines(mover, reach)
    panel.menu("Where to", screen_, good)
    offer_hexes(panel, "Any other hex", reach.hexes, options.part, screen_, choice)
    panel.picture(reach_view(mover, reach))


def _path(panel: Panel, mover: Mover, name: str, options: MoveScreen, goal: Hex) -> Panel:
    if not (plans := endings(mover, goal, jump=options.jump)):
        raise Refusal(f"{name} cannot end its move in {goal}")
    plan = next((each for each in plans if each.end.facing is options.facing), plans[0])
    risks, jumps = Foresight(mover).risks_of(plan), plan.order.mode is Mode.JUMP
    panel.headline, panel.lines = preview_headline(mover, plan), preview_lines(mover, plan, risks)
    same = options.link(unit=name, to=str(goal), jump=options.jump or None, boost=mover.boost)
    if len(plans) > 1:
        panel.menu("Facing", same, (_facing(mover, each, chosen=each is plan) for each in plans))
    panel.button("Queue" if options.queue else "Go", _order(name, plan, options), primary=True)
    if options.jump:
        panel.button("Stay on the ground", options.link(unit=name, to=str(goal)))
    elif not (jumps or mover.boost) and goal != mover.start.hex and endings(mover, goal, jump=True):
        panel.button("Jump there", options.link(unit=name, to=str(goal), jump=True))
    panel.back_button(options.link(unit=name, boost=mover.boost))
    panel.picture(preview_view(mover, plan, risks))
    return panel


def _touches_an_edge(mover: Mover, hexes: list[Hex]) -> bool:
    last = mover.battle.board.layout.size
    return bool(last and any(edge.depth_of(hex_, last) == 1 for hex_ in hexes for edge in Edge))


def _way_off(panel: Panel, mover: Mover, name: str, options: MoveScreen) -> Panel:
    """It opens on the edge that the unit is bound for, or else on its own."""
    battle, unit = mover.battle, mover.unit
    plans = {edge: plan for edge in Edge if (plan := way_off(mover, edge))}
    heading = heading_of(battle, unit)
    wanted = (options.edge, heading and heading.edge, retreat_of(battle, unit.team), *plans)
    if edge := next((each for each in wanted if each in plans), None):
        plan = plans[edge]
        risks = Foresight(mover).risks_of(plan)
        panel.headline = preview_headline(mover, plan)
        panel.lines = [*preview_lines(mover, plan, risks), "It cannot come back."]
        edges = [Choice(label=e.title(), options={"edge": e}, chosen=e is edge) for e in plans]
        if len(edges) > 1:
            panel.menu("Edge", options.link(unit=name, leaving=True, boost=mover.boost), edges)
        panel.button("Queue" if options.queue else "Leave", _order(name, plan, options))
        panel.picture(preview_view(mover, plan, risks))
    else:
        panel.headline = f"{escape(name)} cannot get off the map in this move"
    panel.back_button(options.link(unit=name, boost=mover.boost))
    return panel


def _facing(mover: Mover, plan: MovePlan, *, chosen: bool) -> Choice:
    facing, about = plan.end.facing, f"{gait(mover.unit.kind, plan.order.mode)}, {plan.mp} MP"
    return Choice(
        label=f"Face {facing}", description=about, options={"facing": facing}, chosen=chosen
    )


def _order(name: str, plan: MovePlan, options: MoveScreen) -> Call:
    """It holds the path itself, so that the move made is the one that was drawn."""
    order = plan.order
    return call(
        "unit move",
        unit=name,
        path=write_path(order.legs, plan.start.facing) or None,
        mode=order.mode,
        facing=order.facing,
        boost=order.boost,
        leave=order.leave,
        queue=options.queue or None,
    )


def _others(battle: Battle, unit: Unit, mover: Mover | None) -> Iterator[Choice]:
    """What it can do without leaving its hex."""
    if (carrier := carrier_of(battle, unit)) and battle.game.started:
        yield Choice(label="Stay aboard", options={"carrier": name_of(battle, carrier.id)})
    if mover is None or unit.aboard:
        return
    ways: dict[str, dict[str, Any]] = {"Stay down" if unit.prone else "Go prone": {"prone": True}}
    if unit.flies:
        ways |= {"Climb": {"elevation": unit.elevation + 1}, "Land": {"elevation": 0}}
    for label, ending in ways.items():
        plan = draft_slowest(mover, Move(unit.id, **ending))
        if plan.legal and (plan.mp or unit.prone):
            yield Choice(label=label, options=ending)
    if unit.kind in INFANTRY_KINDS:
        yield from _work_of_troops(battle, unit)
    if isinstance(unit, Mech) and unit.can_eject(battle.rules):
        yield Choice(label="Eject", description="The 'Mech is lost", command="play eject")


def _work_of_troops(battle: Battle, troops: Unit) -> Iterator[Choice]:
    for name, other in own_units(battle).items():
        if isinstance(other, Mech | Vehicle) and other.hex == troops.hex:
            for outside in (False, True) if isinstance(other, Vehicle) else (True,):
                order = Move(troops.id, carrier=other.id, outside=outside)
                if draft_slowest(Mover(battle, troops, other), order).legal:
                    options = call("unit move", carrier=name, outside=outside or None).options
                    yield Choice(label=f"{'Ride' if outside else 'Board'} {name}", options=options)
    if troops.hex in known_minefields(battle, battle.game.actor) and not troops.turn.mp:
        yield Choice(
            label="Clear the mines", command="mines clear", options={"hex": str(troops.hex)}
        )
