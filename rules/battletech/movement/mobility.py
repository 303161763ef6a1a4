"""How a unit moves: all that the cost of a step needs to know of its sheet."""

from dataclasses import dataclass

from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import Mech, Unit
from rules.battletech.units.base import Mode


@dataclass(frozen=True)
class MechMobility:
    """What only a 'Mech has, since it alone wades, falls, lies down and gets up."""

    standing_mp: int
    rolls_to_stand: bool
    lacks_to_stand: str | None  # in words that follow "its"


@dataclass(frozen=True)
class Mobility:
    """One unit in one mode, as its move begins."""

    mode: Mode
    allowance: int | None  # of MP; None for a fighter, whose thrust is left to the table
    turns_free: bool
    flies: bool
    jumps: bool
    kind: Kind
    hovers: bool
    mech: MechMobility | None


def mobility_of(rules: Ruleset, unit: Unit, mode: Mode) -> Mobility:
    troops, mech = unit.kind in INFANTRY_KINDS, _mech_mobility(rules, unit)
    return Mobility(
        mode=mode,
        allowance=None if unit.kind is Kind.FIGHTER else _allowance(rules, unit, mode),
        turns_free=troops or mode is Mode.JUMP,
        flies=unit.flies,
        jumps=bool(troops or mech or unit.design.jump_mp),
        kind=unit.kind,
        hovers=unit.hovers,
        mech=mech,
    )


def _allowance(rules: Ruleset, unit: Unit, mode: Mode) -> int:
    if mode is Mode.JUMP:
        return unit.jumping_mp()
    return unit.running_mp(rules) if mode is Mode.RUN else unit.walking_mp(rules)


def _mech_mobility(rules: Ruleset, unit: Unit) -> MechMobility | None:
    if not isinstance(unit, Mech):
        return None
    return MechMobility(
        rules.piloting.standing_mp, not unit.on_four_legs, unit.lacks_to_stand(rules)
    )
