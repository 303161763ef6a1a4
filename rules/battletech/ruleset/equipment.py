"""What a trait adds to the figures of whatever unit has it."""

from rules.frozen import Frozen


class Effects(Frozen):
    """A trait with a rule of its own has its figures beside that rule's instead."""

    name: str  # as a modifier is called
    piloting: int = 0
    # The rest are for a 'Mech alone.
    walking_mp: int = 0  # while it has all its legs
    running_mp: int = 0
    physical: int = 0  # to hit, with any physical attack
    strength: int = 1  # times the damage of what its muscles drive
    from_heat: int = 0  # below which it does nothing
    in_every_leg: bool = False  # or else it does nothing
