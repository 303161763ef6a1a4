"""What BattleTech's screens share: choosing a unit or any hex, and the buttons that end them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated

from bot.base.controls import MAX_CHOICES, Call, Choice
from bot.base.reply import Reply
from bot.commands.shared.menus import Page, paged
from bot.commands.shared.panel import Panel
from bot.core.options import Option, Options
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.turn.waiting import is_awaited

_PART = MAX_CHOICES - 1  # hexes in one part of a long list, beside the way back to the parts
MOST_HEXES = _PART * MAX_CHOICES


class UnitScreen(Options):
    unit: Annotated[str | None, Option("The unit that is being given orders")] = None
    page: Page = 0
    part: Annotated[int | None, Option("The part of a long list of hexes", 0, MAX_CHOICES)] = None


def chosen_among(units: Mapping[str, Unit], name: str | None) -> str | None:
    """The one that was asked for, or else the first."""
    if name and name not in units:
        raise Refusal(f"{name} can no longer do that")
    return name or next(iter(units), None)


def name_of(battle: Battle, key: str | None) -> str:
    """As it must be typed."""
    return next(name for name, unit in battle.roster().items() if unit.id == key)


def offer_units(
    panel: Panel,
    units: Mapping[str, Unit],
    chosen: str | None,
    screen: Call,
    page: int,
    describe: Callable[[Unit], str] = lambda unit: unit.design.name,
) -> None:
    choices = (
        Choice(
            label=name,
            description=describe(unit),
            options={"unit": name},
            chosen=name == chosen,
        )
        for name, unit in units.items()
    )
    if len(units) > 1 or chosen is None:
        panel.menu("Unit", screen, paged(choices, page, screen))


def offer_hexes(
    panel: Panel,
    label: str,
    hexes: Iterable[Hex],
    part: int | None,
    screen: Call,
    choice: Callable[[Hex], Choice | None],
) -> None:
    """A list that is too long for a menu is chosen from in two steps."""
    every = sorted(hexes)[:MOST_HEXES]
    parts = [every[start : start + _PART] for start in range(0, len(every), _PART)]
    if len(every) <= MAX_CHOICES:
        panel.menu(label, screen, filter(None, map(choice, every)))
    elif part is None or part >= len(parts):
        spans = (f"{each[0]} to {each[-1]}" for each in parts)
        panel.menu(
            label, screen, (Choice(label=s, options={"part": n}) for n, s in enumerate(spans))
        )
    else:
        panel.menu(label, screen, [Choice(label="Others"), *filter(None, map(choice, parts[part]))])


def offer_ready(panel: Panel, *, primary: bool = False) -> None:
    if panel.game.started and is_awaited(panel.game):
        panel.ready_button(primary=primary)


def shown(panel: Panel) -> Reply:
    """A screen that was tapped to, as opposed to the one that `/play` opens on."""
    panel.back_button()
    return panel.reply()
