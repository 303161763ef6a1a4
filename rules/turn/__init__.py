"""The order of play that all games share: who is awaited, for how long, and when the turn ends."""
