"""What every unit's record holds: only what play changes. The rest is in its design."""

from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, Field

from rules.audience import Viewer
from rules.battletech.design.designs import BaseDesign, Item, Kind, Part, Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.ruleset.model import Ruleset
from rules.records import Record
from rules.report import Ref
from rules.seats import same_team

UNIT_KIND = "battletech.unit"
MAX_SKILL = 8
MAX_HEAT = 99


class Mode(StrEnum):
    WALK = "walk"
    RUN = "run"
    JUMP = "jump"


def system_name(system: str) -> str:
    """A table's name for a system, as a sheet lists it among the critical hits."""
    return system.replace("-", " ").title()


class ThisTurn(BaseModel):
    mode: Mode | None = None
    mp: int = 0
    hexes: int = 0  # since the last change between forward and backward
    fired: list[int] = Field(default_factory=list)  # items
    targets: list[str] = Field(default_factory=list)  # of its weapons, in order
    twist: int = 0  # hexsides to the right
    intercepted: list[int] = Field(default_factory=list)  # anti-missile systems that have fired
    unjamming: bool = False
    fought: bool = False  # has made a physical attack
    heat: dict[str, int] = Field(default_factory=dict)  # by source, for the Heat Phase
    braved: Hex | None = None  # the burning hex that the unit has rolled for

    def add_heat(self, source: str, heat: int) -> None:
        self.heat[source] = self.heat.get(source, 0) + heat


class ThisPhase(BaseModel):
    damage: int = 0
    owed: list[str] = Field(default_factory=list)  # the cause of each piloting roll
    slots_hit_in: list[str] = Field(default_factory=list)
    # By stage of attack: each field of the sheet that it changed, before and after.
    harmed: dict[str, dict[str, tuple[Any, Any]]] = Field(default_factory=dict)


class BaseUnit(Record):
    """Items are referred to by their index in the design."""

    id: str
    kind: Kind
    design: BaseDesign
    name: str
    team: str | None = None
    gunnery: int
    piloting: int
    hex: Hex | None = None
    offboard: Offboard | None = None
    facing: Direction = Direction.NORTH
    elevation: int = 0
    fate: str | None = None  # what put it out of the game
    armor: dict[str, int]
    structure: dict[str, int]
    criticals: list[str] = Field(default_factory=list)
    wrecked: list[int] = Field(default_factory=list)
    spent: dict[int, int] = Field(default_factory=dict)  # shots gone from each bin
    loads: dict[int, str] = Field(default_factory=dict)  # the round that each artillery bin holds
    filled: dict[int, str] = Field(default_factory=dict)  # the same, for other bins, once fired
    jams: list[int] = Field(default_factory=list)  # autocannon that fired too fast
    pods: list[str | None] = Field(default_factory=list)  # the teams whose Narc pods it carries
    burns: list[int] = Field(default_factory=list)  # inferno heat, for each Heat Phase to come
    turn: ThisTurn = Field(default_factory=ThisTurn)
    phase: ThisPhase = Field(default_factory=ThisPhase)

    @property
    def ref(self) -> Ref:
        return Ref(UNIT_KIND, self.id, self.name)

    @property
    def destroyed(self) -> bool:
        return self.fate is not None

    @property
    def flies(self) -> bool:
        return False

    @property
    def airborne(self) -> bool:
        return self.elevation > 0

    @property
    def immobile(self) -> bool:
        return False

    @property
    def aboard(self) -> bool:
        return False

    @property
    def fireproof(self) -> bool:
        return False

    def as_seen_by(self, viewer: Viewer) -> Self:
        """An enemy knows how many shells are left, but not their kind or their bins."""
        if self.team is None or viewer.sees_all or same_team(self.team, viewer.team):
            return self
        spent = dict(self.spent)
        for weapon in {item.weapon for item in self.items(Part.AMMO).values()}:
            bins = [bin_ for bin_ in self.bins(weapon) if self.works(bin_)]
            gone = sum(spent.pop(bin_, 0) for bin_ in bins)
            for bin_ in bins:
                if share := min(gone, self.design.items[bin_].shots):
                    spent[bin_], gone = share, gone - share
        return self.model_copy(update={"loads": {}, "spent": dict(sorted(spent.items()))})

    def place(self, hex_: Hex | None = None, offboard: Offboard | None = None) -> None:
        """Put it in one place, and so in no other."""
        self.hex, self.offboard = hex_, offboard

    def out_of_action(self, turn: int) -> str | None:  # noqa: ARG002
        """Why the unit can do nothing just now, in words that follow its name."""
        return "is destroyed" if self.destroyed else None

    def walking_mp(self, rules: Ruleset) -> int:  # noqa: ARG002
        return self.design.mp

    def running_mp(self, rules: Ruleset) -> int:
        return -(-self.walking_mp(rules) * 3 // 2)

    def jumping_mp(self) -> int:
        jets = self.items(Part.JUMP_JET)
        return max(0, self.design.jump_mp - sum(not self.works(jet) for jet in jets))

    def faces(self, location: str) -> set[str]:
        """The keys of a location's armor, a torso's rear included."""
        return {location, f"{location}R"} & self.armor.keys()

    def items(self, *parts: Part) -> dict[int, Item]:
        return {n: item for part in parts for n, item in self.design.by_part[part].items()}

    def has(self, trait: Trait, location: str | None = None) -> bool:
        """Whether such a piece of equipment is on board, and works."""
        return any(
            item.trait is trait and self.works(index) and location in (None, item.location)
            for index, item in self.items(Part.EQUIPMENT).items()
        )

    def works(self, item: int) -> bool:
        return item not in self.wrecked

    def wreck(self, item: int) -> None:
        if self.works(item):
            self.wrecked.append(item)

    def weapons(self, rules: Ruleset) -> dict[int, Weapon]:
        """The figures of every known weapon, working or not, a TAG that is built in included."""
        keys = self.design.weapon_keys.items()
        return {index: rules.weapons[key] for index, key in keys if key in rules.weapons}

    def guns(self, rules: Ruleset) -> dict[int, str]:
        """The kind of each artillery piece."""
        return {index: weapon.gun for index, weapon in self.weapons(rules).items() if weapon.gun}

    def artillery_bins(self, rules: Ruleset) -> dict[int, str]:
        """The kind of gun that each of them feeds."""
        guns = self.guns(rules).items()
        fed = {bin_: gun for i, gun in guns for bin_ in self.bins(self.design.items[i].weapon)}
        return dict(sorted(fed.items()))

    def bins(self, weapon: str | None) -> list[int]:
        return [index for index, item in self.items(Part.AMMO).items() if item.weapon == weapon]

    def holds(self, bin_: int) -> str | None:
        """The special round in a bin that is not artillery's."""
        return self.filled.get(bin_, self.design.items[bin_].munition)

    def shots(self, bin_: int) -> int:
        return self.design.items[bin_].shots - self.spent.get(bin_, 0) if self.works(bin_) else 0

    def spend(self, bin_: int, shots: int = 1) -> None:
        self.spent[bin_] = self.spent.get(bin_, 0) + shots


class Piloted(BaseUnit):
    """A unit with one warrior and a heat scale."""

    heat: int = 0
    shut_down: bool = False
    wounds: int = 0
    knocked_out_on: int | None = None  # the turn

    @property
    def unconscious(self) -> bool:
        return self.knocked_out_on is not None

    @property
    def immobile(self) -> bool:
        return self.shut_down or self.unconscious

    def out_of_action(self, turn: int) -> str | None:
        if reason := super().out_of_action(turn):
            return reason
        if self.unconscious:
            return "has an unconscious warrior"
        return "is shut down" if self.shut_down else None
