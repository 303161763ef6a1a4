"""A team's own force: picked from the catalog, or uploaded."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any

from bot.base.controls import Blank, Choice
from bot.base.markdown import counted, escape, sentence_case
from bot.base.reply import Message, Reply
from bot.commands.game.group import group
from bot.commands.game.invitation import next_buttons
from bot.commands.game.new.draft import GameOption, find_game
from bot.commands.shared import panel as play
from bot.commands.shared.new_games import NewGame
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Option, Options, Upload
from bot.render.teams.requests import team_name
from bot.render.teams.set_up import force_lines, wanting_lines
from rules.audience import EVERYONE
from rules.game import Game
from rules.names import find, listed, matching, split_list
from rules.refusal import Refusal
from rules.seats import same_team
from rules.system import systems
from rules.teams.sides import is_setting_up
from rules.teams.starting import set_up_of

MAX_PICKED = 12  # at a time


def _in_catalog(kind: NewGame) -> list[str]:
    return [name for shelf in kind.catalog().values() for name in shelf]


def _suggest(_: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    before, comma, last = start.rpartition(",")
    found = matching(last, _in_catalog(find_game(typed.get("game"))))
    return [f"{before}{comma and ', '}{name}" for name in found]


class PickOptions(Options):
    game: GameOption = None
    units: Annotated[
        str | None,
        Option("Your own force, as a list from the catalog", suggest=_suggest, max_length=600),
    ] = None

    def picked(self, kind: NewGame) -> list[str]:
        names = [find(name, _in_catalog(kind), "catalog entry") for name in split_list(self.units)]
        if len(names) > MAX_PICKED:
            raise Refusal(f"That is more than {MAX_PICKED} picks", "add the rest afterward")
        return names


class ForceOptions(PickOptions):
    file: Annotated[Upload | None, Option("Your own force, from a file")] = None


class TeamOptions(Options):
    team: Annotated[str | None, Option("One that the computer plays, if not your own")] = None

    def owner(self, game: Game) -> Game:
        """The game as the team that gets the force sees it."""
        if self.team is None:
            return game
        game.check_may_command(self.team, "That force")
        return game.acting_for(game.team_for(self.team))


class MusterOptions(ForceOptions, TeamOptions):
    pass


class ShelfOptions(PickOptions, TeamOptions):
    shelf: Annotated[str | None, Option("The part of the catalog to offer")] = None


@play.group.button("new force", lookup=True)
async def force(context: Context, options: ShelfOptions) -> Reply:
    """Picks gather on the panel, so that two teams can choose at once."""
    game, kind = options.owner(context.game), find_game(options.game)
    _check_may_bring(game, kind)
    own, picked = _own_pieces(game, kind), options.picked(kind)
    whose = {"game": kind.title, "team": options.team}
    panel = Panel(
        context.game,
        f"The force of {team_name(game.actor.team or '')}",
        *force_lines(game, set_up_of(game)),
    )
    _offer_catalog(panel, kind, options, picked)
    removals = (Choice(label=name, **dict(kind.removal(name))) for name in own)
    panel.menu("Remove", call("play"), removals)
    if picked:
        panel.lines.append(f"**To add:** {escape(listed(picked))}")
        adding = call("game muster", **whose, units=options.units)
        panel.button(f"Add {counted(len(picked), 'pick')}", adding, primary=True)
        panel.button("Clear", call("play new force", **whose, shelf=options.shelf))
    if options.team is None:
        kind.offer_forces(panel)
    upload = Blank(option="file", label="Your force", hint=kind.file_kinds, is_file=True)
    panel.button("Upload", call("game muster", **whose), form=[upload])
    panel.back_button()
    return panel.reply()


@group.button("muster", in_game=True)
async def muster(context: Context, options: MusterOptions) -> Reply:
    game = options.owner(context.game)
    notes = await bring(replace(context, game=game), find_game(options.game), options)
    message = Message(
        headline=sentence_case(f"{team_name(game.actor.team or '')} brings a force"),
        lines=[*notes, *force_lines(game, set_up_of(game)), *wanting_lines(game)],
        buttons=next_buttons(game),
    )
    return Reply(message)


async def bring(context: Context, kind: NewGame, options: ForceOptions) -> list[str]:
    """Add to the force of the actor's team. Returns what the import says of a file."""
    _check_may_bring(context.game, kind)
    picked = options.picked(kind)
    if not (picked or options.file):
        raise Refusal("There is nothing to add", "pick from the catalog, or send a file")
    kind.recruit(context.game, picked)
    imported = (await kind.upload(context, options.file)).public if options.file else None
    return imported.lines if imported else []


def _check_may_bring(game: Game, kind: NewGame) -> None:
    if not (is_setting_up(game) and kind.has_map(game)):
        raise Refusal(f"No game of {kind.title} is being set up", "/play shows how things stand")
    if not game.actor.team:
        raise Refusal("A force is a team's, and you are on none", "join one first")


def _own_pieces(game: Game, kind: NewGame) -> list[str]:
    pieces = (p for system in systems() if system.name == kind.name for p in system.pieces(game))
    return [p.name for p in pieces if p.audience == EVERYONE and same_team(p.team, game.actor.team)]


def _offer_catalog(panel: Panel, kind: NewGame, options: ShelfOptions, picked: list[str]) -> None:
    shelves = kind.catalog()
    shelf = options.shelf or next(iter(shelves))
    again = call(
        "play new force",
        game=kind.title,
        team=options.team,
        shelf=shelf,
        units=", ".join(picked) or None,
    )
    if len(shelves) > 1:
        names = (Choice(label=n, options={"shelf": n}, chosen=n == shelf) for n in shelves)
        panel.menu("Kind", again, names)
    entries = (
        Choice(label=name, description=about, options={"units": ", ".join([*picked, name])})
        for name, about in find(shelf, shelves, "kind").items()
    )
    if len(picked) < MAX_PICKED:
        panel.menu("Pick from the catalog", again, entries)
