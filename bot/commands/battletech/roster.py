"""`/unit`, first part: who is on the roster."""

from typing import Annotated

from bot.commands.battletech.options import (
    Elevation,
    Facing,
    Gunnery,
    MaybeHex,
    Team,
    UnitName,
    offer,
)
from bot.commands.battletech.pictures import picture
from bot.commands.battletech.recount import sheet_button
from bot.commands.telling import announce, whisper
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Upload
from bot.core.reply import Message, Reply
from bot.render.battletech import sheet
from bot.render.pictures.sheet_view import sheet_view
from bot.render.text import counted, escape, sentence_case
from rules.battletech.battle import Battle
from rules.battletech.catalog import catalog
from rules.battletech.corrections import MAX_SKILL
from rules.battletech.designs import Design
from rules.battletech.distances import parse_offboard
from rules.battletech.files import read_design
from rules.battletech.roster import add_unit, with_troopers
from rules.battletech.upkeep import remove_unit
from rules.names import MAX_NAME_LENGTH, find

group = Group("unit", "BattleTech units and their record sheets")


class Deployment(Options):
    name: Annotated[str | None, Option("What to call it", max_length=MAX_NAME_LENGTH)] = None
    team: Team = None
    hex: MaybeHex = None
    facing: Facing = None
    elevation: Elevation = None
    offboard: Annotated[str | None, Option("For a battery, like 10 maps north")] = None
    gunnery: Gunnery = None
    piloting: Annotated[int | None, Option("Piloting skill", 0, MAX_SKILL)] = None
    troopers: Annotated[int | None, Option("Size of a platoon or squad", 1, 200)] = None


class AddOptions(Deployment):
    design: Annotated[
        str, Option("From the catalog, like Atlas AS7-D", suggest=offer(lambda _: catalog()))
    ]


class ImportOptions(Deployment):
    file: Annotated[Upload, Option("A MegaMek .mtf or .blk file")]


class ShowOptions(Options):
    unit: UnitName
    slots: Annotated[bool, Option("List a 'Mech's critical slots too")] = False


class RemoveOptions(Options):
    unit: UnitName


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Add a unit from the built-in catalog."""
    way_out = "pick from the suggestions, or use /unit import with its MegaMek file"
    return _deploy(context, find(options.design, catalog(), "design", way_out), options)


@group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Add a unit from a MegaMek file."""
    return _deploy(context, read_design(options.file.content), options)


@group.command("list", lookup=True)
async def list_units(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """List the roster."""
    battle = Battle(context.game)
    units = battle.roster().values()
    lines = []
    teams = dict.fromkeys(unit.team for unit in units)
    for team in teams:
        lines += [f"*Team {escape(team)}*" if team else "*No team*"] * any(teams)
        lines += [sheet.roster_line(battle, unit) for unit in units if unit.team == team]
    lines = lines or ["Add one with `/unit add design:Atlas AS7-D`, or `/unit import` a file."]
    headline = f"{counted(len(units), 'unit')} on the roster"
    return whisper(headline, *lines, data={"units": [unit.name for unit in units]})


@group.command("show", lookup=True)
async def show(context: Context, options: ShowOptions) -> Reply:
    """Show a unit's record sheet."""
    battle = Battle(context.game)
    unit = battle.find_unit(options.unit)
    lines = sheet.sheet_lines(battle, unit, slots=options.slots)
    drawing = await picture(sheet_view(battle, unit), "sheet.png")
    message = Message(headline=escape(unit.name), lines=lines, files=[drawing])
    return Reply(private=message, data=sheet.sheet_data(unit))


@group.command("remove")
async def remove(context: Context, options: RemoveOptions) -> Reply:
    """Take a unit off the roster."""
    battle = Battle(context.game)
    unit = battle.find_unit(options.unit)
    remove_unit(battle, unit)
    return announce(f"{escape(unit.name)} leaves the roster")


def _deploy(context: Context, design: Design, options: Deployment) -> Reply:
    battle = Battle(context.game)
    sheet_hexes = battle.rules.artillery.sheet_hexes
    unit = add_unit(
        battle,
        with_troopers(design, options.troopers) if options.troopers else design,
        options.name,
        team=options.team,
        hex=options.hex,
        facing=options.facing,
        elevation=options.elevation,
        offboard=parse_offboard(options.offboard, sheet_hexes) if options.offboard else None,
        gunnery=options.gunnery,
        piloting=options.piloting,
    )
    side = f"team {escape(unit.team)}" if unit.team else "the roster"
    facts = sentence_case(f"{sheet.description(unit)}, {sheet.whereabouts(unit)}")
    message = Message(
        headline=f"{escape(unit.name)} joins {side}",
        lines=[f"{facts}. Gunnery {unit.gunnery}, Piloting {unit.piloting}", *sheet.cautions(unit)],
        buttons=[sheet_button(unit)],
    )
    return Reply(message, data=sheet.sheet_data(unit))
