"""The computer's best play against its two yardsticks: `python -m benchmarks.opponent`.

Both sides have the same force. Each seed is fought twice, with the sides swapped, and the seeds go
through every force on every map. Times are of the processor, for the rules alone.
"""

import argparse
import statistics
import time
from collections import defaultdict
from functools import partial
from typing import NamedTuple

from bot.commands.shared.playtests import Skirmish
from bot.playtest.battles import Bout, Fought, Matchup, fight
from bot.playtest.findings import findings
from bot.playtest.pool import run_all, usable_cores
from rules.battletech import skirmish as battletech
from rules.battletech.forces.ready_made import pairs
from rules.system import Style
from rules.teams.sides import USUAL_SIDES
from rules.turn import self_play
from rules.warstrike import skirmish as warstrike
from rules.warstrike.ground.layouts import layouts

LANCES = (("Medium lances", 0), ("Heavy lances", 0), ("Medium lances", 1), ("Heavy lances", 1))
MAPS = ("Open Farmland", "Rolling Hills", "River Crossing", "woods", "mixed")
SQUADS = ("Patrols", "Firefight")
BEST = USUAL_SIDES[0]


class Timed(NamedTuple):
    fought: Fought
    seconds: float
    own_turns: list[float]  # the seconds of each of the best side's turns, its dice included


def lances(seed: int, settings: dict[str, str]) -> Skirmish:
    name, half = LANCES[seed % len(LANCES)]
    lance = battletech.ready_made_force(pairs()[name], half)
    return battletech.Skirmish((lance, lance), MAPS[seed % len(MAPS)], settings)


def squads(seed: int, settings: dict[str, str]) -> Skirmish:
    force, tables = warstrike.ready_made_force(SQUADS[seed % len(SQUADS)]), list(layouts())
    return warstrike.Skirmish((force, force), tables[seed % len(tables)], settings)


# With the turns of each game's plain scenario.
GAMES = {"battletech": (lances, 12), "warstrike": (squads, 8)}


def timed(number: int, rival: Style, game: str, settings: dict[str, str]) -> Timed:
    seed, side = divmod(number, 2)
    set_up, turns = GAMES[game]
    skirmish = set_up(seed, settings)
    bout = Bout(Matchup(skirmish, skirmish, (Style.BEST, rival), turns), seed, bool(side))
    spent = defaultdict[int, float](float)
    start = before = time.process_time()

    def clock(played: self_play.Played) -> None:
        nonlocal before
        now = time.process_time()
        spent[played.turn] += (now - before) * (bout.sides[played.team] == BEST)
        before = now

    return Timed(fight(bout, clock), before - start, list(spent.values()))


def report(rival: Style, battles: list[Timed]) -> None:
    found = findings([each.fought for each in battles])
    won, lost, drawn = (each.found for each in found.wins.values())
    share, low, high = won.level
    own_turns = [seconds for each in battles for seconds in each.own_turns]
    print(
        f"best against {rival}: won {won.total}, drew {drawn.total} and lost {lost.total} of "
        f"{found.battles}: {share:.1%} ({low:.1%} to {high:.1%})\n"
        f"  a battle: {found.turns.found.level.value:.1f} turns and "
        f"{statistics.mean(each.seconds for each in battles):.2f} s\n"
        f"  its whole turn: median {statistics.median(own_turns):.2f} s, "
        f"slowest {max(own_turns):.2f} s",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--battles", type=int, default=200, help="against each yardstick")
    parser.add_argument("--against", type=Style, nargs="+", default=[Style.RANDOM, Style.RUSH])
    parser.add_argument("--game", choices=GAMES, default="battletech")
    parser.add_argument("--edition")
    parser.add_argument("--workers", type=int, default=usable_cores())
    options = parser.parse_args()
    settings = {"edition": options.edition} if options.edition else {}
    for rival in options.against:
        battle = partial(timed, rival=rival, game=options.game, settings=settings)
        report(rival, run_all(battle, range(options.battles), options.workers, f"Against {rival}"))


if __name__ == "__main__":
    main()
