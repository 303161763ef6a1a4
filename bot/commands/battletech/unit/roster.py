"""`/unit`: adding units, and showing them."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any

from bot.base.markdown import counted, escape, sentence_case
from bot.base.reply import Message, Reply
from bot.commands.battletech.library import library, offered
from bot.commands.battletech.options import (
    Carrier,
    Elevation,
    Facing,
    MaybeHex,
    OwnUnit,
    Team,
    UnitName,
)
from bot.commands.battletech.replies import battle_reply, sheet_button, unit_reply
from bot.commands.battletech.unit.group import group
from bot.commands.shared.replies import private_reply
from bot.core.command import Context
from bot.core.options import Noted, Option, Options
from bot.render.battletech.names import spaced
from bot.render.battletech.sheet import words
from bot.render.battletech.sheet.data import sheet_data
from bot.render.battletech.sheet.view import sheet_view
from bot.render.pictures import picture
from rules.audience import EVERYONE
from rules.battletech.design.catalog import catalog
from rules.battletech.editing.by_hand import remove_unit
from rules.battletech.forces.recruits import Listed, Recruit
from rules.battletech.forces.restoring import restore
from rules.battletech.grid.distances import parse_offboard
from rules.battletech.movement.mover import stranded_by
from rules.battletech.ruleset.editions import ruleset_of
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import seat
from rules.battletech.state.roster import add_unit, numbered_name, with_troopers
from rules.battletech.units import Unit
from rules.battletech.units.base import MAX_SKILL
from rules.battletech.value.forces import recruit_value
from rules.battletech.value.teams import known_value
from rules.game import Game
from rules.names import MAX_NAME_LENGTH
from rules.refusal import Refusal


class Deployment(Options):
    name: Annotated[str | None, Option("What to call it", max_length=MAX_NAME_LENGTH)] = None
    team: Team = None
    hex: MaybeHex = None
    facing: Facing = None
    elevation: Elevation = None
    offboard: Annotated[str | None, Option("For a battery, like 10 maps north")] = None
    hidden: Annotated[bool, Option("Known to your team alone, until it acts or is hit")] = False
    gunnery: Annotated[int | None, Option("Gunnery skill", 0, MAX_SKILL)] = None
    piloting: Annotated[int | None, Option("Piloting skill", 0, MAX_SKILL)] = None
    troopers: Annotated[int | None, Option("Size of a platoon or squad", 1, 200)] = None
    carrier: Carrier = None


def _designs(game: Game, start: str, typed: Mapping[str, Any]) -> Iterator[str]:
    """The host's files are not read until one is asked for, so only the catalog's have a value."""
    rules = ruleset_of(game)
    for name in offered(library.matching)(game, start, typed):
        design = catalog().get(name)
        yield Noted(name, str(recruit_value(design, rules))) if design else name


class AddOptions(Deployment):
    design: Annotated[str, Option("A design, like Atlas AS7-D", suggest=_designs)]


class ShowOptions(Options):
    unit: UnitName
    slots: Annotated[bool, Option("List a 'Mech's critical slots too")] = False


class OneUnit(Options):
    unit: OwnUnit


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Add a unit from the catalog or the host's library."""
    recruit = Recruit(design=await library.find(options.design))
    battle = Battle(context.game)
    unit = deploy(battle, recruit, options)
    return unit_reply(unit, welcome(battle, unit), sheet_data(battle, unit))


@group.command("list", lookup=True)
async def list_units(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """List the roster."""
    battle = Battle(context.game)
    units = battle.roster().values()
    lines = []
    totals = {team: known_value(battle, team) for team in dict.fromkeys(u.team for u in units)}
    for team, value in totals.items():
        title = f"Team {escape(team)}" if team else "No team" if any(totals) else "In all"
        lines.append(f"*{title}* · {value}")
        lines += [words.roster_line(battle, unit) for unit in units if unit.team == team]
    lines = lines or ["Add one with `/unit add design:Atlas AS7-D`, or `/unit import` a file."]
    headline = f"{counted(len(units), 'unit')} on the roster"
    points = {team or "": value.points for team, value in totals.items()}
    return private_reply(headline, *lines, data={"units": [u.name for u in units], "bv": points})


@group.command("show", lookup=True)
async def show(context: Context, options: ShowOptions) -> Reply:
    """Show a unit's record sheet."""
    battle = Battle(context.game)
    unit = battle.as_seen(battle.find_unit(options.unit))
    lines = words.sheet_lines(battle, unit, slots=options.slots)
    drawing = await picture(sheet_view(battle, unit), "sheet.png")
    message = Message(headline=escape(unit.name), lines=lines, files=[drawing])
    return Reply(private=message, data=sheet_data(battle, unit))


@group.command("remove")
async def remove(context: Context, options: OneUnit) -> Reply:
    """Take a unit off the roster."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    remove_unit(battle, unit)
    return unit_reply(unit, Message(headline=f"{escape(unit.name)} leaves the roster"))


@group.command("reveal")
async def reveal(context: Context, options: OneUnit) -> Reply:
    """Bring a hidden unit into the open."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    if unit.audience == EVERYONE:
        raise Refusal(f"{unit.name} is not hidden", "/unit list marks those that are")
    battle.reveal(unit)
    return battle_reply(battle, f"{escape(unit.name)} shows itself", [sheet_button(unit)])


def deploy(battle: Battle, recruit: Recruit, options: Deployment) -> Unit:
    """The options overrule what a file says, and a player with a team adds to that team."""
    design, sheet_hexes = recruit.design, battle.rules.artillery.sheet_hexes
    offboard = recruit.offboard if isinstance(recruit, Listed) and not options.hex else None
    if options.troopers and recruit.condition.has_losses:
        raise Refusal(f"{design.name} comes with losses", "leave out troopers")
    if options.carrier and (options.hex or options.offboard or options.elevation):
        raise Refusal(
            "A passenger is where its carrier is", "leave out hex, offboard and elevation"
        )
    carrier = battle.own_unit(options.carrier) if options.carrier else None
    unit = add_unit(
        battle,
        with_troopers(design, options.troopers) if options.troopers else design,
        options.name or (recruit.name and numbered_name(battle, recruit.name)),
        team=options.team or battle.game.actor.team or (carrier.team if carrier else recruit.team),
        hidden=options.hidden,
        hex=options.hex,
        facing=options.facing,
        elevation=options.elevation,
        offboard=parse_offboard(options.offboard, sheet_hexes) if options.offboard else offboard,
        gunnery=recruit.gunnery if options.gunnery is None else options.gunnery,
        piloting=recruit.piloting if options.piloting is None else options.piloting,
    )
    restore(battle, unit, recruit.condition)
    if carrier:
        seat(battle, unit, carrier)
    return unit


def joins(units: Sequence[Unit]) -> str:
    first, teams = units[0], {unit.team for unit in units}
    who = f"{escape(first.name)} joins" if len(units) == 1 else f"{len(units)} units join"
    side = f"team {escape(first.team)}" if first.team and len(teams) == 1 else "the roster"
    return f"{who} {side}{', hidden' if first.audience != EVERYONE else ''}"


def welcome(battle: Battle, unit: Unit, notes: Sequence[str] = ()) -> Message:
    facts = escape(sentence_case(f"{words.description(unit)}, {words.position(battle, unit)}"))
    skills = f"Gunnery {unit.gunnery}, Piloting {unit.piloting}"
    lines = [
        f"{facts}. {skills}",
        *words.loaded_rounds(battle, unit),
        *notes,
        *words.cautions(battle, unit),
    ]
    if terrain := stranded_by(battle, unit):
        lines.append(
            f"⚠ Hex {unit.hex} is closed to it ({spaced(terrain)}); `/unit edit` moves it."
        )
    return Message(headline=joins([unit]), lines=lines, buttons=[sheet_button(unit)])
