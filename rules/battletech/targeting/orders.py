"""What weapon fire and physical attacks have in common."""

from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import Twist
from rules.battletech.units import PaperTarget, Target, Troops, Unit
from rules.battletech.units.paper import paper_targets
from rules.dice.checks import Check
from rules.frozen import Frozen
from rules.refusal import Refusal
from rules.report import Ref, Step

CORRECT_IT = "if that is wrong, use /unit edit"
NEXT_TURN = "wait for the next turn, or take a declared attack back with /unit cancel"


class BaseOrder(Frozen):
    """What a player asked for. Units are ids, so that it can wait until the phase closes."""

    attacker: str | None = None  # None on paper
    target: str | None = None
    paper: Kind = Kind.MECH  # the target, when no other is named
    twist: Twist | None = None
    side: Side | None = None
    table: HitTable | None = None
    modifier: int = 0
    to_hit: int | None = None

    @property
    def units(self) -> list[str]:
        return [unit for unit in (self.attacker, self.target) if unit]

    def attacking(self, battle: Battle) -> Unit | None:
        return battle.units[self.attacker] if self.attacker else None

    def attacked(self, battle: Battle) -> Target:
        return battle.units[self.target] if self.target else paper_targets([self.paper])[0]


class Engaged(Step):
    """The heading of one unit's attack on one target."""

    attacker: Ref | None
    target: Ref
    maneuver: str | None = None  # None for weapon fire


class AttackRolled(Step):
    weapon: str  # or the kind of physical attack
    check: Check
    details: tuple[str, ...] = ()
    held: bool = False  # a Streak launcher that found no lock


def hex_ref(hex_: Hex | None) -> Ref:
    """For a hex that is a target. None is one that is kept secret."""
    return Ref("hex", None, f"hex {hex_}" if hex_ else "a hex")


def target_key(unit: str | None, hex_: Hex | None, paper: str) -> str:
    """What tells one of a turn's targets from another: a unit's id, a hex or a kind on paper."""
    return unit or (f"hex {hex_}" if hex_ else paper)


def check_target(attacker: Unit | None, target: Target) -> None:
    if not isinstance(target, PaperTarget) and target.absence:
        raise Refusal(f"{target.name} {target.absence}", "choose another target")
    if isinstance(target, Troops) and target.aboard:
        raise Refusal(f"{target.name} is {target.how_carried}", "attack that instead")
    if attacker and attacker.id == getattr(target, "id", None):
        raise Refusal(f"{target.name} cannot attack itself", "choose another target")
