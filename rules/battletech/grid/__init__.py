"""Hexes, directions and distances, with nothing on them."""
