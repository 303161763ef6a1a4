"""The ground: line of sight, woods, buildings, fire and smoke."""
