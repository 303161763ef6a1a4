"""What a battle is fought for. Each game has its own scenarios, and a table plays one at most."""
