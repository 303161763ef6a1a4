"""Battle Value 2: what a design, a unit and a force are worth."""
