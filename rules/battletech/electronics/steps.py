"""The steps of electronics and coolant."""

from rules.battletech.ruleset.electronics import Guidance, NetworkKind
from rules.battletech.state.steps import UnitStep
from rules.dice.checks import Check
from rules.report import Ref, Remark


class Jamming(Remark):
    """ECM has spoiled something that would have helped an attack."""

    attacker: Ref | None
    system: Guidance | NetworkKind | None  # None for an active probe
    by: Ref


class Probed(UnitStep):
    """Its probe has found the hidden units that follow."""


class SwitchedOver(UnitStep):
    system: str
    on: bool


class Cooled(UnitStep):
    system: str
    heat: int
    check: Check | None = None  # which radical heat sinks must pass, or be wrecked
