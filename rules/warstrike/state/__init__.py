"""The squads, weapons and assaults that a game keeps."""
