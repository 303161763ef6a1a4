"""The figures of each terrain, and of a hex that has several."""

from collections.abc import Sequence

from rules.battletech.maps.ground import Terrain
from rules.frozen import Frozen


class TerrainFigures(Frozen):
    woods: int = 0
    cover: bool = False
    burns: bool = False
    thins_to: Terrain | None = None
    tf: int = 0  # the terrain factor of woods, where blasts wear them down
    open: bool = False  # a VTOL can land on it
    piloting: int | None = None
    ejection: int = 0


def mixed(parts: Sequence[TerrainFigures]) -> TerrainFigures:
    """A hex is as hard as the hardest thing in it."""
    trees = max(parts, key=lambda part: part.woods)
    return TerrainFigures(
        woods=trees.woods,
        thins_to=trees.thins_to,
        tf=trees.tf,
        cover=any(part.cover for part in parts),
        burns=any(part.burns for part in parts),
        open=all(part.open for part in parts),
        piloting=max((part.piloting for part in parts if part.piloting is not None), default=None),
        ejection=max(part.ejection for part in parts),
    )
