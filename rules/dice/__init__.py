"""Dice: where they come from, and the numbers that they are rolled against."""
