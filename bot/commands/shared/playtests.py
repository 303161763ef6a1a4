"""What `firemission playtest` asks of each game, and the games that it can fight."""

# ruff: noqa: ARG002 - the defaults do nothing with their arguments

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from bot.core.options import Upload
from rules.game import Game
from rules.house.document import HouseRules
from rules.records import Records

E = TypeVar("E")  # one piece of a force
FileReader = Callable[[str], Upload]


class Skirmish(Protocol):
    """Two forces and their ground, as a plain value that a worker can be handed."""

    def set_up(self, seed: int) -> Records: ...


class Terms(NamedTuple):
    map: str | None  # None for the game's own choice
    settings: Mapping[str, str]
    house_rules: HouseRules | None


class Playtested(ABC, Generic[E]):
    title: ClassVar[str]
    damage: ClassVar[str]  # a heading for what its system's `damage_dealt` counts
    suffixes: ClassVar[tuple[str, ...]] = ()  # of the files that hold a piece

    @abstractmethod
    async def names(self, house_rules: HouseRules | None) -> Sequence[str]:
        """All that `enlist` knows by name."""

    def name_in(self, typed: str) -> str:
        """Without whatever else an entry says of its piece."""
        return typed

    @abstractmethod
    async def enlist(
        self, typed: str, side: int, house_rules: HouseRules | None, read: FileReader
    ) -> Sequence[E]:
        """One piece, or side 0 or 1 of a ready-made pair."""

    @abstractmethod
    async def skirmish(
        self, first: Sequence[E], second: Sequence[E], terms: Terms, read: FileReader
    ) -> Skirmish: ...

    def caveats(self, game: Game) -> Iterable[str]:
        """Sentences on what the pieces of a set-up have, and its rules make nothing of."""
        return ()


P = TypeVar("P", bound=type[Playtested[Any]])

PLAYTESTED: list[Playtested[Any]] = []


def register(game: P) -> P:
    PLAYTESTED.append(game())
    return game
