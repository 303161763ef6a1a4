"""What a trait adds to the figures of whatever unit has it."""

from rules.frozen import Frozen


class Effects(Frozen):
    """A trait with a rule of its own has its figures beside that rule's instead."""

    name: str  # as a modifier is called
    piloting: int = 0
