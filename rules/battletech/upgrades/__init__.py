"""How BattleTech's stored forms have changed. Importing a module declares its steps."""

from rules.battletech.upgrades import hexes, house_rules, orders, sheets

__all__ = ["hexes", "house_rules", "orders", "sheets"]
