"""Who gives a command, and where."""

from bot.base.names import Name
from rules.frozen import immutable


@immutable
class Caller:
    channel: str
    player: str  # a Discord user's id, or a name in the terminal
    guild: str | None = None
    manages: bool | None = None  # has Manage Channel. The terminal has no such thing.
    parent: str | None = None  # the channel that this thread belongs to
    private: bool = False  # whether the thread is
    # In a team's thread: its players and the referee. Then `channel` is the game's.
    insiders: tuple[str, ...] = ()
    name: Name | None = None  # of whoever is at the screen, even if they approve another's command

    @property
    def home(self) -> str:
        """The channel whose campaign they play in."""
        return self.parent or self.channel
