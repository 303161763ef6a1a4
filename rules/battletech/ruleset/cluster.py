"""The cluster table: how much of a salvo lands."""

from rules.battletech.ruleset.model import Ruleset

_LOWEST, _HIGHEST = 2, 12


def columns(rules: Ruleset, size: int) -> list[int]:
    """The sizes that a salvo is rolled as. A single projectile left over needs no roll."""
    table = rules.cluster
    if size in table or size == 1:
        return [size]
    if size > max(table) and size / 2 in table:
        return [size // 2] * 2
    largest = max(column for column in table if column < size)
    return [largest, *columns(rules, size - largest)]


def landing(rules: Ruleset, column: int, total: int) -> int:
    """How many land on a modified roll."""
    return rules.cluster[column][min(max(total, _LOWEST), _HIGHEST) - _LOWEST]
