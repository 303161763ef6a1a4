"""Maps, which play never changes: the ground of a hex, and a whole map of them."""
