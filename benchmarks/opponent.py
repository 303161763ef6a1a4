"""The computer's best play against its two yardsticks: `python -m benchmarks.opponent`.

Both sides have the same lance. Each seed is fought twice, with the sides swapped, and the seeds go
through every lance on every map. Times are of the processor, for the rules alone.
"""

import argparse
import math
import os
import statistics
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import NamedTuple

from rules.battletech.forces.ready_made import pairs
from rules.battletech.skirmish import Skirmish, ready_made_force
from rules.system import Style
from rules.teams.sides import USUAL_SIDES
from rules.turn import self_play

LANCES = (("Medium lances", 0), ("Heavy lances", 0), ("Medium lances", 1), ("Heavy lances", 1))
MAPS = ("Open Farmland", "Rolling Hills", "River Crossing", "woods", "mixed")
Z = 1.96  # for 95 in 100


class Fought(NamedTuple):
    result: str
    turns: int
    seconds: float
    lance_turns: list[float]  # the seconds of each of the best side's turns, its dice included


def fight(number: int, rival: Style, turns: int, settings: dict[str, str]) -> Fought:
    seed, side = divmod(number, 2)
    name, half = LANCES[seed % len(LANCES)]
    lance = ready_made_force(pairs()[name], half)
    records = Skirmish((lance, lance), MAPS[seed % len(MAPS)], settings).set_up(seed)
    ours = USUAL_SIDES[side]
    styles = {team: Style.BEST if team == ours else rival for team in USUAL_SIDES}
    spent: dict[int, float] = {}
    start = before = time.process_time()
    for played in self_play.play(records, styles, seed, turns):
        now = time.process_time()
        spent[played.turn] = spent.get(played.turn, 0) + (now - before) * (played.team == ours)
        before = now
    winner = self_play.outcome(records, styles, max(spent)).winner
    result = "drawn" if winner is None else "won" if winner == ours else "lost"
    return Fought(result, max(spent), before - start, list(spent.values()))


def interval(wins: int, battles: int) -> tuple[float, float]:
    """Wilson's, which holds near 100% too."""
    middle = (wins + Z**2 / 2) / (battles + Z**2)
    margin = Z * math.sqrt(wins * (battles - wins) / battles + Z**2 / 4) / (battles + Z**2)
    return middle - margin, middle + margin


def report(rival: Style, fought: list[Fought]) -> None:
    results, count = Counter(each.result for each in fought), len(fought)
    low, high = interval(results["won"], count)
    lance_turns = [seconds for each in fought for seconds in each.lance_turns]
    print(
        f"best against {rival}: won {results['won']}, drew {results['drawn']} and lost "
        f"{results['lost']} of {count}: {results['won'] / count:.1%} ({low:.1%} to {high:.1%})\n"
        f"  a battle: {statistics.mean(each.turns for each in fought):.1f} turns and "
        f"{statistics.mean(each.seconds for each in fought):.2f} s\n"
        f"  a lance's turn: median {statistics.median(lance_turns):.2f} s, "
        f"slowest {max(lance_turns):.2f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200, help="against each yardstick")
    parser.add_argument("--against", type=Style, nargs="+", default=[Style.RANDOM, Style.RUSH])
    parser.add_argument("--turns", type=int, default=self_play.USUAL_TURNS)
    parser.add_argument("--edition")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()
    settings = {"edition": options.edition} if options.edition else {}
    with ProcessPoolExecutor(options.workers) as pool:
        for rival in options.against:
            battle = partial(fight, rival=rival, turns=options.turns, settings=settings)
            report(rival, list(pool.map(battle, range(options.battles))))


if __name__ == "__main__":
    main()
