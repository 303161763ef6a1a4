"""WarStrike: squads of models that shoot, suppress and assault each other."""

from rules.warstrike import upgrades

__all__ = ["upgrades"]
