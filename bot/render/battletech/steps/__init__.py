"""The words for each step of a report. Importing this package registers them."""

from bot.render.battletech.steps import (
    artillery,
    attacks,
    buildings,
    damage,
    drive,
    ground,
    mishaps,
    pending,
    tables,
    turns,
    units,
)

__all__ = [
    "artillery",
    "attacks",
    "buildings",
    "damage",
    "drive",
    "ground",
    "mishaps",
    "pending",
    "tables",
    "turns",
    "units",
]
