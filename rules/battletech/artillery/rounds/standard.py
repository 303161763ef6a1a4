"""The ordinary shell: full damage in the hex struck, and less around it."""

import math

from rules.battletech.artillery.impact import Caught, Impact, blast, blast_ground, burst_over
from rules.battletech.design.designs import Kind
from rules.battletech.mines.clearing import clear_by_shell
from rules.battletech.ruleset.model import AnyLevel
from rules.battletech.ruleset.payloads import Blast
from rules.battletech.state.battle import Battle
from rules.battletech.units import Target


def burst(battle: Battle, impact: Impact, payload: Blast) -> None:
    height, radius = impact.shell.height, len(payload.damage) - 1
    reached = [(v, damage_to(battle, impact, payload, v)) for v in impact.caught(battle, radius)]
    hurt = [(victim, points) for victim, points in reached if points > 0]
    burst_over(battle, [victim for victim, _ in hurt], payload, height)
    for victim, points in hurt:
        blast(battle, impact, victim, points)
    if height or impact.hex is None:
        return
    figures = battle.rules.artillery
    factors = figures.blast_on_buildings if radius else (figures.small_blast_on_buildings,)
    distances = {hex_: hex_.distance(impact.hex) for hex_ in impact.hexes(battle, radius)}
    blast_ground(
        battle,
        {hex_: payload.damage[distance] for hex_, distance in distances.items()},
        times={hex_: factors[n] for hex_, n in distances.items() if n < len(factors)},
    )
    clear_by_shell(battle, impact.hex, aimed_by=None if impact.drift else impact.shell.audience)


def damage_to(battle: Battle, impact: Impact, payload: Blast, victim: Caught) -> int:
    target, full, board = victim.target, payload.damage[victim.distance], battle.board
    reach = battle.rules.artillery.blast_reach
    if impact.shell.height:
        return full if _at_the_height_of_flak(battle, impact, target) else 0
    if target.airborne and (isinstance(reach, AnyLevel) or target.kind is Kind.FIGHTER):
        return 0
    if isinstance(reach, AnyLevel):
        return full
    struck = board.ground(impact.hex)
    above = board.footing(target) - struck.level if target.hex and impact.hex else target.elevation
    levels = range(above, above + target.stature)  # that its body fills, from the one struck
    if struck.building or struck.depth:
        return _through_floors(payload, victim.distance, away=min(map(abs, levels)))
    if 0 in levels:
        return full
    return full - reach.fading * above if above > 0 and not victim.distance else 0


def _through_floors(payload: Blast, distance: int, away: int) -> int:
    """In a building or in water a blast goes both up and down, to a unit so many levels away."""
    spread = 1 if len(payload.damage) > 1 else 0
    if away <= spread:
        return payload.damage[distance]
    return math.ceil(payload.damage[0] / 2) if away == spread + 1 and not distance else 0


def _at_the_height_of_flak(battle: Battle, impact: Impact, target: Target) -> bool:
    shell, board = impact.shell, battle.board
    if target.kind is Kind.FIGHTER or not (target.hex and shell.hex):
        return target.elevation == shell.height
    return target.airborne and board.footing(target) == board.ground(shell.hex).level + shell.height
