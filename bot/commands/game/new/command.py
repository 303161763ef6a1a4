"""`/game new`: it lays the table, seats its player, and invites the other side."""

from dataclasses import replace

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
from bot.render.teams.set_up import force_lines, wanting_lines
from rules.game import Game
from rules.refusal import Refusal
from rules.seats import viewer_of
from rules.teams import joining
from rules.teams.pings import to_ping
from rules.teams.sides import open_sides, sides_of_battle
from rules.teams.starting import set_up_of


class NewOptions(ForceOptions, DraftOptions):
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
    await draft.lay_out(game, sorted(sides_of_battle(game), key=lambda t: t != game.actor.team)[:2])
    message = _invitation(game, draft)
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


def _invitation(game: Game, draft: Draft) -> Message:
    return Message(
        headline=f"{mention(game.actor.player)} sets up {draft.title}",
        lines=[
            f"**{draft.kind.ground}:** {draft.map}",
            f"**Forces:** {draft.forces}. {draft.force_offers[draft.forces]}.",
        ],
        pings=to_ping(game, (team for team in game.teams if team != game.actor.team)),
    )
