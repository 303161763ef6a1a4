"""Designs and weapons: what a unit is built of, which play never changes."""
