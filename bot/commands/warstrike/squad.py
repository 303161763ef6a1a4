"""`/squad`: the WarStrike roster, and what a squad does besides `/shoot` and `/assault`."""

from collections import Counter
from typing import Annotated, Any

from bot.commands.telling import announce, whisper
from bot.commands.warstrike import suggest
from bot.commands.warstrike.replies import MAX_LIST_LENGTH, relate
from bot.commands.warstrike.shoot import open_fire
from bot.commands.warstrike.volley import Fighter, Officer
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Rolling, Upload
from bot.core.reply import Reply
from bot.render.text import counted, escape
from bot.render.warstrike.roster import (
    action_taken,
    armament,
    changes_between,
    squad_line,
    squad_sheet,
    stat_line,
    weapon_line,
)
from rules.names import listed
from rules.refusal import Refusal
from rules.warstrike import assault, declarations, roster
from rules.warstrike.activation import activate
from rules.warstrike.armory import ruleset_of
from rules.warstrike.casualties import choose_casualties
from rules.warstrike.corrections import Correction, correct
from rules.warstrike.importing import import_roster
from rules.warstrike.leadership import Purpose, roll_leadership
from rules.warstrike.squads import Squad
from rules.warstrike.statlines import STATS_EXAMPLE
from rules.warstrike.terms import MAX_MARKERS, MAX_MODELS, Action, Visibility

group = Group("squad", "WarStrike: this channel's squads")

Named = Annotated[str, Option("A roster squad", suggest=suggest.squads)]
Team = Annotated[str | None, Option("The side that it fights on", suggest=suggest.teams)]
Weapons = Annotated[
    str | None,
    Option("Like 8 Laser rifle, 2 Plasma rifle; a bare name arms all", suggest=suggest.weapons),
]
StatLine = Annotated[str | None, Option(f"Stats to change, like {STATS_EXAMPLE}")]
Stabilized = Annotated[bool | None, Option("It can fire in full on an Advance")]


class OneSquad(Options):
    squad: Named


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


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Put a squad on the roster."""
    game = context.game
    described = options.model_dump(include={"profile", "models", "weapons", "stats"})
    squad = roster.muster(game, options.name, **described)
    squad.stabilized = bool(options.stabilized)
    roster.enlist(game, squad, options.team)
    headline = f"{escape(squad.name)} joins with {counted(len(squad.models), 'model')}"
    return relate(game, headline, lines=squad_sheet(squad, ruleset_of(game)), data=_data(squad))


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
    return relate(
        context.game,
        f"Imported {listed([counted(count, what) for what, count in counts.items() if count])}",
        lines=lines,
        data={
            "squads": [_data(squad) for squad in imported.squads],
            "weapons": [weapon.model_dump(mode="json") for weapon in imported.weapons],
        },
    )


@group.command("list", lookup=True)
async def list_squads(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Show every squad in a line."""
    squads = roster.squads(context.game)
    lines = [squad_line(squad) for squad in squads.values()]
    hint = "Add one with `/squad add name:Line profile:Guard`."
    return whisper(counted(len(squads), "squad"), *lines or [hint], data={"squads": list(squads)})


@group.command("show", lookup=True)
async def show(context: Context, options: OneSquad) -> Reply:
    """Show a squad's stats, weapons and condition."""
    squad = roster.find_squad(context.game, options.squad)
    headline = f"{escape(squad.name)}: {counted(len(squad.models), 'model')}"
    return whisper(headline, *squad_sheet(squad, ruleset_of(context.game)), data=_data(squad))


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


@group.command("edit")
async def edit(context: Context, options: EditOptions) -> Reply:
    """Correct a squad, or say where it stands. Nothing is rolled."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    given = options.model_dump(exclude={"squad"}, exclude_none=True)
    if not given:
        raise Refusal("There is nothing to change; add an option such as markers or cover.")
    game.ask_in_play("edit a squad")
    before = squad.model_copy(deep=True)
    correct(game, squad, Correction(**given))
    changes = changes_between(before, squad)
    headline = f"{escape(squad.name)} is {'changed' if changes else 'already so'}"
    return announce(headline, *changes, data=_data(squad))


@group.command("remove")
async def remove(context: Context, options: OneSquad) -> Reply:
    """Take a squad off the roster."""
    squad = roster.own_squad(context.game, options.squad)
    declarations.drop(context.game, squad)
    assault.leave_fights(context.game, squad)
    roster.discharge(context.game, squad)
    return announce(f"{escape(squad.name)} leaves the roster")


class ActOptions(OneSquad, Rolling):
    action: Annotated[Action, Option("What it does")]
    officer: Officer = None


@group.command("act")
async def act(context: Context, options: ActOptions) -> Reply:
    """Take an action without shooting."""
    game = context.game
    squad = roster.own_squad(game, options.squad)
    if declarations.held_orders(game, squad):
        raise Refusal(f"{squad.name} holds a volley; use /squad fire or /squad cancel first.")
    acts = activate(game, squad, options.action, options.officer)
    outcome = action_taken(squad, options.action) if acts else "fails its test and falls back"
    return relate(game, f"{escape(squad.name)} {outcome}", data=_data(squad))


class LeadershipOptions(Rolling):
    squad: Fighter
    officer: Officer = None


@group.command("test")
async def take_test(context: Context, options: LeadershipOptions) -> Reply:
    """Take a leadership test that removes no markers."""
    squad = roster.own_or_paper(context.game, options.squad)
    roster.check_standing(squad)
    passed = roll_leadership(context.game, squad, Purpose.OTHER, options.officer) > 0
    headline = f"{escape(squad.name)} {'passes' if passed else 'fails'} its leadership test"
    return relate(context.game, headline, data={"passed": passed})


class CasualtyOptions(OneSquad):
    lose: Annotated[
        str,
        Option("Who falls, like 1 Plasma rifle", suggest=suggest.kits, max_length=MAX_LIST_LENGTH),
    ]


@group.command("casualties")
async def casualties(context: Context, options: CasualtyOptions) -> Reply:
    """Choose which models fell to the latest attack."""
    squad = roster.own_squad(context.game, options.squad)
    choose_casualties(context.game, squad, options.lose)
    return relate(context.game, f"{escape(squad.name)} chooses its casualties", data=_data(squad))


class HeldOptions(Options):
    squad: Fighter


class FireOptions(HeldOptions, Rolling):
    pass


@group.command("fire")
async def fire(context: Context, options: FireOptions) -> Reply:
    """Roll the volleys that a squad holds."""
    return open_fire(context.game, roster.own_or_paper(context.game, options.squad))


@group.command("cancel")
async def cancel(context: Context, options: HeldOptions) -> Reply:
    """Drop the volleys that a squad holds."""
    squad = roster.own_or_paper(context.game, options.squad)
    declarations.cancel(context.game, squad)
    return announce(f"{escape(squad.name)} drops the volleys that it held")


def _data(squad: Squad) -> dict[str, Any]:
    return {
        **squad.model_dump(mode="json", exclude={"fallen", "fresh_losses", "paper"}),
        "models": len(squad.models),
        "weapons": dict(Counter(name for model in squad.models for name in model)),
    }
