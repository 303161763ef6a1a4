"""The ordinary shell: full damage in the hex struck, and less around it."""

from rules.audience import BYSTANDER
from rules.battletech.artillery.impact import Caught, Impact, blast, burst_over
from rules.battletech.battle import Battle
from rules.battletech.buildings import damage_building
from rules.battletech.designs import Kind
from rules.battletech.minefields import Clearer, clear, known_minefields
from rules.battletech.payloads import Blast


def burst(battle: Battle, impact: Impact, payload: Blast) -> None:
    height, radius = impact.shell.height, len(payload.damage) - 1
    reached = [(v, _damage(battle, payload, height, v)) for v in impact.caught(battle, radius)]
    hurt = [(victim, points) for victim, points in reached if points > 0]
    burst_over(battle, [victim for victim, _ in hurt], payload, height)
    for victim, points in hurt:
        blast(battle, impact, victim, points)
    if height or impact.hex is None:
        return
    for hex_ in impact.hexes(battle, radius):
        damage_building(battle, hex_, payload.damage[hex_.distance(impact.hex)])
    by = Clearer.STRAY if impact.drift else Clearer.ARTILLERY
    if by in battle.rules.mines.clearing and impact.hex in known_minefields(battle, BYSTANDER):
        clear(battle, impact.hex, by)


def _damage(battle: Battle, payload: Blast, height: int, victim: Caught) -> int:
    """A burst hurts what is at its height. One on the ground may also rise over the hex struck."""
    target, fading = victim.target, battle.rules.artillery.blast_rise
    if target.elevation == height:
        return payload.damage[victim.distance]
    if fading is None or height or victim.distance or target.kind is Kind.FIGHTER:
        return 0
    return payload.damage[0] - fading * target.elevation
