"""Moves that are yet to be made: a preview, a way that the bot found, and a unit's reach."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.base.markdown import counted, escape, signed
from bot.render.battletech.drive import boost_offer, boost_risks
from bot.render.battletech.map.view import MapView, Path, Reachable, map_view, surroundings
from bot.render.battletech.names import perch_words
from bot.render.report import describe
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.boosts import boosts_open
from rules.battletech.movement.hazards import HazardKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.planning import MovePlan
from rules.battletech.movement.ways.finding import WayFound
from rules.battletech.movement.ways.reach import Reach
from rules.battletech.movement.ways.risks import Peril, Risk
from rules.battletech.terrain.perches import perch_in
from rules.battletech.units.this_turn import Mode
from rules.names import listed

_PERILS = {
    Peril.MINES: "a minefield",
    Peril.FIRE: "fire",
    Peril.COLLAPSE: "a collapse under its weight",
}
_ROLLS = {
    HazardKind.PULLING_FREE: "to pull free",
    HazardKind.STANDING_UP: "to stand up",
    HazardKind.SKID: "against a skid",
    HazardKind.SIDESLIP: "against a sideslip",
    HazardKind.LEAVING_BUILDING: "to leave the building",
    HazardKind.BUILDING: "to enter the building",
    HazardKind.RUBBLE: "for rubble",
    HazardKind.WATER: "for water",
    HazardKind.SWAMP: "for swamp",
    HazardKind.JETS: "to land on its jets",
    HazardKind.DAMAGE: "for its damage",
}
_DRIVING = {Mode.WALK: "cruise", Mode.RUN: "flank"}
_MOST_RISKS = 8


@describe.register
def _(step: WayFound) -> str:
    return "\n".join([*_way(step.hexes, "Its plan: by way of"), *_risks(step.risks)])


def gait(kind: Kind, mode: Mode) -> str:
    if kind is Kind.FIGHTER:
        return "move"
    return _DRIVING.get(mode, mode) if kind in (Kind.VEHICLE, Kind.VTOL) else mode


def preview_headline(mover: Mover, plan: MovePlan) -> str:
    name, end = escape(mover.unit.name), plan.end.hex
    if plan.barred:
        return f"{name} cannot make that move"
    if edge := plan.order.leave:
        return f"{name} {'can' if plan.legal else 'cannot legally'} leave by the {edge} edge"
    if end == plan.start.hex and not plan.hexes:
        return f"{name} would stay in {end or 'place'}"
    if not plan.legal:
        return f"{name} cannot legally get to {end}"
    return f"{name} can {gait(mover.unit.kind, plan.order.mode)} to {end}"


def preview_lines(mover: Mover, plan: MovePlan, risks: Sequence[Risk]) -> list[str]:
    faults = [plan.barred] if plan.barred else [breach.refusal for breach in plan.breaches]
    lines = [f"⚠ {escape(str(fault))}" for fault in faults]
    if plan.barred:
        return [*lines, *([f"It gets as far as {plan.end.hex}."] if plan.hexes else [])]
    lines += [_cost(mover, plan), *_way(plan.hexes)]
    if plan.mp:
        own = mover.modifier_incurred(plan.order.mode)
        earned = mover.modifier_earned(plan.order.mode, plan.end.hexes, plan.end.elevation)
        lines.append(f"{signed(earned)} to be hit, {signed(own)} to its own attacks")
    boosting = boost_risks(mover.battle, mover.unit, plan.order.boost) if plan.order.boost else []
    return [*lines, *([*boosting, *_risks(risks)] or ["No known risk"])]


def preview_view(mover: Mover, plan: MovePlan, risks: Sequence[Risk]) -> MapView | None:
    """None for a unit that is not on the map, and does not come onto it."""
    hexes = [hex_ for hex_ in (plan.start.hex, *plan.hexes) if hex_]
    if not hexes:
        return None
    path = Path(
        hexes=hexes,
        facing=None if plan.mobility.troops else plan.end.facing,
        mode=plan.order.mode,
        risky=list(dict.fromkeys(risk.hex for risk in risks if risk.hex)),
        legal=plan.legal,
    )
    return replace(_view_of(mover, hexes), path=path)


def reach_headline(mover: Mover, reach: Reach) -> str:
    name = escape(mover.unit.name)
    if not reach.hexes:
        return f"{name} cannot leave {mover.start.hex} this turn"
    return f"{name} can reach {counted(len(reach.hexes), 'hex', 'hexes')}"


def reach_lines(mover: Mover, reach: Reach) -> list[str]:
    lines: list[str] = []
    for mode, hexes in Counter(each.mode for each in reach.hexes.values()).items():
        best = max(each.modifier for each in reach.hexes.values() if each.mode is mode)
        how = f"{gait(mover.unit.kind, mode).capitalize()} ({mover.mobility(mode).allowance} MP)"
        many = f"{hexes} more" if lines else counted(hexes, "hex", "hexes")
        lines.append(f"{how}: {many}, up to {signed(best)}")
    if reach.hexes:
        lines.append("*The numbers are its modifier to be hit.*")
    battle, unit = mover.battle, mover.unit
    if mover.boost:
        lines += boost_risks(battle, unit, mover.boost)
    else:
        lines += (boost_offer(battle, unit, boost) for boost in boosts_open(battle, unit))
    if spent := mover.unit.turn.mp:
        lines.append(f"It has spent {spent} MP this turn.")
    if not reach.complete:
        lines.append("It can go further still. `/unit move` with `to` finds the way.")
    return lines


def reach_view(mover: Mover, reach: Reach) -> MapView:
    assert mover.start.hex
    hexes = {hex_: Reachable(each.mode, each.modifier) for hex_, each in reach.hexes.items()}
    return replace(_view_of(mover, [mover.start.hex, *hexes]), reach=hexes)


def _view_of(mover: Mover, hexes: Sequence[Hex]) -> MapView:
    return map_view(mover.battle, surroundings(mover.battle, hexes))


def _cost(mover: Mover, plan: MovePlan) -> str:
    end, mobility = plan.end, plan.mobility
    left = "" if plan.allowed is None else f" of {max(plan.allowed - mover.unit.turn.mp, 0)}"
    ground = mover.battle.board.ground(end.hex)
    perch = perch_in(ground, end.elevation, end.story, under=end.under_bridge)
    parts = [
        f"{plan.mp}{left} MP",
        "" if mobility.troops else f"facing {end.facing}",
        f"at elevation {end.elevation}" if end.elevation else "landed" if mobility.flies else "",
        perch_words(perch, end.story),
        "prone" if end.prone else "",
    ]
    return ", ".join(filter(None, parts))


def _way(hexes: Sequence[Hex], lead: str = "By way of") -> list[str]:
    return [f"{lead} {listed([*map(str, hexes[:-1])])}"] if len(hexes) > 1 else []


def _risks(risks: Sequence[Risk]) -> list[str]:
    lines = [f"- {f'{risk.hex}: ' if risk.hex else ''}{_risk(risk)}" for risk in risks]
    if len(lines) > _MOST_RISKS:
        lines[_MOST_RISKS - 1 :] = [f"- {len(lines) - _MOST_RISKS + 1} more"]
    return ["It risks:", *lines] if lines else []


def _risk(risk: Risk) -> str:
    what = risk.what
    if isinstance(what, Peril):
        return _PERILS[what]
    if what.certain:
        return "sticking fast, with no roll"
    return f"a roll{f' at {signed(what.modifier)}' if what.modifier else ''} {_ROLLS[what.kind]}"
