"""Weapon fire by troops and at them: small arms, what harms a platoon, and what hides one."""

import math
from bisect import bisect_right
from dataclasses import KW_ONLY, replace
from fractions import Fraction

from rules.battletech.damage.blow import in_groups
from rules.battletech.damage.by_kind.troops import is_mechanized
from rules.battletech.design.designs import Kind
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.salvo import Salvo
from rules.battletech.ruleset.attacks import DividedDamage
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Infantry, Target, Troops, Unit
from rules.battletech.units.base import Modifiers
from rules.frozen import immutable


@immutable
class _Fusillade(Salvo):
    """Troopers, each of whom deals only part of a point."""

    _: KW_ONLY
    hundredths: int

    def hits(self, landed: int) -> list[int]:
        points = (landed * self.hundredths + 50) // 100
        return in_groups(points, self.group) if points else []


def small_arms(battle: Battle, attacker: Unit | None, weapon: Weapon) -> Salvo:
    """On paper, the platoon is at full strength."""
    group = battle.rules.gunnery.families[weapon.family].group
    troopers = attacker.troopers if isinstance(attacker, Troops) else battle.rules.infantry.on_paper
    if weapon.per_trooper:
        return _Fusillade(troopers, 1, group, hundredths=round(weapon.per_trooper * 100))
    return Salvo(1, bisect_right(weapon.small_arms, troopers), group)


def against_troops(
    battle: Battle, attacker: Unit | None, target: Target | None, weapon: Weapon, salvo: Salvo
) -> Salvo:
    """What is left of a salvo for a platoon, or for suits that resist fire."""
    figures = battle.rules.gunnery.against_platoons
    if target and target.fireproof:
        return _resisted(battle, weapon, salvo)
    if not (target and target.kind is Kind.INFANTRY and isinstance(figures, DividedDamage)):
        return salvo
    if weapon.small_arms:
        return replace(salvo, group=None)
    battle.cite("gunnery.against_platoons")
    missile = battle.rules.gunnery.families[weapon.family].missile
    by_suits = isinstance(attacker, BattleArmor)
    factor = figures.mechanized if is_mechanized(battle, target) else 1
    divisor, extra = figures.missile if missile else figures.direct, 0
    if weapon.pulse:
        extra = figures.pulse
    elif not missile and (weapon.rack > 1 or (salvo.size > 1 and not by_suits)):
        extra = figures.cluster
    # No part of it misses, though suits still roll for how many of them hit.
    if missile or weapon.rack > 1 or not by_suits:
        salvo = Salvo(1, salvo.size * salvo.each)
    if dice := (by_suits and weapon.suit_dice) or weapon.platoon_dice:
        whole = math.ceil(dice)
        return replace(salvo, each=0, dice=whole, dice_share=Fraction(dice) / whole / factor)
    return replace(salvo, each=(math.ceil(salvo.each / divisor) + extra) * factor)


def point_blank(weapon: Weapon, distance: int | None) -> Modifiers:
    return [("same hex", weapon.point_blank if distance == 0 else 0)]


def concealment(battle: Battle, attacker: Unit | None, target: Troops, band: int) -> Modifiers:
    """Stealth fools sensors, which a platoon does without. Camouflage fails as its wearer moves."""
    figures, hexes = battle.rules.troops, target.turn.hexes
    stealth = (by_band[band] for by_band in target.fitted(figures.stealth).values())
    camouflage = (n[hexes] for n in target.fitted(figures.camouflage).values() if hexes < len(n))
    return [
        ("stealth", 0 if isinstance(attacker, Infantry) else max(stealth, default=0)),
        ("camouflage", max(camouflage, default=0)),
    ]


def _resisted(battle: Battle, weapon: Weapon, salvo: Salvo) -> Salvo:
    """Flame does nothing, and plasma half."""
    if battle.rules.gunnery.families[weapon.family].flame:
        return replace(salvo, each=0)
    return replace(salvo, each=salvo.each // 2) if weapon.heat_dice else salvo
