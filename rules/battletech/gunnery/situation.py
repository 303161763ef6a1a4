"""Who fires at what, and all that the weapons of one volley share."""

from dataclasses import dataclass

from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import Kind, Trait
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs, to_hit
from rules.battletech.targeting.orders import check_target
from rules.battletech.targeting.readiness import check_can_fire
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.names import unknown
from rules.refusal import Refusal
from rules.report import Assumed


@dataclass(frozen=True)
class Aim:
    location: str
    by_computer: bool = False  # at a target that can move
    sure: bool = False  # a hit strikes it with no further roll


@dataclass(frozen=True)
class Situation:
    """Who fires at what. Its units are copies, as they stood when the phase's fire began."""

    order: FireOrder
    attacker: Unit | None
    target: Target | None  # None when a hex is attacked
    hex: Hex | None
    distance: int | None
    gunnery: Modifiers
    modifiers: Modifiers  # those that are the same for every weapon
    table: HitTable
    legs_covered: bool
    aim: Aim | None

    @property
    def target_name(self) -> str:
        return self.target.name if self.target else f"hex {self.hex}"


@dataclass(kw_only=True)
class _VolleyAttack(to_hit.Attack):
    order: FireOrder


def build_situation(battle: Battle, order: FireOrder) -> Situation:
    live = order.attacking(battle)
    attacker = as_it_stood(live, Stage.WEAPONS) if live else None
    target = None if order.hex else as_it_stood(order.attacked(battle), Stage.WEAPONS)
    hex_ = target.hex if target else order.hex and battle.board.checked(order.hex)
    if target:
        check_target(attacker, target)
    if attacker:
        check_can_fire(battle, attacker)
        arcs.twist_torso(attacker, order.twist, battle.report)
    distance = _distance(attacker, target, hex_) if order.range is None else order.range
    covered = _in_cover(battle, order, target)
    attack = _VolleyAttack(
        battle=battle,
        attacker=attacker,
        target=target,
        hex=hex_,
        distance=distance,
        target_key=order.target_key,
        gunnery=order.gunnery,
        to_hit=order.to_hit,
        order=order,
    )
    gunnery, modifiers = to_hit.terms(attack, [to_hit.gunnery]), to_hit.terms(attack, _MODIFIERS)
    usual = HitTable.keyed(battle.rules.gunnery.cover_table) if covered else HitTable.NORMAL
    table = order.table or usual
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
    return order.cover or (target is not None and battle.wading(target))


def _target_state(attack: _VolleyAttack) -> Modifiers:
    if isinstance(attack.target, PaperTarget):
        attack.battle.report.add(Assumed("a target that has not moved"))
    return to_hit.target_state(attack)


def _partial_cover(attack: _VolleyAttack) -> Modifiers:
    """A wading target has a figure of its own for it."""
    counts = attack.order.cover and attack.target and not attack.battle.wading(attack.target)
    return [("partial cover", attack.battle.rules.gunnery.partial_cover)] if counts else []


def _line_of_fire(attack: _VolleyAttack) -> Modifiers:
    """Indirect fire goes by the spotter's sight, though its missiles cannot cross a surface."""
    battle, attacker, target = attack.battle, attack.attacker, attack.target or attack.hex
    if attack.order.spotter is None:
        return to_hit.line_of_fire(attack)
    if attacker and battle.submerged(attacker) != bool(
        attack.target and battle.submerged(attack.target)
    ):
        raise to_hit.through_water()
    spotter = as_it_stood(battle.units[attack.order.spotter], Stage.WEAPONS)
    if reason := spotter.out_of_action(battle.turn):
        raise Refusal(f"{spotter.name} {reason} and cannot spot", "name another spotter")
    return [
        ("indirect fire", battle.rules.gunnery.indirect),
        *((f"spotter {how}", n) for how, n in spotter.movement_modifiers(battle.rules)),
        *to_hit.seen_from(battle, spotter, target),
    ]


_MODIFIERS = (_target_state, _partial_cover, _line_of_fire, to_hit.second_target)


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
    if (location := order.aim) not in target.structure:
        raise unknown(location, target.structure, f"location on {target.name} called")
    if target.immobile:
        return Aim(location)
    if location == "HD":
        raise Refusal("A targeting computer cannot aim at the head", "name another location")
    if covered and location in target.legs:
        raise Refusal(f"The legs of {target.name} are in cover", "aim at another location")
    battle.cite("gunnery.computer_aim_is_sure")
    return Aim(location, by_computer=True, sure=battle.rules.gunnery.computer_aim_is_sure)
