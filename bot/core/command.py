"""Commands, declared once: an options model and a plain async handler."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar, get_type_hints

from bot.core.options import Options
from bot.core.reply import Reply
from rules.game import Game


@dataclass(frozen=True)
class Caller:
    channel: str
    player: str  # a Discord user's id, or a name in the terminal
    guild: str | None = None


@dataclass(frozen=True)
class Context:
    """What a handler works with, beside its options."""

    game: Game
    caller: Caller
    typed: Mapping[str, Any]  # the options as they came, for a button that repeats the command
    commands: "Commands"


H = TypeVar("H", bound=Callable[[Context, Any], Awaitable[Reply]])


@dataclass(frozen=True)
class Command:
    name: str  # as typed, without the slash: `unit add`
    description: str
    options: type[Options]
    handler: Callable[[Context, Any], Awaitable[Reply]]
    lookup: bool  # changes nothing, so it waits for no lock and leaves no trace


@dataclass
class Group:
    """One top-level slash command, with its subcommands if it has any."""

    name: str
    description: str
    commands: list[Command] = field(default_factory=list)

    def command(self, name: str = "", *, lookup: bool = False) -> Callable[[H], H]:
        """Declare a subcommand or, with no name, the command itself.

        The handler's docstring describes it, and its `options` annotation gives its options.
        """

        def declare(handler: H) -> H:
            description = (handler.__doc__ or self.description).partition("\n")[0].rstrip(".")
            options = get_type_hints(handler)["options"]
            full_name = f"{self.name} {name}".strip()
            self.commands.append(Command(full_name, description, options, handler, lookup))
            return handler

        return declare


class Commands(dict[str, Command]):
    """Every command, by name."""

    def __init__(self, groups: Iterable[Group]) -> None:
        self.groups = tuple(groups)
        super().__init__((c.name, c) for group in self.groups for c in group.commands)
