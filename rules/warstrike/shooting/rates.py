"""How many shots a weapon fires: by its type and the action, then by its RoF effects."""

from rules.frozen import immutable
from rules.names import listed
from rules.refusal import Refusal
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.rulings import Ruling, those_that_apply
from rules.warstrike.ruleset.terms import Effect, Firing, Rate, WeaponType, named
from rules.warstrike.shooting.orders import Engagement

Stage = tuple[str, int]  # a rule, and the RoF that it leaves


@immutable
class RateOfFire:
    stages: tuple[Stage, ...]  # the first is the weapon's own RoF
    stabilized: bool
    rapid: bool
    overloaded: bool
    why_not_overloaded: str  # empty unless an overload was ordered in vain
    rulings: tuple[Ruling, ...]

    @property
    def value(self) -> int:
        return self.stages[-1][1]


def rate_of_fire(engagement: Engagement, weapon: Weapon) -> RateOfFire:
    order, ruleset = engagement.order, engagement.ruleset
    stabilized = _uses_stabilizer(engagement, weapon)
    stages = _stages_by_action(engagement, weapon, stabilized)
    rof = stages[-1][1]
    reduced = rof < weapon.rof

    rapid = order.rapid_fire and Effect.RAPID_FIRE in weapon.effects
    wants_overload = order.overload and Effect.OVERLOADABLE in weapon.effects
    obstacle = _obstacle_to_overload(rof, rapid) if wants_overload else ""
    overloaded = wants_overload and not obstacle
    if rapid:
        stages.append(("Rapid Fire", rof * ruleset.rapid_fire_factor))
    if overloaded:
        stages.append(("Overload", rof // 2))
    sustained = bool(order.template) and Effect.SUSTAINED_FIRE in weapon.effects
    if sustained:
        stages.append(("Sustained Fire", stages[-1][1] + (order.template or 0)))
    effects, covered = ruleset.effects(weapon), order.template or 1
    if Effect.FLAME in effects:
        stages.append(("Flame", covered))
    elif Effect.BLAST in effects:
        stages.append(("Blast", stages[-1][1] * covered))

    in_close_combat = order.firing is Firing.CLOSE_COMBAT
    rulings = {
        Ruling.RAPID_SNAP_FIRE: rapid and reduced,
        Ruling.OVERLOAD_ROUNDING: overloaded and rof % 2 == 1,
        Ruling.OVERLOAD_AFTER_SNAP: wants_overload and reduced,
        Ruling.OVERLOAD_OR_RAPID_FIRE: wants_overload and rapid,
        Ruling.GRENADES_ON_THE_MOVE: weapon.type is WeaponType.THROWN and order.firing.on_the_move,
        Ruling.PISTOL_IN_CLOSE_COMBAT: in_close_combat and weapon.type is WeaponType.PISTOL,
        Ruling.OTHERS_IN_CLOSE_COMBAT: in_close_combat and weapon.type is not WeaponType.PISTOL,
        Ruling.HEAVY_ON_THE_MOVE: stabilized and weapon.type is WeaponType.HEAVY,
        Ruling.STABILIZED_RIFLES: stabilized and weapon.type is WeaponType.RIFLE,
        Ruling.PISTOL_AT_THE_DOUBLE: order.firing is Firing.AT_THE_DOUBLE,
        Ruling.ACTIONS: order.careful_look,
        Ruling.SUSTAINED_FIRE: sustained,
        Ruling.BLAST: Effect.BLAST in effects,
        Ruling.FLAME: Effect.FLAME in effects,
    }
    return RateOfFire(
        tuple(stages), stabilized, rapid, overloaded, obstacle, those_that_apply(rulings)
    )


def _uses_stabilizer(engagement: Engagement, weapon: Weapon) -> bool:
    """Stabilized fire is less accurate, so it is used only where it gains shots."""
    rules = engagement.ruleset.types[weapon.type]
    best = Rate.SNAP if engagement.order.hostage else Rate.FULL
    return (
        engagement.stabilized
        and engagement.order.firing is Firing.ADVANCE
        and rules.stabilizes
        and best.of(weapon.rof) > rules.rates[Firing.ADVANCE].of(weapon.rof)
    )


def _stages_by_action(engagement: Engagement, weapon: Weapon, stabilized: bool) -> list[Stage]:
    order = engagement.order
    rate = engagement.ruleset.types[weapon.type].rates[order.firing]
    occasion = f"{named(weapon.type)} {order.firing.phrase}"
    stages = [("RoF", weapon.rof)]
    if stabilized:
        stages.append(("Stabilized", weapon.rof))
    elif order.firing is Firing.CLOSE_COMBAT and Effect.ASSAULT in weapon.effects:
        stages.append(("Assault", weapon.rof))
    elif rate is Rate.NONE:
        raise _cannot_fire(engagement, weapon)
    elif rate is Rate.SNAP:
        stages.append(("Snap Fire", rate.of(weapon.rof)))
    elif order.firing is not Firing.OPEN_FIRE:
        stages.append((occasion, rate.of(weapon.rof)))
    if (order.careful_look or order.hostage) and stages[-1][1] > Rate.SNAP.of(weapon.rof):
        cause = "a careful look" if order.careful_look else "a Human Shield"
        stages.append((f"Snap Fire for {cause}", Rate.SNAP.of(weapon.rof)))
    return stages


def _obstacle_to_overload(rof: int, rapid: bool) -> str:
    if rapid:
        return "Rapid Fire takes precedence over an overload"
    return "a single shot cannot be overloaded, so it fires normally" if rof == 1 else ""


def _cannot_fire(engagement: Engagement, weapon: Weapon) -> Refusal:
    firing, rules = engagement.order.firing, engagement.ruleset.types[weapon.type]
    rule = f"{weapon.name} is a {named(weapon.type)} weapon, which cannot fire {firing.phrase}"
    if firing is Firing.CLOSE_COMBAT:
        return Refusal(f"{rule} without Assault", "use another weapon, or strike with /assault")
    if firing is Firing.ADVANCE and rules.stabilizes:
        return Refusal(f"{rule} unless Stabilized", "use action:open-fire, or stabilized:true")
    if firing is Firing.DEFENSIVE:
        return Refusal(rule, "use another weapon")
    legal = [way for way, rate in rules.rates.items() if way.action and rate is not Rate.NONE]
    return Refusal(rule, f"use {listed([f'action:{way}' for way in legal], 'or')}")
