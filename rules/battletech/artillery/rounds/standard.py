"""The ordinary shell: full damage in the hex struck, and less around it."""

from rules.audience import BYSTANDER
from rules.battletech.artillery.impact import Impact, blast, burst_over
from rules.battletech.battle import Battle
from rules.battletech.buildings import damage_building
from rules.battletech.damage.troops import exposure
from rules.battletech.minefields import Clearer, clear, known_minefields
from rules.battletech.payloads import Blast


def burst(battle: Battle, impact: Impact, payload: Blast) -> None:
    """A burst on the ground spares what flies, and flak spares all but those at its height."""
    height, radius = impact.shell.height, len(payload.damage) - 1
    victims = [v for v in impact.caught(battle, radius) if v.target.elevation == height]
    burst_over(battle, victims, payload, height)
    for victim in victims:
        factor = exposure(battle, victim.target, victim.hex)
        blast(battle, impact, victim, payload.damage[victim.distance], factor)
    if height or impact.hex is None:
        return
    for hex_ in impact.hexes(battle, radius):
        damage_building(battle, hex_, payload.damage[hex_.distance(impact.hex)])
    if impact.drift == 0 and impact.hex in known_minefields(battle, BYSTANDER):
        clear(battle, impact.hex, Clearer.ARTILLERY)
