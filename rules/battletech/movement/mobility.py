"""How a unit moves: all that the cost of a step needs to know of its sheet."""

from collections.abc import Collection
from enum import Enum, auto

from rules.battletech.design.designs import Kind, Part
from rules.battletech.design.traits import Trait
from rules.battletech.movement.boosts import running_mp
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.movement import Motive
from rules.battletech.units import Fighter, Mech, Troops, Unit, Vehicle
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable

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


@immutable
class MechMobility:
    """What only a 'Mech has, since it alone wades, falls, lies down and gets up."""

    standing_mp: int
    rolls_to_stand: bool
    lacks_to_stand: str | None  # in words that follow "its"
    skids: bool
    wades_safely: bool  # with no roll
    swims: bool  # under water, in place of a jump


@immutable
class Mobility:
    """One unit in one mode, as its move begins."""

    kind: Kind
    mode: Mode
    allowance: int | None  # of MP; None for a fighter, whose thrust is left to the table
    motive: Motive  # on the ground, if it is one that flies
    most_levels: int  # up or down in one step
    backs_on_slopes: bool
    floats: bool  # on water, where others stand on the bottom
    water_mp: int | None  # what water adds to a step, for one that only its equipment lets in
    runs_into_water: bool
    sideslip: int  # added to that roll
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
    def swims(self) -> bool:
        return self.mech is not None and self.mech.swims

    @property
    def moves_only_aloft(self) -> bool:
        """A fighter can taxi, and troops can walk."""
        return self.flight in (Flight.VTOL, Flight.WIGE) and not self.troops

    @property
    def stature(self) -> int:
        """As it travels."""
        return 2 if self.mech else 1


def mobility_of(
    rules: Ruleset, unit: Unit, mode: Mode, depth: int = 0, engaging: Collection[Trait] = ()
) -> Mobility:
    """`depth` is that of any water in which the unit starts, and `engaging` its move's boost."""
    troops, motive = isinstance(unit, Troops), _motive(unit)
    drives = isinstance(unit, Vehicle) and not unit.flies and motive is not Motive.NAVAL
    jets, figures = unit.jumping_mp(rules), rules.movement
    jump_mp = _jump_from_water(unit, jets, depth) if depth and isinstance(unit, Mech) else jets
    limps = isinstance(unit, Mech) and unit.limps
    water_mp = _water_mp(rules, unit)
    boosters = (rules.drive.boosters.get(each) for each in (*unit.turn.boosted, *engaging))
    # A unit that has walked on may jump instead, and its first hex then costs 1 MP like any.
    refund = unit.turn.mp - 1 if unit.turn.walked_on and jump_mp else 0
    return Mobility(
        kind=unit.kind,
        mode=mode,
        allowance=jump_mp + refund
        if mode is Mode.JUMP
        else _allowance(rules, unit, mode, engaging),
        motive=motive,
        most_levels=figures.limping_levels if limps else figures.most_levels[motive],
        backs_on_slopes=figures.backs_on_slopes and motive is Motive.MECH and not limps,
        floats=motive in (Motive.HOVER, Motive.NAVAL) or water_mp is not None,
        water_mp=water_mp,
        runs_into_water=figures.runs_into_water and motive is Motive.MECH,
        sideslip=sum(booster.sideslip for booster in boosters if booster),
        troops=troops,
        turns_free=troops or mode is Mode.JUMP,
        road_bonus=figures.road_bonus if drives and mode is not Mode.JUMP else 0,
        flight=_flight(unit),
        jumps=jets > 0,
        jump_mp=jump_mp,
        mech=_mech_mobility(rules, unit, mode, depth),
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


def _allowance(rules: Ruleset, unit: Unit, mode: Mode, engaging: Collection[Trait]) -> int | None:
    if unit.kind is Kind.FIGHTER:
        return None
    mp = running_mp(rules, unit, engaging) if mode is Mode.RUN else unit.walking_mp(rules)
    # Without its gyro, a 'Mech can do no more than turn one hexside where it lies.
    return min(mp, 1) if isinstance(unit, Mech) and unit.prone and unit.has_lost_gyro(rules) else mp


def _water_mp(rules: Ruleset, unit: Unit) -> int | None:
    if isinstance(unit, Troops):
        return 0 if unit.design.motion == "umu" else None
    if not isinstance(unit, Vehicle):
        return None
    if unit.flies:
        return 0 if unit.survives_water else None
    return min(unit.fitted(rules.drive.amphibious).values(), default=None)


def _jump_from_water(mech: Mech, jumping_mp: int, depth: int) -> int:
    if mech.submerges(depth):
        return mech.swimming_mp
    jets = mech.items(Part.JUMP_JET)
    wet = sum(mech.works(jet) and mech.design.items[jet].location in mech.legs for jet in jets)
    return 0 if wet and wet == sum(map(mech.works, jets)) else max(0, jumping_mp - wet)


def _mech_mobility(rules: Ruleset, unit: Unit, mode: Mode, depth: int) -> MechMobility | None:
    if not isinstance(unit, Mech):
        return None
    return MechMobility(
        standing_mp=rules.piloting.standing_mp,
        rolls_to_stand=not unit.on_four_legs,
        lacks_to_stand=unit.lacks_to_stand(rules),
        skids=rules.movement.skids,
        wades_safely=rules.movement.runs_into_water and mode is Mode.WALK,
        swims=mode is Mode.JUMP and unit.submerges(depth) and unit.swimming_mp > 0,
    )
