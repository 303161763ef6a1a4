"""Finding ways: to one hex, or to every hex in reach."""
