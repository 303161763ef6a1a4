"""Damage to infantry and battle armor."""

import math

from rules.battletech.damage.armor import absorb
from rules.battletech.damage.blow import Blow, Spot, in_groups
from rules.battletech.damage.hits import locate
from rules.battletech.damage.steps import Attacked, Damaged, TroopersLost
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.attacks import DividedDamage
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import note_hit
from rules.battletech.units import BattleArmor, Infantry, PaperTarget, Target, Troops
from rules.battletech.units.fates import Fate, Loss
from rules.report import Assumed

SUIT_GROUP = 5


def exposure(battle: Battle, target: Target, hex_: Hex | None) -> int:
    """How many times over the target takes damage: more than once for infantry in the open."""
    if target.kind is not Kind.INFANTRY or battle.board.terrain(hex_).cover:
        return 1
    if isinstance(target, Infantry) and target.dug_in:
        return 1
    if hex_ is None:
        battle.report.add(Assumed("open ground"))
    return battle.rules.infantry.open_ground_factor


def armor_divisor(battle: Battle, target: Target | None) -> int:
    """What a platoon's kit divides the damage of weapons and blows by."""
    if not isinstance(target, Infantry):
        return 1
    return max(target.fitted(battle.rules.troops.armor).values(), default=1)


def is_mechanized(battle: Battle, target: Target) -> bool:
    motions = battle.rules.buildings.mechanized
    return isinstance(target, Infantry) and target.design.motion in motions


def blow_on_troops(battle: Battle, target: Target, points: int) -> int:
    """What a physical attack comes to, which may be little if it falls among a platoon."""
    figures = battle.rules.gunnery.against_platoons
    if not (points and target.kind is Kind.INFANTRY and isinstance(figures, DividedDamage)):
        return points
    battle.cite("gunnery.against_platoons")
    factor = figures.mechanized if is_mechanized(battle, target) else 1
    return max(1, points // figures.direct) * factor


def toll(points: int, factor: int, divisor: int) -> int:
    return math.ceil(points * factor / divisor)


def kill_troopers(
    battle: Battle,
    platoon: Infantry | PaperTarget,
    points: int,
    factor: int = 1,
    blast: int = 1,
    *,
    divisor: int = 1,
) -> None:
    """Each point removes a trooper, times a factor for open ground and another for a blast."""
    due = toll(points, factor * blast, divisor)
    if isinstance(platoon, PaperTarget):
        battle.report.add(TroopersLost(platoon.ref, points, due, None, factor, blast))
        return
    if platoon.destroyed:
        return
    lost = min(due, platoon.troopers)
    platoon.troopers -= lost
    note_hit(battle, platoon)
    battle.report.add(
        TroopersLost(platoon.ref, points, lost, platoon.troopers, factor, blast, divisor)
    )
    if platoon.troopers == 0:
        destroy(battle, platoon, Fate(Loss.KILLED if platoon.on_foot else Loss.WIPED_OUT))


def harm_troops(battle: Battle, troops: Troops, points: int) -> None:
    """Damage that is neither divided nor doubled."""
    if isinstance(troops, Infantry):
        kill_troopers(battle, troops, points)
        return
    with battle.report.under(Attacked(troops.ref, points)):
        for group in in_groups(points, SUIT_GROUP):
            if not troops.destroyed:
                take(battle, troops, locate(battle, troops, Side.FRONT), Blow(group))


def take(battle: Battle, squad: BattleArmor, spot: Spot, blow: Blow) -> None:
    """Damage beyond what one suit can take is lost."""
    suit = spot.location
    absorbed, trooper = absorb(battle, squad, suit, blow), squad.structure[suit]
    left = squad.structure[suit] = max(0, trooper - absorbed.through)
    battle.report.add(Damaged(squad.ref, suit, absorbed.worn.points, (trooper, left)))
    if not squad.suits:
        destroy(battle, squad, Fate(Loss.WIPED_OUT))
