"""Rolls, their odds and a table's luck, in words."""
