"""A shell on its way. It carries all that it needs, so it lands whatever becomes of its gun."""

from pydantic import Field, TypeAdapter

from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.payloads import Mines, Payload
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.orders import target_key
from rules.battletech.units import Target
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.base import UNIT_KIND
from rules.battletech.units.paper import paper_targets
from rules.dice.checks import TargetNumber
from rules.frozen import Frozen
from rules.records import Record, RecordKind
from rules.report import Ref


class Spotter(Frozen):
    unit: str | None  # an id, or None for a spotter on paper
    modifier: int


class Shell(Record):
    gun: str  # the name of the unit, or of the kind of gun
    anonymous: bool  # it is the kind, since the unit was hidden or is on paper
    title: str  # of its round
    payload: Payload
    team: str | None
    lands: int
    unit: str | None = None  # the id of the unit that fired it
    weapon: int | None = None
    source: Hex | int | None = None  # the gun's hex, or its bearing off the board
    hex: Hex | None = None
    height: int = 0  # of a flak burst
    target: str | None = None  # an id
    sought_hex: Hex | None = None  # the marked hex that a homing shell takes in place of a target
    paper: list[Kind] = Field(default_factory=list)
    side: Side | None = None
    direct: bool = False
    needed: TargetNumber | None = None  # None if it cannot miss
    certainty: str | None = None  # why it cannot miss
    spotter: Spotter | None = None
    backups: list[Spotter] = Field(default_factory=list)  # who saw the hex too, the best first
    settings: dict[str, str] = Field(default_factory=dict)  # when it was fired; it lands by them
    house_rules: list[str] = Field(default_factory=list)  # its round and gun, if one changed them

    @property
    def name(self) -> str:
        return f"{self.gun} {self.title}"

    @property
    def gun_ref(self) -> Ref:
        return Ref(UNIT_KIND, None if self.anonymous else self.unit, self.gun)

    @property
    def attacker(self) -> AttackSource:
        return AttackSource(
            means=self.title, name=self.gun, unit=self.unit, team=self.team, hidden=self.anonymous
        )

    @property
    def sought(self) -> str | Hex | None:
        """What a homing shell looks for first: a unit's id, or a hex."""
        return self.target or self.sought_hex

    @property
    def target_key(self) -> str:
        return target_key(self.target, self.hex, "".join(self.paper[:1]))

    def is_weapon_fire(self, battle: Battle) -> bool:
        """Whether it is fired in the Weapon Attack Phase, as some editions fire at close range."""
        is_close = self.lands == battle.turn and battle.rules.artillery.close_indirect is not None
        return self.direct or is_close

    def lands_in_secret(self, battle: Battle) -> bool:
        return isinstance(self.payload, Mines) and battle.rules.rulings.hidden_mines

    def targets(self, battle: Battle) -> list[Target]:
        """What was named as its target, whether or not it is on the map."""
        named = [battle.units[self.target]] if self.target else []
        return [*named, *paper_targets(self.paper)]


SHELLS = RecordKind("battletech.shell", TypeAdapter(Shell))
