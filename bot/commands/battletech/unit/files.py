"""`/unit`: forces in from files, and out to them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from bot.base.markdown import counted, escape
from bot.base.reply import File, Message, Reply
from bot.base.worker import offload
from bot.commands.battletech.library import library
from bot.commands.battletech.options import Team
from bot.commands.battletech.replies import unit_reply
from bot.commands.battletech.unit.group import group
from bot.commands.battletech.unit.roster import Deployment, deploy, joins, welcome
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.battletech.sheet import words
from bot.render.battletech.sheet.data import sheet_data
from rules.battletech.forces.design_index import DesignIndex
from rules.battletech.forces.mul_writer import write_mul
from rules.battletech.forces.recruits import Listed
from rules.battletech.forces.restoring import reseat
from rules.battletech.forces.roster_file import write_roster
from rules.battletech.forces.uploads import Force, assemble, name_of, read_upload
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.names import listed
from rules.refusal import Refusal, quote
from rules.seats import same_team

_FOR_ONE_UNIT = ("name", "hex", "elevation", "troopers")


class Format(StrEnum):
    MUL = "mul"
    ROSTER = "roster"


class ImportOptions(Deployment):
    file: Annotated[Upload, Option("A .mtf, .blk, .mul, .zip or roster file")]


class ExportOptions(Options):
    format: Annotated[Format, Option("mul for MegaMek; roster for another channel")] = Format.MUL
    team: Team = None


@group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Add a unit or a whole force from a file."""
    battle = Battle(context.game)
    force = await _read_force(battle, options.file.content)
    _check_options(force, options)
    units = [deploy(battle, recruit, options) for recruit in force.recruits]
    notes = [f"⚠ {escape(note)}" for note in force.notes]
    if on_foot := [escape(unit.name) for unit in reseat(battle, units, force.recruits)]:
        notes.append(f"⚠ Left outside a carrier that cannot take them: {listed(on_foot)}.")
    data = {"units": [unit.name for unit in units], "missing": force.missing}
    if len(units) == 1:
        (unit,) = units
        return unit_reply(unit, welcome(battle, unit, notes), sheet_data(battle, unit) | data)
    lines = [*notes, *(line for unit in units for line in _roll_call(battle, unit))]
    return unit_reply(units[0], Message(headline=joins(units), lines=lines), data)


@group.command("export", lookup=True)
async def export(context: Context, options: ExportOptions) -> Reply:
    """Save a force with its damage, for MegaMek or the next battle."""
    battle = Battle(context.game)
    units = [battle.as_seen(unit) for unit in _force_of(battle, options.team)]
    if options.format is Format.MUL:
        file = File(name="force.mul", content=write_mul(units))
        advice = "It names designs without holding them. `format:roster` holds them too."
    else:
        file = File(name="roster.json", content=write_roster(units))
        advice = "Send it to `/unit import` in another channel."
    headline = f"{counted(len(units), 'unit')}, with crews and damage"
    message = Message(headline=headline, lines=[advice], files=[file])
    return Reply(private=message, data={"units": [unit.name for unit in units]})


async def _read_force(battle: Battle, content: bytes) -> Force:
    upload = await offload(read_upload, content)
    if not upload.entries:
        return Force(upload.recruits)
    upload = replace(upload, renames=library.renames | upload.renames)
    in_library = await library.find_all(upload.wanted(), upload.renames)
    fielded = DesignIndex((name_of(unit.design), unit.design) for unit in battle.roster().values())
    known = {
        name: found + fielded.named(name, upload.renames) for name, found in in_library.items()
    }
    return await offload(assemble, upload, known)


def _check_options(force: Force, options: ImportOptions) -> None:
    given = options.model_fields_set
    if len(force.recruits) > 1 and (single := [name for name in _FOR_ONE_UNIT if name in given]):
        raise Refusal(
            f"That file has {len(force.recruits)} units",
            f"leave out {listed(single)}, and use /unit edit on each afterward",
        )
    hidden = [each for each in force.recruits if isinstance(each, Listed) and each.hidden]
    if hidden and "hidden" not in given:
        raise Refusal(
            f"That force list marks {hidden[0].design.name} as hidden",
            "add hidden:true and then /unit reveal those in the open, or hidden:false to show "
            "them all",
        )


def _roll_call(battle: Battle, unit: Unit) -> Iterator[str]:
    yield f"{words.roster_line(battle, unit)}, skills {unit.gunnery}/{unit.piloting}"
    yield from (f"- {caution}" for caution in words.cautions(battle, unit))


def _force_of(battle: Battle, typed: str | None) -> Sequence[Unit]:
    """The team that was named, or else the caller's, or else every unit that they know of."""
    team = typed or battle.game.actor.team
    units = [u for u in battle.roster().values() if team is None or same_team(u.team, team)]
    if not units:
        whose = f"Team {quote(team)}" if team else "The roster"
        raise Refusal(f"{whose} has no units to export", "/unit list shows who has")
    return units
