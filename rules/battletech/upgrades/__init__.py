"""How BattleTech's stored forms have changed. Importing a module declares its steps."""

from rules.battletech.upgrades import hexes, orders, sheets, troops

__all__ = ["hexes", "orders", "sheets", "troops"]
