"""Dice notation, from a player's text to an expression that is known to be safe to roll."""
