"""Chances and averages, in words."""

from fractions import Fraction

_SMALL = 0.001


def percent(chance: float | Fraction) -> str:
    """A chance that is not quite certain never reads as 0% or 100%."""
    if chance in (0, 1):
        return f"{float(chance):.0%}"
    if chance < _SMALL:
        rarity = round(1 / max(chance, 1e-12))
        return f"1 in {rarity:,}" if rarity < 10**9 else "under 1 in a billion"
    return "over 99.9%" if chance > 1 - _SMALL else f"{float(chance):.1%}"


def decimal(value: float | Fraction) -> str:
    """To two places at most."""
    return f"{float(value):z,.2f}".rstrip("0").rstrip(".").replace("-", "−")
