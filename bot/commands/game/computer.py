"""`/game computer`: seating the computer, as an opponent or as a stand-in."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.controls import Button
from bot.base.markdown import mention
from bot.base.reply import JournalOptions, Message, Reply
from bot.commands.game.group import group
from bot.commands.game.invitation import next_buttons
from bot.commands.shared import panel as play
from bot.commands.shared.new_games import game_being_set_up
from bot.commands.shared.panel import Panel, call
from bot.commands.shared.replies import public_reply
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.teams.requests import seat_lines, team_name
from bot.render.teams.set_up import NEEDS_A_SEQUENCE, wanting_lines
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, matching
from rules.seats import people
from rules.teams.ending import check_seated
from rules.teams.joining import MAX_TEAMS
from rules.teams.sides import sides_of_battle
from rules.turn import computer, computer_seat


def _teams(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    return matching(start, sides_of_battle(game))


class ComputerOptions(Options):
    team: Annotated[
        str | None,
        Option(
            "The team that it plays; default: yours", suggest=_teams, max_length=MAX_NAME_LENGTH
        ),
    ] = None
    remove: Annotated[bool, Option("Take it off that team")] = False


@group.command("computer")
async def seat_computer(context: Context, options: ComputerOptions) -> Reply:
    """Have the computer play a team, or stand in for you."""
    game, past = context.game, await context.past()
    team = computer_seat.find_team(game, options.team)
    if options.remove:
        computer_seat.unseat(game, team, past)
        message = Message(headline=f"The computer leaves {team_name(team)}")
    elif team in game.computer_teams and computer.is_resting(game):
        return await watch(context, options)
    else:
        changed_sequence = computer_seat.seat(game, team, past)
        message = _seated(game, team)
        message.lines.extend([NEEDS_A_SEQUENCE] if changed_sequence else [])
    if game_being_set_up(game):
        message.lines.extend(wanting_lines(game))
        message.buttons.extend(next_buttons(game))
    data = {"team": team, "computer": game.computer_teams}
    return Reply(message, data=data, journaling=JournalOptions(final=True))


@group.button("watch")
async def watch(context: Context, options: Options) -> Reply:  # noqa: ARG001
    check_seated(context.game)
    computer.play_on(context.game)
    return public_reply(f"The computer plays turn {context.game.turn}")


def _seated(game: Game, team: str) -> Message:
    if not computer_seat.stands_in(game, team):
        return Message(headline=f"The computer plays {team_name(team)}")
    players = ", ".join(map(mention, people(game.records)[team]))
    back = Button(label="Take over", command="game computer", options={"remove": True})
    return Message(
        headline=f"The computer stands in for {team_name(team)}",
        lines=[f"It plays until {players} gives an order, or taps **Take over**."],
        buttons=[back],
    )


@play.group.button("computer", lookup=True)
async def screen(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """It offers only what needs no approval."""
    game, past = context.game, await context.past()
    panel = Panel(game, "The computer", *seat_lines(game))
    for team in sides_of_battle(game)[:MAX_TEAMS]:
        is_seated = team in game.computer_teams
        if computer_seat.may_change(game, team, past):
            label = f"Take it off {team}" if is_seated else f"Computer plays {team}"
            panel.button(label, call("game computer", team=team, remove=is_seated))
    panel.back_button()
    return panel.reply()
