"""A scenario's figures, and reading them from its file."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import Field

from rules.battletech.grid.hexes import Hex
from rules.battletech.turn.postings import Zone
from rules.frozen import Frozen
from rules.house.entries import HouseEntry
from rules.scenarios.books import MAX_TURNS, Role, Scenario

MAX_MARKERS = 9

Percent = Annotated[int, Field(ge=1, le=100)]


class RoleTerms(Frozen):
    deploys: Zone = Zone.EDGE
    hidden: bool = False
    arrives: int = Field(default=1, ge=1, le=MAX_TURNS)  # in which turn of the scenario
    stands_fast: bool = False  # under forced withdrawal
    score_times: int = Field(default=1, ge=1, le=10)

    @property
    def comes_on_as_usual(self) -> bool:
        return self.deploys is Zone.EDGE and not self.hidden and self.arrives == 1


class Attrition(Frozen):
    """The higher score wins."""


class Breakthrough(Frozen):
    percent: Percent = 50  # of the attacker's Battle Value, off the far edge


class Extraction(Frozen):
    depth: int = Field(default=4, ge=1, le=17)  # from the far edge, within which the prize lies


class Markers(Frozen):
    count: int = Field(default=3, ge=1, le=MAX_MARKERS)  # on the center line
    hexes: tuple[Hex, ...] = Field(default=(), max_length=MAX_MARKERS)  # in place of those
    radius: int = Field(default=2, ge=0, le=5)


class Hunt(Frozen):
    """Every unit of the defender's that has a gun on the map must be put out of the game."""


class Scan(Frozen):
    percent: Percent = 100  # of the defender's units
    reach: int = Field(default=2, ge=1, le=30)  # without a probe
    modifier: int = Field(default=3, ge=-6, le=6)  # to piloting, as the next three are
    probe: int = Field(default=-2, ge=-6, le=6)
    sensor_hit: int = Field(default=2, ge=-6, le=6)
    stealth: int = Field(default=2, ge=-6, le=6)


Goal = Attrition | Breakthrough | Extraction | Markers | Hunt | Scan

_GOALS: Mapping[str, type[Goal]] = {
    "score": Attrition,
    "breakthrough": Breakthrough,
    "extraction": Extraction,
    "markers": Markers,
    "hunt": Hunt,
    "scan": Scan,
}


class Mines(Frozen):
    """The defender's secret fields, across the middle of the map."""

    fields: int = Field(default=0, ge=0, le=60)
    strength: int = Field(default=10, ge=1, le=30)
    depth: int = Field(default=3, ge=1, le=17)  # of the belt


class BattleScenario(Scenario):
    sheets: int = Field(default=1, ge=1, le=2)  # that `/game new` lays from edge to edge
    same_edge: bool = False  # the defender comes on by the attacker's
    withdrawn_percent: int = Field(default=50, ge=0, le=100)  # of its value, that a unit gives up
    attacker: RoleTerms = RoleTerms()
    defender: RoleTerms = RoleTerms()
    goal: Goal = Attrition()
    mines: Mines = Mines()

    def side(self, role: Role) -> RoleTerms:
        return self.attacker if role is Role.ATTACKER else self.defender


def read_scenario(fields: Mapping[str, HouseEntry], common: Mapping[str, Any]) -> BattleScenario:
    plain = dict(fields)
    tables: dict[str, Frozen] = {
        role: _side(plain.pop(role), common["turns"]) for role in map(str, Role) if role in plain
    }
    if entry := plain.pop("goal", None):
        tables["goal"] = _goal(entry)
    if entry := plain.pop("mines", None):
        tables["mines"] = entry.build(Mines, {}, entry.fields(Mines.model_fields))
    return HouseEntry((), {}).build(BattleScenario, common, plain).model_copy(update=tables)


def _side(entry: HouseEntry, turns: int) -> RoleTerms:
    given = entry.fields(RoleTerms.model_fields)
    zone = given.pop("deploys").choice(map(str, Zone)) if "deploys" in given else Zone.EDGE
    side = entry.build(RoleTerms, {"deploys": zone}, given)
    if side.arrives > turns:
        raise given["arrives"].wrong(f"{turns} or less, since that is the last turn")
    return side


def _goal(entry: HouseEntry) -> Goal:
    every = dict.fromkeys(name for goal in _GOALS.values() for name in goal.model_fields)
    kind = entry.fields(["kind", *every]).get("kind")
    if kind is None:
        raise entry.missing("kind", f"one of {', '.join(_GOALS)}")
    model = _GOALS[kind.choice(list(_GOALS))]
    given = entry.fields(["kind", *model.model_fields])
    del given["kind"]
    if (listed := given.pop("hexes", None)) is None:
        return entry.build(model, {}, given)
    if "count" in given:
        raise given["count"].mistake("is not needed beside hexes", "keep one of the two")
    return entry.build(model, {"hexes": _hexes(listed)}, given)


def _hexes(entry: HouseEntry) -> list[Hex]:
    labels = entry.value
    if not (isinstance(labels, list) and all(isinstance(label, str) for label in labels)):
        raise entry.wrong('a list of hexes in quotes, like ["0409", "1309"]')
    with entry.blamed():
        return list(dict.fromkeys(map(Hex.parse, labels)))
