"""Indirect fire with missiles: who spots for it, and what that adds to the number."""

from collections.abc import Sequence

from rules.battletech.gunnery.armament import carried, named_weapon
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.ruleset.attacks import Family
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.line_of_fire import (
    Sighted,
    check_sight,
    check_spotter,
    look,
    spotters,
)
from rules.battletech.targeting.tag import marks_on
from rules.battletech.terrain.sight import Obstacle, Sight
from rules.battletech.units import PaperTarget, Unit
from rules.battletech.units.base import BaseUnit, Modifiers
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.refusal import Refusal
from rules.report import Caution


def choose_spotter(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Sighted
) -> Unit | None:
    """The one that was named or, for missiles at a target out of sight, the best that there is."""
    if order.spotter:
        spotter = as_it_stood(battle.units[order.spotter], Stage.WEAPONS)
        if order.to_hit is None:
            _check_named(battle, spotter, attacker, target)
            _check_not_taken(battle, spotter, order)
        return spotter
    if attacker is None or target is None or isinstance(target, PaperTarget):
        return None
    if order.to_hit is not None or not _could_fire_indirectly(battle, order, attacker):
        return None
    sight = look(battle, attacker, target)
    if sight.blocked_by in (None, Obstacle.WATER_SURFACE):
        return None
    stood = [as_it_stood(unit, Stage.WEAPONS) for unit in battle.survivors()]
    found = spotters(battle, stood, attacker.team, target)
    free = [unit for unit in found if _is_free(battle, unit) and not _is_taken(unit, order)]
    if not (free or fires_unspotted(battle, order, attacker, target, sight)):
        check_sight(attacker, sight, "name a spotter to fire indirectly")
    # One that spots this target already comes first, which leaves the others free.
    return min(
        free, key=lambda u: (_hindrance(battle, u, target), not u.turn.spotted), default=None
    )


def fires_unspotted(
    battle: Battle, order: FireOrder, attacker: Unit | None, target: Sighted, sight: Sight
) -> bool:
    """Whether a target is out of sight, and something needs no spotter to reach it."""
    unseen = sight.blocked_by not in (None, Obstacle.WATER_SURFACE)
    if not (attacker and unseen and order.to_hit is None):
        return False
    podded = battle.rules.gunnery.indirect_by_pod and carries_pod(target, attacker.team)
    families = _families(battle, order, attacker)
    return any(each.unspotted is not None or (podded and each.indirect) for each in families)


def carries_pod(target: Sighted, team: str | None) -> bool:
    return isinstance(target, BaseUnit) and any(friendly(owner, team) for owner in target.pods)


def assign_spotter(battle: Battle, spotter: Unit, order: FireOrder) -> None:
    turn = battle.units[spotter.id].turn
    turn.spotted = order.spotted_key
    turn.spots = turn.spots or not _has_marked(battle, spotter, order.target)


def spotter_modifiers(battle: Battle, spotter: Unit | None, target: str | None) -> Modifiers:
    figures = battle.rules.gunnery
    if spotter is None:
        return [("indirect fire", figures.indirect)]
    distracted = _attacks(spotter) and not _has_marked(battle, spotter, target)
    return [
        ("indirect fire", figures.indirect),
        *((f"spotter {how}", n) for how, n in spotter.movement_modifiers(battle.rules)),
        ("spotter attacks", (figures.spotter_attacking or 0) if distracted else 0),
    ]


def own_modifiers(battle: Battle, attacker: Unit | None) -> Modifiers:
    """For the attacks of a unit that spots in the same turn."""
    if not (attacker and attacker.turn.spots):
        return []
    if battle.rules.gunnery.spotter_attacking is None:
        battle.report.add(Caution(f"{attacker.name} spots this turn, which rules out attacks."))
    return [("spotting", battle.rules.gunnery.spotter_attacking or 0)]


def spots_and_attacks(battle: Battle, order: FireOrder, declared: Sequence[FireOrder]) -> bool:
    """Whether one more order would have a unit do both, where that is not allowed."""
    if battle.rules.gunnery.spotter_attacking is not None:
        return False
    attacker, spotter = order.attacking(battle), battle.units.get(order.spotter or "")
    named = {each.spotter for each in declared}
    if attacker and (attacker.turn.spots or attacker.id in named):
        return True
    attacking = {each.attacker for each in declared}
    return spotter is not None and (_attacks(spotter) or spotter.id in attacking)


def _check_named(battle: Battle, spotter: Unit, attacker: Unit | None, target: Sighted) -> None:
    check_spotter(battle, spotter, attacker.team if attacker else None, target)
    if not _is_free(battle, spotter):
        with battle.report.known_to(spotter.audience):
            caution = f"{spotter.name} attacks this turn, which rules out spotting."
            battle.report.add(Caution(caution))


def _check_not_taken(battle: Battle, spotter: Unit, order: FireOrder) -> None:
    if _is_taken(spotter, order):
        with battle.report.known_to(spotter.audience):
            cause = f"{spotter.name} spots another target this turn"
            battle.game.bend(Refusal(cause, "name another spotter"))


def _is_taken(spotter: Unit, order: FireOrder) -> bool:
    return spotter.turn.spotted not in (None, order.spotted_key)


def _has_marked(battle: Battle, spotter: Unit, target: str | None) -> bool:
    """Where TAG is no attack, its mark does the spotting and leaves the unit free to fire."""
    if battle.rules.artillery.tag_is_an_attack:
        return False
    return any(mark.by == spotter.id for mark in marks_on(battle, target, spotter.team))


def _could_fire_indirectly(battle: Battle, order: FireOrder, attacker: Unit) -> bool:
    return any(family.indirect for family in _families(battle, order, attacker))


def _families(battle: Battle, order: FireOrder, attacker: Unit) -> list[Family]:
    named = [named_weapon(battle.rules, pick) for pick in order.weapons]
    weapons = named or [each.weapon for each in carried(battle, attacker)]
    return [battle.rules.gunnery.families[weapon.family] for weapon in weapons]


def _attacks(unit: Unit) -> bool:
    return unit.turn.declared or bool(unit.turn.targets)


def _is_free(battle: Battle, unit: Unit) -> bool:
    return battle.rules.gunnery.spotter_attacking is not None or not _attacks(unit)


def _hindrance(battle: Battle, spotter: Unit, target: Sighted) -> int:
    sight = look(battle, spotter, target)
    cover = battle.rules.gunnery.partial_cover if sight.cover else 0
    terms = [
        *spotter_modifiers(battle, spotter, getattr(target, "id", None)),
        *to_hit.in_the_way(sight),
    ]
    return cover + sum(value for _, value in terms)
