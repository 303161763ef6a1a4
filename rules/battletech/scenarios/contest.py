"""A battle together with its scenario, and what the scenario keeps count of."""

from pydantic import Field, TypeAdapter

from rules.audience import Viewer
from rules.battletech.grid.edges import Edge
from rules.battletech.scenarios.model import BattleScenario, Goal
from rules.battletech.state.battle import Battle
from rules.battletech.turn.deployment import edge_of
from rules.battletech.units import Unit
from rules.battletech.value.forces import unit_value
from rules.frozen import immutable
from rules.records import ONLY, Record, RecordKind
from rules.scenarios.books import Engagement, Role
from rules.scenarios.choosing import engagement_of
from rules.seats import same_team

JUDGE = Viewer("", sees_all=True)


class Tally(Record):
    held: dict[Role, int] = Field(default_factory=dict)  # markers, over all the End Phases
    scanned: list[str] = Field(default_factory=list)  # units


TALLY = RecordKind("battletech.tally", TypeAdapter(Tally))


@immutable
class Contest:
    battle: Battle
    engagement: Engagement[BattleScenario]

    @property
    def scenario(self) -> BattleScenario:
        return self.engagement.scenario

    @property
    def goal(self) -> Goal:
        return self.scenario.goal

    def team(self, role: Role) -> str:
        return self.engagement.teams[role]

    @property
    def near_edge(self) -> Edge:
        """The attacker's own. Before the start it may have none yet."""
        theirs = edge_of(self.battle, self.team(Role.DEFENDER))
        usual = theirs.opposite if theirs else Edge.SOUTH
        return edge_of(self.battle, self.team(Role.ATTACKER)) or usual

    @property
    def far_edge(self) -> Edge:
        return self.near_edge.opposite

    @property
    def tally(self) -> Tally:
        """To read. `counting` gives the one to write to."""
        return self.battle.game.records.only(TALLY) or Tally()

    def counting(self) -> Tally:
        return self.battle.game.records.table(TALLY).setdefault(ONLY, Tally())

    def force(self, role: Role, viewer: Viewer) -> list[Unit]:
        """In the game or out of it. A warrior who has ejected is no part of it."""
        known = self.battle.units.seen_by(viewer)
        return [u for u in known if same_team(u.team, self.team(role)) and not u.on_foot]

    def value(self, units: list[Unit]) -> int:
        return sum(unit_value(unit, self.battle.rules).points for unit in units)


def contest_of(battle: Battle) -> Contest | None:
    engagement = engagement_of(battle.game, BattleScenario)
    return Contest(battle, engagement) if engagement else None


def in_the_field(units: list[Unit]) -> list[Unit]:
    """Those that are on the map or have yet to come onto it."""
    return [unit for unit in units if not (unit.destroyed or unit.offboard)]
