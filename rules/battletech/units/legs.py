"""What the damage to a 'Mech's legs comes to, in each of the two ways that editions count it."""

from rules.battletech.design.designs import Part
from rules.battletech.design.locations import location_name
from rules.battletech.ruleset.damage import AddingHits
from rules.battletech.ruleset.model import Piloting
from rules.battletech.units.base import Modifiers
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable

LEG_PARTS = (Part.HIP, Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT)
_QUAD = 4


@immutable
class Legs:
    """A hip hit halves MP, and stands in for all else in its leg."""

    built: int
    hits: dict[str, list[Part]]  # in each leg that is left

    @property
    def lost(self) -> int:
        return self.built - len(self.hits)

    @property
    def hips(self) -> int:
        return sum(Part.HIP in parts for parts in self.hits.values())

    @property
    def actuators(self) -> int:
        """Those that count against piloting."""
        return sum(len(parts) for parts in self.hits.values() if Part.HIP not in parts)

    @property
    def limping(self) -> bool:
        return 2 * self.lost >= self.built

    @property
    def can_stand(self) -> bool:
        return 2 * self.lost <= self.built

    @property
    def can_run(self) -> bool:
        return not self.limping

    def walking_mp(self, full: int) -> int:
        if not self.can_stand or self.hips == self.built:
            return 0
        mp = 1 if self.limping else full - self.lost
        for _ in range(self.hips):
            mp = -(-mp // 2)
        return max(0, mp - self.actuators)

    def modifiers(self, figures: Piloting) -> Modifiers:
        return [
            ("hip", figures.hip * self.hips),
            ("leg actuators", figures.actuator * self.actuators),
            ("lost leg", self._for_lost_legs(figures)),
            ("four legs", figures.four_legs if len(self.hits) == _QUAD else 0),
        ]

    def rolls_for_hit(self, leg: str, part: Part, owed: list[OwedRoll]) -> list[OwedRoll]:  # noqa: ARG002
        """What a hit that is already marked adds to the rolls of this phase."""
        return [OwedRoll(RollCause.CRITICAL_HIT, part)]

    def rolls_after(self, mode: Mode, gyro: list[int], *, entered: bool) -> list[int]:  # noqa: ARG002
        """The modifier of each roll that ends a run or a jump, given those that the gyro asks."""
        jolted = mode is Mode.JUMP and (self.actuators or self.lost)
        return gyro or ([0] if self.hips or jolted else [])

    def _for_lost_legs(self, figures: Piloting) -> int:
        return figures.lost_leg * (self.limping if self.built == _QUAD else self.lost)


@immutable
class AddingLegs(Legs):
    """Every hit counts, apart from a quad's first hip. A quad limps only on its last leg."""

    figures: AddingHits

    @property
    def hips(self) -> int:
        return max(0, super().hips - (self.built == _QUAD))

    @property
    def actuators(self) -> int:
        return self._count(Part.UPPER_LEG, Part.LOWER_LEG)

    @property
    def limping(self) -> bool:
        return len(self.hits) <= 1

    @property
    def can_stand(self) -> bool:
        return bool(self.hits)

    @property
    def can_run(self) -> bool:
        return True

    def walking_mp(self, full: int) -> int:
        if not self.can_stand:
            return 0
        left = full - self.lost - self.hips - self.actuators - self._count(Part.FOOT)
        return min(full, max(0 if self.limping else left, self.figures.least_mp))

    def rolls_for_hit(self, leg: str, part: Part, owed: list[OwedRoll]) -> list[OwedRoll]:
        roll = OwedRoll(RollCause.CRITICAL_HIT, location_name(leg))
        harmless = part is Part.FOOT or (part is Part.HIP and not self.hips)
        return [] if harmless or roll in owed else [roll]

    def rolls_after(self, mode: Mode, gyro: list[int], *, entered: bool) -> list[int]:
        if mode is Mode.JUMP:
            damaged = sum(map(bool, self.hits.values()))
            ignored = self.built == _QUAD and [Part.HIP] in self.hits.values()
            return gyro + [0] * (self.lost + damaged - ignored)
        return gyro + [0] * (self.hips + (2 * self.lost >= self.built)) if entered else []

    def _for_lost_legs(self, figures: Piloting) -> int:
        if self.built == _QUAD and not self.limping:
            return (0, *self.figures.quad_lost)[self.lost]
        return super()._for_lost_legs(figures)

    def _count(self, *wanted: Part) -> int:
        return sum(part in wanted for parts in self.hits.values() for part in parts)
