"""The tabletop and its terrain: what can be seen across it, and what a move over it costs."""
