"""Damage to infantry and battle armor."""

from rules.battletech.damage.armor import absorb
from rules.battletech.damage.blow import Blow, Spot
from rules.battletech.damage.steps import Damaged, TroopersLost
from rules.battletech.damage.warrior import destroy
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Infantry, PaperTarget, Target
from rules.battletech.units.fates import Fate, Loss
from rules.report import Assumed


def exposure(battle: Battle, target: Target, hex_: Hex | None) -> int:
    """How many times over the target takes damage: more than once for infantry in the open."""
    if target.kind is not Kind.INFANTRY or battle.board.terrain(hex_).cover:
        return 1
    if isinstance(target, Infantry) and target.dug_in:
        return 1
    if hex_ is None:
        battle.report.add(Assumed("open ground"))
    return battle.rules.infantry.open_ground_factor


def kill_troopers(
    battle: Battle, platoon: Infantry | PaperTarget, points: int, factor: int = 1, blast: int = 1
) -> None:
    """Each point removes a trooper, times a factor for open ground and another for a blast."""
    toll = points * factor * blast
    if isinstance(platoon, PaperTarget):
        battle.report.add(TroopersLost(platoon.ref, points, toll, None, factor, blast))
        return
    if platoon.destroyed:
        return
    lost = min(toll, platoon.troopers)
    platoon.troopers -= lost
    battle.report.add(TroopersLost(platoon.ref, points, lost, platoon.troopers, factor, blast))
    if platoon.troopers == 0:
        destroy(
            battle, platoon, Fate(Loss.KILLED if platoon.design.troopers == 1 else Loss.WIPED_OUT)
        )


def take(battle: Battle, squad: BattleArmor, spot: Spot, blow: Blow) -> None:
    """Damage beyond what one suit can take is lost."""
    suit = spot.location
    absorbed, trooper = absorb(battle, squad, suit, blow), squad.structure[suit]
    left = squad.structure[suit] = max(0, trooper - absorbed.through)
    battle.report.add(Damaged(squad.ref, suit, absorbed.worn.points, (trooper, left)))
    if not squad.suits:
        destroy(battle, squad, Fate(Loss.WIPED_OUT))
