"""CBU: dice against infantry and a flat figure against the rest, the same in every hex covered."""

from rules.battletech.artillery.impact import Caught, Impact, blast, burst_over, shower
from rules.battletech.artillery.steps import CbuRolled
from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.damage.hits import HitTable
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.payloads import Cluster
from rules.battletech.state.battle import Battle


def burst(battle: Battle, impact: Impact, payload: Cluster) -> None:
    victims = [
        victim
        for victim in impact.caught(battle, payload.radius)
        if not (victim.target.airborne or battle.submerged(victim.target))
    ]
    burst_over(battle, victims, payload)
    rulings, roll = battle.rules.rulings, None
    for victim in victims:
        kind = victim.target.kind
        if kind is Kind.INFANTRY or (kind is Kind.BATTLE_ARMOR and rulings.cbu_dice_for_suits):
            if roll and rulings.cbu_shared_roll:
                battle.cite("rulings.cbu_shared_roll")
            else:
                roll = battle.dice.roll("cbu", payload.infantry_dice)
            battle.report.add(CbuRolled(victim.target.ref, impact.shell.title, roll))
            _pelt(battle, impact, victim, roll.total)
        elif kind is Kind.MECH:
            battle.cite("rulings.cbu_table")
            shower(battle, impact, victim, payload.damage, HitTable.keyed(rulings.cbu_table))
        else:
            blast(battle, impact, victim, payload.damage)
    damage_buildings(battle, dict.fromkeys(impact.hexes(battle, payload.radius), payload.damage))


def _pelt(battle: Battle, impact: Impact, victim: Caught, points: int) -> None:
    """The dice are the damage dealt, unless the table has them multiplied as a blast is."""
    infantry = victim.target.kind is Kind.INFANTRY
    battle.cite("rulings.cbu_doubled" if infantry else "rulings.cbu_dice_for_suits")
    deal = blast if infantry and battle.rules.rulings.cbu_doubled else shower
    deal(battle, impact, victim, points)
