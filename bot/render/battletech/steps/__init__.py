"""The words for each step of a report. Importing this package registers them."""

from bot.render.battletech.steps import (
    anti_mech,
    artillery,
    attacks,
    buildings,
    damage,
    drive,
    electronics,
    ground,
    mishaps,
    pending,
    scenarios,
    tables,
    turns,
    units,
    withdrawal,
)

__all__ = [
    "anti_mech",
    "artillery",
    "attacks",
    "buildings",
    "damage",
    "drive",
    "electronics",
    "ground",
    "mishaps",
    "pending",
    "scenarios",
    "tables",
    "turns",
    "units",
    "withdrawal",
]
