"""Paths as players write them: the hexes entered, steps such as `F3 R F2 B1`, or both."""

import re
from collections.abc import Iterator

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.orders import Leg
from rules.battletech.state.board import Board
from rules.refusal import Refusal, quote

MAX_PATH_HEXES = 60

_SEPARATORS = re.compile(r"[\s,;>→-]+")
_STEPS = re.compile(r"([fblr])([0-9]{0,2})", re.IGNORECASE)


def parse_path(
    path: str, start: Hex | None, facing: Direction, board: Board, *, jump: bool = False
) -> tuple[Leg, ...]:
    """Read a path into legs. The hexes of a jump need not touch, and do not turn the unit."""
    legs: list[Leg] = []
    for word in filter(None, _SEPARATORS.split(path)):
        if word[0].isdigit():
            found = _to_hex(Hex.parse(word), start, facing, jump=jump)
        else:
            found = _steps(word, start, facing)
        for leg in found:
            if leg.hex and leg.hex not in board:
                raise Refusal(
                    f"That path leaves the map at {quote(word)}", "stop short of the edge"
                )
            legs.append(leg)
            start, facing = leg.hex or start, leg.facing
            if len(legs) > 2 * MAX_PATH_HEXES or sum(bool(x.hex) for x in legs) > MAX_PATH_HEXES:
                raise Refusal("That path is too long", f"move {MAX_PATH_HEXES} hexes at most")
    return tuple(legs)


def _to_hex(hex_: Hex, start: Hex | None, facing: Direction, *, jump: bool) -> Iterator[Leg]:
    if hex_ == start:
        return
    heading = facing if jump or start is None else start.direction_of(hex_)
    if heading is None:
        raise Refusal(
            f"Hex {hex_} is not next to {start}", "list every hex entered, or use mode:jump"
        )
    yield Leg(heading, hex_)


def _steps(word: str, start: Hex | None, facing: Direction) -> Iterator[Leg]:
    if _STEPS.sub("", word):
        raise Refusal(f"{quote(word)} is not a hex or a step", "write 0807 0806, or F3 R F2 B1")
    for letter, digits in _STEPS.findall(word.upper()):
        for _ in range(int(digits or 1)):
            if letter in "LR":
                facing = facing.turned(1 if letter == "R" else -1)
                yield Leg(facing)
            elif start is None:
                raise Refusal("The unit is not on the map", "begin its path with a hex, like 0801")
            else:
                start = start.step(facing.turned(3 if letter == "B" else 0))
                yield Leg(facing, start, backward=letter == "B")
