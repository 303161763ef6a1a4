"""The turn: its phases, the attacks declared in them, and its end."""
