"""How BattleTech's stored forms have changed. Importing a module declares its steps."""

from rules.battletech.upgrades import designs, hexes, orders, sheets, troops

__all__ = ["designs", "hexes", "orders", "sheets", "troops"]
