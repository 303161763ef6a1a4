"""Who may know what. Every record, step and roll has an audience, and a viewer is the one gate."""

from collections.abc import Sequence
from typing import NewType, Protocol, TypeVar

from rules.frozen import immutable
from rules.names import fold

Audience = NewType("Audience", str)

EVERYONE = Audience("everyone")
REFEREE = Audience("referee")


def team_only(team: str) -> Audience:
    return Audience(f"team:{fold(team)}")


def player_only(player: str) -> Audience:
    return Audience(f"player:{player}")


def is_personal(audience: Audience) -> bool:
    return audience.startswith("player:")


@immutable
class Viewer:
    player: str
    team: str | None = None
    sees_all: bool = False  # the referee does, apart from what is one player's own

    @property
    def secrets(self) -> Audience:
        """The audience of whatever this viewer hides."""
        if self.team:
            return team_only(self.team)
        return REFEREE if self.sees_all else player_only(self.player)

    def sees(self, audience: Audience) -> bool:
        if audience == EVERYONE:
            return True
        if is_personal(audience):
            return audience == player_only(self.player)
        return self.sees_all or audience == self.secrets


BYSTANDER = Viewer(player="")


class _Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def audience(self) -> Audience: ...


N = TypeVar("N", bound=_Named)


def names_to_type(pieces: Sequence[N]) -> list[tuple[str, N]]:
    """An enemy, who cannot know of a hidden piece, may have given its name to one of theirs."""
    taken = {piece.name for piece in pieces if piece.audience == EVERYONE}
    return [(_name_to_type(piece, taken), piece) for piece in pieces]


def _name_to_type(piece: _Named, taken: set[str]) -> str:
    clashes = piece.audience != EVERYONE and piece.name in taken
    return f"{piece.name} (hidden)" if clashes else piece.name
