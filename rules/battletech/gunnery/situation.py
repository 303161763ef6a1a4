"""Who fires at what, and all that the weapons of one volley share."""

from dataclasses import dataclass

from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import Kind, Trait
from rules.battletech.design.locations import find_location
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs, to_hit
from rules.battletech.targeting.orders import check_target
from rules.battletech.targeting.to_hit import Modifiers
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.refusal import Refusal
from rules.report import Assumed


@dataclass(frozen=True)
class Aim:
    location: str
    by_computer: bool = False  # at a target that can move
    sure: bool = False  # a hit strikes it with no further roll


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
    aim: Aim | None

    @property
    def target_name(self) -> str:
        return self.target.name if self.target else f"hex {self.hex}"


def build_situation(battle: Battle, order: FireOrder) -> Situation:
    live = order.attacking(battle)
    attacker = as_it_stood(live, Stage.WEAPONS) if live else None
    target = None if order.hex else as_it_stood(order.attacked(battle), Stage.WEAPONS)
    hex_ = target.hex if target else order.hex and battle.board.checked(order.hex)
    if target:
        check_target(attacker, target)
    if attacker:
        to_hit.check_can_fire(battle, attacker)
        arcs.twist_torso(attacker, order.twist, battle.report)
    distance = _distance(attacker, target, hex_) if order.range is None else order.range
    covered = _in_cover(battle, order, target)
    gunnery, modifiers = 0, []
    if order.to_hit is None:
        gunnery = to_hit.gunnery(battle, order.gunnery, attacker)
        modifiers = [
            *_target_modifiers(battle, order, target, distance),
            *_sight_modifiers(battle, order, attacker, target, hex_),
        ]
        if attacker:
            modifiers += to_hit.secondary_target_modifier(battle, attacker, order.target_key, hex_)
    table = order.hit_table or HitTable(battle.rules.gunnery.cover_table if covered else "mech")
    aim = _aim(battle, order, attacker, target, covered=covered)
    shielded = covered and battle.rules.gunnery.cover_stops_legs
    if covered:
        battle.cite("gunnery.partial_cover")
    return Situation(
        order, attacker, target, hex_, distance, gunnery, modifiers, table, shielded, aim
    )


def _distance(attacker: Unit | None, target: Target | None, hex_: Hex | None) -> int | None:
    if attacker and attacker.hex and hex_:
        return attacker.hex.distance(hex_)
    places = [
        unit.offboard for unit in (attacker, target) if unit and not isinstance(unit, PaperTarget)
    ]
    return max((place.hexes for place in places if place), default=None)


def _in_cover(battle: Battle, order: FireOrder, target: Target | None) -> bool:
    if order.cover and (target is None or target.kind is not Kind.MECH):
        raise Refusal("Only a 'Mech can have partial cover", "leave out cover")
    return order.cover or (isinstance(target, Mech) and to_hit.wading(battle, target))


def _target_modifiers(
    battle: Battle, order: FireOrder, target: Target | None, distance: int | None
) -> Modifiers:
    figures = battle.rules.gunnery
    if target is None:
        return [("hex", figures.hex_target)]
    if isinstance(target, PaperTarget):
        battle.report.add(Assumed("a target that has not moved"))
    wading = isinstance(target, Mech) and to_hit.wading(battle, target)
    cover = figures.partial_cover if order.cover and not wading else 0
    return [*to_hit.target_modifiers(battle, target, distance), ("partial cover", cover)]


def _sight_modifiers(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Target | None, hex_: Hex | None
) -> Modifiers:
    if attacker and battle.submerged(attacker) != bool(target and battle.submerged(target)):
        raise Refusal(
            "Weapons do not fire through the surface of the water",
            "if the table says otherwise, give the number with to-hit",
        )
    watcher, modifiers = attacker, []
    if order.spotter:
        watcher = as_it_stood(battle.units[order.spotter], Stage.WEAPONS)
        if reason := watcher.out_of_action(battle.turn):
            raise Refusal(f"{watcher.name} {reason} and cannot spot", "name another spotter")
        moved = [(f"spotter {how}", n) for how, n in to_hit.movement_modifiers(battle, watcher)]
        modifiers = [("indirect fire", battle.rules.gunnery.indirect), *moved]
    if watcher is None or watcher.airborne or (target and target.airborne):
        return modifiers
    return [*modifiers, to_hit.line_of_fire(battle, watcher.hex, hex_)]


def _aim(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Target | None, *, covered: bool
) -> Aim | None:
    if order.aim is None:
        return None
    has_computer = attacker is not None and attacker.has(Trait.TARGETING_COMPUTER)
    if not isinstance(target, Mech):
        raise Refusal("Only a 'Mech on the roster can be aimed at", "leave out aim")
    if not (target.immobile or has_computer):
        raise Refusal(
            f"{target.name} is not immobile, so aiming needs a targeting computer", "leave out aim"
        )
    location = find_location(order.aim, target.structure, target.name)
    if target.immobile:
        return Aim(location)
    if location == "HD":
        raise Refusal("A targeting computer cannot aim at the head", "name another location")
    if covered and location in target.legs:
        raise Refusal(f"The legs of {target.name} are in cover", "aim at another location")
    battle.cite("gunnery.computer_aim_is_sure")
    return Aim(location, by_computer=True, sure=battle.rules.gunnery.computer_aim_is_sure)
