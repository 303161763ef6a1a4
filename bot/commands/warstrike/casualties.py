"""The buttons with which a defender chooses who fell. Each belongs to one attack."""

from bot.base.controls import Button
from bot.commands.warstrike.replies import label_for
from rules.game import Game
from rules.seats import side_of
from rules.warstrike.shooting.casualties import other_choices, struck_squads
from rules.warstrike.state.squads import Loss, Squad

_MOST_BUTTONS = 10


def casualty_buttons(game: Game, attack: str, *, named: bool = False) -> list[Button]:
    """For every roster squad that this command has cost a model. `attack` is an id for it."""
    struck = [each for each in struck_squads(game) if not side_of(each.team, game.unmanned_teams)]
    named = named or len(struck) > 1
    return [
        button
        for squad in struck
        for button in choice_buttons(attack, squad, squad.fresh_losses[-1], named=named)
    ][:_MOST_BUTTONS]


def choice_buttons(attack: str, squad: Squad, loss: Loss, *, named: bool = False) -> list[Button]:
    # Not a count of attacks: an undo would give the same number to the next one.
    loss.id = loss.id or attack
    return [
        Button(
            label=label_for(squad, f"lose {kit} instead") if named else f"Lose {kit} instead",
            command="squad press-casualties",
            options={
                "squad": squad.name,
                "lose": ", ".join(f"{count} {other}" for other, count in lost.items()),
                "id": loss.id,
            },
        )
        for kit, lost in other_choices(squad, loss).items()
    ][:_MOST_BUTTONS]
