"""`/hex`: the terrain of a hex, and its fire."""

from typing import Annotated

from bot.base.reply import Reply
from bot.commands.battletech.options import HexOption, as_list, offer
from bot.commands.shared.replies import private_reply, public_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.battletech.sheet.words import roster_line
from bot.render.battletech.steps.ground import exit_lines, hex_summary, hexes_by_summary
from rules.battletech.editing import painting
from rules.battletech.editing.brush import NO_EXITS, Brush, Mix, parse_exits
from rules.battletech.grid.areas import parse_hexes
from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import MOST_CF, MOST_LEVELS, BuildingType, Terrain
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.smoke import Density, set_smoke
from rules.refusal import Refusal

group = Group("hex", "Terrain and fires")


_TERRAIN = as_list(offer(lambda _: Terrain))
_EXITS = as_list(offer(lambda _: [*Direction, NO_EXITS]))


class SetOptions(Options):
    hex: Annotated[str, Option("Hexes, like 0808 0809, or a rectangle: 0101-0406", max_length=6000)]
    terrain: Annotated[
        str | None,
        Option("Like light-woods, road; +road adds and -road removes", suggest=_TERRAIN),
    ] = None
    burning: Annotated[bool | None, Option("Light it, or put it out")] = None
    cf: Annotated[
        int | None, Option("The Construction Factor of a building or bridge", 1, MOST_CF)
    ] = None
    tf: Annotated[int | None, Option("Total Warfare: the terrain factor left to woods", 1, 999)] = (
        None
    )
    smoke: Annotated[Density | None, Option("Total Warfare: the smoke that hangs there")] = None
    level: Annotated[int | None, Option("The height of the ground", -MOST_LEVELS, MOST_LEVELS)] = (
        None
    )
    depth: Annotated[int | None, Option("The depth of water; 0 drains it", 0, MOST_LEVELS)] = None
    height: Annotated[
        int | None, Option("Levels of a building, a bridge's deck or trees", 0, MOST_LEVELS)
    ] = None
    building: Annotated[BuildingType | None, Option("A building of this type")] = None
    exits: Annotated[
        str | None,
        Option("Where a road, bridge or building leads, if not to its neighbors", suggest=_EXITS),
    ] = None


class ShowOptions(Options):
    hex: HexOption


@group.command("set")
async def set_hex(context: Context, options: SetOptions) -> Reply:
    """Set the terrain of one hex or many, or light or douse them."""
    if not options.model_dump(exclude={"hex"}, exclude_none=True):
        raise Refusal("Say what to set: terrain, level, depth, height, burning or another option")
    battle = Battle(context.game)
    hexes = parse_hexes(options.hex)
    brush = Brush(
        terrain=Mix.parse(options.terrain) if options.terrain else None,
        exits=parse_exits(options.exits) if options.exits else None,
        **options.model_dump(include={"level", "depth", "building", "height", "cf"}),
    )
    painting.set_hexes(battle, hexes, brush, burning=options.burning, tf=options.tf)
    if options.smoke:
        set_smoke(battle, hexes, options.smoke)
    if len(hexes) == 1:
        (hex_,) = hexes
        return public_reply(f"Hex {hex_}: {hex_summary(battle, hex_)}", *exit_lines(battle, hex_))
    return public_reply(f"{len(hexes):,} hexes are set", *hexes_by_summary(battle, hexes))


@group.command("show", lookup=True)
async def show_hex(context: Context, options: ShowOptions) -> Reply:
    """Show what is in a hex."""
    battle = Battle(context.game)
    hex_ = battle.board.checked(options.hex)
    ground = battle.board.ground(hex_)
    mines = known_minefields(battle, battle.game.actor).get(hex_, 0)
    units = [unit for unit in battle.roster().values() if unit.hex == hex_]
    lines = [
        *exit_lines(battle, hex_),
        *([f"A {mines}-point minefield"] if mines else []),
        *(roster_line(battle, unit) for unit in units),
    ]
    data = {
        "terrain": ", ".join(ground.terrain),
        "level": ground.level,
        "depth": ground.depth,
        "height": ground.height,
        "building": ground.building and ground.building.type,
        "exits": ground.exits,
        "burning": battle.board.fire(hex_) is not None,
        "smoke": battle.board.smoke(hex_, battle.turn) > 0,
        "cf": ground.cf or (ground.bridge.cf if ground.bridge else 0),
        "tf": battle.board.tf(hex_),
        "minefield": mines,
        "units": [unit.name for unit in units],
    }
    return private_reply(f"Hex {hex_}: {hex_summary(battle, hex_)}", *lines, data=data)
