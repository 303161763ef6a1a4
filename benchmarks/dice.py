"""Rolling beside d20, and odds beside icepool: `python -m benchmarks.dice`.

Times are of the processor, not the clock. We and the peer take turns, and each gives its median.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
import venv
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median

import icepool

from bot.render.dice.rolls import roll_text
from rules.dice.notation.reading import read
from rules.dice.odds import odds
from rules.dice.rolling import roll
from rules.dice.source import Dice, fair_draw

D20 = "d20==1.1.2"
ROLLS = {"2d6": 200, "4d6kh3+2": 200, "100d6": 40}  # how many make a turn
TURNS = 101
ODDS_TURNS = 5

Timer = Callable[[], float]


def time_our_rolls(text: str, rolls: int, cached: bool) -> float:
    parse = read if cached else read.__wrapped__
    start = time.process_time()
    for _ in range(rolls):
        request, dice = parse(text), Dice()
        roll_text(request, [roll(throw, dice) for throw in request.throws])
    return (time.process_time() - start) / rolls


def time_our_odds(text: str) -> float:
    start = time.process_time()
    found = odds(read.__wrapped__(text).throws[0], fair_draw)
    assert found.trials is None
    assert found.totals.mean
    return time.process_time() - start


def time_icepool(count: int, sides: int) -> float:
    die = icepool.Die(
        range(1, sides + 1)
    )  # a new one, since a die keeps the sums that it has found
    start = time.process_time()
    assert (count @ die).mean()
    return time.process_time() - start


@contextmanager
def d20_timer(python: Path | None) -> Iterator[Callable[[str, int, bool], float]]:
    with tempfile.TemporaryDirectory() as folder:
        if python is None:
            venv.create(folder, with_pip=True, symlinks=os.name != "nt")
            python = Path(folder, "Scripts" if os.name == "nt" else "bin", "python")
            subprocess.run([python, "-m", "pip", "install", "--quiet", D20], check=True)  # noqa: S603
        command = [python, Path(__file__).with_name("d20_peer.py")]
        pipe = subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as peer:  # noqa: S603

            def ask(text: str, rolls: int, cached: bool) -> float:
                assert peer.stdout
                print(json.dumps([text, rolls, cached]), file=peer.stdin, flush=True)
                return float(peer.stdout.readline())

            yield ask


def compare(name: str, ours: Timer, theirs: Timer, turns: int) -> None:
    ours(), theirs()  # warm up
    times = [(ours(), theirs()) for _ in range(turns)]
    our, their = (median(side) for side in zip(*times, strict=True))
    # Turn by turn, since a busy machine slows neighboring turns alike.
    speed = median(peer / own for own, peer in times)
    print(f"| {name} | {our * 1e6:,.0f} µs | {their * 1e6:,.0f} µs | {speed:.1f}× |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--d20", type=Path, metavar="PYTHON", help=f"a Python that has {D20}")
    print("| Parse, roll and render | Fire Mission | d20 | Speed |\n|---|---|---|---|")
    with d20_timer(parser.parse_args().d20) as time_d20:
        for cached in (True, False):
            for text, rolls in ROLLS.items():
                name = f"`{text}`, {'seen before' if cached else 'new'}"
                ours, theirs = (partial(t, text, rolls, cached) for t in (time_our_rolls, time_d20))
                compare(name, ours, theirs, TURNS)
    print("\n| Exact odds | Fire Mission | icepool | Speed |\n|---|---|---|---|")
    compare("`100d6`", partial(time_our_odds, "100d6"), partial(time_icepool, 100, 6), ODDS_TURNS)
    alone = median(time_our_odds("100d100") for _ in range(ODDS_TURNS))
    print(f"| `100d100` | {alone * 1e6:,.0f} µs | not run | |")


if __name__ == "__main__":
    main()
