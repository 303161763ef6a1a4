"""SQLite: every game, its journal and its buttons."""
