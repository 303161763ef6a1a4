"""The modifiers of a direct shot, and what stops one."""

from itertools import chain

from rules.battletech.design.designs import Kind, Part
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import Arc, arc_of
from rules.battletech.units import Fighter, Infantry, Mech, Target, Troops, Unit, Vehicle
from rules.battletech.units.base import Mode
from rules.battletech.units.fighter import FATAL_SYSTEM_HITS
from rules.battletech.units.mech import BLINDING_SENSOR_HITS
from rules.battletech.units.paper import PaperTarget
from rules.refusal import Refusal
from rules.report import Assumed

Modifiers = list[tuple[str, int]]

REGULAR_GUNNERY = 4

_BANDS = ("short", "medium", "long")
_MOVED = {Mode.WALK: "walked", Mode.RUN: "ran", Mode.JUMP: "jumped"}


def check_can_fire(battle: Battle, unit: Unit) -> None:
    reason = unit.out_of_action(battle.turn)
    if isinstance(unit, Mech) and unit.hits(Part.SENSORS) >= BLINDING_SENSOR_HITS:
        reason = reason or "has lost its sensors"
    if isinstance(unit, Fighter) and unit.criticals.count("Fire Control") >= FATAL_SYSTEM_HITS:
        reason = reason or "has lost its fire control"
    if isinstance(unit, Vehicle):
        reason = reason or _vehicle_fault(battle, unit)
    if reason:
        raise Refusal(f"{unit.name} {reason} and cannot fire", "if that is wrong, use /unit edit")


def _vehicle_fault(battle: Battle, vehicle: Vehicle) -> str | None:
    tables = battle.rules.vehicles.criticals
    if tables.kind == "by-location" and vehicle.hits("sensors") >= tables.blinding_sensor_hits:
        return "has lost its sensors"
    return "has a stunned crew this turn" if battle.turn in vehicle.dazed_on else None


def ready_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> int:
    """Of several weapons that would do, one that works, and has not fired if that can be had."""
    jams = unit.jammed_until if isinstance(unit, Vehicle) else {}
    working = [weapon for weapon in weapons if unit.works(weapon)]
    stuck = unit.malfunctions if isinstance(unit, Vehicle) else []
    if working and all(weapon in stuck for weapon in working):
        name = unit.design.items[working[0]].name
        raise Refusal(f"The {name} of {unit.name} is jammed", "clear it with /attack unjam:true")
    working = [weapon for weapon in working if weapon not in stuck]
    ready = [weapon for weapon in working if jams.get(weapon, 0) < battle.turn]
    if not ready:
        name = unit.design.items[weapons[0]].name
        state = f"jammed until turn {jams[working[0]] + 1}" if working else "destroyed"
        raise Refusal(f"The {name} of {unit.name} is {state}", "if that is wrong, use /unit edit")
    return min(ready, key=unit.turn.fired.count)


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
    """Troops shoot no worse for having moved."""
    mode = None if isinstance(unit, Troops) else unit.turn.mode
    return [(_MOVED[mode], battle.rules.to_hit.attacker_moved[mode])] if mode else []


def attacker_modifiers(battle: Battle, unit: Unit, weapon: int | None) -> Modifiers:
    """A weapon that is not on the sheet counts as one in the center torso."""
    modifiers = movement_modifiers(battle, unit)
    if isinstance(unit, Mech | Fighter):
        modifiers.append(("heat", battle.rules.heat.to_hit.at(unit.heat, 0)))
    if isinstance(unit, Mech):
        location = "CT" if weapon is None else unit.design.items[weapon].location
        modifiers += _mech_modifiers(battle, unit, location)
    if isinstance(unit, Vehicle):
        if weapon is not None and unit.design.items[weapon].location in unit.unstable:
            modifiers.append(("stabilizer", sum(moved for _, moved in modifiers)))
        modifiers += unit.attack_modifiers(battle.rules)
    if isinstance(unit, Fighter):
        criticals = battle.rules.criticals
        sensors = (0, *criticals.fighter_sensors)[: unit.criticals.count("Sensors") + 1][-1]
        fire_control = criticals.fighter_fire_control * unit.criticals.count("Fire Control")
        modifiers += [("sensors", sensors), ("fire control", fire_control)]
    return modifiers


def _mech_modifiers(battle: Battle, mech: Mech, location: str) -> Modifiers:
    figures = battle.rules.to_hit
    if wading(battle, mech):
        battle.cite("to_hit.attacker_wading")
    shoulder = mech.hits(Part.SHOULDER, location=location)
    actuators = 0 if shoulder else mech.hits(Part.UPPER_ARM, Part.LOWER_ARM, location=location)
    return [
        ("prone", figures.attacker_prone if mech.prone and not mech.on_four_legs else 0),
        ("wading", figures.attacker_wading if wading(battle, mech) else 0),
        ("sensors", figures.sensors if mech.hits(Part.SENSORS) else 0),
        ("shoulder", figures.shoulder * shoulder),
        ("arm actuators", figures.arm_actuator * actuators),
    ]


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
    figures = battle.rules.to_hit
    suited = ("battle armor", figures.target_battle_armor * (target.kind is Kind.BATTLE_ARMOR))
    if isinstance(target, PaperTarget):
        return [suited]
    alone = isinstance(target, Infantry) and target.design.troopers == 1
    modifiers = [
        suited,
        ("warrior on foot", figures.target_on_foot if alone else 0),
        ("target moved", figures.target_moved.at(target.turn.hexes, 0)),
        ("target jumped", figures.target_jumped if target.turn.mode is Mode.JUMP else 0),
        (
            "target airborne",
            figures.target_airborne * (target.kind is Kind.VTOL and target.airborne),
        ),
        ("target immobile", figures.target_immobile if target.immobile else 0),
    ]
    if target.hex and not target.airborne:
        modifiers.append(("target's cover", _haze(battle, target.hex)))
    if isinstance(target, Mech) and target.prone:
        adjacent = distance is not None and distance <= 1
        prone = figures.target_prone_adjacent if adjacent else figures.target_prone
        modifiers.append(("target prone", prone))
    if isinstance(target, Mech) and wading(battle, target):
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


def wading(battle: Battle, mech: Mech) -> bool:
    return battle.board.terrain(mech.hex).depth == 1 and not mech.prone
