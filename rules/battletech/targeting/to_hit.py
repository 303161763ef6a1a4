"""The modifiers of a direct shot, and what stops one."""

from itertools import chain

from rules.battletech.design.designs import Kind
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import Arc, arc_of
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Target, Troops, Unit
from rules.battletech.units.base import Modifiers as Modifiers
from rules.battletech.units.paper import PaperTarget
from rules.refusal import Refusal
from rules.report import Assumed

REGULAR_GUNNERY = 4

_BANDS = ("short", "medium", "long")


def check_can_fire(battle: Battle, unit: Unit) -> None:
    if reason := unit.cannot_fire(battle.rules, battle.turn):
        raise Refusal(f"{unit.name} {reason} and cannot fire", CORRECT_IT)


def ready_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> int:
    """Of several weapons that would do, one that can fire, and has not if that can be had."""
    faults = {
        weapon: fault
        for weapon in weapons
        if (fault := unit.weapon_fault(battle.rules, battle.turn, weapon))
    }
    if ready := [weapon for weapon in weapons if weapon not in faults]:
        return min(ready, key=unit.turn.fired.count)
    weapon = max(weapons, key=unit.works)  # a jam is more use to hear of than a wreck
    name, fault = unit.design.items[weapon].name, faults[weapon]
    remedy = "clear it with /attack unjam:true" if fault.can_be_cleared else CORRECT_IT
    raise Refusal(f"The {name} of {unit.name} {fault.why}", remedy)


def gunnery(battle: Battle, given: int | None, unit: Unit | None) -> int:
    if given is not None:
        return given
    if unit is None:
        battle.report.add(Assumed(f"Gunnery {REGULAR_GUNNERY}"))
    return unit.gunnery if unit else REGULAR_GUNNERY


def range_band(battle: Battle, weapon: Weapon, distance: int | None) -> tuple[str, int]:
    if distance is None:
        battle.report.add(Assumed("short range"))
    bands = zip(_BANDS, weapon.ranges, battle.rules.to_hit.range_bands, strict=True)
    for band, reach, modifier in bands:
        if (distance or 0) <= reach:
            return f"{band} range", modifier
    raise Refusal(
        f"{distance} hexes is out of range for {weapon.name}", f"get within {weapon.ranges[-1]}"
    )


def movement_modifiers(battle: Battle, unit: Unit) -> Modifiers:
    return unit.movement_modifiers(battle.rules)


def attacker_modifiers(battle: Battle, unit: Unit, weapon: int | None) -> Modifiers:
    depth = battle.board.terrain(unit.hex).depth
    if unit.wades(depth):
        battle.cite("to_hit.attacker_wading")
    return unit.attack_modifiers(battle.rules, weapon, depth)


def target_key(unit: str | None, hex_: Hex | None, paper: str) -> str:
    """What tells one of a turn's targets from another: a unit's id, a hex or a kind on paper."""
    return unit or (f"hex {hex_}" if hex_ else paper)


def secondary_target_modifier(battle: Battle, unit: Unit, key: str, hex_: Hex | None) -> Modifiers:
    """Every target after the turn's first is harder to hit, except for troops."""
    if isinstance(unit, Troops) or unit.turn.targets[:1] in ([], [key]):
        return []
    figures = battle.rules.gunnery
    ahead = arc_of(unit, hex_, unit.turn.twist) in (None, Arc.FORWARD)
    return [("second target", figures.second_target if ahead else figures.second_target_aside)]


def target_modifiers(battle: Battle, target: Target, distance: int | None) -> Modifiers:
    figures, modifiers = battle.rules.to_hit, target.target_modifiers(battle.rules)
    if isinstance(target, PaperTarget):
        return modifiers
    if target.hex and not target.airborne:
        modifiers.append(("target's cover", _haze(battle, target.hex)))
    if target.prone:
        adjacent = distance is not None and distance <= 1
        prone = figures.target_prone_adjacent if adjacent else figures.target_prone
        modifiers.append(("target prone", prone))
    if wading(battle, target):
        battle.cite("to_hit.target_wading")
        modifiers.append(("target wading", figures.target_wading))
    if target.airborne and target.kind is Kind.VTOL:
        battle.cite("to_hit.target_airborne")
    battle.cite(*(f"to_hit.target_moved.{hexes}" for hexes in range(target.turn.hexes + 1)))
    return modifiers


def obscured(battle: Battle, start: Hex | None, end: Hex | None) -> int:
    """The woods and smoke in between. Along a hexside, the defender picks the worse line."""
    if start is None or end is None:
        return 0
    lines = start.lines_to(end)
    haze = {hex_: _haze(battle, hex_) for hex_ in dict.fromkeys(chain(*lines))}
    return max(sum(haze[hex_] for hex_ in line) for line in lines)


def in_sight(battle: Battle, start: Hex | None, end: Hex | None) -> bool:
    """As far as woods and smoke go. The bot knows no hills, and takes the player's word."""
    return obscured(battle, start, end) < battle.rules.to_hit.sight_blocked_at


def line_of_fire(battle: Battle, start: Hex | None, end: Hex | None) -> tuple[str, int]:
    haze = obscured(battle, start, end)
    if haze >= battle.rules.to_hit.sight_blocked_at:
        raise Refusal(
            f"Woods or smoke block the line of sight from {start} to {end}",
            "if the shot passes over them, give the number with to-hit",
        )
    return "woods or smoke", haze


def _haze(battle: Battle, hex_: Hex) -> int:
    smoke = battle.board.smoke(hex_, battle.turn)
    if smoke:
        battle.cite("to_hit.smoke")
    return max(battle.board.terrain(hex_).woods, smoke)


def wading(battle: Battle, target: Target) -> bool:
    return target.wades(battle.board.terrain(target.hex).depth)
