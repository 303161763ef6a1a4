"""What each game adds to the bot: its commands, and its part in the replies that games share."""

# ruff: noqa: ARG002 - the defaults do nothing with their arguments

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar

from bot.base.controls import Button
from bot.base.reply import Reply, Sketch
from bot.commands.shared.panel import Panel
from bot.core.command import Group
from bot.render.animation import Animation
from bot.render.fates import PieceReport
from bot.render.summary import News
from rules.game import Game
from rules.replay import Frame
from rules.report import ReportEntry, Step


class Additions(NamedTuple):
    """What goes into a reply beside its report."""

    buttons: Sequence[Button] = ()
    data: Mapping[str, Any] = {}
    pings: Sequence[str] = ()


class GameCommands:
    """The bot's side of a `GameSystem`. Most games give only their groups."""

    name: ClassVar[str] = ""  # its system's, if it can be played by tapping
    groups: ClassVar[Sequence[Group]]
    house_rules_note: ClassVar[str] = ""  # said whenever the house rules change

    def turn_additions(self, game: Game) -> Additions:
        """For the reply to a phase or a turn that has closed. It may add to the report."""
        return Additions()

    def turn_headline(self, lead: str, steps: Sequence[Step]) -> str:
        """The headline of that reply so far, followed by this game's news."""
        return lead

    def turn_news(self, game: Game, entries: Sequence[ReportEntry]) -> Sequence[News]:
        """What stands for this game's steps, where a public report is summed up."""
        return ()

    def deeds(self, steps: Sequence[Step]) -> Iterable[str]:
        """Of the computer's orders: each as the headline of a player's command would tell it."""
        return ()

    def turn_sketch(self, game: Game) -> Sketch | None:
        """Its map or its table, if anything stands there. The actor is a bystander."""
        return None

    def piece_reports(self, game: Game) -> Sequence[PieceReport]:
        """For the report of a battle: what became of each piece. The actor is a bystander."""
        return ()

    def animation(self, game: Game, frames: Sequence[Frame]) -> Animation | None:
        """For the same: its system's frames, on its map or its table."""
        return None

    def battle_lines(self, game: Game) -> Sequence[str]:
        """A few more lines for the same, such as pay and salvage.

        The steps of `GameSystem.conclude` are in `game.report`, unless it is being shown again.
        """
        return ()

    def battle_additions(self, game: Game) -> Additions:
        """The buttons and the data that go with those lines."""
        return Additions()

    def awaited_screen(self, game: Game) -> Panel:
        """What `/play` opens on when this game's sequence waits for the actor."""
        panel = Panel(game, f"Turn {game.turn}")
        panel.ready_button()
        return panel

    def offer(self, panel: Panel) -> None:
        """At any other time: add buttons to the screens on which the actor could do something."""

    def offer_views(self, panel: Panel) -> None:
        """Add buttons for its map or its table."""

    def choice_buttons(self, game: Game) -> Sequence[Button]:
        """For a reply that passes play on in a sequence: the choices that the game waits for."""
        return ()

    def landing_reply(self, game: Game, landed: int) -> Reply | None:
        """The reply once the shells that were due have landed, from the game that has shells."""
        return None


G = TypeVar("G", bound=type[GameCommands])

GAMES: list[GameCommands] = []


def register(game: G) -> G:
    """Decorates a game's commands."""
    GAMES.append(game())
    return game
