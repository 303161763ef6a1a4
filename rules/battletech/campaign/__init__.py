"""Companies that live on between battles, by the Chaos Campaign rules."""
