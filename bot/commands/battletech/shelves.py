"""The catalog, on shelves that each fit a menu."""

from functools import cache

from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import INFANTRY_KINDS, Design, Kind

_HEAVY = 60  # tons


@cache
def shelves() -> dict[str, dict[str, Design]]:
    found: dict[str, dict[str, Design]] = {}
    for name, design in catalog().items():
        found.setdefault(_shelf(design), {})[name] = design
    return found


def _shelf(design: Design) -> str:
    if design.kind is Kind.MECH and design.clan:
        return "Clan 'Mechs"
    if design.kind is Kind.MECH:
        return "Heavy and assault 'Mechs" if design.tons >= _HEAVY else "Light and medium 'Mechs"
    return "Infantry" if design.kind in INFANTRY_KINDS else "Vehicles and aircraft"
