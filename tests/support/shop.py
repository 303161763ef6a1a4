"""A panel with a menu and forms, which no change to a real screen can move."""

from typing import Annotated

from bot.base.controls import Blank, Choice
from bot.base.reply import Reply
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context, Group
from bot.core.options import Option, Options, Upload

shop = Group("shop", "A panel")


class Basket(Options):
    fruit: Annotated[str, Option("What is in it")] = "nothing"
    file: Annotated[Upload | None, Option("A list")] = None


@shop.command(lookup=True)
async def browse(context: Context, options: Basket) -> Reply:
    held = options.file.content.decode() if options.file else options.fruit
    panel = Panel(context.game, f"You hold {held}", back=call("shop", fruit=held))
    fruits = [Choice(label=name, options={"fruit": name}) for name in ("fig", "plum")]
    panel.menu("Fruit", call("shop"), fruits, many=True)
    panel.button("Other", call("shop"), form=[Blank(option="fruit", label="Its name")])
    panel.button("List", call("shop"), form=[Blank(option="file", label="A file", is_file=True)])
    panel.button("Buy", call("unit add", design="Locust"))
    return panel.reply()
