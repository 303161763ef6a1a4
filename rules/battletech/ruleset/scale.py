"""Tables that give a value from each threshold up, such as the heat scale."""

from typing import Generic, TypeVar

from pydantic import ConfigDict, RootModel

T = TypeVar("T")


class Scale(RootModel[dict[int, T]], Generic[T]):
    model_config = ConfigDict(frozen=True)

    def at(self, level: int, below: T) -> T:
        """The value for `level`, or `below` if it reaches no threshold."""
        reached = [threshold for threshold in self.root if threshold <= level]
        return self.root[max(reached)] if reached else below
