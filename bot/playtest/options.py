"""The options of `firemission playtest`."""

import argparse
from collections.abc import Callable

from bot.settings import full_path
from rules.refusal import quote
from rules.system import Style
from rules.teams.sides import USUAL_SIDES

MOST_BATTLES = 10_000
MOST_TURNS = 99
MOST_SEED = 999_999_999
_MOST_WORKERS = 1024

_FORCES = (
    "DESIGNS is a list with commas. Each entry is a design, a WarStrike squad or profile, a "
    'ready-made force, or the path of a .mtf or .blk file. "2x Atlas AS7-D" is two of them, and '
    '"Mobile Long Tom @ 2 maps" stands that far behind its edge.'
)


def add_options(parser: argparse.ArgumentParser) -> None:
    add, parser.epilog = parser.add_argument, _FORCES
    for side in USUAL_SIDES:
        add(f"--{side}", required=True, metavar="DESIGNS", help=f"{side}'s force")
    add("--battles", type=_whole(1, MOST_BATTLES), default=100, metavar="N", help="default: 100")
    add("--seed", type=_whole(0, MOST_SEED), default=1, metavar="S", help="default: 1")
    add("--house-rules", metavar="FILE", help="fight each battle with and without these")
    for side in USUAL_SIDES:
        add(f"--{side}-without", metavar="DESIGNS", help="another force without the house rules")
    for side in USUAL_SIDES:
        styles = [style.value for style in Style]
        add(f"--{side}-plays", choices=styles, default=Style.BEST, help="default: best")
    add("--map", metavar="NAME", help="a landscape, a sheet, a .board file or a tabletop")
    add("--turns", type=_whole(1, MOST_TURNS), metavar="N", help="the limit (default: 12)")
    add("--edition", metavar="NAME", help="of BattleTech")
    add("--set", action="append", default=[], metavar="SETTING=VALUE", help="as /game set does")
    add("--chart", type=full_path, metavar="FILE", help="where to save the chart, as a .png")
    add("--workers", type=_whole(1, _MOST_WORKERS), metavar="N", help="use fewer than all cores")
    add("--json", action="store_true", help="print the result as one line of JSON")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def number(typed: str) -> int:
        if not least <= int(typed) <= most:
            raise argparse.ArgumentTypeError(f"{quote(typed)} is not from {least} to {most:,}")
        return int(typed)

    return number
