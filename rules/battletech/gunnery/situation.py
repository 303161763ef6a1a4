"""Who fires at what, and all that the weapons of one volley share."""

from dataclasses import dataclass

from rules.battletech import aiming, arcs
from rules.battletech.aiming import Modifiers
from rules.battletech.battle import Battle
from rules.battletech.combat import check_target
from rules.battletech.damage.attack import SIDELESS
from rules.battletech.damage.hits import HitTable
from rules.battletech.designs import Kind
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.hexes import Hex
from rules.battletech.locations import find_location
from rules.battletech.simultaneity import Stage, as_it_stood
from rules.battletech.units import Mech, Paper, Target, Unit
from rules.refusal import Refusal
from rules.report import Assumed


@dataclass(frozen=True)
class Situation:
    """Its units are copies, as they stood when the phase's fire began."""

    order: FireOrder
    attacker: Unit | None
    target: Target | None  # None when a hex is attacked
    hex: Hex | None
    distance: int | None
    gunnery: int
    modifiers: Modifiers
    table: HitTable
    legs_covered: bool
    aim: str | None  # a location

    @property
    def target_name(self) -> str:
        return self.target.name if self.target else f"hex {self.hex}"


def size_up(battle: Battle, order: FireOrder) -> Situation:
    live = order.attacking(battle)
    attacker = as_it_stood(live, Stage.WEAPONS) if live else None
    target = None if order.hex else as_it_stood(order.attacked(battle), Stage.WEAPONS)
    hex_ = target.hex if target else order.hex and battle.board.checked(order.hex)
    if target:
        check_target(attacker, target)
    if attacker:
        aiming.check_can_fire(battle, attacker)
        arcs.twist_torso(attacker, order.twist, battle.report)
    distance = _distance(attacker, target, hex_) if order.range is None else order.range
    covered = _in_cover(battle, order, target)
    gunnery, modifiers = 0, []
    if order.to_hit is None:
        gunnery = aiming.gunnery(battle, order.gunnery, attacker)
        modifiers = [
            *_target_modifiers(battle, order, target, distance),
            *_sight_modifiers(battle, order, attacker, target, hex_),
            *_attention(battle, order, attacker, hex_),
        ]
    table = order.hit_table or HitTable(battle.rules.gunnery.cover_table if covered else "mech")
    aim = _aimed_location(order, target)
    shielded = covered and battle.rules.gunnery.cover_stops_legs
    if covered:
        battle.cite("gunnery.partial_cover")
    return Situation(
        order, attacker, target, hex_, distance, gunnery, modifiers, table, shielded, aim
    )


def target_key(order: FireOrder) -> str:
    """What tells one of a turn's targets from another."""
    return f"hex {order.hex}" if order.hex else order.target or order.paper


def _distance(attacker: Unit | None, target: Target | None, hex_: Hex | None) -> int | None:
    if attacker and attacker.hex and hex_:
        return attacker.hex.distance(hex_)
    places = [unit.offboard for unit in (attacker, target) if unit and not isinstance(unit, Paper)]
    return max((place.hexes for place in places if place), default=None)


def _in_cover(battle: Battle, order: FireOrder, target: Target | None) -> bool:
    if order.cover and (target is None or target.kind is not Kind.MECH):
        raise Refusal("Only a 'Mech can have partial cover; leave out cover.")
    return order.cover or (isinstance(target, Mech) and aiming.wading(battle, target))


def _target_modifiers(
    battle: Battle, order: FireOrder, target: Target | None, distance: int | None
) -> Modifiers:
    figures = battle.rules.gunnery
    if target is None:
        return [("hex", figures.hex_target)]
    if isinstance(target, Paper):
        battle.report.add(Assumed("a target that has not moved"))
    wading = isinstance(target, Mech) and aiming.wading(battle, target)
    cover = figures.partial_cover if order.cover and not wading else 0
    return [*aiming.target_modifiers(battle, target, distance), ("partial cover", cover)]


def _sight_modifiers(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Target | None, hex_: Hex | None
) -> Modifiers:
    if attacker and battle.submerged(attacker) != bool(target and battle.submerged(target)):
        raise Refusal(
            "Weapons do not fire through the surface of the water; "
            "if the table says otherwise, give the number with to-hit."
        )
    watcher, modifiers = attacker, []
    if order.spotter:
        watcher = as_it_stood(battle.units[order.spotter], Stage.WEAPONS)
        if reason := watcher.out_of_action(battle.turn):
            raise Refusal(f"{watcher.name} {reason} and cannot spot; name another spotter.")
        moved = [(f"spotter {how}", n) for how, n in aiming.movement_modifiers(battle, watcher)]
        modifiers = [("indirect fire", battle.rules.gunnery.indirect), *moved]
    if watcher is None or watcher.airborne or (target and target.airborne):
        return modifiers
    return [*modifiers, aiming.line_of_fire(battle, watcher.hex, hex_)]


def _attention(
    battle: Battle, order: FireOrder, attacker: Unit | None, hex_: Hex | None
) -> Modifiers:
    """Every target after the turn's first is harder to hit."""
    if attacker is None or attacker.kind in SIDELESS:
        return []
    if attacker.turn.targets[:1] in ([], [target_key(order)]):
        return []
    figures = battle.rules.gunnery
    ahead = arcs.arc_of(attacker, hex_, attacker.turn.twist) in (None, arcs.Arc.FORWARD)
    return [("second target", figures.second_target if ahead else figures.second_target_aside)]


def _aimed_location(order: FireOrder, target: Target | None) -> str | None:
    if order.aim is None:
        return None
    if not (isinstance(target, Mech) and target.immobile):
        raise Refusal("Only a roster 'Mech that is immobile can be aimed at; leave out aim.")
    return find_location(order.aim, target.structure, target.name)
