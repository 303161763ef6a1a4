"""Moving a unit."""
