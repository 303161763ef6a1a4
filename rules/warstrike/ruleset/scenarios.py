"""A scenario's figures. The files in `data/warstrike/scenarios/` explain each."""

from typing import Annotated

from pydantic import Field

from rules.scenarios.books import Role, Scenario

MAX_MARKERS = 6

Percent = Annotated[int, Field(ge=0, le=100)]
Zone = Annotated[int, Field(ge=6, le=48)]


class WarStrikeScenario(Scenario):
    attacker_zone: Zone | None = None
    defender_zone: Zone | None = None
    kill_points: int = Field(default=1, ge=0, le=10)
    markers: tuple[tuple[Percent, Percent], ...] = Field(default=(), max_length=MAX_MARKERS)
    marker_radius: int = Field(default=4, ge=1, le=12)
    marker_points: int = Field(default=1, ge=1, le=10)
    goal_depth: int | None = Field(default=None, ge=2, le=24)
    goal_percent: int = Field(default=33, ge=1, le=100)

    def zone(self, role: Role) -> int | None:
        return self.attacker_zone if role is Role.ATTACKER else self.defender_zone

    @property
    def needs_tabletop(self) -> bool:
        return bool(self.markers or self.goal_depth or self.attacker_zone or self.defender_zone)
