"""What every unit's record holds: only what play changes. The rest is in its design."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from pydantic import Field

from rules.audience import Viewer
from rules.battletech.design.designs import Kind, Part
from rules.battletech.design.traits import Trait
from rules.battletech.grid.distances import Offboard
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.ruleset.damage import STANDARD_ARMOR, Armor
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.ammunition import Supplied
from rules.battletech.units.conditions import Condition, ConditionKind
from rules.battletech.units.controls import Controls
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Kept, Lasting, Particular
from rules.battletech.units.this_turn import MOVED, Mode, ThisPhase, ThisTurn
from rules.erasable import erasable
from rules.report import Ref
from rules.seats import same_team

UNIT_KIND = "battletech.unit"
MAX_SKILL = 8
MAX_HEAT = 99


Modifiers = list[tuple[str, int]]
_ref = erasable(lru_cache(maxsize=256)(Ref))  # most steps of a report name the same few units


class WeaponFault(NamedTuple):
    """Why a weapon cannot fire."""

    why: str  # in words that follow its name
    can_be_cleared: bool = False


DESTROYED = WeaponFault("is destroyed")


class LastUse(NamedTuple):
    """When a device such as MASC was last rolled for, and how far along its row of numbers."""

    turn: int
    strain: int


def running_from(walking_mp: int) -> int:
    return -(-walking_mp * 3 // 2)


class BaseUnit(Supplied):
    """A record sheet, which answers what the rules ask of any unit."""

    id: Particular[str]
    kind: Kind
    name: Particular[str]
    team: Particular[str | None] = None
    ticket: Particular[str | None] = None  # by which the company that fielded it knows it
    gunnery: Particular[int]
    piloting: Particular[int]
    hex: Particular[Hex | None] = None
    offboard: Particular[Offboard | None] = None
    facing: Particular[Direction] = Direction.NORTH
    elevation: Particular[int] = 0  # of a unit in the air, above its hex's level
    story: Particular[int] = 0  # of a building, whose roof is its height
    under_bridge: Particular[bool] = False  # and not on its deck
    controls: Particular[Controls] = Controls()
    empty_pods: list[int] = Field(default_factory=list)  # of coolant
    # Troops may be on its outside. It spares each hit on any other unit a search of the roster.
    laden: Particular[bool] = False
    stuck_on: int | None = None  # the last turn on which a swamp caught it, or held it
    arrives_on: Particular[int | None] = None  # the turn, while a scenario holds it back
    withdrawing: bool = False  # it was crippled at the last End Phase, and must fall back
    fate: Lasting[Fate | None] = None
    armor: Lasting[dict[str, int]]
    structure: Lasting[dict[str, int]]
    chipped_armor: Lasting[list[str]] = Field(default_factory=list)  # faces with half a point gone
    conditions: list[Condition] = Field(default_factory=list)
    pods: list[str | None] = Field(default_factory=list)  # the teams whose Narc pods it carries
    charges: dict[int, int] = Field(default_factory=dict)  # by PPC: the turn of its charging
    burns: list[int] = Field(default_factory=list)  # inferno heat, for each Heat Phase to come
    strained: dict[Trait, LastUse] = Field(default_factory=dict)
    turn: ThisTurn = Field(default_factory=ThisTurn)
    phase: ThisPhase = Field(default_factory=ThisPhase)

    @classmethod
    def fields_kept(cls, kept: Kept) -> set[str]:
        return {name for name, field in cls.model_fields.items() if kept in field.metadata}

    @property
    def ref(self) -> Ref:
        return _ref(UNIT_KIND, self.id, self.name)

    @property
    def destroyed(self) -> bool:
        """Or is out of the game in any other way."""
        return self.fate is not None

    @property
    def withdrew(self) -> bool:
        return self.fate is not None and self.fate.loss is Loss.WITHDREW

    def withdrew_by(self, edge: Edge | None) -> bool:
        return edge is not None and self.fate == Fate(Loss.WITHDREW, edge)

    @property
    def absence(self) -> str | None:
        """Why it is not in the game just now, in words that follow its name."""
        if self.fate:
            return "has left the map" if self.withdrew else "is destroyed"
        return f"arrives in turn {self.arrives_on}" if self.arrives_on else None

    @property
    def on_foot(self) -> bool:
        """Whether it is a warrior who has ejected."""
        return False

    @property
    def abandoned(self) -> bool:
        return self.fate == Fate(Loss.ABANDONED)

    @property
    @abstractmethod
    def fatal_damage(self) -> Fate | None:
        """Damage that no unit survives, for when it was marked by hand or came in a file."""

    @property
    def has_heat_scale(self) -> bool:
        return False

    @property
    def turret_stuck(self) -> bool:
        return False

    @property
    def flies(self) -> bool:
        return False

    @property
    def hovers(self) -> bool:
        return False

    @property
    def survives_water(self) -> bool:
        """Whether it wades, floats or swims in water of any depth."""
        return False

    @property
    def airborne(self) -> bool:
        return self.elevation > 0

    @property
    def immobile(self) -> bool:
        return False

    def is_immobile(self, rules: Ruleset) -> bool:  # noqa: ARG002
        """Or has lost so many limbs that the edition counts it so."""
        return self.immobile

    @property
    def stuck(self) -> bool:
        return self.stuck_on is not None

    @property
    def aboard(self) -> bool:
        return False

    @property
    def fireproof(self) -> bool:
        return False

    def as_seen_by(self, viewer: Viewer) -> Self:
        if self.team is None or viewer.sees_all or same_team(self.team, viewer.team):
            return self
        return self.with_shells_concealed()

    def place(self, hex_: Hex | None = None, offboard: Offboard | None = None) -> None:
        """Put it in one place, and so in no other."""
        if hex_ != self.hex:
            self.story, self.under_bridge, self.stuck_on = 0, False, None
        self.hex, self.offboard = hex_, offboard

    def out_of_action(self, turn: int) -> str | None:  # noqa: ARG002
        """Why the unit can do nothing just now, in words that follow its name."""
        return self.absence

    def cannot_fire(self, rules: Ruleset, turn: int) -> str | None:  # noqa: ARG002
        """Why the unit can fire no weapon just now, in words that follow its name."""
        return self.out_of_action(turn)

    def cannot_fight(self, turn: int) -> str | None:
        """The same, for physical attacks."""
        return self.out_of_action(turn) or ("is immobilized" if self.immobile else None)

    def weapon_fault(self, rules: Ruleset, turn: int, weapon: int) -> WeaponFault | None:
        """What keeps one weapon from firing, whatever its target and its ammunition."""
        if not self.works(weapon):
            return DESTROYED
        if self.charges.get(weapon) == turn:
            return WeaponFault("is charging its capacitor")
        jams = [jam for jam in self.conditions if jam.item == weapon and jam.holds_on(turn)]
        if not jams:
            return None
        if all(jam.kind is ConditionKind.RESTING for jam in jams):
            return WeaponFault("fired last turn, and must rest")
        if any(jam.kind is ConditionKind.AUTOCANNON_JAM for jam in jams):
            family = rules.gunnery.families[self.weapons(rules)[weapon].family]
            return WeaponFault("is jammed", can_be_cleared=family.unjams)
        if any(jam.until is None for jam in jams):
            return WeaponFault("is jammed", can_be_cleared=True)
        return WeaponFault(f"is jammed until turn {max(jam.until or 0 for jam in jams) + 1}")

    def movement_modifiers(self, rules: Ruleset) -> Modifiers:
        """What its move adds to its own attacks."""
        mode = self.turn.mode
        moved = [(MOVED[mode], rules.to_hit.attacker_moved[mode])] if mode else []
        return [*moved, ("skidded", rules.hazards.attacker_skidded)] if self.turn.skidded else moved

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:  # noqa: ARG002
        """What its own state adds to a shot, fired from water of this depth."""
        return self.movement_modifiers(rules)

    def melee_modifiers(self, rules: Ruleset) -> Modifiers:
        """What its own state adds to a physical attack. Heat and sensors do not count."""
        return self.movement_modifiers(rules)

    def interference(self, rules: Ruleset, turn: int) -> Modifiers:
        """What a shock adds to its shots and its piloting rolls."""
        shaken = self.suffers(ConditionKind.INTERFERENCE, turn)
        return [("interference", rules.gunnery.interference)] if shaken else []

    def evasion(self, rules: Ruleset) -> Modifiers:
        """Its target movement modifier."""
        figures = rules.to_hit
        hovering = self.kind is Kind.VTOL and self.airborne
        return [
            ("target moved", figures.target_moved.at(self.turn.hexes, 0)),
            ("target jumped", figures.target_jumped if self.turn.mode is Mode.JUMP else 0),
            ("target airborne", figures.target_airborne if hovering else 0),
        ]

    def target_modifiers(self, rules: Ruleset) -> Modifiers:
        """What it adds to attacks on it, wherever it stands and whoever makes them."""
        figures = rules.to_hit
        return [
            *self.evasion(rules),
            ("target immobile", figures.target_immobile if self.is_immobile(rules) else 0),
            ("target skidded", rules.hazards.target_skidded if self.turn.skidded else 0),
            ("target stuck", rules.hazards.target_stuck if self.stuck else 0),
        ]

    @property
    def stature(self) -> int:
        """How many levels it stands above its footing."""
        return 1

    def wades(self, depth: int) -> bool:  # noqa: ARG002
        """Whether water of this depth hides its legs and no more."""
        return False

    def submerges(self, depth: int) -> bool:  # noqa: ARG002
        return False

    def walking_mp(self, rules: Ruleset) -> int:  # noqa: ARG002
        return self.design.mp

    def running_mp(self, rules: Ruleset) -> int:
        return running_from(self.walking_mp(rules))

    def jumping_mp(self, rules: Ruleset) -> int:  # noqa: ARG002
        jets = self.items(Part.JUMP_JET)
        return max(0, self.design.jump_mp - sum(not self.works(jet) for jet in jets))

    def strain_on(self, device: Trait, turn: int, rolls: Sequence[int]) -> int:
        """How far along its `rolls` a device is in this turn. Each idle turn goes a step back."""
        last = self.strained.get(device)
        if last is None or last.turn > turn:
            return 0
        idle = max(0, turn - last.turn - 1)
        return min(max(0, last.strain - idle if idle else last.strain + 1), len(rolls) - 1)

    def note_use(self, device: Trait, turn: int, rolls: Sequence[int]) -> None:
        self.strained[device] = LastUse(turn, self.strain_on(device, turn, rolls))

    def faces(self, location: str) -> set[str]:
        """The keys of a location's armor, a torso's rear included."""
        return {location, f"{location}R"} & self.armor.keys()

    def kind_of_armor(self, rules: Ruleset) -> Armor:
        return self.built(rules.damage.armor, STANDARD_ARMOR)

    def forget_wear(self, location: str) -> None:
        """What a location has besides its points, once it is lost or repaired."""
        self.chipped_armor[:] = [at for at in self.chipped_armor if at not in self.faces(location)]

    def suffers(self, kind: ConditionKind, turn: int) -> bool:
        conditions = self.conditions
        return bool(conditions) and any(c.kind is kind and c.holds_on(turn) for c in conditions)

    def last_turn_of(self, kind: ConditionKind) -> int:
        """Of a condition that passes by itself. 0 if the unit has never had it."""
        return max((each.until or 0 for each in self.conditions if each.kind is kind), default=0)

    def jammed_weapons(self, kind: ConditionKind) -> list[int]:
        return [jam.item for jam in self.conditions if jam.kind is kind and jam.item is not None]

    def clear(self, kind: ConditionKind, item: int | None = None) -> None:
        """End a kind of condition, on one item or on all."""
        self.conditions[:] = [
            each
            for each in self.conditions
            if each.kind is not kind or item not in (None, each.item)
        ]

    @property
    def items_in_play(self) -> list[int]:
        """The items that the sheet's passing fields refer to."""
        jammed = [each.item for each in self.conditions if each.item is not None]
        return [*jammed, *self.turn.fired, *self.turn.intercepted, *self.charges]


class Piloted(BaseUnit):
    """A unit with one warrior and a heat scale."""

    heat: int = 0
    shut_down: bool = False
    wounds: Lasting[int] = 0
    knocked_out_on: int | None = None  # the turn

    @property
    def has_heat_scale(self) -> bool:
        return True

    @property
    def warriors(self) -> int:
        """How many seats it has that no critical hit has found."""
        return 1

    def can_eject(self, rules: Ruleset) -> bool:  # noqa: ARG002
        return True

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

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        heat = "heat", rules.heat.to_hit.at(self.heat, 0)
        return [*super().attack_modifiers(rules, weapon, depth), heat]
