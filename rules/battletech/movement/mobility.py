"""How a unit moves: all that the cost of a step needs to know of its sheet."""

from dataclasses import dataclass
from enum import Enum, auto

from rules.battletech.design.designs import Kind, Part
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.movement import Motive
from rules.battletech.units import Fighter, Mech, Troops, Unit, Vehicle
from rules.battletech.units.base import Mode

# By a design's motion. Troops that are not listed go on foot, and vehicles on wheels.
_MOTIVES = {
    "tracked": Motive.TRACKED,
    "wheeled": Motive.WHEELED,
    "hover": Motive.HOVER,
    "wige": Motive.HOVER,
    "naval": Motive.NAVAL,
    "hydrofoil": Motive.NAVAL,
    "submarine": Motive.NAVAL,
}


class Flight(Enum):
    VTOL = auto()
    WIGE = auto()
    FIGHTER = auto()


@dataclass(frozen=True)
class MechMobility:
    """What only a 'Mech has, since it alone wades, falls, lies down and gets up."""

    standing_mp: int
    rolls_to_stand: bool
    lacks_to_stand: str | None  # in words that follow "its"


@dataclass(frozen=True)
class Mobility:
    """One unit in one mode, as its move begins."""

    kind: Kind
    mode: Mode
    allowance: int | None  # of MP; None for a fighter, whose thrust is left to the table
    motive: Motive  # on the ground, if it is one that flies
    most_levels: int  # up or down in one step
    floats: bool  # on water, where others stand on the bottom
    troops: bool
    turns_free: bool
    road_bonus: int  # MP
    flight: Flight | None
    jumps: bool  # has jets that work
    jump_mp: int  # from where it stands
    mech: MechMobility | None

    @property
    def flies(self) -> bool:
        return self.flight is not None

    @property
    def hovers(self) -> bool:
        return self.motive is Motive.HOVER

    @property
    def moves_only_aloft(self) -> bool:
        """A fighter can taxi, and troops can walk."""
        return self.flight in (Flight.VTOL, Flight.WIGE) and not self.troops

    @property
    def stature(self) -> int:
        """As it travels."""
        return 2 if self.mech else 1


def mobility_of(rules: Ruleset, unit: Unit, mode: Mode, depth: int = 0) -> Mobility:
    """`depth` is that of any water in which the unit starts."""
    troops, motive = isinstance(unit, Troops), _motive(unit)
    drives = isinstance(unit, Vehicle) and not unit.flies and motive is not Motive.NAVAL
    jets = unit.jumping_mp()
    jump_mp = _jets_above_water(unit, depth) if depth and isinstance(unit, Mech) else jets
    return Mobility(
        kind=unit.kind,
        mode=mode,
        allowance=jump_mp if mode is Mode.JUMP else _allowance(rules, unit, mode),
        motive=motive,
        most_levels=rules.movement.most_levels[motive],
        floats=motive in (Motive.HOVER, Motive.NAVAL),
        troops=troops,
        turns_free=troops or mode is Mode.JUMP,
        road_bonus=rules.movement.road_bonus if drives and mode is not Mode.JUMP else 0,
        flight=_flight(unit),
        jumps=jets > 0,
        jump_mp=jump_mp,
        mech=_mech_mobility(rules, unit),
    )


def _motive(unit: Unit) -> Motive:
    if isinstance(unit, Mech):
        return Motive.MECH
    if isinstance(unit, Fighter):
        return Motive.WHEELED
    usual = Motive.FOOT if isinstance(unit, Troops) else Motive.WHEELED
    return _MOTIVES.get(unit.design.motion, usual)


def _flight(unit: Unit) -> Flight | None:
    if not unit.flies:
        return None
    if unit.kind is Kind.FIGHTER:
        return Flight.FIGHTER
    return Flight.WIGE if unit.kind is Kind.VEHICLE else Flight.VTOL


def _allowance(rules: Ruleset, unit: Unit, mode: Mode) -> int | None:
    if unit.kind is Kind.FIGHTER:
        return None
    mp = unit.running_mp(rules) if mode is Mode.RUN else unit.walking_mp(rules)
    # Without its gyro, a 'Mech can do no more than turn one hexside where it lies.
    return min(mp, 1) if isinstance(unit, Mech) and unit.prone and unit.has_lost_gyro(rules) else mp


def _jets_above_water(mech: Mech, depth: int) -> int:
    if mech.submerges(depth):
        return 0
    jets = mech.items(Part.JUMP_JET)
    wet = sum(mech.works(jet) and mech.design.items[jet].location in mech.legs for jet in jets)
    return max(0, mech.jumping_mp() - wet)


def _mech_mobility(rules: Ruleset, unit: Unit) -> MechMobility | None:
    if not isinstance(unit, Mech):
        return None
    return MechMobility(
        rules.piloting.standing_mp, not unit.on_four_legs, unit.lacks_to_stand(rules)
    )
