"""Split fire: a part of a squad holds a volley, which is rolled with that of the rest."""

from typing import Annotated

from bot.base.controls import Choice
from bot.base.markdown import escape
from bot.base.reply import Reply
from bot.commands.shared.panel import Panel, call, group
from bot.commands.warstrike.panel.drafts import Aiming, fire_choice, squad_in_hand, squad_screen
from bot.core.command import Context
from bot.core.options import Option
from rules.warstrike.ruleset.terms import Firing, named
from rules.warstrike.state.roster import find_squad
from rules.warstrike.tactics.allowance import firings
from rules.warstrike.tactics.targets import engage
from rules.warstrike.tactics.ways_to_fire import ways_to_split


class SplitOptions(Aiming):
    target: Annotated[str, Option("Of the volley to hold")]
    action: Annotated[Firing | None, Option("Default: the first that it can take")] = None


@group.button("squad-split", lookup=True)
async def split(context: Context, options: SplitOptions) -> Reply:
    game = context.game
    squad, target = squad_in_hand(game, options.squad), find_squad(game, options.target)
    aim = {"target": target.name, "range": options.range}
    headline = f"{escape(squad.name)}: split fire at {escape(target.name)}"
    panel = Panel(game, headline, back=squad_screen(squad, **aim))
    actions, engagement = firings(game, squad), engage(game, squad, target, options.range)
    firing = options.action if options.action in actions else next(iter(actions), None)
    if len(actions) > 1:
        choices = (
            Choice(label=named(each), options={"action": each}, chosen=each is firing)
            for each in actions
        )
        panel.menu("Action", call("play squad-split", squad=squad.name, **aim), choices)
    if ways := ways_to_split(game, engagement, firing) if firing else []:
        panel.lines.append("Choose who fires at this target. The rest then choose their own.")
        hold = call("shoot", squad=squad.name, more=True)
        panel.menu("Hold a volley", hold, map(fire_choice, ways))
    else:
        panel.lines.append("No part of the squad can hold such a volley.")
    panel.back_button(squad_screen(squad, **aim))
    return panel.reply()
