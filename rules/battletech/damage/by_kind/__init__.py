"""What a hit does to each kind of unit."""
