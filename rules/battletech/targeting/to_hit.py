"""The target number of every attack, and the modifiers that several kinds of attack take.

A modifier is a function from an attack to its terms. Each kind of attack lists those that it
takes, in the order that players see them, beginning with the one that gives the base.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from rules.battletech.design.designs import Kind
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import RANGE_BANDS, Weapon
from rules.battletech.electronics.stealth import check_second_target
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import ARMS, Arc, arc_of
from rules.battletech.targeting.line_of_fire import check_sight, cite_smoke, look
from rules.battletech.terrain.sight import Sight, screen_around, viewpoint_of
from rules.battletech.units import Mech, PaperTarget, Target, Troops, Unit
from rules.battletech.units.base import Modifiers
from rules.dice.checks import TargetNumber
from rules.refusal import Refusal
from rules.report import Assumed

REGULAR_GUNNERY = 4


@dataclass(kw_only=True)
class Attack:
    """What modifiers are worked out from. A kind of attack extends it with what its own need."""

    battle: Battle
    attacker: Unit | None  # None on paper
    target: Target | None = None  # None when a hex is attacked
    hex: Hex | None = None  # the target's
    distance: int | None = None
    item: int | None = None  # the weapon, on the attacker's sheet
    weapon: Weapon | None = None
    target_key: str = ""
    # The table's word: a skill, the whole number, and something to add to either.
    gunnery: int | None = None
    to_hit: int | None = None
    modifier: int = 0

    @cached_property
    def sight(self) -> Sight:
        return look(self.battle, self.attacker, self.target or self.hex)


A = TypeVar("A", bound=Attack)


def target_number(attack: A, modifiers: Sequence[Callable[[A], Modifiers]]) -> TargetNumber:
    base, *rest = terms(attack, modifiers) if attack.to_hit is None else [("", attack.to_hit)]
    return TargetNumber((base,)).plus(*rest, ("modifier", attack.modifier))


def terms(attack: A, modifiers: Sequence[Callable[[A], Modifiers]]) -> Modifiers:
    """None is worked out, and so none refuses the attack, once the table has given the number."""
    if attack.to_hit is not None:
        return []
    return [term for modifier in modifiers for term in modifier(attack)]


def gunnery(attack: Attack) -> Modifiers:
    if attack.gunnery is not None:
        return [("Gunnery", attack.gunnery)]
    if attack.attacker:
        return [("Gunnery", attack.attacker.gunnery)]
    attack.battle.report.add(Assumed(f"Gunnery {REGULAR_GUNNERY}"))
    return [("Gunnery", REGULAR_GUNNERY)]


def range_band(attack: Attack) -> Modifiers:
    battle, weapon, distance = attack.battle, attack.weapon, attack.distance
    assert weapon
    if distance is None:
        battle.report.add(Assumed("short range"))
    if (band := weapon.band(distance or 0)) is not None:
        return [(f"{RANGE_BANDS[band]} range", battle.rules.to_hit.range_bands[band])]
    raise Refusal(
        f"{distance} hexes is out of range for {weapon.name}", f"get within {weapon.ranges[-1]}"
    )


def attacker_movement(attack: Attack) -> Modifiers:
    return attack.attacker.movement_modifiers(attack.battle.rules) if attack.attacker else []


def attacker_state(attack: Attack) -> Modifiers:
    """Its movement, heat, damage, footing and fire control."""
    battle, unit = attack.battle, attack.attacker
    if unit is None:
        return []
    depth = battle.board.depth_under(unit)
    if unit.wades(depth):
        battle.cite("to_hit.attacker_wading")
    return [
        *unit.attack_modifiers(battle.rules, attack.item, depth),
        *unit.interference(battle.rules, battle.turn),
        *(_steadied(battle, unit, attack.item) if isinstance(unit, Mech) else ()),
    ]


def _steadied(battle: Battle, mech: Mech, weapon: int | None) -> Modifiers:
    """An arm's AES steadies only what lies wholly in that arm."""
    if weapon is None or not mech.has(Trait.AES):
        return []
    location = mech.design.items[weapon].location
    steadied = location in ARMS and mech.has(Trait.AES, location)
    return [("AES", battle.rules.gunnery.aes if steadied else 0)]


def second_target(attack: Attack) -> Modifiers:
    """Every target after the turn's first is harder to hit, except for troops."""
    unit, figures = attack.attacker, attack.battle.rules.gunnery
    if unit is None or isinstance(unit, Troops):
        return []
    if unit.turn.targets[:1] in ([], [attack.target_key]):
        return []
    check_second_target(attack.battle, unit, attack.target)
    ahead = arc_of(unit, attack.hex, unit.turn.twist) in (None, Arc.FORWARD)
    return [("second target", figures.second_target if ahead else figures.second_target_aside)]


def target_state(attack: Attack) -> Modifiers:
    """Its stance, and what water hides of it from a shot."""
    battle, modifiers = attack.battle, target_stance(attack)
    if attack.target and battle.wading(attack.target):
        battle.cite("to_hit.target_wading")
        modifiers.append(("target wading", battle.rules.to_hit.target_wading))
    return modifiers


def target_stance(attack: Attack) -> Modifiers:
    """Its movement, its posture and the cover of its own hex. A hex has one figure for all."""
    battle, target, figures = attack.battle, attack.target, attack.battle.rules.to_hit
    if target is None:
        return [("hex", battle.rules.gunnery.hex_target)]
    modifiers = target.target_modifiers(battle.rules)
    if isinstance(target, PaperTarget):
        return modifiers
    modifiers.append(("target's cover", own_cover(battle, target)))
    if target.prone:
        adjacent = attack.distance is not None and attack.distance <= 1
        prone = figures.target_prone_adjacent if adjacent else figures.target_prone
        modifiers.append(("target prone", prone))
    if target.airborne and target.kind is Kind.VTOL:
        battle.cite("to_hit.target_airborne")
    battle.cite(*(f"to_hit.target_moved.{hexes}" for hexes in range(target.turn.hexes + 1)))
    return modifiers


def own_cover(battle: Battle, target: Unit) -> int:
    """The woods and smoke of a target's hex."""
    if not (battle.board.ground(target.hex).surface or battle.board.may_have_smoke):
        return 0
    cover = screen_around(battle.board, viewpoint_of(battle.board, target), battle.turn)
    cite_smoke(battle, cover)
    return cover.points


def line_of_fire(attack: Attack) -> Modifiers:
    """What lies between the attacker and its target, which it must see, and above the water."""
    sight = attack.sight
    check_sight(attack.attacker, sight)
    if sight.underwater:
        raise Refusal("That cannot be done under water", "fire lasers or PPCs")
    return in_the_way(sight)


def in_the_way(sight: Sight) -> Modifiers:
    return [("woods or smoke", sight.intervening.points), ("inside a building", sight.walls)]


def partial_cover(attack: Attack) -> Modifiers:
    return cover_for(attack, covered=attack.sight.cover is not None)


def cover_for(attack: Attack, *, covered: bool) -> Modifiers:
    """It counts once, and a wading target has a figure of its own for it."""
    battle, target = attack.battle, attack.target
    if not (covered and target) or battle.wading(target):
        return []
    battle.cite("gunnery.partial_cover")
    return [("partial cover", battle.rules.gunnery.partial_cover)]
