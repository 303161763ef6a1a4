"""Rulesets for tests that need no game."""

from rules.battletech.ruleset.editions import ruleset_for


def master_rules():
    return ruleset_for({})
