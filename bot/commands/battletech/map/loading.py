"""`/map load` and `/map generate`."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated

from pydantic import BeforeValidator

from bot.base.controls import Button
from bot.base.markdown import escape
from bot.base.reply import Message, Reply
from bot.base.worker import offload
from bot.commands.battletech.library import LibraryFile, library, offered, read_sheet
from bot.commands.battletech.map.layout import group
from bot.commands.battletech.options import offer
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.battletech.map.view import map_view, whole_map
from bot.render.battletech.steps.maps import loading_notes
from bot.render.pictures import picture
from rules.audience import BYSTANDER
from rules.battletech.editing.loading import load_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps import generator
from rules.battletech.maps.board_file import board_name, read_board
from rules.battletech.maps.hex_map import BLANK_MAP, HexMap
from rules.battletech.maps.places import FIRST, Beside, Place, parse_place, parse_sheets, places
from rules.battletech.maps.sheets import LaidSheet, join
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import SHEET
from rules.names import MAX_NAME_LENGTH, find, listed
from rules.refusal import Refusal

_MOST_SEED = 999_999_999
_SHORT_SEEDS = 100_000  # those that the bot picks, which are easy to pass on


def _places(battle: Battle) -> list[str]:
    board = battle.board
    sheets = places(board.map or BLANK_MAP, board.last)
    return [*Beside, *(str(area.first) for area in sheets)]


class LoadOptions(Options):
    name: Annotated[
        str | None, Option("A sheet, like Rolling Hills", suggest=offered(library.boards_matching))
    ] = None
    file: Annotated[Upload | None, Option("A .board file from MegaMek")] = None
    at: Annotated[
        Place | None,
        BeforeValidator(parse_place),
        Option("Join it to the map: east, south, or where its 0101 goes", suggest=offer(_places)),
    ] = None
    rotate: Annotated[bool, Option("Turn it upside down")] = False


class GenerateOptions(Options):
    kind: Annotated[
        str, Option("Like hills, river or town", suggest=offer(lambda _: generator.landscapes()))
    ] = next(iter(generator.landscapes()))
    sheets: Annotated[
        Hex,
        BeforeValidator(lambda text: parse_sheets(text, SHEET)),
        Option("How many mapsheets, like 2, or across and down, like 1x2"),
    ] = Hex(1, 1)
    seed: Annotated[int | None, Option("The same seed makes the same map", 0, _MOST_SEED)] = None


@group.command("load")
async def load(context: Context, options: LoadOptions) -> Reply:
    """Lay a mapsheet on the table, or join one to the map."""
    battle = Battle(context.game)
    name, source = _source(options)
    layout = battle.board.layout
    down = (options.at and layout.map) or BLANK_MAP
    laid = await offload(_lay, source, options.rotate, options.at or FIRST, down, layout.size)
    turned = ", turned," if options.rotate else ""
    what = f"joins the map at {laid.area.first}" if options.at else "is loaded"
    reply = await _loaded(battle, laid, f"{escape(name)}{turned} {what}", joined=bool(options.at))
    return _shown_to_approvers(reply)


@group.command("generate")
async def generate(context: Context, options: GenerateOptions) -> Reply:
    """Make a map that is fair to both sides."""
    kind = find(options.kind, list(generator.landscapes()), "kind of map")
    # A command starts again after each job of a worker's, and must then ask for the same map.
    picked = zlib.crc32(context.interaction.encode()) % _SHORT_SEEDS
    seed = picked if options.seed is None else options.seed
    laid = await offload(generator.generate, generator.Recipe(kind, options.sheets, SHEET, seed))
    again = {name: value for name, value in context.typed.items() if name != "seed"}
    another = Button(label="Another", command="map generate", options=again)
    headline = f"A new map: {kind}, seed {seed}"
    reply = await _loaded(Battle(context.game), laid, headline, buttons=[another])
    reply.data.update(kind=kind, seed=seed)
    return reply if options.seed is None else _shown_to_approvers(reply)


def _source(options: LoadOptions) -> tuple[str, bytes | LibraryFile]:
    if options.file and options.name:
        raise Refusal("A sheet comes from a file or by its name", "give file or name, not both")
    if options.file:
        return board_name(options.file.name)[:MAX_NAME_LENGTH], options.file.content
    if not options.name:
        sheets = listed(library.own_sheets, "or")
        raise Refusal("Say which sheet to load", f"give a .board file, or the name {sheets}")
    return library.find_board(options.name)


def _lay(
    source: bytes | LibraryFile, rotate: bool, place: Place, down: HexMap, last: Hex | None
) -> LaidSheet:
    sheet = read_board(source) if isinstance(source, bytes) else read_sheet(source)
    return join(sheet.half_turned() if rotate else sheet, place, down, last)


async def _loaded(
    battle: Battle,
    laid: LaidSheet,
    headline: str,
    *,
    joined: bool = False,
    buttons: Sequence[Button] = (),
) -> Reply:
    unmodeled = load_map(battle, laid, joined=joined)
    in_public = Battle(replace(battle.game, actor=BYSTANDER))
    message = Message(
        headline=headline,
        lines=list(loading_notes(in_public, laid, unmodeled)),
        buttons=list(buttons),
        files=[await picture(map_view(in_public, whole_map(in_public)), "map.png")],
    )
    columns, rows = battle.board.last
    data = {"columns": columns, "rows": rows, "unmodeled": [what.name for what in unmodeled]}
    return Reply(public=message, data=data)


def _shown_to_approvers(reply: Reply) -> Reply:
    assert reply.public
    return replace(reply, attachments=reply.public.files)
