"""One squad's screen: the ways to fire side by side, its moves, and its other actions."""

from collections.abc import Iterator
from itertools import islice

from bot.base.controls import MAX_CHOICES, Blank, Choice
from bot.base.markdown import counted, escape
from bot.base.reply import Reply
from bot.commands.shared.menus import Page, paged
from bot.commands.shared.panel import Panel, call, group
from bot.commands.warstrike.panel.drafts import Aiming, fire_choice, squad_in_hand, squad_screen
from bot.commands.warstrike.panel.move import offer_moves
from bot.commands.warstrike.panel.scene import PICTURE, Scene
from bot.core.command import Context
from bot.render.warstrike import tactics as words
from bot.render.warstrike.tabletop.words import sighting
from rules.game import Game
from rules.warstrike.assault.rounds import FightInPlay
from rules.warstrike.morale.activation import must_test
from rules.warstrike.ruleset.terms import Action, inches, named
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import firings, paces, plain_actions
from rules.warstrike.tactics.close_combat import possible_assault, possible_assaults, ways_to_fight
from rules.warstrike.tactics.moves import reach_of
from rules.warstrike.tactics.targets import engage, range_bands, targets
from rules.warstrike.tactics.ways_to_fire import can_fire_held, ways_to_fire

_WAYS_LISTED = 6
_RANGE = Blank(option="range", label="Inches to the target")


class SquadOptions(Aiming):
    page: Page = 0


@group.button("squad", lookup=True)
async def show_squad(context: Context, options: SquadOptions) -> Reply:
    game, scene = context.game, Scene(context.game)
    squad = squad_in_hand(game, options.squad)
    headline = f"{escape(squad.name)}: {words.progress(squad)}"
    panel = Panel(game, headline, words.strength(squad), back=squad_screen(squad))
    if must_test(squad):
        panel.lines.append("It must pass a leadership test first.")
    _offer_held_volleys(panel, squad)
    target = _offer_fire(panel, scene, squad, options)
    reach = reach_of(game, squad) if paces(game, squad) else {}
    if reach:
        offer_moves(panel, squad, reach)
    panel.menu("Other actions", call("squad act", squad=squad.name), _others(game, squad, target))
    panel.back_button()
    panel.picture(scene.view(reach) if squad.position else None, PICTURE)
    return panel.reply()


def _offer_held_volleys(panel: Panel, squad: Squad) -> None:
    if not (held := held_orders(panel.game, squad)):
        return
    panel.lines.append(f"It holds {counted(len(held), 'volley')}, to roll with the next.")
    if can_fire_held(panel.game, squad):
        panel.button("Fire what is held", call("squad fire", squad=squad.name))
    panel.button("Drop what is held", call("squad cancel", squad=squad.name))


def _offer_fire(panel: Panel, scene: Scene, squad: Squad, options: SquadOptions) -> Squad | None:
    """Returns the target that the screen is about."""
    game = panel.game
    found = [target.engagement for target in targets(game, squad)]
    if not found:
        panel.lines += ["It has no target in range and in sight."] if firings(game, squad) else []
        return None
    chosen = next((each for each in found if each.target.name == options.target), found[0])
    target = chosen.target
    panel.lines.append(f"Target: {scene.name(target)}, {_about(chosen)}")
    if squad.position or options.range is not None:
        _offer_ways(panel, engage(game, squad, target, options.range))
    else:
        panel.lines.append("Choose the range to see the ways to fire.")
    if not squad.position:
        _offer_ranges(panel, squad, target, options.range)
    if len(found) > 1:
        choices = (
            Choice(
                label=scene.label(each.target),
                description=_about(each),
                options={"target": each.target.name},
                chosen=each is chosen,
            )
            for each in found
        )
        shown = paged(choices, options.page, squad_screen(squad, target=target.name))
        panel.menu("Target", squad_screen(squad, page=options.page), shown)
    return target


def _about(engagement: Engagement) -> str:
    seen = f"; {sighting(engagement)}" if engagement.sight else ""
    return words.strength(engagement.target) + seen


def _offer_ways(panel: Panel, engagement: Engagement) -> None:
    squad, ways = engagement.squad, ways_to_fire(panel.game, engagement)
    if not ways:
        panel.lines.append("No model is free to fire at that range.")
        return
    panel.lines.append("Mean kills:")
    panel.lines += [
        f"`{way.odds.mean:.2f}` {escape(words.way_name(way))}" for way in ways[:_WAYS_LISTED]
    ]
    panel.menu("Fire", call("shoot", squad=squad.name), map(fire_choice, ways))
    if len(squad.models) > 1:
        aim = {"squad": squad.name, "target": engagement.target.name}
        panel.button("Split fire", call("play squad-split", **aim, range=engagement.order.range))


def _offer_ranges(panel: Panel, squad: Squad, target: Squad, chosen: float | None) -> None:
    screen = squad_screen(squad, target=target.name)
    bands = (
        Choice(label=f"Up to {inches(end)}", options={"range": end}, chosen=end == chosen)
        for end in range_bands(panel.game, squad, target)
    )
    panel.menu("Range", screen, bands)
    panel.button("Type the range", screen, form=[_RANGE])


def _others(game: Game, squad: Squad, target: Squad | None) -> Iterator[Choice]:
    for fight in islice(_assaults(game, squad, target), MAX_CHOICES - len(Action)):
        means = [words.kills(way.mean) for way in ways_to_fight(fight, squad)]
        yield Choice(
            label=f"Assault {fight.defender.name}",
            description=f"{means[0]} in its first round" if means else "",
            command="assault",
            options={"target": fight.defender.name},
        )
    for action in plain_actions(game, squad):
        meaning = words.PLAIN_ACTIONS[action]
        yield Choice(label=named(action), description=meaning, options={"action": action})


def _assaults(game: Game, squad: Squad, target: Squad | None) -> Iterator[FightInPlay]:
    """With no tabletop any enemy may be near, so the chosen target leads a list that may be cut."""
    if first := target and not squad.position and possible_assault(game, squad, target):
        yield first
    yield from (f for f in possible_assaults(game, squad) if not first or f.defender is not target)
