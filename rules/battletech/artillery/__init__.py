"""Artillery: from the order to fire, through the flight, to what each round does."""
