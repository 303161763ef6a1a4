"""What buildings do to weapon fire, and what it does to them."""

import math
from collections import Counter
from contextlib import ExitStack

from rules.battletech.damage.blow import FALL_GROUP, Blow, in_groups
from rules.battletech.damage.collapse import damage_buildings
from rules.battletech.damage.steps import Sheltered
from rules.battletech.damage.strike import strike
from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.gunnery.situation import Situation
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import note_hit
from rules.battletech.terrain.buildings import indoors, shelter, whole_building
from rules.battletech.units.phase_start import Stage, under_attack

WallDamage = Counter[Hex]  # it is dealt once all fire is in, so that no shot finds a ruin


def shielding(battle: Battle, situation: Situation) -> int:
    """What the target's building takes off each hit."""
    if situation.target is None or situation.sight.indoors:
        return 0
    return shelter(battle, situation.target, situation.hex)


def shield(battle: Battle, situation: Situation, hits: list[int], walls: WallDamage) -> list[int]:
    """The hits as they get through. The building takes the rest."""
    each = shielding(battle, situation)
    through = [points - each for points in hits if points > each]
    if each and hits and situation.target and situation.hex:
        stopped = battle.report.add(Sheltered(situation.target.ref, sum(hits) - sum(through)))
        walls[situation.hex] += stopped.points
    return through


def hit_building(battle: Battle, hex_: Hex, points: int, walls: WallDamage) -> None:
    """A share of the attack reaches the troops inside."""
    walls[hex_] += points
    if not (building := battle.board.ground(hex_).building):
        return
    for unit in battle.survivors():
        if unit.hex == hex_:  # it may come down on them once all fire is in
            note_hit(battle, unit)
    share = math.floor(points * battle.rules.buildings.types[building.type].reaches_infantry + 0.5)
    blows = [Blow(group) for group in in_groups(share, FALL_GROUP)]
    for unit in battle.survivors() if blows else ():
        if unit.hex == hex_ and unit.kind in INFANTRY_KINDS and indoors(battle, unit, hex_):
            with under_attack(unit, Stage.WEAPONS):
                strike(battle, unit, blows, Side.FRONT)


def batter(battle: Battle, walls: WallDamage) -> None:
    """A collapse is part of the phase's fire, and so hinders nobody until the next."""
    if not walls:
        return
    struck = {each for hex_ in walls for each in whole_building(battle.board.ground, hex_)}
    with ExitStack() as stack:
        for unit in battle.survivors():
            if unit.hex in struck:
                stack.enter_context(under_attack(unit, Stage.WEAPONS))
        damage_buildings(battle, walls)
