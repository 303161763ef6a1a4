"""`/squad`: the WarStrike roster."""

from dataclasses import replace
from typing import Annotated

from bot.base.markdown import counted, escape
from bot.base.reply import File, Reply
from bot.commands.shared.replies import private_reply
from bot.commands.warstrike import suggest
from bot.commands.warstrike.options import Elevation, OneSquad
from bot.commands.warstrike.replies import squad_data, squad_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Upload
from bot.render.warstrike.roster import (
    armament,
    changes_between,
    squad_line,
    squad_sheet,
    stat_line,
    weapon_line,
)
from rules.names import listed
from rules.refusal import Refusal
from rules.warstrike.corrections import Correction, correct
from rules.warstrike.files.importing import import_roster
from rules.warstrike.ruleset.statlines import STATS_EXAMPLE
from rules.warstrike.ruleset.terms import MAX_MARKERS, MAX_MODELS, Action, Visibility
from rules.warstrike.shooting import split_fire
from rules.warstrike.state import roster
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.fights import Ending, leave_fights
from rules.warstrike.state.tabletop import OFF, place

group = Group("squad", "WarStrike: this channel's squads")

Team = Annotated[str | None, Option("The side that it fights on", suggest=suggest.teams)]
Weapons = Annotated[
    str | None,
    Option("Like 8 Laser rifle, 2 Plasma rifle; a bare name arms all", suggest=suggest.weapons),
]
StatLine = Annotated[str | None, Option(f"Stats to change, like {STATS_EXAMPLE}")]
Stabilized = Annotated[bool | None, Option("It can fire in full on an Advance")]


class AddOptions(Options):
    name: Annotated[str, Option("What to call it")]
    profile: Annotated[
        str | None, Option("An invented sample to start from", suggest=suggest.profiles)
    ] = None
    models: Annotated[int | None, Option("How many models it has", 1, MAX_MODELS)] = None
    weapons: Weapons = None
    stats: StatLine = None
    stabilized: Stabilized = None
    team: Team = None
    at: Annotated[str | None, Option("Its point on the tabletop, in inches, like 9,12")] = None
    elevation: Elevation = None


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Put a squad on the roster."""
    game = context.game
    described = options.model_dump(include={"profile", "models", "weapons", "stats"})
    squad = roster.build_squad(game, options.name, **described)
    squad.stabilized = bool(options.stabilized)
    roster.add_squad(game, squad, options.team)
    place(game, squad, options.at, options.elevation)
    headline = f"{escape(squad.name)} joins with {counted(len(squad.models), 'model')}"
    return squad_reply(
        game, headline, lines=squad_sheet(squad, ruleset_of(game)), data=squad_data(squad)
    )


class ImportOptions(Options):
    file: Annotated[Upload, Option("A CSV or TOML file of squads and weapons")]
    team: Team = None


@group.command("import")
async def import_file(context: Context, options: ImportOptions) -> Reply:
    """Add the squads and weapons of a CSV or TOML file."""
    imported = import_roster(context.game, options.file.name, options.file.content, options.team)
    counts = {"squad": len(imported.squads), "weapon": len(imported.weapons)}
    lines = [weapon_line(weapon) for weapon in imported.weapons]
    for squad in imported.squads:
        lines += [squad_line(squad), f"- {armament(squad)}"]
        lines.append(f"- `{stat_line(squad.stats)}`{' Stabilized' if squad.stabilized else ''}")
    reply = squad_reply(
        context.game,
        f"Imported {listed([counted(count, what) for what, count in counts.items() if count])}",
        lines=lines,
        data={
            "squads": [squad_data(squad) for squad in imported.squads],
            "weapons": [weapon.model_dump(mode="json") for weapon in imported.weapons],
        },
    )
    return replace(reply, attachments=[File(name=options.file.name, content=options.file.content)])


@group.command("list", lookup=True)
async def list_squads(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show every squad in a line."""
    squads = roster.squads(context.game)
    lines = [squad_line(squad) for squad in squads.values()]
    hint = "Add one with `/squad add name:Line profile:Guard`."
    return private_reply(
        counted(len(squads), "squad"), *lines or [hint], data={"squads": list(squads)}
    )


@group.command("show", lookup=True)
async def show(context: Context, options: OneSquad) -> Reply:
    """Show a squad's stats, weapons and condition."""
    squad = roster.find_squad(context.game, options.squad)
    headline = f"{escape(squad.name)}: {counted(len(squad.models), 'model')}"
    return private_reply(
        headline, *squad_sheet(squad, ruleset_of(context.game)), data=squad_data(squad)
    )


class EditOptions(OneSquad):
    markers: Annotated[int | None, Option("Suppression markers", 0, MAX_MARKERS)] = None
    models: Annotated[int | None, Option("Models left standing", 0, MAX_MODELS)] = None
    visibility: Annotated[Visibility | None, Option("How well it can be seen")] = None
    cover: Annotated[bool | None, Option("It is in hard cover")] = None
    gone_to_ground: Annotated[bool | None, Option("It has Gone To Ground")] = None
    leader: Annotated[bool | None, Option("It still has its leader")] = None
    hits: Annotated[int | None, Option("Hits toward its next marker", 0, 99)] = None
    action: Annotated[Action | None, Option("The action that it last took")] = None
    acted: Annotated[bool | None, Option("It has had its action in this turn")] = None
    weapons: Weapons = None
    stats: StatLine = None
    stabilized: Stabilized = None
    team: Team = None
    at: Annotated[str | None, Option(f"Its point on the tabletop, like 9,12, or {OFF}")] = None
    elevation: Elevation = None


@group.command("edit")
async def edit(context: Context, options: EditOptions) -> Reply:
    """Correct a squad, or say where it stands. Nothing is rolled."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    given = options.model_dump(exclude={"squad"}, exclude_none=True)
    if not given:
        raise Refusal("There is nothing to change", "add an option such as markers or cover")
    game.ask_in_play("edit a squad")
    before = squad.model_copy(deep=True)
    correct(game, squad, Correction(**given))
    changes = changes_between(before, squad)
    headline = f"{escape(squad.name)} is {'changed' if changes else 'already so'}"
    return squad_reply(game, headline, lines=changes, data=squad_data(squad))


@group.command("remove")
async def remove(context: Context, options: OneSquad) -> Reply:
    """Take a squad off the roster."""
    squad = roster.own_squad(context.game, options.squad)
    split_fire.forget_squad(context.game, squad)
    leave_fights(context.game, squad, Ending.REMOVED)
    roster.remove_squad(context.game, squad)
    return squad_reply(context.game, f"{escape(squad.name)} leaves the roster")
