"""Commands, declared once: an options model and a plain async handler."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeVar, get_type_hints

from bot.base.caller import Caller
from bot.base.controls import Call
from bot.base.reply import Reply
from bot.core.options import Options
from bot.store.past.history import HistoryAccess
from bot.store.past.journal import Journal
from rules.audience import player_only
from rules.frozen import immutable
from rules.game import Game
from rules.records import Records
from rules.seats import OPENED
from rules.teams.joining import Past


@immutable
class Context:
    """What a handler works with, beside its options."""

    game: Game
    caller: Caller
    typed: Mapping[str, Any]  # the options as they came, for a button that repeats the command
    commands: "Commands"
    interaction: str  # the id of this request, under which the journal will hold it
    journal: Journal
    records_of: Callable[[str], Awaitable[Records]]  # another channel's, to read
    tables_of: Callable[[Caller], Awaitable[list[str]]]  # the channels in which they have a seat
    seed: int = 0  # for the computer, and the same each time that its command starts again

    @property
    def access(self) -> HistoryAccess:
        opened = self.game.records.table(OPENED).items()
        personal = {player_only(player): each.through for player, each in opened}
        return HistoryAccess(self.game.actor, self.game.status.revealed_through, personal)

    async def past(self) -> Past:
        return await self.journal.past(self.game.status.revealed_through)


H = TypeVar("H", bound=Callable[[Context, Any], Awaitable[Reply]])


@immutable
class Command:
    name: str  # as typed, without the slash: `unit add`
    description: str
    options: type[Options]
    handler: Callable[[Context, Any], Awaitable[Reply]]
    lookup: bool  # changes nothing, so it waits for no lock and leaves no trace
    personal: bool = False  # uses `game.personal`, which other commands do not pay to load
    in_game: bool = True  # a move: it needs a seat once there are teams, and has an Undo button
    local: bool = False  # acts on a linked thread itself, not on the game that it is linked to
    lookup_if: str = ""  # an option or a property of the options that, if true, makes it a look-up
    routine: bool = False  # an ordinary order in a sequence, which its player may take back

    def as_typed(self, typed: Mapping[str, Any]) -> "Command":
        asked = self.lookup_if and getattr(self.options.parse(typed), self.lookup_if)
        return replace(self, lookup=True) if asked else self


@dataclass
class Group:
    """One top-level slash command, with its subcommands if it has any."""

    name: str
    description: str
    commands: list[Command] = field(default_factory=list)
    button_commands: list[Command] = field(default_factory=list)
    anywhere: bool = False  # also where the bot is no member, for players who installed it
    in_game: bool = True

    def command(
        self,
        name: str = "",
        *,
        lookup: bool = False,
        personal: bool = False,
        local: bool = False,
        lookup_if: str = "",
        routine: bool = False,
        in_game: bool | None = None,
    ) -> Callable[[H], H]:
        """Declare a subcommand or, with no name, the command itself.

        The handler's docstring describes it, and its `options` annotation gives its options.
        """
        traits = {"lookup": lookup, "personal": personal, "local": local, "lookup_if": lookup_if}
        return self._declarer(self.commands, name, in_game, routine=routine, **traits)

    def button(
        self, name: str, *, lookup: bool = False, routine: bool = False, in_game: bool | None = None
    ) -> Callable[[H], H]:
        """Declare a subcommand that only a button runs: it is not listed, and cannot be typed."""
        return self._declarer(self.button_commands, name, in_game, lookup=lookup, routine=routine)

    def _declarer(
        self, among: list[Command], name: str, in_game: bool | None, **traits: Any
    ) -> Callable[[H], H]:
        traits["in_game"] = self.in_game if in_game is None else in_game

        def declare(handler: H) -> H:
            description = (handler.__doc__ or self.description).partition("\n")[0].rstrip(".")
            options = get_type_hints(handler)["options"]
            full_name = f"{self.name} {name}".strip()
            among.append(Command(full_name, description, options, handler, **traits))
            return handler

        return declare


class Chore(NamedTuple):
    """A command that a game waits for from the computer."""

    player: str
    occasion: str  # the same for as long as the game has not got past it
    call: Call
    otherwise: Call | None  # if that fails


FollowUp = Callable[[Game, Command, Reply], Reply]


class Commands(dict[str, Command]):
    """Every command that can be typed, by name."""

    def __init__(
        self,
        groups: Iterable[Group],
        follow_up: FollowUp = lambda _, __, reply: reply,
        chores: Callable[[Game], Iterable[Chore]] = lambda _: (),
    ) -> None:
        """`follow_up` does what any command may set in motion, and adds that to its reply."""
        self.groups, self.follow_up, self.chores = tuple(groups), follow_up, chores
        super().__init__((c.name, c) for group in self.groups for c in group.commands)
        self.pressable = self | {c.name: c for g in self.groups for c in g.button_commands}
