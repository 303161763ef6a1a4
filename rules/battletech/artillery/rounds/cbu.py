"""CBU: dice against infantry and a flat figure against the rest, the same in every hex covered."""

from rules.battletech.artillery.impact import Impact, blast, burst_over
from rules.battletech.artillery.steps import Pelted
from rules.battletech.battle import Battle
from rules.battletech.buildings import damage_building
from rules.battletech.designs import Kind
from rules.battletech.payloads import Cluster


def burst(battle: Battle, impact: Impact, payload: Cluster) -> None:
    victims = [
        victim
        for victim in impact.caught(battle, payload.radius)
        if not (victim.target.airborne or battle.submerged(victim.target))
    ]
    burst_over(battle, victims, payload)
    for victim in victims:
        points = payload.damage
        if victim.target.kind is Kind.INFANTRY:
            roll = battle.dice.roll("cbu", payload.infantry_dice)
            points = battle.report.add(Pelted(victim.target.name, roll)).roll.total
        blast(battle, impact, victim, points)
    for hex_ in impact.hexes(battle, payload.radius):
        damage_building(battle, hex_, payload.damage)
