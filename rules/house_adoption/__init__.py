"""Putting house rules in force, which concerns every game."""
