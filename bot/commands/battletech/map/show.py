"""`/map show`."""

from dataclasses import replace
from typing import Annotated

from bot.base.reply import Message, Reply
from bot.commands.battletech.map.layout import group
from bot.commands.battletech.options import AS_HEX
from bot.core.command import Context
from bot.core.options import Option, Options
from bot.render.battletech.map.view import map_view, surroundings, whole_map
from bot.render.pictures import picture
from rules.audience import BYSTANDER
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.refusal import Refusal


class MapOptions(Options):
    around: Annotated[Hex | None, AS_HEX, Option("Zoom in on a hex, like 0808")] = None
    whole: Annotated[bool, Option("The whole map, not just the action")] = False
    share: Annotated[bool, Option("Post it for all, without anyone's secrets")] = False


@group.command("show", lookup=True)
async def show_map(context: Context, options: MapOptions) -> Reply:
    """Draw the map, as far as you know it."""
    if options.around and options.whole:
        raise Refusal("The map is either zoomed in or whole", "give around or whole, not both")
    battle = Battle(replace(context.game, actor=BYSTANDER) if options.share else context.game)
    area = whole_map(battle) if options.whole else None
    if options.around:
        area = surroundings(battle, [battle.board.checked(options.around)])
    view = map_view(battle, area)
    message = Message(headline=view.title, files=[await picture(view, "map.png")])
    data = {"first": str(view.area.first), "last": str(view.area.last)}
    return Reply(public=message, data=data) if options.share else Reply(private=message, data=data)
