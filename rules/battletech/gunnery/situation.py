"""Who fires at what, and all that the weapons of one volley share."""

from dataclasses import dataclass

from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.traits import Trait
from rules.battletech.electronics.fire_control import FireControl
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.spotting import (
    choose_spotter,
    fires_unspotted,
    own_modifiers,
    spotter_modifiers,
)
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs, to_hit
from rules.battletech.targeting.line_of_fire import check_sight, look
from rules.battletech.targeting.orders import check_target
from rules.battletech.targeting.readiness import check_can_fire
from rules.battletech.terrain.buildings import indoors
from rules.battletech.terrain.sight import Obstacle, Sight
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.frozen import immutable
from rules.names import unknown
from rules.refusal import Refusal
from rules.report import Assumed, Caution


@immutable
class Aim:
    location: str
    by_computer: bool = False  # at a target that can move
    sure: bool = False  # a hit strikes it with no further roll


@immutable
class Situation:
    """Who fires at what. Its units are copies, as they stood when the phase's fire began."""

    order: FireOrder
    attacker: Unit | None
    target: Target | None  # None when a hex is attacked
    hex: Hex | None
    indirect: bool
    spotter: Unit | None
    sight: Sight  # the spotter's, if there is one
    distance: int | None
    gunnery: Modifiers
    modifiers: Modifiers  # those that are the same for every weapon
    ground_modifiers: Modifiers  # those of them that an attack on the target's hex would take
    table: HitTable
    covered: bool
    legs_covered: bool
    electronics: FireControl
    aim: Aim | None

    @property
    def target_name(self) -> str:
        return self.target.name if self.target else f"hex {self.hex}"


@dataclass(kw_only=True)
class _VolleyAttack(to_hit.Attack):
    seen: Sight
    indirect: bool
    spotter: Unit | None
    covered: bool


def build_situation(battle: Battle, order: FireOrder) -> Situation:
    live = order.attacking(battle)
    attacker = as_it_stood(live, Stage.WEAPONS) if live else None
    target = None if order.hex else as_it_stood(order.attacked(battle), Stage.WEAPONS)
    hex_ = target.hex if target else order.hex and battle.board.checked(order.hex)
    if target:
        check_target(attacker, target)
    if attacker:
        check_can_fire(battle, attacker)
        arcs.twist_torso(attacker, order.twist, battle.game)
    spotter = choose_spotter(battle, order, attacker, target or hex_)
    sight = look(battle, spotter or attacker, target or hex_)
    unspotted = spotter is None and fires_unspotted(battle, order, attacker, target, sight)
    indirect, sight = unspotted or spotter is not None, Sight() if unspotted else sight
    if attacker and order.to_hit is None:
        _check_line(battle, attacker, target, hex_, sight, indirect=indirect)
    distance = order.range
    if distance is None:
        distance = _distance(battle, attacker, target, hex_, sight)
    if attacker and target and distance == 0 and order.to_hit is None:
        _check_point_blank(attacker, target)
    covered = _in_cover(battle, order, target, sight)
    # Missiles that plunge are stopped by no ridge or wall, though it spoils their aim.
    shielded = covered and not (indirect and target and not battle.wading(target))
    attack = _VolleyAttack(
        battle=battle,
        attacker=attacker,
        target=target,
        hex=hex_,
        distance=distance,
        target_key=order.target_key,
        gunnery=order.gunnery,
        to_hit=order.to_hit,
        seen=sight,
        indirect=indirect,
        spotter=spotter,
        covered=covered,
    )
    ground = to_hit.terms(attack, _OF_THE_GROUND)
    return Situation(
        order=order,
        attacker=attacker,
        target=target,
        hex=hex_,
        indirect=indirect,
        spotter=spotter,
        sight=sight,
        distance=distance,
        gunnery=to_hit.terms(attack, [to_hit.gunnery]),
        modifiers=to_hit.terms(attack, _OF_THE_TARGET) + ground,
        ground_modifiers=ground,
        covered=covered,
        table=order.table or _table(battle, target, sight, covered=covered),
        legs_covered=shielded and battle.rules.gunnery.cover_stops_legs,
        electronics=FireControl(battle, attacker, target, hex_, sight, indirect),
        aim=_aim(battle, order, attacker, target, covered=covered),
    )


def _check_line(
    battle: Battle,
    attacker: Unit,
    target: Target | None,
    hex_: Hex | None,
    sight: Sight,
    *,
    indirect: bool,
) -> None:
    """Indirect fire goes by the spotter's sight. Only torpedoes cross a surface that blocks it."""
    own = look(battle, attacker, target or hex_) if indirect else sight
    at_the_surface = own.blocked_by is Obstacle.WATER_SURFACE
    if indirect and target and target.kind is Kind.FIGHTER and target.airborne:
        raise Refusal("A fighter in flight cannot be fired at indirectly", "leave out spotter")
    if indirect and own.underwater:
        raise Refusal("Indirect fire cannot go into or out of the water", "leave out spotter")
    if not indirect or at_the_surface:
        if indirect or not (at_the_surface and _has_torpedoes(battle, attacker)):
            check_sight(attacker, own)
    elif own.blocked_by is None and attacker.hex and hex_:
        battle.report.add(Caution(f"{attacker.name} has line of sight, and should fire directly."))
    troops = target and target.kind in INFANTRY_KINDS
    if target and troops and attacker.hex and indoors(battle, target, hex_) and not own.indoors:
        raise Refusal(
            f"{target.name} is inside a building, and can be aimed at only from within it",
            f"fire at the building with hex:{hex_}",
        )


def _has_torpedoes(battle: Battle, unit: Unit) -> bool:
    families = battle.rules.gunnery.families
    return any(families[weapon.family].torpedo for weapon in unit.weapons(battle.rules).values())


def _check_point_blank(attacker: Unit, target: Target) -> None:
    """A fighter in flight is far above the hex that it is over."""
    aloft = any(unit.kind is Kind.FIGHTER and unit.airborne for unit in (attacker, target))
    if not (attacker.kind in INFANTRY_KINDS or aloft):
        raise Refusal(
            f"{target.name} is in the hex of {attacker.name}, and only troops fire at range 0",
            "move away, or make a physical attack",
        )


def _table(battle: Battle, target: Target | None, sight: Sight, *, covered: bool) -> HitTable:
    if sight.underwater and target and battle.wading(target):
        return HitTable.KICK
    if not covered:
        return HitTable.NORMAL
    battle.cite("gunnery.partial_cover")
    return HitTable.keyed(battle.rules.gunnery.cover_table)


def _distance(
    battle: Battle, attacker: Unit | None, target: Target | None, hex_: Hex | None, sight: Sight
) -> int | None:
    """Levels count only inside one building."""
    if attacker and attacker.hex and hex_:
        footing = battle.board.footing
        levels = abs(footing(attacker) - footing(target)) if target and sight.indoors else 0
        return attacker.hex.distance(hex_) + levels
    places = [
        unit.offboard for unit in (attacker, target) if unit and not isinstance(unit, PaperTarget)
    ]
    return max((place.hexes for place in places if place), default=None)


def _in_cover(battle: Battle, order: FireOrder, target: Target | None, sight: Sight) -> bool:
    if order.cover and (target is None or target.kind is not Kind.MECH):
        raise Refusal("Only a 'Mech can have partial cover", "leave out cover")
    wading = target is not None and battle.wading(target) and not sight.underwater
    return order.cover or wading or sight.cover is not None


def _target_state(attack: _VolleyAttack) -> Modifiers:
    if isinstance(attack.target, PaperTarget):
        attack.battle.report.add(Assumed("a target that has not moved"))
    return to_hit.target_state(attack)


def _partial_cover(attack: _VolleyAttack) -> Modifiers:
    return to_hit.cover_for(attack, covered=attack.covered)


def _line_of_fire(attack: _VolleyAttack) -> Modifiers:
    target = getattr(attack.target, "id", None)
    indirect = spotter_modifiers(attack.battle, attack.spotter, target) if attack.indirect else []
    return [*indirect, *to_hit.in_the_way(attack.seen)]


def _spotting(attack: _VolleyAttack) -> Modifiers:
    return own_modifiers(attack.battle, attack.attacker)


_OF_THE_TARGET = (_target_state, _partial_cover)
_OF_THE_GROUND = (_line_of_fire, _spotting, to_hit.second_target)


def _aim(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Target | None, *, covered: bool
) -> Aim | None:
    if order.aim is None:
        return None
    has_computer = attacker is not None and attacker.has(Trait.TARGETING_COMPUTER)
    if not isinstance(target, Mech):
        raise Refusal("Only a 'Mech on the roster can be aimed at", "leave out aim")
    immobile = not isinstance(target, PaperTarget) and target.is_immobile(battle.rules)
    if not (immobile or has_computer):
        raise Refusal(
            f"{target.name} is not immobile, so aiming needs a targeting computer", "leave out aim"
        )
    if (location := order.aim) not in target.structure:
        raise unknown(location, target.structure, f"location on {target.name} called")
    if immobile:
        return Aim(location)
    if location == "HD":
        raise Refusal("A targeting computer cannot aim at the head", "name another location")
    if covered and location in target.legs:
        raise Refusal(f"The legs of {target.name} are in cover", "aim at another location")
    battle.cite("gunnery.computer_aim_is_sure")
    return Aim(location, by_computer=True, sure=battle.rules.gunnery.computer_aim_is_sure)
