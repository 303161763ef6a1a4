"""A game between people who are never online together: teams, consent and moving on."""

from rules.teams import upgrades

__all__ = ["upgrades"]
