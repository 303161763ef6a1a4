"""The turns of a battle as a moving picture, in plain data. Each game supplies the ground."""

from collections.abc import Callable, Mapping, Sequence
from functools import singledispatch
from typing import TYPE_CHECKING, NamedTuple

from bot.base.markdown import counted
from rules.frozen import immutable
from rules.names import listed
from rules.replay import AT_THE_START, Frame, Place, Pose

if TYPE_CHECKING:
    from PIL.Image import Image

    from bot.render.drawing.canvas import Point
    from bot.render.drawing.liveries import Livery


class Counter(NamedTuple):
    number: int  # as on the last map
    name: str
    team: str


@immutable
class Animation:
    ground: object  # anything for which `backdrop` is registered
    counters: Mapping[str, Counter]  # by the id of each piece
    frames: Sequence[Frame]  # the last is the table as the battle left it

    @property
    def captions(self) -> list[str]:
        *earlier, last = (frame.turn for frame in self.frames)
        turns = ["The start" if turn == AT_THE_START else f"Turn {turn}" for turn in earlier]
        return [*turns, f"The end, on turn {last}"]

    @property
    def description(self) -> str:
        """Alt text: when each piece was lost."""
        sentences = [
            f"Animation of the battle, in {counted(len(self.frames), 'frame')}.",
            "Lines show how each counter moved.",
        ]
        fallen: set[str] = set()
        for caption, frame in zip(self.captions, self.frames, strict=True):
            lost = [key for key, pose in frame.poses.items() if pose.lost and key not in fallen]
            fallen.update(lost)
            if names := [self.counters[key].name for key in lost if key in self.counters]:
                sentences.append(f"{caption}: {listed(names)} lost.")
        return " ".join(sentences)


class Backdrop(NamedTuple):
    """A game's ground with nothing on it, and how to put things there."""

    image: "Image"
    locate: "Callable[[Place], Point | None]"  # None for a place that is out of the picture
    counter: "Callable[[int, Livery, Pose], Image]"
    impact: "Image | None" = None


@singledispatch
def backdrop(ground: object, pixels: int) -> Backdrop:
    """No side of it is longer than `pixels`."""
    raise NotImplementedError(type(ground).__name__, pixels)
