"""WarStrike: squads of models that shoot, suppress and assault each other."""
