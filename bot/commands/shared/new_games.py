"""What `/game new` asks of each game, and the games that it can set up."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import ClassVar, TypeVar

from bot.base.controls import Call
from bot.base.reply import Reply
from bot.commands.shared.panel import Panel
from bot.core.command import Context
from bot.core.options import Upload
from bot.render.pictures import View
from rules.game import Game
from rules.scenarios.books import Scenario
from rules.teams.sides import is_setting_up

# What a menu offers: a few words about each thing, by its name. The first is the default.
Offers = Mapping[str, str]


class NewGame(ABC):
    """A force is always given to the actor's team."""

    name: ClassVar[str]  # its system's
    title: ClassVar[str]
    about: ClassVar[str]
    editions: ClassVar[Mapping[str, str]] = {}  # titles, by the value of the setting
    sequences: ClassVar[Offers]
    ground: ClassVar[str]  # what it calls a map
    file_kinds: ClassVar[str]  # that hold a force

    @abstractmethod
    def maps(self) -> Offers: ...

    @abstractmethod
    def forces(self, edition: str | None = None) -> Offers:
        """The ready-made pairs. The words say how each is even."""

    def forces_for(self, scenario: Scenario, edition: str | None) -> Offers:  # noqa: ARG002
        """Those that suit a scenario, as `field` will give them once it is the table's."""
        return self.forces(edition)

    def suits(self, forces: str, scenario: Scenario) -> bool:
        """Whether `forces_for` has a pair, for less than it costs to describe them all."""
        return forces in self.forces_for(scenario, None)

    @abstractmethod
    def catalog(self) -> Mapping[str, Offers]:
        """What a player can pick, on shelves that each fit a menu."""

    @abstractmethod
    async def lay_map(self, game: Game, name: str, teams: Sequence[str]) -> None:
        """On an empty table, for two teams that face each other."""

    @abstractmethod
    def has_map(self, game: Game) -> bool: ...

    @abstractmethod
    def field(self, game: Game, forces: str, side: int) -> None:
        """Put side 0 or 1 of a ready-made pair on the map. In a scenario, side 0 attacks."""

    @abstractmethod
    def recruit(self, game: Game, names: Sequence[str]) -> None:
        """From the catalog. They are placed, unless the game has a deployment phase."""

    @abstractmethod
    async def upload(self, context: Context, file: Upload) -> Reply:
        """The same from a file."""

    def offer_forces(self, panel: Panel) -> None:  # noqa: B027
        """One button more for the screen of a force, if it can come from somewhere else."""

    @abstractmethod
    def removal(self, name: str) -> Call:
        """The command that takes a piece off the roster."""

    @abstractmethod
    def view(self, game: Game) -> View:
        """The whole table."""


N = TypeVar("N", bound=type[NewGame])

NEW_GAMES: dict[str, NewGame] = {}  # by title


def register(game: N) -> N:
    NEW_GAMES[game.title] = game()
    return game


def game_being_set_up(game: Game) -> NewGame | None:
    """The one whose map is on the table, while its teams have yet to start."""
    laid = (kind for kind in NEW_GAMES.values() if kind.has_map(game))
    return next(laid, None) if is_setting_up(game) else None
