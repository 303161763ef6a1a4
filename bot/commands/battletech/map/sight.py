"""`/sight`: whether one place sees another, and what is in the way."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated, NamedTuple

from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.commands.battletech.options import LIVING_UNITS
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.battletech.map.view import SightLine, map_view, surroundings
from bot.render.battletech.sight import sight_lines
from bot.render.pictures import picture
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.targets import unit_or_hex
from rules.battletech.terrain.sight import Viewpoint, line_of_sight, standing_in, viewpoint_of
from rules.battletech.units.paper import KIND_NAMES
from rules.refusal import Refusal

group = Group("sight", "BattleTech: the line of sight between two units or hexes")


class Standing(StrEnum):
    MECH = Kind.MECH
    VEHICLE = Kind.VEHICLE


_Place = Annotated[str, Option("A unit, or a hex like 0808", suggest=LIVING_UNITS)]
_Standing = Annotated[Standing | None, Option("What stands in that hex; a 'Mech if left out")]


class SightOptions(Options):
    attacker: _Place
    target: _Place
    attacker_kind: _Standing = None
    target_kind: _Standing = None


class _End(NamedTuple):
    name: str
    hex: Hex
    viewpoint: Viewpoint


@group.command(lookup=True)
async def sight(context: Context, options: SightOptions) -> Reply:
    battle = Battle(context.game)
    start = _end(battle, options.attacker, options.attacker_kind, "A")
    end = _end(battle, options.target, options.target_kind, "a")
    found = line_of_sight(battle.board, start.viewpoint, end.viewpoint, battle.turn)
    hindering = [*found.screening, *filter(None, [found.cover])]
    line = SightLine(start.hex, end.hex, found.hexes, hindering, found.blocked_at)
    view = replace(map_view(battle, surroundings(battle, [start.hex, end.hex])), line=line)
    visible, distance = found.blocked_by is None, start.hex.distance(end.hex)
    message = Message(
        headline=escape(f"{start.name} {'sees' if visible else 'cannot see'} {end.name}"),
        lines=sight_lines(battle, found, end.viewpoint, distance),
        files=[await picture(view, "sight.png")],
    )
    data = {
        "visible": visible,
        "woods": found.intervening.points,
        "cover": found.cover is not None,
        "divided": found.divided,
        "range": distance,
        "blocked_at": found.blocked_at and str(found.blocked_at),
    }
    return Reply(private=message, data=data)


def _end(battle: Battle, typed: str, standing: Standing | None, article: str) -> _End:
    found = unit_or_hex(battle, typed, None, Battle.find_unit)
    if isinstance(found, Hex):
        kind, hex_ = Kind(standing or Kind.MECH), battle.board.checked(found)
        name = f"{article} {KIND_NAMES[kind]} in {hex_}"
        return _End(name, hex_, standing_in(battle.board, hex_, kind))
    if standing:
        raise Refusal(f"{found.name} is a unit, and has its own height", "leave out its kind")
    if found.hex is None:
        raise Refusal(f"{found.name} is not on the map", "give a hex")
    return _End(found.name, found.hex, viewpoint_of(battle.board, found))
