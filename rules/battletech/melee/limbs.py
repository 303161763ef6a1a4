"""The limbs that make a physical attack, and what their damage costs."""

from dataclasses import field

from rules.battletech.design.designs import Part
from rules.battletech.design.locations import location_name
from rules.battletech.design.traits import Trait
from rules.battletech.melee.orders import Limb, MeleeKind
from rules.battletech.melee.weapons import BARE, Wielded, holders, weapon_in, weapon_of_body
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import ARMS
from rules.battletech.targeting.orders import CORRECT_IT
from rules.battletech.units import Mech
from rules.battletech.units.base import Modifiers
from rules.frozen import immutable
from rules.refusal import Refusal

HIND_LEGS = ("RLL", "RRL")

_ARM_ACTUATORS = (Part.UPPER_ARM, Part.LOWER_ARM)
_LEG_ACTUATORS = (Part.UPPER_LEG, Part.LOWER_LEG)


@immutable
class LimbOption:
    """One way to make an attack: with an arm, a leg, both arms or the whole body."""

    limbs: tuple[str, ...] = ()
    modifiers: Modifiers = field(default_factory=list)
    halvings: int = 0  # of the damage
    weapon: Wielded = BARE


def ways(
    battle: Battle, mech: Mech, kind: MeleeKind, limb: Limb | None, *, behind: bool
) -> list[LimbOption]:
    """Every way that the 'Mech has to make the attack with the limbs asked for."""
    maneuver = battle.rules.melee.kinds[kind]
    if kind in (MeleeKind.CHARGE, MeleeKind.DEATH_FROM_ABOVE):
        return [LimbOption(weapon=weapon_of_body(battle.rules, mech, maneuver))]
    if mech.design.quad and kind is not MeleeKind.KICK and not maneuver.wielded:
        raise Refusal(f"{mech.name} has no arms for that", "kick or charge instead")
    if kind in (MeleeKind.CLUB, MeleeKind.PUSH):
        return [_with_both_arms(battle, mech, kind)]
    backward = behind and mech.design.quad and battle.rules.melee.backward_kick is not None
    legs = HIND_LEGS if backward else mech.legs[:2]
    left, right = legs if kind is MeleeKind.KICK else ARMS
    asked = {Limb.LEFT: [left], Limb.RIGHT: [right]}.get(limb or Limb.BOTH, [left, right])
    if maneuver.wielded:
        asked = _holding(battle, mech, kind, asked[0] if limb else None)
    held = {location: weapon_in(battle.rules, mech, maneuver, location) for location in asked}
    faults = {location: _fault(mech, kind, location, held[location]) for location in asked}
    able = [location for location, fault in faults.items() if fault is None]
    if not able or (limb and able != asked):
        raise _unable(mech, kind, next(filter(None, faults.values())))
    return [_with_one_limb(battle, mech, kind, location, held[location]) for location in able]


def _with_one_limb(
    battle: Battle, mech: Mech, kind: MeleeKind, limb: str, weapon: Wielded
) -> LimbOption:
    figures = battle.rules.melee
    fittings = [(weapon.name, weapon.figures.to_hit), _enhanced(battle, mech, limb)]
    if kind is MeleeKind.KICK:
        bad, foot = _lacking(mech, limb, *_LEG_ACTUATORS), _lacking(mech, limb, Part.FOOT)
        modifiers = [("leg actuators", figures.actuator * bad), ("foot", figures.foot * foot)]
        backward = figures.backward_kick if limb in HIND_LEGS else None
        return LimbOption(
            (limb,), [*modifiers, ("backward", backward or 0), *fittings], bad, weapon
        )
    if limb not in ARMS:
        return LimbOption((limb,), fittings, weapon=weapon)
    bad = _lacking(mech, limb, *_ARM_ACTUATORS)
    hand = 0 if weapon.figures.handless else _lacking(mech, limb, Part.HAND)
    modifiers = [("arm actuators", figures.actuator * bad), ("no hand", figures.hand * hand)]
    return LimbOption(
        (limb,), [*modifiers, *fittings], bad if kind is MeleeKind.PUNCH else 0, weapon
    )


def _with_both_arms(battle: Battle, mech: Mech, kind: MeleeKind) -> LimbOption:
    figures = battle.rules.melee
    if fault := next(filter(None, (_fault(mech, kind, arm) for arm in ARMS)), None):
        raise _unable(mech, kind, fault)
    aes = _enhanced(battle, mech, *ARMS)
    if kind is MeleeKind.PUSH:
        return LimbOption(
            ARMS, [("shoulder", figures.push_shoulder * mech.hits(Part.SHOULDER)), aes]
        )
    bad = sum(_lacking(mech, arm, *_ARM_ACTUATORS) for arm in ARMS)
    return LimbOption(ARMS, [("arm actuators", figures.actuator * bad), aes])


def _enhanced(battle: Battle, mech: Mech, *limbs: str) -> tuple[str, int]:
    """In legs, the system works only while every one of them has it."""
    needed = mech.legs if limbs[0] in mech.legs else limbs
    return "AES", battle.rules.melee.aes if all(mech.has(Trait.AES, at) for at in needed) else 0


def _holding(battle: Battle, mech: Mech, kind: MeleeKind, arm: str | None) -> list[str]:
    maneuver = battle.rules.melee.kinds[kind]
    holding = [at for at in holders(battle.rules, mech, maneuver) if arm in (None, at)]
    if not holding:
        where = f" in its {location_name(arm)}" if arm else ""
        raise Refusal(f"{mech.name} has no working {kind.words}{where}", "punch or kick instead")
    return holding


def _fault(mech: Mech, kind: MeleeKind, limb: str, weapon: Wielded = BARE) -> str | None:
    """What rules the limb out, in words that follow "it"."""
    name = location_name(limb)
    if not mech.intact(limb):
        return f"has lost its {name}"
    if kind is MeleeKind.KICK:
        return "has lost a hip or a leg" if mech.hits(Part.HIP) else None
    if limb not in ARMS:
        return None
    if kind is not MeleeKind.PUSH and _lacking(mech, limb, Part.SHOULDER):
        return f"has a shoulder hit in its {name}"
    grips = kind not in (MeleeKind.PUSH, MeleeKind.PUNCH) and not weapon.figures.handless
    if grips and _lacking(mech, limb, Part.HAND):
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
    return Refusal(f"{mech.name} {fault}, which rules out that {kind.words} attack", CORRECT_IT)
