"""The tabletop, in words and as a picture."""
