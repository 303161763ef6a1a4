"""Designs, as a unit or a roster file holds them."""
