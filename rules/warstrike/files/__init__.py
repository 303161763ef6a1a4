"""Rosters from CSV and TOML files."""
