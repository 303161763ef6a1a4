"""Crippling damage: when a unit is no longer fit to fight."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto

from rules.battletech.design.designs import Part
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.withdrawal import ByDamage, ByLosses
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Infantry, Mech, Unit, Vehicle

_SIDE_TORSOS = ("LT", "RT")
_TORSOS = (*_SIDE_TORSOS, "CT")


class Crippling(StrEnum):
    SIDE_TORSO = auto()
    ENGINE = auto()
    ENGINE_AND_GYRO = auto()
    SENSORS = auto()
    WOUNDS = auto()
    LIMBS_DAMAGED = auto()
    TORSOS_DAMAGED = auto()
    LIMBS_LOST = auto()
    ARMOR_GONE = auto()
    DISARMED = auto()
    CASUALTIES = auto()


def is_crippled(battle: Battle, unit: Unit) -> bool:
    """By its sheet alone, so it holds of a unit that has withdrawn too."""
    return crippled_by(battle.rules, unit) is not None


def crippled_by(rules: Ruleset, unit: Unit) -> Crippling | None:
    """The first of its causes."""
    return next((cause for cause, holds in _causes(rules, unit) if holds), None)


def owes_roll_for_torso(rules: Ruleset, unit: Unit) -> bool:
    """Where a lost side torso cripples a 'Mech only if its warrior fails a roll."""
    if not (isinstance(unit, Mech) and isinstance(rules.withdrawal.mech, ByLosses)):
        return False
    is_open = unit.bore_torso_loss is None and not crippled_by(rules, unit)
    return is_open and _lost(unit, _SIDE_TORSOS) > 0


def _causes(rules: Ruleset, unit: Unit) -> Iterator[tuple[Crippling, bool]]:
    figures = rules.withdrawal
    match unit:
        case Mech():
            yield Crippling.ENGINE, unit.hits(Part.ENGINE) >= figures.engine_hits
            if isinstance(figures.mech, ByLosses):
                yield from _losses(figures.mech, unit)
            else:
                yield from _damage(rules, figures.mech, unit)
                yield Crippling.DISARMED, _is_disarmed(rules, unit)
        case Vehicle():
            bare = (full and not unit.armor[side] for side, full in unit.design.armor.items())
            yield Crippling.ARMOR_GONE, any(bare)
            yield Crippling.DISARMED, _is_disarmed(rules, unit)
        case BattleArmor():
            yield Crippling.CASUALTIES, 100 * unit.troopers < figures.suits * len(unit.structure)
        case Infantry():
            full = unit.design.troopers
            yield Crippling.CASUALTIES, 100 * unit.troopers < figures.troopers * full


def _damage(rules: Ruleset, figures: ByDamage, mech: Mech) -> Iterator[tuple[Crippling, bool]]:
    holed = [place for place, full in mech.design.structure.items() if mech.structure[place] < full]
    bare_torsos = sum(place in _TORSOS and not mech.armor[place] for place in holed)
    yield Crippling.SIDE_TORSO, _lost(mech, _SIDE_TORSOS) > 0
    yield Crippling.ENGINE_AND_GYRO, bool(mech.hits(Part.ENGINE) and mech.hits(Part.GYRO))
    yield Crippling.SENSORS, mech.hits(Part.SENSORS) >= mech.blinding_hits(rules)
    yield Crippling.WOUNDS, mech.wounds >= figures.wounds
    yield Crippling.LIMBS_DAMAGED, len({*holed} & {*_limbs(mech)}) >= figures.limbs
    yield Crippling.TORSOS_DAMAGED, bare_torsos >= figures.torsos


def _losses(figures: ByLosses, mech: Mech) -> Iterator[tuple[Crippling, bool]]:
    torsos, has_lost_a_leg = _lost(mech, _SIDE_TORSOS), _lost(mech, mech.legs) > 0
    yield Crippling.LIMBS_LOST, has_lost_a_leg and _lost(mech, _limbs(mech)) >= figures.limbs
    yield Crippling.SIDE_TORSO, torsos >= (1 if mech.bore_torso_loss is False else figures.torsos)


def _limbs(mech: Mech) -> list[str]:
    return [place for place in mech.structure if place not in (*_TORSOS, "HD")]


def _lost(mech: Mech, locations: Iterable[str]) -> int:
    return sum(not mech.intact(location) for location in locations)


def _is_disarmed(rules: Ruleset, unit: Unit) -> bool:
    """One that was built with no more than that has lost nothing."""
    built = unit.weapons(rules)
    left = [
        weapon
        for item, weapon in built.items()
        if unit.works(item) and (weapon.draws_power or unit.shots_for(item))
    ]
    return _is_armed(rules, built.values()) and not _is_armed(rules, left)


def _is_armed(rules: Ruleset, weapons: Iterable[Weapon]) -> bool:
    arms = [w for w in weapons if w.gun or (any(w.ranges) and not (w.designates or w.harmless))]
    reaches = any(w.gun or w.longest_range >= rules.withdrawal.least_range for w in arms)
    return reaches or sum(w.damage * w.rack for w in arms) >= rules.withdrawal.least_damage
