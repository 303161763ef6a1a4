"""The ordinary shell: full damage in the hex struck, and less around it."""

from rules.battletech.artillery.impact import Caught, Impact, blast, blast_ground, burst_over
from rules.battletech.design.designs import Kind
from rules.battletech.mines.clearing import clear_by_shell
from rules.battletech.ruleset.payloads import Blast
from rules.battletech.state.battle import Battle


def burst(battle: Battle, impact: Impact, payload: Blast) -> None:
    height, radius = impact.shell.height, len(payload.damage) - 1
    reached = [(v, _damage(battle, payload, height, v)) for v in impact.caught(battle, radius)]
    hurt = [(victim, points) for victim, points in reached if points > 0]
    burst_over(battle, [victim for victim, _ in hurt], payload, height)
    for victim, points in hurt:
        blast(battle, impact, victim, points)
    if height or impact.hex is None:
        return
    covered = impact.hexes(battle, radius)
    blast_ground(battle, {hex_: payload.damage[hex_.distance(impact.hex)] for hex_ in covered})
    clear_by_shell(battle, impact.hex, aimed_by=None if impact.drift else impact.shell.audience)


def _damage(battle: Battle, payload: Blast, height: int, victim: Caught) -> int:
    """A burst hurts what is at its height. One on the ground may also rise over the hex struck."""
    target, fading = victim.target, battle.rules.artillery.blast_rise
    if target.elevation == height:
        return payload.damage[victim.distance]
    if fading is None or height or victim.distance or target.kind is Kind.FIGHTER:
        return 0
    return payload.damage[0] - fading * target.elevation
