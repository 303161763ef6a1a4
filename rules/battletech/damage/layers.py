"""Wearing away the points of one layer of a sheet, its armor or its structure."""

from typing import NamedTuple


class Worn(NamedTuple):
    """The points are as on paper, where one that is half gone still shows."""

    before: int
    after: int
    damage: int = 0
    through: int = 0  # the part of it that was not stopped
    chipped: tuple[bool, bool] = (False, False)  # whether a point was half gone, and whether one is

    @property
    def points(self) -> tuple[int, int]:
        return self.before, self.after

    @property
    def lost(self) -> int:
        return self.before - self.after

    @property
    def stopped(self) -> int:
        return self.damage - self.through


def wear(
    layer: dict[str, int],
    halves: list[str],
    place: str,
    damage: int,
    toughness: int = 1,
    *,
    brittle: bool = False,
) -> Worn:
    """Each point stops `toughness` damage, 1 or 2. If `brittle`, two points stop 1."""
    before, was_chipped = layer[place], place in halves
    if toughness > 1:
        strength = max(0, before * toughness - was_chipped)
        stopped = min(damage, strength)
        whole, part = divmod(strength - stopped, toughness)
        after, is_chipped = whole + bool(part), bool(part)
    else:
        cost = 2 if brittle else 1
        stopped = min(damage, -(-before // cost))
        after = max(0, before - stopped * cost)
        is_chipped = was_chipped and after > 0
    layer[place] = after
    set_chipped(halves, place, chipped=is_chipped)
    return Worn(before, after, damage, damage - stopped, (was_chipped, is_chipped))


def set_chipped(halves: list[str], place: str, *, chipped: bool) -> None:
    """The places stay in order, so that sheets with the same damage are the same."""
    if chipped != (place in halves):
        halves[:] = sorted({*halves} ^ {place})
