"""One line of sight on a 32 x 34 board: `python -m benchmarks.sight`.

Times are of the processor, for the rules alone. The ends are 'Mechs at ranges of 1 to 20.
"""

import random
import time
from itertools import islice

from benchmarks.ways import MECH, on_a_map
from rules.battletech.design.designs import Kind
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.generator import landscapes
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.sight import line_of_sight, standing_in

SIZE = Hex(32, 34)
LINES = 5000  # on each map
LONGEST = 20


def microseconds(kind: str, chance: random.Random) -> float:
    board = Battle(on_a_map(kind, SIZE, MECH)[0]).board
    hexes = list(Area(Hex(1, 1), SIZE).hexes())
    pairs = iter(lambda: chance.sample(hexes, 2), None)
    near = islice((pair for pair in pairs if pair[0].distance(pair[1]) <= LONGEST), LINES)
    lines = [[standing_in(board, hex_, Kind.MECH) for hex_ in pair] for pair in near]
    start = time.process_time()
    for one, other in lines:
        line_of_sight(board, one, other, turn=1)
    return 1e6 * (time.process_time() - start) / LINES


if __name__ == "__main__":
    seeded = random.Random(1)
    first = microseconds(next(iter(landscapes())), seeded)
    print(f"while the shapes of lines are new: {first:.0f} µs")
    for landscape in landscapes():
        print(f"{landscape}: {microseconds(landscape, seeded):.0f} µs")
