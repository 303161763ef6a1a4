"""Turning a 'Mech's slot lists into items, each of which may fill several slots."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from rules.battletech.design.designs import Item, Part, Slot
from rules.battletech.design.equipment_names import Equipment
from rules.battletech.design.mounts import Mount, match_bins

# Limbs first, so that a weapon too large for one can run on into the next location in.
_INWARD = {
    **dict.fromkeys(("LA", "LL", "FLL", "RLL"), "LT"),
    **dict.fromkeys(("RA", "RL", "FRL", "RRL"), "RT"),
    **dict.fromkeys(("LT", "RT", "HD"), "CT"),
    "CT": None,
}
_ONE_TO_A_MECH = {Part.ENGINE, Part.GYRO, Part.SENSORS, Part.LIFE_SUPPORT}


class Slotting(NamedTuple):
    items: tuple[Item, ...]
    slots: dict[str, tuple[Slot | None, ...]]
    warnings: list[str]


@dataclass(eq=False)
class _Piece:
    """An item that is still collecting its slots."""

    equipment: Equipment
    location: str
    rear: bool = False
    turreted: bool = False
    filled: int = 0

    @property
    def missing(self) -> int:
        return (self.equipment.slots or self.filled) - self.filled

    @property
    def full(self) -> bool:
        return self.filled == self.equipment.slots


def fill_slots(mounts: Mapping[str, Sequence[Mount | None]]) -> Slotting:
    """Group slots into items. A split weapon lies in the innermost of its locations."""
    pieces: list[_Piece] = []
    owners: dict[str, list[_Piece | None]] = {}
    for location in _INWARD:
        if location in mounts:
            owners[location] = _claim(location, mounts[location], pieces)

    in_sheet_order = dict.fromkeys(piece for each in mounts for piece in owners[each] if piece)
    numbers = {piece: number for number, piece in enumerate(in_sheet_order)}
    return Slotting(
        items=match_bins(
            [p.equipment.at(p.location, rear=p.rear, turreted=p.turreted) for p in in_sheet_order]
        ),
        slots={
            location: tuple(
                Slot(item=numbers[piece], armored=mount.armored) if piece and mount else None
                for piece, mount in zip(owners[location], listed, strict=True)
            )
            for location, listed in mounts.items()
        },
        warnings=[
            f"The {piece.equipment.name} in {piece.location} fills {piece.filled} of its "
            f"{piece.equipment.slots} slots, and counts as a whole one."
            for piece in in_sheet_order
            if piece.missing
        ],
    )


def _claim(
    location: str, mounts: Sequence[Mount | None], pieces: list[_Piece]
) -> list[_Piece | None]:
    """Find the owner of each slot in one location, adding the new ones to `pieces`."""
    counts = Counter(mount.equipment for mount in mounts if mount)
    growing = {piece.equipment: piece for piece in pieces if _runs_on(piece, location, counts)}
    owners: list[_Piece | None] = []
    for mount in mounts:
        piece = None
        if mount:
            piece = growing.get(mount.equipment)
            if piece is None or piece.full:
                piece = growing[mount.equipment] = _Piece(mount.equipment, location)
                pieces.append(piece)
            piece.location = location
            piece.rear |= mount.rear
            piece.turreted |= mount.turreted
            piece.filled += 1
        owners.append(piece)
    return owners


def _runs_on(piece: _Piece, location: str, counts: Counter[Equipment]) -> bool:
    """Whether a piece from another location goes on in this one, given what this one lists."""
    equipment = piece.equipment
    if equipment.part in _ONE_TO_A_MECH:
        return True
    if equipment.part is not Part.WEAPON or not equipment.slots or piece.full:
        return False
    # Slots that make whole weapons by themselves are not the rest of another.
    return _INWARD[piece.location] == location and counts[equipment] % equipment.slots > 0
