"""Damage to any target: the way in for every rule that hurts something."""

from collections.abc import Callable, Sequence

from rules.battletech.damage import paper
from rules.battletech.damage.blow import Blow, Harm, Spot
from rules.battletech.damage.by_kind import fighter, mech, troops, vehicle
from rules.battletech.damage.clinging import past_the_troops
from rules.battletech.damage.hits import HitTable, locate, suits_of
from rules.battletech.damage.piloting_rolls import fall_if_crippled
from rules.battletech.damage.shields import past_shield
from rules.battletech.damage.steps import Attacked, Located
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import LEGS, Side, side_struck
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import note_hit
from rules.battletech.state.steps import Event, UnitEvent
from rules.battletech.units import (
    BattleArmor,
    Fighter,
    Infantry,
    Mech,
    PaperTarget,
    Target,
    Vehicle,
)
from rules.report import Assumed


def side_facing(battle: Battle, target: Target, source: Hex | int | None) -> Side:
    """The side struck from a hex, or from a bearing off the board. Failing both, the front."""
    if isinstance(source, Hex) and source == target.hex and target.airborne:
        return Side.ABOVE if isinstance(target, Fighter) else Side.FRONT
    if isinstance(source, Hex):
        bearing = target.hex.bearing(source) if target.hex and target.hex != source else None
    else:
        bearing = source
    if bearing is None or isinstance(target, PaperTarget):
        if target.kind not in INFANTRY_KINDS:
            battle.report.add(Assumed("front side"))
        return Side.FRONT
    return side_struck(target.kind, target.facing, bearing)


def strike(
    battle: Battle,
    target: Target,
    blows: Sequence[Blow],
    side: Side,
    *,
    table: HitTable = HitTable.NORMAL,
    spot: Spot | None = None,
    factor: int = 1,
    divisor: int = 1,
    legs_covered: bool = False,
    on_contact: Callable[[Spot, Blow], Blow] = lambda _, blow: blow,
) -> int:
    """Resolve one attack, rolling a location for each blow unless `spot` gives it.

    The blows after the one that kills strike the wreck. It returns the points that cover took.
    """
    battle.reveal(target)
    points = sum(blow.points for blow in blows)
    if target.kind is Kind.INFANTRY:
        assert isinstance(target, Infantry | PaperTarget)
        troops.kill_troopers(battle, target, points, factor, divisor=divisor)
        return 0
    into_cover = 0
    with battle.report.under(Attacked(target.ref, points, blows, side)):
        for blow in blows:
            if isinstance(target, BattleArmor) and target.destroyed:
                break  # no suit is left to strike
            if spot:
                battle.report.add(Located(target.ref, spot.armor_of(spot.location)))
            struck = spot or locate(battle, target, side, table)
            if legs_covered and struck.location in LEGS:
                battle.report.add(UnitEvent(target.ref, Event.COVER_HIT))
                into_cover += blow.points
            else:
                land_hit(battle, target, struck, on_contact(struck, blow), points)
        finish_attack(battle, target)
    return into_cover


def strike_every_suit(
    battle: Battle, squad: Target, points: int, harm: Harm = Harm.ARTILLERY
) -> None:
    suits = suits_of(squad)
    with battle.report.under(Attacked(squad.ref, points * len(suits))):
        for suit in map(str, suits):
            battle.report.add(Located(squad.ref, suit))
            apply_hit(battle, squad, Spot(suit), Blow(points, area=True, harm=harm))


def land_hit(
    battle: Battle, target: Target, spot: Spot, blow: Blow, attack: int, *, from_swarm: bool = False
) -> None:
    """Troops on the target's outside may be in its way."""
    if left := past_the_troops(battle, target, spot, blow, from_swarm=from_swarm):
        apply_hit(battle, target, spot, left, attack)


def apply_hit(battle: Battle, target: Target, spot: Spot, blow: Blow, attack: int = 0) -> None:
    battle.count_hit(target)
    note_hit(battle, target)
    match target:
        case Mech():
            mech.take(battle, target, spot, past_shield(battle, target, spot, blow))
        case Vehicle():
            vehicle.take(battle, target, spot, blow, attack)
        case Fighter():
            fighter.take(battle, target, spot, blow)
        case BattleArmor():
            troops.take(battle, target, spot, blow)
        case PaperTarget():
            paper.take(battle, target, spot, blow)


def finish_attack(battle: Battle, target: Target) -> None:
    """What waits until the last blow of an attack has landed."""
    if isinstance(target, Mech):
        fall_if_crippled(battle, target)
