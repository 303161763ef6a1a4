"""The course of a game: `/turn`, `/undo` and `/history`."""
