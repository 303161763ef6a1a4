"""Suppression, leadership, and whether a squad can act."""
