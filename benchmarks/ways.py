"""A unit's reach, and the way to one hex: `python -m benchmarks.ways`.

Times are of the processor, for the rules alone. Each search starts afresh, as a command's does.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

from rules.audience import Viewer
from rules.battletech.design.catalog import catalog
from rules.battletech.editing.loading import load_map
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.maps.generator import Recipe, generate, landscapes
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit
from rules.battletech.units import Unit
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records

MECH, VTOL = "Griffin GRF-1N", "Warrior H-7 Attack Helicopter"  # the 'Mech is 5/8/5
STARTS = 40  # on each map


def on_a_map(kind: str, size: Hex, design: str, **changes: int) -> tuple[Game, Unit]:
    battle = Battle(Game(Records(), Dice(), Viewer("player")))
    load_map(battle, generate(Recipe(kind, Hex(1, 1), size, seed=1)))
    return battle.game, add_unit(battle, catalog()[design].model_copy(update=changes), None)


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)


def reach(game: Game, unit: Unit) -> list[Hex]:
    return list(reach_of(Mover(Battle(game), unit)).hexes)


def way(game: Game, unit: Unit, goal: Hex) -> None:
    find_way(Mover(Battle(game), unit), Move(unit.id), goal)


def on_each_landscape(jump_mp: int) -> None:
    chance, size = random.Random(1), Hex(32, 34)
    reaches, ways, hexes = [], [], []
    for kind in landscapes():
        game, unit = on_a_map(kind, size, MECH, jump_mp=jump_mp)
        for unit.hex in chance.sample(list(Area(Hex(1, 1), size).hexes()), STARTS):
            unit.facing = chance.choice(list(Direction))
            found = reach(game, unit)
            hexes.append(len(found))
            reaches.append(milliseconds(partial(reach, game, unit)))
            ways += [milliseconds(partial(way, game, unit, goal)) for goal in found[::20]]
    print(f"5/8/{jump_mp} 'Mech on 32 x 34 hexes, of which it reaches {statistics.mean(hexes):.0f}")
    for name, times in (("reach", reaches), ("way to a hex in reach", ways)):
        mean, tail = statistics.mean(times), statistics.quantiles(times, n=20)[-1]
        print(f"  {name}: mean {mean:.1f} ms, 95th percentile {tail:.1f} ms")


def at_the_bounds() -> None:
    units = [("13/20 VTOL", VTOL, 13), ("40/60 VTOL", VTOL, 40), ("5/8/5 'Mech", MECH, 5)]
    for name, design, mp in units:
        game, unit = on_a_map("hills", Hex(99, 99), design, mp=mp)
        unit.hex = Hex(50, 50)
        reaching = milliseconds(partial(reach, game, unit))
        far = milliseconds(partial(way, game, unit, Hex(90, 80)))
        print(f"{name} on 99 x 99 hexes: reach {reaching:.0f} ms, a way of 50 hexes {far:.0f} ms")


if __name__ == "__main__":
    on_each_landscape(jump_mp=0)
    on_each_landscape(jump_mp=5)
    at_the_bounds()
