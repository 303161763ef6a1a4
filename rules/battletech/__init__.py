"""BattleTech: units, damage, artillery, minefields and fire."""
