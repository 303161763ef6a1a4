"""`/game new`: it lays the table, seats its player, and invites the other side."""

from dataclasses import replace
from enum import StrEnum
from typing import Annotated

from bot.base.controls import Button
from bot.base.markdown import mention
from bot.base.reply import JournalOptions, Message, Reply, Sketch
from bot.commands.game.group import group
from bot.commands.game.invitation import next_buttons
from bot.commands.game.new.draft import OWN_FORCES, Draft, DraftOptions
from bot.commands.game.new.forces import ForceOptions, bring
from bot.commands.game.new.menus import menus
from bot.commands.game.new.table import is_in_use, make_room
from bot.core.command import Context
from bot.core.options import Option
from bot.render.teams.requests import team_name
from bot.render.teams.set_up import NEEDS_A_SEQUENCE, force_lines, wanting_lines
from rules.game import Game
from rules.refusal import Refusal
from rules.seats import viewer_of
from rules.settings import Sequence
from rules.teams import joining
from rules.teams.pings import to_ping
from rules.teams.sides import open_sides, sides_of_battle
from rules.teams.starting import set_up_of
from rules.turn import computer_seat


class Opponent(StrEnum):
    PLAYER = "player"
    COMPUTER = "computer"


class NewOptions(ForceOptions, DraftOptions):
    opponent: Annotated[
        Opponent | None, Option("Who plays the other side; default: whoever does now")
    ] = None

    @property
    def is_blank(self) -> bool:
        return not self.model_fields_set


@group.command("new", lookup_if="is_blank")
async def new(context: Context, options: NewOptions) -> Reply:
    """Set a battle up by menus or, with any option, at once."""
    if options.is_blank:
        return await menus(context, options)
    draft, replaces = _draft(context.game, options), is_in_use(context.game)
    await make_room(context)
    game = await _seated(context)
    teams = sorted(sides_of_battle(game), key=lambda team: team != game.actor.team)[:2]
    await _seat_opponent(replace(context, game=game), teams, options.opponent)
    if is_overruled := draft.sequence == Sequence.FREE and bool(game.computer_teams):
        draft = replace(draft, sequence=Sequence.ALTERNATING)
    await draft.lay_out(game, teams)
    message = _invitation(game, draft)
    message.lines.extend(f"The computer plays {team_name(team)}." for team in game.computer_teams)
    message.lines.extend([NEEDS_A_SEQUENCE] if is_overruled else [])
    if options.units or options.file:
        message.lines.extend(await bring(replace(context, game=game), draft.kind, options))
    message.lines.extend([*force_lines(game, set_up_of(game)), *wanting_lines(game)])
    undo = Button(label="Undo", command="undo this", options={"action": context.interaction})
    message.buttons.extend([*next_buttons(game), undo])
    message.sketches.append(Sketch(draft.kind.view(game), "map.png"))
    return Reply(message, data=dict(draft.options), journaling=JournalOptions(replaces=replaces))


def _draft(game: Game, options: NewOptions) -> Draft:
    draft = Draft.of(game, options)
    if not (options.units or options.file):
        return draft
    if options.forces and draft.forces != OWN_FORCES:
        raise Refusal("A ready-made pair is even as it is", "leave out forces, or units and file")
    return replace(draft, forces=OWN_FORCES)


async def _seated(context: Context) -> Game:
    """The game as its player sees it, once they have taken an open side if they had no seat."""
    game = context.game
    if not (game.actor.team or game.actor.sees_all) and (sides := open_sides(game)):
        joining.join(game, sides[0], await context.past())
    return replace(game, actor=viewer_of(game.records, game.actor.player))


async def _seat_opponent(context: Context, teams: list[str], opponent: Opponent | None) -> None:
    game = context.game
    team = next((each for each in teams if each in game.unmanned_teams), teams[-1])
    if opponent is Opponent.PLAYER and team in game.computer_teams:
        computer_seat.unseat(game, team, await context.past())
    elif opponent is Opponent.COMPUTER and team not in game.computer_teams:
        if team in game.seated_teams:
            raise Refusal(
                f"Team {team} has a player", "they must /game leave, or use another channel"
            )
        computer_seat.seat(game, team, await context.past())


def _invitation(game: Game, draft: Draft) -> Message:
    return Message(
        headline=f"{mention(game.actor.player)} sets up {draft.title}",
        lines=[
            f"**{draft.kind.ground}:** {draft.map}",
            f"**Forces:** {draft.forces}. {draft.force_offers[draft.forces]}.",
        ],
        pings=to_ping(game, (team for team in game.teams if team != game.actor.team)),
    )
