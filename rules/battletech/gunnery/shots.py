"""One weapon's shot: every number, before any die is rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import DIRECT, Weapon
from rules.battletech.gunnery import troops
from rules.battletech.gunnery.armament import Armament
from rules.battletech.gunnery.salvo import Salvo
from rules.battletech.gunnery.situation import Aim, Situation
from rules.battletech.ruleset.attacks import Effect, Family, SpecialRound
from rules.battletech.ruleset.electronics import Guidance
from rules.battletech.ruleset.model import InfernoGel
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.ammunition import STANDARD, Load, spend_rounds
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.units import BattleArmor, Mech, PaperTarget, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.causes import HeatSource
from rules.dice.checks import LOWEST_ROLL, TargetNumber
from rules.report import Assumed


@dataclass(frozen=True)
class Shot:
    weapon: Weapon
    family: Family
    item: int | None
    round: str
    rate: int
    bins: tuple[int, ...]  # one for each round that it spends
    needed: TargetNumber
    effect: Effect
    salvo: Salvo
    aim: Aim | None

    @property
    def heat(self) -> int:
        return self.weapon.heat * self.rate

    @property
    def details(self) -> tuple[str, ...]:
        rounds = [self.round] if self.round != STANDARD else []
        return (*rounds, *([f"{self.rate} shots"] if self.rate > 1 else []))


@dataclass(kw_only=True)
class _WeaponAttack(to_hit.Attack):
    weapon: Weapon
    situation: Situation
    round: str
    rounds: list[SpecialRound]  # those of its properties that work
    aim: Aim | None
    guidable: bool  # by a targeting computer


def make_shot(
    battle: Battle, situation: Situation, armament: Armament, load: Load, rate: int
) -> Shot:
    weapon = armament.weapon.loaded_with(load.round)
    family = battle.rules.gunnery.families[weapon.family]
    if situation.sight.underwater and situation.order.to_hit is None and not armament.bare:
        weapon = _under_water(battle, weapon)
    _check_mount(battle, situation, armament.item)
    _check_reach(situation, weapon)
    rounds = _working_rounds(battle, situation, armament, load)
    effect = next((round_.effect for round_ in rounds if round_.effect), family.effect)
    _check_effect(battle, situation, weapon.name, effect)
    rate = min(rate, family.rate, len(load.shots) if load.shots else rate)
    direct = not (family.missile or any(round_.pellets for round_ in rounds))
    guidable = direct and not armament.bare
    aim = situation.aim if direct and weapon.rack == 1 else None
    if aim and aim.by_computer and not (guidable and _computer_aims(battle, weapon, rate)):
        aim = None
    salvo = _salvo(battle, situation, armament.item, weapon, rounds, rate)
    if effect is Effect.DAMAGE:
        salvo = troops.against_troops(battle, situation.attacker, situation.target, weapon, salvo)
    attack = _WeaponAttack(
        battle=battle,
        attacker=situation.attacker,
        distance=None if armament.bare else situation.distance,
        item=armament.item,
        weapon=weapon,
        to_hit=situation.order.to_hit,
        modifier=situation.order.modifier,
        situation=situation,
        round=load.round,
        rounds=rounds,
        aim=aim,
        guidable=guidable,
    )
    return Shot(
        weapon=weapon,
        family=family,
        item=armament.item,
        round=load.round,
        rate=rate,
        bins=(load.shots or ())[:rate],
        needed=to_hit.target_number(attack, _modifiers(battle, situation, effect)),
        effect=effect,
        salvo=salvo,
        aim=aim,
    )


def expend(battle: Battle, unit: Unit, shot: Shot) -> None:
    """Spend the ammunition and make the heat."""
    unit.turn.add_heat(HeatSource.WEAPONS, shot.heat)
    spend_rounds(battle, unit, shot.bins, shot.round)


def _check_reach(situation: Situation, weapon: Weapon) -> None:
    distance, reach = situation.distance or 0, weapon.ranges[-1]
    if distance > reach:
        raise CannotFire(weapon.name, f"is out of range at {distance}", f"get within {reach} hexes")


def _under_water(battle: Battle, weapon: Weapon) -> Weapon:
    """Lasers and PPCs alone fire there, and not as far."""
    if not weapon.draws_power or weapon.family != DIRECT:
        raise CannotFire(weapon.name, "cannot fire under water", "fire lasers or PPCs")
    share = battle.rules.gunnery.underwater_range
    return weapon.model_copy(update={"ranges": tuple(round(n * share) for n in weapon.ranges)})


def _check_mount(battle: Battle, situation: Situation, item: int | None) -> None:
    """A wading 'Mech has its legs on one side of the surface, and all else on the other."""
    attacker, sight = situation.attacker, situation.sight
    if not isinstance(attacker, Mech) or item is None or situation.order.to_hit is not None:
        return
    mount = attacker.design.items[item]
    in_a_leg = mount.location in attacker.legs
    if battle.wading(attacker) and in_a_leg != sight.underwater:
        where = "under water, and the target is not" if in_a_leg else "above the water"
        raise CannotFire(mount.name, f"is {where}", "leave it out")
    if in_a_leg and sight.legs_masked and not situation.spotter:
        raise CannotFire(mount.name, "is in a leg, behind the attacker's own cover", "leave it out")


def _check_effect(battle: Battle, situation: Situation, name: str, effect: Effect) -> None:
    target = situation.target
    if target is None:
        if not (
            _at_a_building(battle, situation, effect) or effect in (Effect.INFERNO, Effect.MINES)
        ):
            remedy = "name a target, as only SRM infernos and Thunder LRMs need none"
            raise CannotFire(name, "does nothing to a hex with no building", remedy)
    elif effect is Effect.MINES:
        raise CannotFire(name, "lays its mines in a hex", "give hex, and no target")
    elif effect is Effect.POD and target.kind in INFANTRY_KINDS:
        raise CannotFire(name, "cannot fire a pod at troops", "choose another target")
    elif (
        effect is Effect.INFERNO
        and target.kind in INFANTRY_KINDS
        and isinstance(battle.rules.fire.infernos, InfernoGel)
    ):
        raise CannotFire(name, "cannot fire infernos at troops", "choose another target")
    elif effect is Effect.HEAT and not target.has_heat_scale:
        raise CannotFire(name, f"cannot heat {target.name}", "fire it for damage")


def _at_a_building(battle: Battle, situation: Situation, effect: Effect) -> bool:
    built = battle.board.ground(situation.hex).built
    return situation.target is None and effect is Effect.DAMAGE and built is not None


def _working_rounds(
    battle: Battle, situation: Situation, armament: Armament, load: Load
) -> list[SpecialRound]:
    """Guidance that lacks what it needs does nothing. On paper it is taken to have it."""
    attacker, target, known = situation.attacker, situation.target, battle.rules.gunnery.rounds

    def works(round_: SpecialRound) -> bool:
        if round_.needs and attacker and armament.item is not None:
            return attacker.has(round_.needs, attacker.design.items[armament.item].location)
        if round_.seeks_pod and not isinstance(target, PaperTarget):
            team = attacker.team if attacker else None
            return any(friendly(owner, team) for owner in (target.pods if target else []))
        return True

    loaded = (known[word] for word in load.round.split() if word in known)
    return [
        each for each in loaded if works(each) and not situation.electronics.jams(each.guidance)
    ]


def _computer_aims(battle: Battle, weapon: Weapon, rate: int) -> bool:
    bursts = rate > 1 or weapon.pulse
    return battle.rules.gunnery.computer_aims_bursts or not bursts


def _gunnery(attack: _WeaponAttack) -> Modifiers:
    return attack.situation.gunnery


def _minimum_range(attack: _WeaponAttack) -> Modifiers:
    distance = attack.distance
    return [("minimum range", 0 if distance is None else attack.weapon.inside_minimum(distance))]


def _electronics(attack: _WeaponAttack) -> Modifiers:
    return attack.situation.electronics.modifiers(attack.weapon, attack.distance)


def _attacker_state(attack: _WeaponAttack) -> Modifiers:
    if attack.attacker is None:
        attack.battle.report.add(Assumed("an attacker that stood still"))
    return to_hit.attacker_state(attack)


def _computer(attack: _WeaponAttack) -> Modifiers:
    figures, attacker = attack.battle.rules.gunnery, attack.attacker
    if attack.aim and attack.aim.by_computer:
        return [("aimed by computer", figures.computer_aimed)]
    guided = attack.guidable and attacker and attacker.has(Trait.TARGETING_COMPUTER)
    return [("targeting computer", figures.computer)] if guided else []


def _those_of_the_volley(attack: _WeaponAttack) -> Modifiers:
    return attack.situation.modifiers


def _weapon_and_round(attack: _WeaponAttack) -> Modifiers:
    return [
        ("weapon", attack.weapon.to_hit),
        (f"{attack.round} rounds", sum(round_.to_hit for round_ in attack.rounds)),
    ]


def _of_troops(attack: _WeaponAttack) -> Modifiers:
    weapon, target = attack.weapon, attack.situation.target
    band = weapon.band(attack.distance or 0) or 0
    return [
        *troops.point_blank(weapon, attack.distance),
        *troops.concealment(attack.battle, attack.attacker, target, band),
    ]


def _head_shot(attack: _WeaponAttack) -> Modifiers:
    """Its modifier takes the place of the one for an immobile target."""
    if not (attack.aim and attack.aim.location == "HD"):
        return []
    rules = attack.battle.rules
    return [("aimed at the head", rules.gunnery.aimed_head - rules.to_hit.target_immobile)]


_MODIFIERS = (
    _gunnery,
    to_hit.range_band,
    _electronics,
    _minimum_range,
    _attacker_state,
    _computer,
    _those_of_the_volley,
    _weapon_and_round,
    _of_troops,
    _head_shot,
)


def _modifiers(
    battle: Battle, situation: Situation, effect: Effect
) -> Sequence[Callable[[_WeaponAttack], Modifiers]]:
    """A building next door cannot be missed. The dice are still rolled, for a jam."""
    if situation.distance in (0, 1) and _at_a_building(battle, situation, effect):
        return [lambda _: [("next door, so no miss", LOWEST_ROLL)]]
    return _MODIFIERS


def _salvo(
    battle: Battle,
    situation: Situation,
    item: int | None,
    weapon: Weapon,
    rounds: list[SpecialRound],
    rate: int,
) -> Salvo:
    attacker, figures = situation.attacker, battle.rules.gunnery
    family = figures.families[weapon.family]
    if weapon.small_arms:
        return troops.small_arms(battle, attacker, weapon)
    band = weapon.band(situation.distance or 0) or 0
    damage = weapon.damage_by_range[band] if weapon.damage_by_range else weapon.damage
    size, each = (damage, 1) if any(r.pellets for r in rounds) else (weapon.rack * rate, damage)
    if isinstance(attacker, BattleArmor) and item is not None:
        size *= attacker.troopers if attacker.design.items[item].location == "body" else 1
    bonus = family.cluster[band] + max((round_.cluster for round_ in rounds), default=0)
    group = None if any(round_.singly for round_ in rounds) else family.group
    is_locked = family.streak and not situation.electronics.jams(Guidance.STREAK)
    return Salvo(size, each, group, None if is_locked else bonus)
