"""The figures of each terrain, and of a hex that has several."""

from collections.abc import Sequence

from rules.battletech.maps.ground import Terrain
from rules.frozen import Frozen


class TerrainFigures(Frozen):
    mp: int = 1
    woods: int = 0
    cover: bool = False
    burns: bool = False
    thins_to: Terrain | None = None
    tf: int = 0  # the terrain factor of woods, where blasts wear them down
    open: bool = False  # a VTOL can land on it
    cf: int = 0  # the Construction Factor, unless the map or the players give another
    piloting: int | None = None
    ejection: int = 0


def mixed(parts: Sequence[TerrainFigures]) -> TerrainFigures:
    """A hex is as hard as the hardest thing in it, and its costs add up."""
    trees = max(parts, key=lambda part: part.woods)
    return TerrainFigures(
        mp=1 + sum(part.mp - 1 for part in parts),
        woods=trees.woods,
        thins_to=trees.thins_to,
        tf=trees.tf,
        cover=any(part.cover for part in parts),
        burns=any(part.burns for part in parts),
        open=all(part.open for part in parts),
        piloting=max((part.piloting for part in parts if part.piloting is not None), default=None),
        ejection=max(part.ejection for part in parts),
    )
