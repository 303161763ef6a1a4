"""One weapon's shot: every number, before any die is rolled."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from rules.battletech.damage.blow import Blow
from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery import guidance, reach, troops, water
from rules.battletech.gunnery.armament import Armament, harm_of
from rules.battletech.gunnery.salvo import Salvo
from rules.battletech.gunnery.situation import Aim, Situation
from rules.battletech.ruleset.attacks import Effect, Family, SpecialRound
from rules.battletech.ruleset.electronics import Guidance
from rules.battletech.ruleset.model import InfernoGel
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.ammunition import STANDARD, Load, spend_rounds
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.units import BattleArmor, Troops, Unit
from rules.battletech.units.base import Modifiers
from rules.battletech.units.capacitors import charged_pair
from rules.battletech.units.causes import HeatSource
from rules.dice.checks import LOWEST_ROLL, TargetNumber
from rules.frozen import immutable
from rules.report import Assumed


@immutable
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
    streak: bool = False  # fires only when it will hit
    legs_covered: bool = False
    pierces: int | None = None  # as for a `Blow`
    canceled: int = 0  # of the volley's modifiers, by its round
    charged: bool = False  # by a capacitor
    mounts: int = 1  # the weapons that fire it, which only an array makes several

    @property
    def heat(self) -> int:
        return self.weapon.heat * self.rate * self.mounts

    def blow(self, points: int, *, natural_twelve: bool) -> Blow:
        return Blow(
            points,
            natural_twelve=natural_twelve,
            harm=harm_of(self.weapon, self.family),
            pierces=self.pierces,
            cuts=self.family.cuts,
        )

    @property
    def details(self) -> tuple[str, ...]:
        details = [
            (self.round, self.round != STANDARD),
            (f"{self.rate} shots", self.rate > 1),
            (f"{self.mounts} guns", self.mounts > 1),
            ("charged", self.charged),
        ]
        return tuple(words for words, applies in details if applies)


@dataclass(kw_only=True)
class _WeaponAttack(to_hit.Attack):
    weapon: Weapon
    situation: Situation
    round: str
    special: SpecialRound  # those of its properties that work
    aim: Aim | None
    guidable: bool  # by a targeting computer
    family: Family
    canceled: int


def make_shot(
    battle: Battle, situation: Situation, armament: Armament, load: Load, rate: int
) -> Shot:
    weapon = armament.weapon.loaded_with(load.round)
    family = battle.rules.gunnery.families[weapon.family]
    attacker, item = situation.attacker, armament.item
    charged = bool(attacker and item is not None and charged_pair(battle.rules, attacker, item))
    weapon = reach.at_this_range(battle, situation, weapon, family, charged=charged)
    if situation.order.to_hit is None and not armament.bare:
        weapon = water.in_this_water(battle, situation, weapon, family)
        water.check_mount(battle, situation, item, family)
    reach.check_reach(situation, weapon)
    special = guidance.working_round(battle, situation, item, load.round)
    reach.check_indirect(situation, weapon.name, family, special)
    effect = special.effect or family.effect
    _check_effect(battle, situation, weapon.name, effect)
    rate = min(rate, family.rate, len(load.shots) if load.shots else rate)
    direct = not (family.missile or family.pellets or special.pellets or effect is Effect.BLAST)
    guidable = direct and family.computer and not armament.bare
    aim = situation.aim if direct and weapon.rack == 1 and not situation.indirect else None
    canceled = guidance.canceled(battle, situation, special)
    if aim and aim.by_computer and not (guidable and _computer_aims(battle, weapon, rate)):
        aim = None
    salvo = _salvo(battle, situation, item, weapon, special, rate)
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
        special=special,
        aim=aim,
        guidable=guidable,
        family=family,
        canceled=canceled,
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
        streak=_streaks(situation, family),
        legs_covered=situation.legs_covered
        and not (family.torpedo or guidance.sees_past_cover(battle, situation, special)),
        pierces=special.pierces.at(weapon.damage, 0) if special.pierces else None,
        canceled=canceled,
        charged=charged,
    )


def expend(battle: Battle, unit: Unit, shot: Shot) -> None:
    """Spend the ammunition and make the heat."""
    unit.turn.add_heat(HeatSource.WEAPONS, shot.heat)
    spend_rounds(battle, unit, shot.bins, shot.round)
    if shot.charged and shot.item is not None:
        unit.charges.pop(shot.item, None)


def _streaks(situation: Situation, family: Family) -> bool:
    return family.streak and not situation.indirect


def _check_effect(battle: Battle, situation: Situation, name: str, effect: Effect) -> None:
    target = situation.target
    if target is None:
        needs_none = effect in (Effect.INFERNO, Effect.MINES, Effect.BLAST)
        if not (needs_none or _at_a_building(battle, situation, effect)):
            remedy = "name a target, as only SRM infernos and Thunder LRMs need none"
            raise CannotFire(name, "does nothing to a hex with no building", remedy)
    elif effect is Effect.MINES:
        raise CannotFire(name, "lays its mines in a hex", "give hex, and no target")
    elif effect is Effect.BLAST and target.airborne:
        raise CannotFire(name, "cannot fire at a unit in the air", "choose another target")
    elif (
        effect is Effect.POD
        and target.kind in INFANTRY_KINDS
        and not battle.rules.gunnery.pods_on_troops
    ):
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
    situation, family, special = attack.situation, attack.family, attack.special
    aloft = situation.target is not None and situation.target.airborne
    unspotted = situation.indirect and not situation.spotter
    return [
        ("weapon", attack.weapon.to_hit),
        ("fire control", guidance.aid_of(situation, attack.item, family).to_hit),
        ("direct fire", 0 if situation.indirect else family.direct),
        ("no spotter", (family.unspotted or 0) if unspotted else 0),
        (f"{attack.round} rounds", special.to_hit - attack.canceled),
        ("flak", family.flak + special.flak if aloft else 0),
    ]


def _of_troops(attack: _WeaponAttack) -> Modifiers:
    weapon, target = attack.weapon, attack.situation.target
    modifiers = troops.point_blank(weapon, attack.distance)
    if isinstance(target, Troops):
        band = attack.situation.electronics.band(weapon, attack.distance)
        modifiers += troops.concealment(attack.battle, attack.attacker, target, band)
    return modifiers


def _the_ground_under_it(attack: _WeaponAttack) -> Modifiers:
    """A shell is aimed at a hex, so that neither a target's move nor its stillness counts."""
    return attack.situation.ground_modifiers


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
_OF_A_BLAST = (_gunnery, to_hit.range_band, _minimum_range, _attacker_state, _the_ground_under_it)


def _modifiers(
    battle: Battle, situation: Situation, effect: Effect
) -> Sequence[Callable[[_WeaponAttack], Modifiers]]:
    """A building next door cannot be missed. The dice are still rolled, for a jam."""
    if situation.distance in (0, 1) and _at_a_building(battle, situation, effect):
        return [lambda _: [("next door, so no miss", LOWEST_ROLL)]]
    return _OF_A_BLAST if effect is Effect.BLAST else _MODIFIERS


def _salvo(
    battle: Battle,
    situation: Situation,
    item: int | None,
    weapon: Weapon,
    special: SpecialRound,
    rate: int,
) -> Salvo:
    attacker, figures = situation.attacker, battle.rules.gunnery
    family = figures.families[weapon.family]
    if weapon.small_arms:
        return troops.small_arms(battle, attacker, weapon)
    band = weapon.band(situation.distance or 0) or 0
    damage, scatters = weapon.damage, family.pellets or special.pellets
    size, each = (damage, 1) if scatters else (weapon.rack * rate, damage)
    if isinstance(attacker, BattleArmor) and item is not None:
        size *= attacker.troopers if attacker.design.items[item].location == "body" else 1
    bonus = family.cluster[band] + guidance.cluster_bonus(situation, special)
    bonus += guidance.aid_of(situation, item, family).cluster
    group = None if special.singly else family.group
    is_locked = _streaks(situation, family) and not situation.electronics.jams(Guidance.STREAK)
    return Salvo(size, each, group, None if is_locked else bonus)
