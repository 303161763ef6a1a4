"""From an order to a physical attack: every check and every number, before any die is rolled."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from rules.battletech.damage.by_kind.troops import blow_on_troops
from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import TORSOS, location_name
from rules.battletech.melee.charges import pace_charge
from rules.battletech.melee.limbs import HIND_LEGS, LimbOption, ways
from rules.battletech.melee.orders import Limb, MeleeKind, MeleeOrder
from rules.battletech.melee.reach import OVERRULE, check_reach, location_table
from rules.battletech.melee.weapons import finds_a_club
from rules.battletech.ruleset.attacks import Maneuver
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs, physical, to_hit
from rules.battletech.targeting.orders import CORRECT_IT, NEXT_TURN, check_target
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.battletech.units.this_turn import Mode
from rules.dice.checks import TargetNumber
from rules.frozen import immutable
from rules.refusal import Refusal
from rules.report import Assumed, Caution

_RAMS = (MeleeKind.CHARGE, MeleeKind.DEATH_FROM_ABOVE)


@immutable
class MeleeRoll:
    details: tuple[str, ...]
    needed: TargetNumber
    damage: int
    way: LimbOption
    dice: int = 0  # of damage, in place of that

    @property
    def mean_damage(self) -> Fraction:
        return self.needed.chance * (self.damage + self.dice * Fraction(7, 2))


@immutable
class MeleePlan:
    """Its units are copies, as they stood when the phase's physical attacks began."""

    order: MeleeOrder
    maneuver: Maneuver
    attacker: Unit
    target: Target
    swings: list[MeleeRoll]
    recoil: int
    table: HitTable | None  # None for an attack that does no damage


def plan(battle: Battle, order: MeleeOrder) -> MeleePlan:
    live = order.attacking(battle)
    assert live
    attacker = as_it_stood(live, Stage.PHYSICAL)
    target = as_it_stood(order.attacked(battle), Stage.PHYSICAL)
    maneuver = battle.rules.melee.kinds.get(order.kind)
    if maneuver is None:
        raise Refusal(f"This edition has no {order.kind.words} attack", "punch instead")
    _check_attacker(battle, order, attacker)
    _check_target(order, attacker, target)
    if order.to_hit is None:
        check_reach(battle, order.kind, attacker, target)
    if order.kind is MeleeKind.CHARGE and order.to_hit is None and not order.hexes:
        pace_charge(battle, attacker, target)
    _twist(battle, order, attacker)
    chosen = _choose(battle, order, attacker, target)
    _warn(battle, order, attacker, target, chosen)
    battle.cite("melee.kinds")
    tons = attacker.design.tons
    charges = order.kind is MeleeKind.CHARGE
    table = _table(battle, order, attacker, target)
    unusual = (
        target.stature > 1 and maneuver.damage and table and table.key != maneuver.damage.table
    )
    swings = []
    for option in chosen:
        dice = option.weapon.figures.platoon_dice if target.kind is Kind.INFANTRY else 0
        details = (*_limb_name(option), *([f"{table} table"] if unusual else []))
        needed = _needed(battle, order, attacker, target, option)
        damage = (
            0 if dice else blow_on_troops(battle, target, _damage(battle, order, attacker, option))
        )
        swings.append(MeleeRoll(details, needed, damage, option, dice))
    recoil = physical.points_of(
        maneuver.recoil, _tons_met(battle, attacker, target) if charges else tons
    )
    return MeleePlan(order, maneuver, attacker, target, swings, recoil, table)


def orders_worth_trying(battle: Battle, unit: Unit, target: Unit) -> Iterator[list[MeleeOrder]]:
    """For each kind of attack that it has the means for: as it stands, and then twisted."""
    for kind in MeleeKind:
        maneuver = battle.rules.melee.kinds.get(kind)
        if maneuver and _has_the_means(battle, unit, kind, maneuver):
            swung = maneuver.reach and kind is not MeleeKind.KICK
            yield [
                MeleeOrder(attacker=unit.id, target=target.id, kind=kind, twist=twist)
                for twist in (arcs.twists_of(unit) if swung else [None])
            ]


def _has_the_means(battle: Battle, unit: Unit, kind: MeleeKind, maneuver: Maneuver) -> bool:
    if kind is MeleeKind.CLUB:
        return finds_a_club(battle, unit)
    return not maneuver.wielded or any(
        t in maneuver.weapons for t in unit.design.item_traits.values()
    )


def _twist(battle: Battle, order: MeleeOrder, attacker: Unit) -> None:
    is_free = battle.rules.melee.twists_late and arcs.can_twist(attacker)
    if order.twist and is_free and not attacker.turn.twist:
        attacker.turn.twist = order.twist.hexsides
    arcs.twist_torso(attacker, order.twist, battle.game)


def _damage(battle: Battle, order: MeleeOrder, attacker: Unit, way: LimbOption) -> int:
    rules, weapon = battle.rules, way.weapon.figures
    maneuver = rules.melee.kinds[order.kind]
    if order.kind is MeleeKind.CHARGE:
        return physical.charge_damage(rules, attacker, _run_up(order, attacker))
    points = physical.points_of(weapon.damage or maneuver.damage, attacker.design.tons)
    points = math.floor((points + way.weapon.plus) * weapon.times + 0.5)
    if maneuver.muscular:
        points *= math.prod(each.strength for each in attacker.effects(rules))
    return points >> way.halvings


def _limb_name(option: LimbOption) -> list[str]:
    limb = [location_name(option.limbs[0])] if len(option.limbs) == 1 else []
    return [*limb, option.weapon.name] if option.weapon.is_an_extra else limb


def _table(battle: Battle, order: MeleeOrder, attacker: Unit, target: Target) -> HitTable | None:
    """The attack's own, unless levels or the target's posture call for another."""
    maneuver = battle.rules.melee.kinds[order.kind]
    if order.table or not maneuver.damage:
        return order.table
    if target.prone:
        return HitTable.NORMAL
    by_level = location_table(battle, order.kind, attacker, target) if maneuver.reach else None
    return by_level or HitTable.keyed(maneuver.damage.table)


def _run_up(order: MeleeOrder, attacker: Unit) -> int:
    if hexes := order.hexes or attacker.turn.hexes:
        return hexes
    raise Refusal(f"{attacker.name} has not moved this turn", "use /unit move first, or give hexes")


def _tons_met(battle: Battle, attacker: Unit, target: Target) -> float:
    if isinstance(target, PaperTarget):
        battle.report.add(Assumed("a target of the attacker's tonnage"))
        return attacker.design.tons
    return target.design.tons


def _check_attacker(battle: Battle, order: MeleeOrder, attacker: Unit) -> None:
    if not (
        isinstance(attacker, Mech)
        or (attacker.kind is Kind.VEHICLE and order.kind is MeleeKind.CHARGE)
    ):
        raise Refusal(
            "Only a 'Mech can do that, though a ground vehicle can charge",
            f"use /attack for {attacker.name}",
        )
    if reason := attacker.cannot_fight(battle.turn):
        raise Refusal(f"{attacker.name} {reason} and cannot attack", CORRECT_IT)
    if order.kind in _RAMS and attacker.stuck:
        raise Refusal(f"{attacker.name} is stuck in the swamp", CORRECT_IT)
    if order.kind is MeleeKind.DEATH_FROM_ABOVE and not attacker.design.jump_mp:
        raise Refusal(f"{attacker.name} has no jump jets", "charge instead")
    one_limb = order.kind is MeleeKind.KICK or battle.rules.melee.kinds[order.kind].wielded
    if order.limb is Limb.BOTH and one_limb:
        raise Refusal(f"A {order.kind.words} uses one limb", "give limb:left or limb:right")
    if order.hexes and order.kind is not MeleeKind.CHARGE:
        raise Refusal("Only a charge counts the hexes moved", "leave out hexes")


def _check_target(order: MeleeOrder, attacker: Unit, target: Target) -> None:
    check_target(attacker, target)
    standing = target.kind is Kind.MECH and not target.prone
    if order.kind is MeleeKind.PUSH and not standing:
        raise Refusal("Only a standing 'Mech can be pushed", f"kick {target.name} instead")
    if order.kind is MeleeKind.CHARGE and target.kind in INFANTRY_KINDS:
        raise Refusal("Troops cannot be charged", f"kick {target.name} instead")


def _choose(battle: Battle, order: MeleeOrder, attacker: Unit, target: Target) -> list[LimbOption]:
    """Unless told: the best limb whose weapons have not fired, or each such arm for a punch."""
    found = [LimbOption()]
    if isinstance(attacker, Mech):
        behind = arcs.arc_of(attacker, target.hex) is arcs.Arc.REAR
        found = ways(battle, attacker, order.kind, order.limb, behind=behind)
    near = [m for m in found if order.to_hit is not None or _reaches(order, attacker, target, m)]
    if not near or (order.limb and near != found):
        raise Refusal(
            f"{target.name} is outside the arc of that {order.kind.words} attack", OVERRULE
        )
    if not order.limb:
        near = [option for option in near if not _fired(attacker, option.limbs)] or near
    if order.kind is MeleeKind.PUNCH:
        return near
    return [min(reversed(near), key=lambda option: sum(n for _, n in option.modifiers))]


def _reaches(order: MeleeOrder, attacker: Unit, target: Target, option: LimbOption) -> bool:
    if attacker.hex is None or target.hex in (None, attacker.hex):
        return True
    if order.kind in (MeleeKind.PUSH, MeleeKind.CHARGE):
        return attacker.hex.step(attacker.facing) == target.hex
    location = option.limbs[0] if len(option.limbs) == 1 else "CT"
    return order.kind in _RAMS or arcs.reaches(
        attacker, location, target.hex, attacker.turn.twist, rear=location in HIND_LEGS
    )


def _fired(attacker: Unit, limbs: tuple[str, ...]) -> list[str]:
    fired_from = {attacker.design.items[index].location for index in attacker.turn.fired}
    return [limb for limb in limbs if limb in fired_from and limb not in TORSOS]


def _warn(
    battle: Battle, order: MeleeOrder, attacker: Unit, target: Target, chosen: list[LimbOption]
) -> None:
    kind, turn = order.kind, attacker.turn
    low = kind is MeleeKind.PUNCH and location_table(battle, kind, attacker, target) is None
    warnings = {
        "has already made a physical attack this turn": turn.fought,
        f"has fired this turn, which rules out a {kind.words}": kind in _RAMS and turn.fired,
        "has not jumped this turn": kind is MeleeKind.DEATH_FROM_ABOVE
        and (turn.mode is not Mode.JUMP or turn.swam),
        "jumped, which rules out a charge": kind is MeleeKind.CHARGE and turn.mode is Mode.JUMP,
        "has skidded, which rules out a charge": kind is MeleeKind.CHARGE and turn.skidded,
        "has backed up, which rules out a charge": kind is MeleeKind.CHARGE and turn.backed,
        **{
            f"has fired the weapons in its {location_name(limb)} this turn": True
            for option in chosen
            for limb in _fired(attacker, option.limbs)
        },
    }
    for warning in filter(warnings.get, warnings):
        battle.game.bend(Refusal(f"{attacker.name} {warning}", NEXT_TURN))
    if low and target.stature == 1:  # which only a number that the table gave lets through
        caution = f"{attacker.name} can punch so low a target only from the level below."
        battle.report.add(Caution(caution))


@dataclass(kw_only=True)
class _LimbAttack(physical.PhysicalAttack):
    limb: LimbOption


def _needed(
    battle: Battle, order: MeleeOrder, attacker: Unit, target: Target, limb: LimbOption
) -> TargetNumber:
    attack = _LimbAttack(
        battle=battle,
        attacker=attacker,
        target=target,
        to_hit=order.to_hit,
        modifier=order.modifier,
        kind=order.kind,
        limb=limb,
    )
    return to_hit.target_number(attack, (*physical.MODIFIERS, _limb_damage))


def _limb_damage(attack: _LimbAttack) -> Modifiers:
    return list(attack.limb.modifiers)
