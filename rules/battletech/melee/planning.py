"""From an order to a physical attack: every check and every number, before any die is rolled."""

import math
from dataclasses import dataclass

from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import location_name
from rules.battletech.melee.limbs import HIND_LEGS, LimbOption, ways
from rules.battletech.melee.orders import Limb, MeleeKind, MeleeOrder
from rules.battletech.ruleset.attacks import Maneuver, Share
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import arcs, to_hit
from rules.battletech.targeting.orders import CORRECT_IT, check_target
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.base import Mode, Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.dice.checks import TargetNumber
from rules.refusal import Refusal
from rules.report import Assumed, Caution

_OVERRULE = "if the table says otherwise, give the number with to-hit"
_RAMS = (MeleeKind.CHARGE, MeleeKind.DEATH_FROM_ABOVE)
_ONE_LIMB = (MeleeKind.KICK, MeleeKind.HATCHET, MeleeKind.SWORD)


@dataclass(frozen=True)
class MeleeRoll:
    details: tuple[str, ...]
    needed: TargetNumber
    damage: int


@dataclass(frozen=True)
class MeleePlan:
    """Its units are copies, as they stood when the phase's physical attacks began."""

    order: MeleeOrder
    maneuver: Maneuver
    attacker: Unit
    target: Target
    swings: list[MeleeRoll]
    recoil: int


def plan(battle: Battle, order: MeleeOrder) -> MeleePlan:
    live = order.attacking(battle)
    assert live
    attacker = as_it_stood(live, Stage.PHYSICAL)
    target = as_it_stood(order.attacked(battle), Stage.PHYSICAL)
    maneuver = battle.rules.melee.kinds[order.kind]
    _check_attacker(battle, order, attacker)
    _check_target(order, attacker, target)
    arcs.twist_torso(attacker, order.twist, battle.report)
    chosen = _choose(battle, order, attacker, target)
    _warn(battle, order, attacker, target, chosen)
    battle.cite("melee.kinds")
    tons = attacker.design.tons
    charges = order.kind is MeleeKind.CHARGE
    damage = _points(maneuver.damage, tons * (_run_up(order, attacker) if charges else 1))
    swings = [
        MeleeRoll(
            tuple(map(location_name, option.limbs)) if len(option.limbs) == 1 else (),
            _needed(battle, order, attacker, target, option),
            damage >> option.halvings,
        )
        for option in chosen
    ]
    recoil = _points(maneuver.recoil, _tons_met(battle, attacker, target) if charges else tons)
    return MeleePlan(order, maneuver, attacker, target, swings, recoil)


def _points(share: Share | None, tons: float) -> int:
    return math.ceil(tons * share.times / share.tons) + share.plus if share else 0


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
    if order.kind is MeleeKind.DEATH_FROM_ABOVE and not attacker.design.jump_mp:
        raise Refusal(f"{attacker.name} has no jump jets", "charge instead")
    if order.limb is Limb.BOTH and order.kind in _ONE_LIMB:
        raise Refusal(f"A {order.kind} uses one limb", "give limb:left or limb:right")
    if order.hexes and order.kind is not MeleeKind.CHARGE:
        raise Refusal("Only a charge counts the hexes moved", "leave out hexes")


def _check_target(order: MeleeOrder, attacker: Unit, target: Target) -> None:
    check_target(attacker, target)
    standing = target.kind is Kind.MECH and not target.prone
    if order.kind is MeleeKind.PUSH and not standing:
        raise Refusal("Only a standing 'Mech can be pushed", f"kick {target.name} instead")
    if order.kind is MeleeKind.CHARGE and target.kind in INFANTRY_KINDS:
        raise Refusal("Troops cannot be charged", f"kick {target.name} instead")
    if order.to_hit is not None:
        return
    if target.airborne:
        raise Refusal(f"{target.name} is in the air and out of reach", _OVERRULE)
    if attacker.hex and target.hex and (distance := attacker.hex.distance(target.hex)) > 1:
        raise Refusal(f"{target.name} is {distance} hexes away", "move next to it first")


def _choose(battle: Battle, order: MeleeOrder, attacker: Unit, target: Target) -> list[LimbOption]:
    """Unless told: the best limb whose weapons have not fired, or each such arm for a punch."""
    found = [LimbOption()]
    if isinstance(attacker, Mech):
        behind = arcs.arc_of(attacker, target.hex) is arcs.Arc.REAR
        found = ways(battle, attacker, order.kind, order.limb, behind=behind)
    near = [m for m in found if order.to_hit is not None or _reaches(order, attacker, target, m)]
    if not near or (order.limb and near != found):
        raise Refusal(
            f"{target.name} is outside the arc of that {order.kind.words} attack", _OVERRULE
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
    return [limb for limb in limbs if limb in fired_from]


def _warn(
    battle: Battle, order: MeleeOrder, attacker: Unit, target: Target, chosen: list[LimbOption]
) -> None:
    kind, turn = order.kind, attacker.turn
    low = target.kind is not Kind.MECH or target.prone
    warnings = {
        "has already made a physical attack this turn": turn.fought,
        f"has fired this turn, which rules out a {kind.words}": kind in _RAMS and turn.fired,
        "has not jumped this turn": kind is MeleeKind.DEATH_FROM_ABOVE
        and turn.mode is not Mode.JUMP,
        "jumped, which rules out a charge": kind is MeleeKind.CHARGE and turn.mode is Mode.JUMP,
        "can punch so low a target only from the level below": kind is MeleeKind.PUNCH and low,
        **{
            f"has fired the weapons in its {location_name(limb)} this turn": True
            for option in chosen
            for limb in _fired(attacker, option.limbs)
        },
    }
    for warning in filter(warnings.get, warnings):
        battle.report.add(Caution(f"{attacker.name} {warning}."))


@dataclass(kw_only=True)
class _PhysicalAttack(to_hit.Attack):
    attacker: Unit
    target: Target
    kind: MeleeKind
    limb: LimbOption


def _needed(
    battle: Battle, order: MeleeOrder, attacker: Unit, target: Target, limb: LimbOption
) -> TargetNumber:
    attack = _PhysicalAttack(
        battle=battle,
        attacker=attacker,
        target=target,
        distance=1,
        to_hit=order.to_hit,
        modifier=order.modifier,
        kind=order.kind,
        limb=limb,
    )
    return to_hit.target_number(attack, _MODIFIERS)


def _base(attack: _PhysicalAttack) -> Modifiers:
    figures = attack.battle.rules.melee
    maneuver = attack.kind.words, figures.kinds[attack.kind].base
    return (
        [("Piloting", attack.attacker.piloting), maneuver] if figures.adds_piloting else [maneuver]
    )


def _piloting_skills(attack: _PhysicalAttack) -> Modifiers:
    compared = attack.battle.rules.melee.kinds[attack.kind].compares_piloting
    if not compared or isinstance(attack.target, PaperTarget):
        return []
    return [("piloting skills", attack.attacker.piloting - attack.target.piloting)]


def _attacker_state(attack: _PhysicalAttack) -> Modifiers:
    return attack.attacker.melee_modifiers(attack.battle.rules)


def _limb_damage(attack: _PhysicalAttack) -> Modifiers:
    return list(attack.limb.modifiers)


_MODIFIERS = (_base, _piloting_skills, _attacker_state, to_hit.target_state, _limb_damage)
