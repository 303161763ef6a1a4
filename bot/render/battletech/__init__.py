"""BattleTech in words and pictures, built from what the caller may see and nothing else."""
