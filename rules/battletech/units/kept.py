"""Which fields of a sheet outlast a repair, and which a battle."""

from enum import Enum, auto
from typing import Annotated, TypeVar


class Kept(Enum):
    """Marks a sheet's field with what it outlasts. One with no mark passes with the battle."""

    THROUGH_REPAIR = auto()
    BETWEEN_BATTLES = auto()


T = TypeVar("T")
Particular = Annotated[T, Kept.THROUGH_REPAIR]  # who and where the unit is
Lasting = Annotated[T, Kept.BETWEEN_BATTLES]  # its damage, which a roster file carries
