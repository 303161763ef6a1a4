"""The buttons by which a public message leads a set-up on to its start."""

from bot.base.controls import Button
from bot.commands.shared.new_games import game_being_set_up
from rules.audience import BYSTANDER
from rules.game import Game
from rules.teams import starting
from rules.teams.joining import MAX_TEAMS
from rules.teams.sides import USUAL_SIDES, open_sides, sides_without_force


def start_button(game: Game) -> Button:
    table = starting.public_digest(game)
    return Button(label="Start", command="game agree", options={"table": table}, primary=True)


def next_buttons(game: Game) -> list[Button]:
    """A seat for each side that has no player, then the forces, and then the start."""
    buttons = [
        Button(label=f"Join {team}", command="game sit", options={"team": team}, primary=True)
        for team in open_sides(game)[:MAX_TEAMS]
    ]
    buttons += [
        Button(label=f"Computer plays {team}", command="game computer", options={"team": team})
        for team in open_sides(game)[: len(USUAL_SIDES)]
    ]
    if (bare := sides_without_force(game)) and (kind := game_being_set_up(game)):
        options = {"game": kind.title}
        buttons.append(Button(label="Your force", command="play new force", options=options))
        buttons += [
            Button(
                label=f"Force for {team}",
                command="play new force",
                options=options | {"team": team},
            )
            for team in game.unmanned_teams
            if team in bare
        ]
    elif game.seated_teams and starting.all_are_commanded(game, BYSTANDER):
        buttons.append(start_button(game))
    return [*buttons, Button(label="Play", command="play")]
