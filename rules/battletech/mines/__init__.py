"""Minefields: how they are laid, seen, set off and cleared."""
