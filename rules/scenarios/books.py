"""What every scenario has, and what each game says of its own."""

# ruff: noqa: ARG002 - the defaults do nothing with their arguments

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated, Any, ClassVar, Generic, TypeVar

from pydantic import Field

from rules.frozen import Frozen, immutable
from rules.game import Game
from rules.house.entries import HouseEntry
from rules.report import Step
from rules.seats import same_team

MAX_TURNS = 99
MAX_ABOUT = 100  # which a menu can show

Share = Annotated[int, Field(ge=1, le=10)]


class Role(StrEnum):
    ATTACKER = "attacker"
    DEFENDER = "defender"

    @property
    def other(self) -> "Role":
        return Role.DEFENDER if self is Role.ATTACKER else Role.ATTACKER


class Scenario(Frozen):
    name: str
    about: str = Field(default="", max_length=MAX_ABOUT)
    turns: int = Field(default=12, ge=1, le=MAX_TURNS)
    ratio: tuple[Share, Share] = (1, 1)  # of the attacker's force to the defender's
    # What `/game new` proposes with it:
    map: str | None = None
    forces: str | None = None


S = TypeVar("S", bound=Scenario)


@immutable
class Engagement(Generic[S]):
    """A scenario as one table plays it."""

    scenario: S
    teams: Mapping[Role, str]
    first_turn: int

    @property
    def last_turn(self) -> int:
        return self.first_turn + self.scenario.turns - 1

    def role_of(self, team: str | None) -> Role | None:
        return next((role for role, own in self.teams.items() if same_team(own, team)), None)


class ScenarioBook(ABC, Generic[S]):
    """One game's scenarios. Its `GameSystem` keeps their score and calls their result."""

    game: ClassVar[str]  # its system's name, which is also its folder in `data/`
    built_in: ClassVar[tuple[str, ...]]  # files in `scenarios/` there, with the default first
    model: type[S]

    @abstractmethod
    def read(self, fields: Mapping[str, HouseEntry], common: Mapping[str, Any]) -> S:
        """From a file's fields that are this game's own, and the values of all the others."""

    def check_playable(self, game: Game, engagement: Engagement[S]) -> None:
        """Refuse a set-up that it cannot be played on, by what the actor knows."""

    def begin(self, game: Game, engagement: Engagement[S]) -> None:
        """The game starts, or a started one takes this scenario up."""

    def deploy(self, game: Game, engagement: Engagement[S]) -> None:
        """What follows `begin` at the start of a game, and never in the middle of one."""

    def forget(self, game: Game) -> None:
        """Take away what an earlier scenario has left in the records."""

    def terms(self, game: Game, engagement: Engagement[S]) -> Iterable[Step]:
        """What the teams consent to beyond its name and length, by public facts alone."""
        return ()

    def briefing(self, game: Game, engagement: Engagement[S]) -> Iterable[Step]:
        """What the actor's side must do, and the score as far as the actor may know it."""
        return ()


B = TypeVar("B", bound=type[ScenarioBook[Any]])

BOOKS: dict[str, ScenarioBook[Any]] = {}  # by game


def register(book: B) -> B:
    BOOKS[book.game] = book()
    return book
