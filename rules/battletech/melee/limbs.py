"""The limbs that make a physical attack, and what their damage costs."""

from dataclasses import dataclass, field

from rules.battletech.design.designs import Part
from rules.battletech.design.locations import location_name
from rules.battletech.design.traits import Trait
from rules.battletech.melee.orders import Limb, MeleeKind
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import ARMS
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Mech
from rules.battletech.units.base import Modifiers
from rules.refusal import Refusal

HIND_LEGS = ("RLL", "RRL")

_WIELDED = {MeleeKind.HATCHET: Trait.HATCHET, MeleeKind.SWORD: Trait.SWORD}
_ARM_ACTUATORS = (Part.UPPER_ARM, Part.LOWER_ARM)
_LEG_ACTUATORS = (Part.UPPER_LEG, Part.LOWER_LEG)


@dataclass(frozen=True)
class LimbOption:
    """One way to make an attack: with an arm, a leg, both arms or the whole body."""

    limbs: tuple[str, ...] = ()
    modifiers: Modifiers = field(default_factory=list)
    halvings: int = 0  # of the damage


def ways(
    battle: Battle, mech: Mech, kind: MeleeKind, limb: Limb | None, *, behind: bool
) -> list[LimbOption]:
    """Every way that the 'Mech has to make the attack with the limbs asked for."""
    if kind in (MeleeKind.CHARGE, MeleeKind.DEATH_FROM_ABOVE):
        return [LimbOption()]
    if mech.design.quad and kind is not MeleeKind.KICK:
        raise Refusal(f"{mech.name} has no arms for that", "kick or charge instead")
    if kind in (MeleeKind.CLUB, MeleeKind.PUSH):
        return [_with_both_arms(battle, mech, kind)]
    backward = behind and mech.design.quad and battle.rules.melee.backward_kick is not None
    legs = HIND_LEGS if backward else mech.legs[:2]
    left, right = legs if kind is MeleeKind.KICK else ARMS
    asked = {Limb.LEFT: [left], Limb.RIGHT: [right]}.get(limb or Limb.BOTH, [left, right])
    if kind in _WIELDED:
        asked = _arms_holding(mech, kind, asked)
    faults = {location: _fault(mech, kind, location) for location in asked}
    able = [location for location, fault in faults.items() if fault is None]
    if not able or (limb and able != asked):
        raise _unable(mech, kind, next(filter(None, faults.values())))
    return [_with_one_limb(battle, mech, kind, location) for location in able]


def _with_one_limb(battle: Battle, mech: Mech, kind: MeleeKind, limb: str) -> LimbOption:
    figures = battle.rules.melee
    if kind is MeleeKind.KICK:
        bad, foot = _lacking(mech, limb, *_LEG_ACTUATORS), _lacking(mech, limb, Part.FOOT)
        modifiers = [("leg actuators", figures.actuator * bad), ("foot", figures.foot * foot)]
        backward = figures.backward_kick if limb in HIND_LEGS else None
        return LimbOption((limb,), [*modifiers, ("backward", backward or 0)], bad)
    bad, hand = _lacking(mech, limb, *_ARM_ACTUATORS), _lacking(mech, limb, Part.HAND)
    modifiers = [("arm actuators", figures.actuator * bad), ("no hand", figures.hand * hand)]
    return LimbOption((limb,), modifiers, bad if kind is MeleeKind.PUNCH else 0)


def _with_both_arms(battle: Battle, mech: Mech, kind: MeleeKind) -> LimbOption:
    figures = battle.rules.melee
    if fault := next(filter(None, (_fault(mech, kind, arm) for arm in ARMS)), None):
        raise _unable(mech, kind, fault)
    if kind is MeleeKind.PUSH:
        return LimbOption(ARMS, [("shoulder", figures.push_shoulder * mech.hits(Part.SHOULDER))])
    bad = sum(_lacking(mech, arm, *_ARM_ACTUATORS) for arm in ARMS)
    return LimbOption(ARMS, [("arm actuators", figures.actuator * bad)])


def _arms_holding(mech: Mech, kind: MeleeKind, arms: list[str]) -> list[str]:
    holding = [arm for arm in arms if mech.has(_WIELDED[kind], arm)]
    if not holding:
        where = f" in its {location_name(arms[0])}" if len(arms) == 1 else ""
        raise Refusal(f"{mech.name} has no working {kind}{where}", "punch or kick instead")
    return holding


def _fault(mech: Mech, kind: MeleeKind, limb: str) -> str | None:
    """What rules the limb out, in words that follow "it"."""
    name = location_name(limb)
    if not mech.intact(limb):
        return f"has lost its {name}"
    if kind is MeleeKind.KICK:
        return "has lost a hip or a leg" if mech.hits(Part.HIP) else None
    if kind is not MeleeKind.PUSH and _lacking(mech, limb, Part.SHOULDER):
        return f"has a shoulder hit in its {name}"
    if kind not in (MeleeKind.PUSH, MeleeKind.PUNCH) and _lacking(mech, limb, Part.HAND):
        return f"has no working hand on its {name}"
    return None


def _lacking(mech: Mech, limb: str, *parts: Part) -> int:
    """An actuator that the design never had is missed as much as one that is hit."""
    working = {
        item.part
        for index, item in mech.items(*parts).items()
        if item.location == limb and mech.works(index)
    }
    return len(parts) - len(working)


def _unable(mech: Mech, kind: MeleeKind, fault: str) -> Refusal:
    return Refusal(f"{mech.name} {fault}, which rules out that {kind} attack", CORRECT_IT)
