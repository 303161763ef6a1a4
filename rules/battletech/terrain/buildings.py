"""Buildings as they stand: their hexes, who is inside, and their strength as the phase began."""

import math
from collections.abc import Callable

from pydantic import TypeAdapter

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Ground
from rules.battletech.state.battle import Battle
from rules.battletech.units import Target
from rules.records import Record, RecordKind

CF_PER_POINT = 10  # of the damage that a building stops, or does
MOST_HEXES = 37  # that count as one building, which bounds the work of every hit on it


class Battered(Record):
    """The CF of one hex, before and after the damage of this phase."""

    before: int
    after: int


BATTERED = RecordKind("battletech.battered", TypeAdapter(Battered))


def is_inside(ground: Ground, footing: int) -> bool:
    return ground.building is not None and footing < ground.solid_top


def whole_building(ground_in: Callable[[Hex], Ground], hex_: Hex) -> list[Hex]:
    """The hexes that exits join to this one, nearest first, and no more than `MOST_HEXES`."""
    hexes, known = [hex_], {hex_}
    for reached in hexes:
        if len(hexes) >= MOST_HEXES:
            break
        building = ground_in(reached).building
        for beyond in map(reached.step, building.exits if building else ()):
            if beyond not in known and ground_in(beyond).building:
                known.add(beyond)
                hexes.append(beyond)
    return hexes[:MOST_HEXES]


def indoors(battle: Battle, target: Target, hex_: Hex | None) -> bool:
    """A target on paper is on the ground floor of the hex that was aimed at."""
    ground = battle.board.ground(hex_)
    if not ground.building:
        return False
    footing = battle.board.footing(target) if target.hex else ground.level + target.elevation
    return is_inside(ground, footing)


def cf_as_the_phase_began(battle: Battle, hex_: Hex | None) -> int:
    cf, battered = battle.board.ground(hex_).cf, battle.game.records.table(BATTERED).get(str(hex_))
    return battered.before if battered and battered.after == cf else cf  # unless set by hand since


def note_damage(battle: Battle, hex_: Hex, left: int) -> None:
    battered = Battered(before=cf_as_the_phase_began(battle, hex_), after=left)
    battle.game.records.table(BATTERED)[str(hex_)] = battered


def forget_damage(battle: Battle) -> None:
    battle.game.records.table(BATTERED).clear()


def shelter(battle: Battle, target: Target, hex_: Hex | None) -> int:
    """What a building takes off each hit from outside on a target."""
    if not indoors(battle, target, hex_):
        return 0
    return math.ceil(cf_as_the_phase_began(battle, hex_) / CF_PER_POINT)
