"""BattleTech's commands."""
