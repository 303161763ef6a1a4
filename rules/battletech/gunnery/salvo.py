"""What a hit sends at its target."""

import math
from fractions import Fraction

from rules.battletech.damage.blow import in_groups
from rules.frozen import immutable


@immutable
class Salvo:
    size: int
    each: int  # points of damage
    group: int | None = None
    bonus: int | None = 0  # to the cluster roll; None if all of it lands
    dice: int = 0  # of damage for each that lands, against a platoon
    dice_share: Fraction = Fraction(1)  # of their total, that counts
    together: bool = False  # all that lands strikes one location

    def hits(self, landed: int) -> list[int]:
        return in_groups(landed * self.each, self.group or self.each) if self.each else []

    def burst(self, rolled: int) -> int:
        return math.ceil(rolled * self.dice_share)
