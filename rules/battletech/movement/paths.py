"""Paths as players write them: the hexes entered, steps such as `F3 R F2 B1`, or both."""

import re
from collections.abc import Iterator, Sequence

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.orders import Leg
from rules.refusal import Refusal, quote

MAX_PATH_HEXES = 60
MAX_PATH_LENGTH = 1000  # characters, which is room for any way that the bot writes down

_MOST_LEGS = 3 * MAX_PATH_HEXES
_SEPARATORS = re.compile(r"[\s,;>→-]+")
_STEPS = re.compile(r"([fblrud])([0-9]{0,2})", re.IGNORECASE)
# Each says how the next hex is entered, if it has a building or a bridge.
_ON_TOP = {"roof": True, "deck": True, "inside": False, "under": False}


def parse_path(
    path: str, start: Hex | None, facing: Direction, *, jump: bool = False
) -> tuple[Leg, ...]:
    """Read a path into legs. The hexes of a jump need not touch, and do not turn the unit."""
    legs: list[Leg] = []
    on_top = None
    for word in filter(None, _SEPARATORS.split(path)):
        if word.lower() in _ON_TOP:
            on_top = _ON_TOP[word.lower()]
            continue
        if word[0].isdigit():
            found = _to_hex(Hex.parse(word), start, facing, jump=jump)
        else:
            found = _steps(word, start, facing)
        for leg in found:
            if leg.hex:
                legs.append(Leg(leg.facing, leg.hex, leg.backward, on_top))
                start, on_top = leg.hex, None
            else:
                legs.append(leg)
            facing = leg.facing
            if len(legs) > _MOST_LEGS or sum(bool(x.hex) for x in legs) > MAX_PATH_HEXES:
                raise Refusal("That path is too long", f"move {MAX_PATH_HEXES} hexes at most")
    if on_top is not None:
        raise Refusal("That path stops short", "put roof, inside, deck or under before its hex")
    return tuple(legs)


def write_path(legs: Sequence[Leg], facing: Direction) -> str:
    """What `parse_path` reads back as the same move, for a unit that starts facing so."""
    words = []
    for leg in legs:
        if leg.facing != facing and (leg.backward or not leg.hex):
            turns = facing.turns_to(leg.facing)
            words.append(f"{'R' if facing.turned(turns) == leg.facing else 'L'}{turns}")
        if leg.on_top is not None:
            words.append("roof" if leg.on_top else "under")
        if leg.hex:
            words.append("B" if leg.backward else str(leg.hex))
        if leg.rise:
            words.append(f"{'U' if leg.rise > 0 else 'D'}{abs(leg.rise)}")
        facing = leg.facing
    return " ".join(words)


def _to_hex(hex_: Hex, start: Hex | None, facing: Direction, *, jump: bool) -> Iterator[Leg]:
    if hex_ == start:
        return
    heading = facing if jump or start is None else start.direction_of(hex_)
    if heading is None:
        raise Refusal(
            f"Hex {hex_} is not next to {start}",
            "list every hex entered, let the bot find the way with to, or use mode:jump",
        )
    yield Leg(heading, hex_)


def _steps(word: str, start: Hex | None, facing: Direction) -> Iterator[Leg]:
    if _STEPS.sub("", word):
        raise Refusal(f"{quote(word)} is not a hex or a step", "write 0807 0806, or F3 R F2 B1")
    for letter, digits in _STEPS.findall(word.upper()):
        if letter in "UD":
            yield Leg(facing, rise=int(digits or 1) * (1 if letter == "U" else -1))
            continue
        for _ in range(int(digits or 1)):
            if letter in "LR":
                facing = facing.turned(1 if letter == "R" else -1)
                yield Leg(facing)
            elif start is None:
                raise Refusal("The unit is not on the map", "begin its path with a hex, like 0801")
            else:
                start = start.step(facing.turned(3 if letter == "B" else 0))
                yield Leg(facing, start, backward=letter == "B")
