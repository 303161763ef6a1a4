"""What shared code asks of each game, and the games that have registered."""

# ruff: noqa: ARG002 - the defaults do nothing with their arguments

from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from random import Random
from typing import Any, ClassVar, NamedTuple, TypeVar

from rules.audience import Audience, names_to_type
from rules.dice.entered import DiceLabel, add_labels
from rules.game import Game
from rules.replay import Frame, keep
from rules.report import Ref, Report, Step
from rules.seats import side_of
from rules.topics import Topic
from rules.victory import BattleResult, Score


class ChangedFigure(NamedTuple):
    """One figure of something built in. It is None on the side that lacks it."""

    path: tuple[str, ...]
    built_in: Any
    house: Any


class HouseRule(NamedTuple):
    """A round, a weapon or the like, as the house rules have it."""

    thing: object
    changes: tuple[ChangedFigure, ...]  # none for what is new


# By kind and then by name. The kinds are also the keys of the JSON of `/game house-rules`.
Differences = Mapping[str, Mapping[str, HouseRule]]


class Piece(NamedTuple):
    """Something that a team commands, such as a unit or a squad."""

    ref: Ref
    team: str | None
    audience: Audience

    @property
    def name(self) -> str:
        return self.ref.name


class Secret(NamedTuple):
    """So much of something that a side hides, such as 20 of `secret mine point`."""

    audience: Audience
    what: str
    amount: int = 1


class Milestone(StrEnum):
    """How far the game may move on, from the nearest to the furthest."""

    SHELLS = "shells"
    PHASE = "phase"
    TURN = "turn"


class Awaited(NamedTuple):
    """Whom a game waits for."""

    phase: str | None
    duties: Mapping[str, str]  # by team: what it is to do, in words that follow "to"
    step: int = 0  # tells apart the waits of one phase that have the same duties
    done: str = "Ready"  # what saying `/turn ready` comes to, as a button's label


class Style(StrEnum):
    """How the computer plays. The last two are yardsticks for the first."""

    BEST = "best"
    RUSH = "rush"
    RANDOM = "random"


class Decision(NamedTuple):
    """What the computer does before it looks at the table again."""

    orders: Sequence[object] = ()  # the same values that a player's commands hand to the rules
    done: bool = True  # its team's part in this phase ends with them


class Stake(NamedTuple):
    """A piece, as it counts toward the result of a battle."""

    team: str | None
    value: float
    lost: bool
    holds_the_field: bool  # a side with no such piece is beaten


class Dealt(NamedTuple):
    """Damage that a piece has taken, in its game's own measure."""

    cause: str  # a weapon, a round, or such a thing as `falls`
    victim: Ref
    amount: float


class GameSystem:
    """One game's rules, as shared code sees them. A game overrides only what it has.

    Every system is asked in every channel, whether or not anyone plays it there.
    """

    name: ClassVar[str]
    roster_kind: ClassVar[str] = ""  # of the records of its pieces, which have a `name`
    dice_labels: ClassVar[Mapping[str, DiceLabel]] = {}
    house_sections: ClassVar[tuple[str, ...]] = ()  # its tables in a house-rules file
    default_house_section: ClassVar[str] = ""  # the one of them that takes in unclaimed tables

    def topics(self, game: Game) -> Iterable[Topic]:
        """What `/rule` can explain."""
        return ()

    def pieces(self, game: Game) -> Iterable[Piece]:
        """All that is on its roster, hidden or not."""
        return ()

    def worth(self, game: Game, team: str) -> str | None:
        """In a few words, the points that a team's force comes to, as far as everyone knows."""
        return None

    def secrets(self, game: Game) -> Iterable[Secret]:
        """What the sides may have hidden, whose totals they agree to at the start."""
        return ()

    def check_imported(self, game: Game) -> None:
        """Refuse a game from a file whose records do not hang together."""

    def clean_up_after_undo(self, game: Game) -> None:
        """Mend whatever refers to something that an undo has taken away."""

    # House rules

    def check_house_rules(self, game: Game) -> None:
        """Refuse the game's house rules, or the lack of any, if it cannot be played by them."""

    def apply_house_rules(self, game: Game) -> None:
        """Fit the records to house rules that have just been adopted or removed."""

    def house_differences(self, game: Game) -> Differences:
        """What the house rules add or change."""
        return {}

    # The turn. `rules.turn` calls these in the order of play.

    def initiative_bonus(self, game: Game, team: str) -> int:
        """What a team adds to its roll, by public facts alone."""
        return 0

    def phase(self, game: Game) -> str | None:
        """The phase that the turn is in, if its turns have phases."""
        return None

    def pending(self, game: Game) -> Iterable[Step]:
        """What is still to happen in this turn, as far as the actor may know."""
        return ()

    def warnings(self, game: Game, until: Milestone) -> Iterable[Step]:
        """What the actor's team would lose if the game moved on that far."""
        return ()

    def land_shells(self, game: Game) -> int:
        """Land those that are due, and say how many there were."""
        return 0

    def close_phase(self, game: Game) -> str | None:
        """Move on to the next phase and return it. In the last phase, do nothing."""
        return None

    def pass_turn(self, game: Game) -> bool:
        """Hand over to a team that has yet to play in this turn, and say whether there was one."""
        return False

    def finish_turn(self, game: Game) -> None:
        """Do all that is left of the turn, before the clock moves on."""

    def begin_turn(self, game: Game) -> None:
        """Open the turn that the clock has moved on to."""

    # The sequence of a started game, in which the bot says whose move it is.

    def proceed(self, game: Game) -> bool:
        """Do the next thing that needs nobody, and say whether there was one. It never refuses."""
        return False

    def awaited(self, game: Game) -> Awaited | None:
        """By public facts alone. None once its part of the turn is played."""
        return None

    def player_turn(self, game: Game) -> str | None:
        """The team whose own turn it is or will first be, in a game that gives each one."""
        return None

    def has_acted(self, game: Game) -> bool:
        """Whether anyone has moved on the strength of this turn's initiative."""
        return False

    def yet_to_act(self, game: Game) -> Iterable[Ref]:
        """The actor's pieces that could still act in this phase."""
        return ()

    def takes_early_word(self, game: Game, team: str) -> bool:
        """Whether a team that is not awaited may end its part in this phase all the same."""
        return False

    def end_part(self, game: Game, team: str, *, late: bool) -> None:
        """A team does no more in this phase, by its own word or because its time is up."""

    # The start and the end of a started game.

    def start(self, game: Game) -> None:
        """All have agreed to the set-up. It may still refuse, or ask for consent."""

    def forget_last_battle(self, game: Game) -> None:
        """As a game starts: drop the kills of any earlier one on this table."""

    def frame(self, game: Game, turn: int) -> Frame | None:
        """Where its pieces stand, as far as everyone knows, if it has a map or a table."""
        return None

    def result(self, game: Game) -> BattleResult | None:
        """If its scenario is decided, now that a turn is finished."""
        return None

    def scores(self, game: Game) -> dict[str, Score]:
        """By team, were the game to stop now. Empty if nobody plays it here."""
        return {}

    def is_for_keeps(self, game: Game) -> bool:
        """Whether its result counts beyond this table, so that not even the computer indulges."""
        return False

    def conclude(self, game: Game, result: BattleResult) -> None:
        """Do what follows from the end, however it came about. The secrets are open by now."""

    def abandon(self, game: Game) -> None:
        """The game is about to be cleared, erased or closed, and has no result."""

    # Playtests

    def damage_dealt(self, report: Report) -> Iterable[Dealt]:
        """All that its steps in a report took from its pieces, secret or not."""
        return ()

    # The computer player, which `rules.turn.computer` runs.

    def decide(self, view: Game, style: Style, chance: Random) -> Decision:
        """For the actor's team, which is awaited. `view` holds only what that team knows."""
        return Decision()

    def give(self, game: Game, order: object) -> None:
        """Carry out one order of a decision, by the rule that a player's command would call."""

    def stakes(self, game: Game) -> Iterable[Stake]:
        """One for each piece, by which `rules.turn.self_play` says who has won."""
        return ()


S = TypeVar("S", bound=type[GameSystem])

_SYSTEMS: dict[str, GameSystem] = {}


def register(system: S) -> S:
    """Decorates a game's system."""
    if system.name in _SYSTEMS:
        raise ValueError(f"Two games are called {system.name}")
    add_labels(system.dice_labels)
    _SYSTEMS[system.name] = system()
    return system


def systems() -> list[GameSystem]:
    """By name, so that the order of play does not depend on the order of imports."""
    return [_SYSTEMS[name] for name in sorted(_SYSTEMS)]


def roster_kinds() -> set[str]:
    return {system.roster_kind for system in _SYSTEMS.values()}


def is_for_keeps(game: Game) -> bool:
    return game.started and any(system.is_for_keeps(game) for system in systems())


def record_frames(game: Game, turn: int) -> None:
    for system in systems() if game.started else ():
        if frame := system.frame(game, turn):
            keep(game, frame)


def all_stakes(game: Game) -> list[Stake]:
    return [stake for system in systems() for stake in system.stakes(game)]


def in_the_field(stakes: Iterable[Stake], teams: Iterable[str]) -> list[str]:
    """Those of the teams that are not beaten."""
    holders = [stake.team for stake in stakes if stake.team and stake.holds_the_field]
    return [team for team in teams if side_of(team, holders)]


def all_pieces(game: Game) -> list[Piece]:
    return [piece for system in systems() for piece in system.pieces(game)]


def known_pieces(game: Game) -> dict[str, list[Ref]]:
    """Those that the actor knows of, by the name to type. A unit and a squad may share one."""
    known = [piece for piece in all_pieces(game) if game.actor.sees(piece.audience)]
    by_name: dict[str, list[Ref]] = {}
    for name, piece in names_to_type(known):
        by_name.setdefault(name, []).append(piece.ref)
    return by_name
