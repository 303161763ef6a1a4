"""What goes wrong on the way, and every move that a unit does not choose."""
