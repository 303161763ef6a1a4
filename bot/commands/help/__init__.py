"""`/help` and `/rule`."""
