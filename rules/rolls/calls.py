"""A call for several players or teams to roll once each, whenever they come by."""

from pydantic import Field

from rules.audience import Viewer
from rules.names import fold
from rules.records import Record
from rules.refusal import Refusal, quote

MAX_SEATS = 40


class Call(Record):
    id: str
    caller: str
    seats: list[str] = Field(default_factory=list)  # who is awaited; with none, anyone may roll
    by_team: bool = False  # the seats are teams, and any player may roll for one
    rollers: dict[str, str] = Field(default_factory=dict)  # the player who rolled for each seat
    closed: bool = False

    @property
    def owed(self) -> list[str]:
        return [seat for seat in self.seats if seat not in self.rollers]

    @property
    def all_in(self) -> bool:
        return not self.owed if self.seats else len(self.rollers) == MAX_SEATS

    def awaits(self, player: str) -> bool:
        if self.seats:
            return fold(player) in map(fold, self.owed)
        return fold(player) not in map(fold, self.rollers)

    def take_seat(self, player: str, team: str | None = None) -> str:
        """Mark the player, or the team that they roll for, as having rolled. Returns the seat."""
        name = team or player
        seats = self.seats or [*self.rollers, player]
        seat = next((seat for seat in seats if fold(seat) == fold(name)), None)
        if seat is None:
            raise Refusal(
                "You are not among those called to roll", "use /roll for dice of your own"
            )
        if seat in self.rollers:
            who = f"{quote(seat)} has" if team else "You have"
            raise Refusal(f"{who} rolled already, and the first roll stands", "wait for the others")
        self.rollers[seat] = player
        return seat

    def check_closer(self, viewer: Viewer) -> None:
        if viewer.player != self.caller and not viewer.sees_all:
            raise Refusal("Only the player who called for this roll can close it", "ask them to")
