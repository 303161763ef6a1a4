"""Tables that give a value from each threshold up, such as the heat scale."""

from bisect import bisect_right
from functools import cached_property
from typing import Generic, TypeVar

from pydantic import ConfigDict, RootModel

T = TypeVar("T")


class Scale(RootModel[dict[int, T]], Generic[T]):
    model_config = ConfigDict(frozen=True)

    @cached_property
    def _thresholds(self) -> list[int]:
        return sorted(self.root)

    def at(self, level: int, below: T) -> T:
        """The value for `level`, or `below` if it reaches no threshold."""
        reached = bisect_right(self._thresholds, level)
        return self.root[self._thresholds[reached - 1]] if reached else below
