"""From an order to a leg or swarm attack: every check and every number, before any die."""

from dataclasses import dataclass
from fractions import Fraction

from rules.battletech.anti_mech.harm import leg_damage, swarm_hits
from rules.battletech.anti_mech.orders import AntiMechKind, AntiMechOrder
from rules.battletech.anti_mech.pods import ReadyPod, chances_of_losses, ready_pod
from rules.battletech.damage.by_kind.troops import is_mechanized
from rules.battletech.design.designs import Kind
from rules.battletech.design.traits import Trait
from rules.battletech.design.troop_gear import can_climb
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import check_can_be_swarmed
from rules.battletech.targeting import physical, to_hit
from rules.battletech.targeting.orders import CORRECT_IT, NEXT_TURN, check_target
from rules.battletech.targeting.readiness import check_not_busy
from rules.battletech.units import BattleArmor, Infantry, PaperTarget, Target, Troops
from rules.battletech.units.base import Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.dice.checks import TargetNumber
from rules.frozen import immutable
from rules.refusal import Refusal

_SHOOT = "use /attack instead"
_PREY = {AntiMechKind.LEG: (Kind.MECH,), AntiMechKind.SWARM: (Kind.MECH, Kind.VEHICLE, Kind.VTOL)}


@immutable
class AntiMechPlan:
    """Its units are copies, as they stood when the phase's fire began."""

    order: AntiMechOrder
    attacker: Troops
    target: Target
    pod: ReadyPod | None
    numbers: dict[int, TargetNumber]  # by how many the pod kills, for as long as enough are left
    chance: Fraction  # with the pod reckoned in
    damage: int  # of a leg attack, or of each later turn of a swarm
    launchers: list[int]  # that the suits must drop

    @property
    def needed(self) -> TargetNumber:
        return self.numbers[0]


@dataclass(kw_only=True)
class _Climb(to_hit.Attack):
    attacker: Troops
    target: Target
    kind: AntiMechKind
    strength: int
    distance: int = 0


def plan(battle: Battle, order: AntiMechOrder) -> AntiMechPlan:
    live = order.attacking(battle)
    if not isinstance(live, Troops):
        raise Refusal(f"Only infantry and battle armor can make a {order.kind.words}", _SHOOT)
    attacker = as_it_stood(live, Stage.WEAPONS)
    target = as_it_stood(order.attacked(battle), Stage.WEAPONS)
    _check_attacker(battle, attacker, order.kind)
    _check_target(battle, attacker, target, order.kind)
    if order.to_hit is None:
        _check_reach(battle, attacker, target)
    check_has_not_attacked(battle, attacker)
    pod = None if live.destroyed else ready_pod(battle, target, live, order.kind)
    losses = chances_of_losses(battle, pod, live)
    numbers = {
        lost: _needed(battle, order, attacker, target, attacker.troopers - lost)
        for lost in sorted({0, *losses})
        if _for_strength(battle, attacker, order.kind, attacker.troopers - lost) is not None
    }
    chance = sum((p * numbers[n].chance for n, p in losses.items() if n in numbers), Fraction())
    damage = (
        leg_damage(battle, attacker, attacker.troopers)
        if order.kind is AntiMechKind.LEG
        else sum(swarm_hits(battle, attacker))
    )
    launchers = _burdens(battle, attacker)
    return AntiMechPlan(order, attacker, target, pod, numbers, chance, damage, launchers)


def check_has_not_attacked(battle: Battle, troops: Troops) -> None:
    check_not_busy(battle, troops)
    if troops.turn.fired or troops.turn.targets:
        cause = f"{troops.name} has fired this turn, and this attack takes the place of that"
        battle.game.bend(Refusal(cause, NEXT_TURN))


def _check_attacker(battle: Battle, troops: Troops, kind: AntiMechKind) -> None:
    if reason := troops.out_of_action(battle.turn):
        raise Refusal(f"{troops.name} {reason} and cannot attack", CORRECT_IT)
    if reason := _unfit(battle, troops):
        raise Refusal(f"{troops.name} {reason}, and cannot make a {kind.words}", _SHOOT)
    if _for_strength(battle, troops, kind, troops.troopers) is None:
        raise Refusal(f"{troops.name} has too few troopers for a {kind.words}", _SHOOT)


def _unfit(battle: Battle, troops: Troops) -> str | None:
    if isinstance(troops, BattleArmor):
        return None if can_climb(troops.design) else "is too heavy, or lacks hands or claws"
    reasons = {
        "is mechanized": is_mechanized(battle, troops),
        "has field guns to serve": troops.field_guns(battle.rules),
        "wears bulky armor": troops.has(Trait.BULKY_KIT) or troops.has(Trait.BULKY_ARMORED_KIT),
    }
    return next(filter(reasons.get, reasons), None)


def _check_target(battle: Battle, troops: Troops, target: Target, kind: AntiMechKind) -> None:
    check_target(troops, target)
    if target.kind not in _PREY[kind]:
        raise Refusal(f"A {kind.words} cannot be made on {target.name}", _SHOOT)
    if target.airborne or troops.airborne:
        raise Refusal(f"{(target if target.airborne else troops).name} is in the air", _SHOOT)
    if kind is AntiMechKind.LEG:
        return
    if isinstance(target, PaperTarget):
        raise Refusal("Only a unit on the roster can be swarmed", "add it with /unit add")
    check_can_be_swarmed(battle, troops, target)


def _check_reach(battle: Battle, troops: Troops, target: Target) -> None:
    """As far as the bot knows where the two are."""
    if isinstance(target, PaperTarget):
        return
    placed = troops.hex and target.hex
    if troops.offboard or target.offboard or (placed and troops.hex != target.hex):
        raise Refusal(f"{troops.name} is not in the hex of {target.name}", "move into it first")
    if placed and battle.board.footing(troops) != battle.board.footing(target):
        raise Refusal(f"{target.name} stands at another level", "move to that level first")


def _burdens(battle: Battle, troops: Troops) -> list[int]:
    """The launchers on an Inner Sphere suit's body that have shots left."""
    if not isinstance(troops, BattleArmor) or troops.design.clan:
        return []
    return [
        item
        for item, weapon in troops.weapons(battle.rules).items()
        if battle.rules.gunnery.families[weapon.family].missile
        and weapon.key in troops.design.body_weapons
        and troops.works(item)
        and (troops.shots_for(item) or not troops.bins_of(item))
    ]


def _for_strength(battle: Battle, troops: Troops, kind: AntiMechKind, strength: int) -> int | None:
    figures = battle.rules.troops.anti_mech
    table = figures.leg if kind is AntiMechKind.LEG else figures.swarm
    scale = table.platoon if isinstance(troops, Infantry) else table.suits
    return scale.at(strength, 0) if strength >= min(scale.root) else None


def _needed(
    battle: Battle, order: AntiMechOrder, troops: Troops, target: Target, strength: int
) -> TargetNumber:
    climb = _Climb(
        battle=battle,
        attacker=troops,
        target=target,
        kind=order.kind,
        strength=strength,
        to_hit=order.to_hit,
        modifier=order.modifier,
    )
    return to_hit.target_number(climb, (_skill_and_strength, physical.target_state, _swarming))


def _skill_and_strength(climb: _Climb) -> Modifiers:
    """A sheet's Piloting is the anti-'Mech skill of troops."""
    battle, troops = climb.battle, climb.attacker
    least = battle.rules.troops.anti_mech.untrained if troops.has(Trait.UNTRAINED) else 0
    return [
        ("Anti-'Mech", max(troops.piloting, least)),
        ("strength", _for_strength(battle, troops, climb.kind, climb.strength) or 0),
    ]


def _swarming(climb: _Climb) -> Modifiers:
    if climb.kind is not AntiMechKind.SWARM:
        return []
    figures = climb.battle.rules.troops.anti_mech
    return [
        ("vehicle", 0 if climb.target.kind is Kind.MECH else figures.swarm.vehicle),
        ("magnetic claws", -figures.magnetic_claws * climb.attacker.has(Trait.MAGNETIC_CLAW)),
    ]
