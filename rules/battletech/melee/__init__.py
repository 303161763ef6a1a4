"""Physical attacks: an order becomes a bout of swings, which is then rolled."""
