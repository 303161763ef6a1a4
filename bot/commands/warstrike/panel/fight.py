"""The reaction and the close combat: defensive fire, the ways to fight a round, and withdrawing."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.menus import Page, paged
from bot.commands.shared.panel import Panel, call, group
from bot.commands.warstrike.assault import AssaultStep
from bot.commands.warstrike.panel.scene import PICTURE, Scene
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.warstrike import tactics as words
from rules.game import Game
from rules.refusal import Refusal
from rules.settings import is_in_sequence
from rules.warstrike.tactics.close_combat import FightChoices, fight_choices


class FightOptions(Options):
    id: Annotated[str | None, Option("Of the fight; default: the first", max_length=500)] = None
    page: Page = 0


@group.button("squad-fight", lookup=True)
async def show_fight(context: Context, options: FightOptions) -> Reply:
    if not any(fight_choices(context.game)):
        raise Refusal("No close combat waits for you")
    panel = fight_screen(context.game, options.id, options.page)
    panel.back_button()
    return panel.reply()


def fight_screen(game: Game, fight_id: str | None = None, page: int = 0) -> Panel:
    if not (fights := list(fight_choices(game))):
        return Panel(game, "Close combat", "You have no choice to make in it.")
    chosen = next((each for each in fights if each.fight.record.id == fight_id), fights[0])
    fight, scene = chosen.fight, Scene(game)
    panel = Panel(
        game,
        "Defensive fire" if chosen.defenses else f"Close combat, round {fight.round}",
        f"{scene.name(fight.attacker)}, {words.strength(fight.attacker)}",
        f"assaults {scene.name(fight.defender)}, {words.strength(fight.defender)}",
        back=call("play" if is_in_sequence(game) else "play squad-fight"),
    )
    _offer_choices(panel, chosen)
    if len(fights) > 1:
        others = (
            Choice(
                label=f"{each.fight.attacker.name} on {each.fight.defender.name}",
                options={"id": each.fight.record.id},
                chosen=each is chosen,
            )
            for each in fights
        )
        screen = call("play squad-fight", page=page)
        panel.menu("Assault", screen, paged(others, page, screen))
    panel.picture(scene.view() if fight.attacker.position else None, PICTURE)
    return panel


def _offer_choices(panel: Panel, choices: FightChoices) -> None:
    fight = choices.fight
    sides = {"squad": fight.due.name, "target": fight.waiting.name}
    defenses = [
        Choice(
            label=f"{words.kills(odds.mean)}: {odds.way}",
            description=words.way_notes(odds),
            options={"overload": odds.engagement.order.overload},
        )
        for odds in choices.defenses
    ]
    panel.menu(
        "Defensive fire", call("assault", **sides, step=AssaultStep.DEFENSIVE_FIRE), defenses
    )
    rounds = [
        Choice(
            label=f"{words.kills(way.mean)}: {words.round_name(way)}",
            options=call("assault", contact=way.contact, overload=way.overload or None).options,
        )
        for way in choices.rounds
    ]
    panel.menu("Fight", call("assault", **sides), rounds)
    for squad, offered in ((fight.defender, defenses), (fight.next_to_fight, rounds)):
        if offered:
            panel.lines += [f"{escape(squad.name)} can make:", *(f"- {c.label}" for c in offered)]
    if choices.may_withdraw:
        panel.button("Withdraw", call("assault", **sides, step=AssaultStep.WITHDRAW))
