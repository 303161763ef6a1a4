"""A game between people who are never online together: teams, consent and moving on."""
