"""`/tabletop`: the table that WarStrike's squads stand on."""

from typing import Annotated

from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.commands.warstrike import suggest
from bot.commands.warstrike.replies import feature_data, show_button, squad_reply, tabletop_data
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.warstrike.tabletop.words import feature_line, table_size
from rules.names import find
from rules.warstrike import table_setup
from rules.warstrike.ground.layouts import FeatureOrder, layouts
from rules.warstrike.ground.terrain import MAX_HEIGHT, MAX_SIDE, MIN_SIDE
from rules.warstrike.ruleset.terms import Terrain

group = Group("tabletop", "WarStrike: a table in inches, to move and measure on")


class SizeOptions(Options):
    width: Annotated[int, Option("Inches from west to east", MIN_SIDE, MAX_SIDE)]
    depth: Annotated[int, Option("Inches from south to north", MIN_SIDE, MAX_SIDE)]


@group.command("size")
async def size(context: Context, options: SizeOptions) -> Reply:
    """Set the size of the table. What is on it stays."""
    table = table_setup.resize(context.game, options.width, options.depth)
    headline = f"The tabletop is {table_size(table)}"
    return squad_reply(context.game, headline, [show_button()], data=tabletop_data(table))


class LayoutOptions(Options):
    name: Annotated[str, Option("A ready layout, like Farmland", suggest=suggest.layouts)]


@group.command("layout")
async def layout(context: Context, options: LayoutOptions) -> Reply:
    """Replace the table and its terrain with a ready layout."""
    name = find(options.name, list(layouts()), "layout")
    table = table_setup.use_layout(context.game, layouts()[name])
    pieces = counted(len(table.features), "piece")
    return squad_reply(
        context.game,
        f"{name}: {layouts()[name].about}",
        [show_button()],
        lines=[f"{table_size(table)}, with {pieces} of terrain. Opposite edges are alike."],
        data=tabletop_data(table),
    )


class AddOptions(Options):
    kind: Annotated[Terrain, Option("What to add")]
    at: Annotated[str, Option("Its center or, for a wall, one end, like 9,12")]
    size: Annotated[str | None, Option("Inches of width and depth, like 10x6")] = None
    to: Annotated[str | None, Option("A wall's other end, like 15,12")] = None
    height: Annotated[
        float | None, Option('Inches; a wall of 1" can be seen over', 0, MAX_HEIGHT)
    ] = None


@group.command("add")
async def add(context: Context, options: AddOptions) -> Reply:
    """Add a hill, woods, ruins or a wall."""
    feature = table_setup.add_feature(context.game, FeatureOrder(**options.model_dump()))
    headline = f"Added {feature_line(feature)}"
    return squad_reply(context.game, headline, [show_button()], data=feature_data(feature))


class RemoveOptions(Options):
    terrain: Annotated[str, Option("Its letter or name, like Hill A", suggest=suggest.features)]


@group.command("remove")
async def remove(context: Context, options: RemoveOptions) -> Reply:
    """Take one piece of terrain away."""
    feature = table_setup.remove_feature(context.game, options.terrain)
    headline = f"Removed {feature_line(feature)}"
    return squad_reply(context.game, headline, [show_button()], data=feature_data(feature))


@group.command("clear")
async def clear(context: Context, options: Options) -> Reply:  # noqa: ARG001
    """Put the table away, and go back to typing ranges."""
    table_setup.put_away(context.game)
    lines = ["The squads stay on the roster, and `/shoot` needs `range` again."]
    return squad_reply(context.game, "The tabletop is put away", lines=lines)
