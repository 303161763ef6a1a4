"""Reading what has happened in a channel, for undo and for the history."""
