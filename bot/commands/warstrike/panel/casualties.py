"""The screen on which a defender chooses who fell to the latest attack on a squad."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.menus import Page, paged
from bot.commands.shared.panel import Panel, call, group
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.warstrike.roster import armament, models_listed
from rules.refusal import Refusal
from rules.warstrike.shooting.casualties import other_choices, recent_loss
from rules.warstrike.tactics.standings import may_choose_casualties


class CasualtyDraft(Options):
    squad: Annotated[str | None, Option("Default: the first that has a choice")] = None
    page: Page = 0


@group.button("squad-casualties", lookup=True)
async def casualties(context: Context, options: CasualtyDraft) -> Reply:
    if not (struck := may_choose_casualties(context.game)):
        raise Refusal("None of your squads has casualties to choose")
    squad = next((each for each in struck if each.name == options.squad), struck[0])
    loss = recent_loss(squad)
    panel = Panel(
        context.game,
        f"{escape(squad.name)}: who fell?",
        f"Lost: {models_listed(squad.count(squad.fallen[-loss.count :]))}",
        f"Left: {armament(squad)}",
        back=call("play squad-casualties", squad=squad.name),
    )
    exchanges = (
        Choice(label=kit, options={"lose": ", ".join(f"{n} {each}" for each, n in lost.items())})
        for kit, lost in other_choices(squad, loss).items()
    )
    panel.menu("Lose instead", call("squad casualties", squad=squad.name), exchanges)
    if len(struck) > 1:
        screen = call("play squad-casualties", page=options.page)
        names = (Choice(label=s.name, options={"squad": s.name}, chosen=s is squad) for s in struck)
        panel.menu("Squad", screen, paged(names, options.page, screen))
    panel.back_button()
    return panel.reply()
