"""What players set by hand: corrections, repairs and the map."""
