"""Where everything stood as each turn ended, for the animation in the report of a battle.

A frame holds only what everyone could see. A long game keeps every second turn, then every fourth,
and so on, so that its rows do not grow with it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pydantic import Field, TypeAdapter

from rules.game import Game
from rules.records import Record, RecordKind

MOST_FRAMES = 24
AT_THE_START = 0  # in place of a turn

Place = tuple[float, float]  # in the game's own terms: a column and a row, or inches


class Pose(NamedTuple):
    place: Place
    bearing: int | None = None  # that it faces, in degrees
    lost: bool = False


class Frame(Record):
    system: str
    turn: int = Field(ge=AT_THE_START)
    poses: dict[str, Pose]  # by the id of each piece
    impacts: Sequence[Place] = ()  # of that turn's shells


FRAMES = RecordKind("replay-frame", TypeAdapter(Frame))


def frames_of(game: Game, system: str) -> list[Frame]:
    frames = (frame for frame in game.records.table(FRAMES).values() if frame.system == system)
    return sorted(frames, key=lambda frame: frame.turn)


def keep(game: Game, frame: Frame) -> None:
    """Add a frame if its turn is one of those kept, and drop those that no longer are."""
    if not frame.poses:
        return
    table, stride = game.records.table(FRAMES), 1
    while frame.turn // stride >= MOST_FRAMES:
        stride *= 2
    kept = {_key(frame.system, turn) for turn in range(AT_THE_START, frame.turn + 1, stride)}
    table[_key(frame.system, frame.turn)] = frame
    for key in [key for key in table if key.startswith(frame.system) and key not in kept]:
        del table[key]


def _key(system: str, turn: int) -> str:
    return f"{system} {turn}"
