"""WarStrike's computer against its two yardsticks: `python -m benchmarks.squad_opponent`.

Both sides have the same squads. Each seed is fought twice, with the sides swapped, and the seeds go
through both forces on every layout. Times are of the processor, for the rules alone.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict

from rules.system import Style
from rules.teams.sides import USUAL_SIDES
from rules.turn import self_play
from rules.warstrike.ground.layouts import layouts
from rules.warstrike.skirmish import Skirmish, ready_made_force

FORCES = ("Patrols", "Firefight")
TURNS = 8  # as in the scenario Last squad standing


def fight(number: int, rival: Style) -> tuple[str, list[float]]:
    """The result for the best side, and the seconds of each of its turns."""
    seed, side = divmod(number, 2)
    force, tables = ready_made_force(FORCES[seed % len(FORCES)]), list(layouts())
    records = Skirmish((force, force), tables[seed % len(tables)]).set_up(seed)
    ours = USUAL_SIDES[side]
    styles = dict.fromkeys(USUAL_SIDES, rival) | {ours: Style.BEST}
    spent, since = defaultdict[int, float](float), time.process_time()
    for played in self_play.play(records, styles, seed, TURNS):
        if played.team == ours:
            spent[played.turn] += time.process_time() - since
        since = time.process_time()
    winner = self_play.outcome(records, styles, max(spent)).winner
    return {ours: "won", None: "drew"}.get(winner, "lost"), list(spent.values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=40, help="against each yardstick")
    battles = parser.parse_args().battles
    for rival in (Style.RANDOM, Style.RUSH):
        fought = [fight(number, rival) for number in range(battles)]
        results = Counter(result for result, _ in fought)
        seconds = [each for _, turns in fought for each in turns]
        print(
            f"best against {rival}: won {results['won']}, drew {results['drew']} and lost "
            f"{results['lost']}; its turn took {statistics.median(seconds):.2f} s at the median, "
            f"and {max(seconds):.2f} s at most",
            flush=True,
        )


if __name__ == "__main__":
    main()
