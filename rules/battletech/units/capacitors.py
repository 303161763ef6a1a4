"""Which PPC each capacitor serves, and what it holds."""

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import BaseUnit


def capacitors(rules: Ruleset, unit: BaseUnit) -> dict[int, int]:
    """By PPC, working or not. A capacitor serves the nearest free one in its location."""
    items, families = unit.design.items, rules.gunnery.families
    served: dict[int, int] = {}
    for index in (
        n for n, trait in unit.design.item_traits.items() if trait is Trait.PPC_CAPACITOR
    ):
        free = [
            (abs(index - ppc), ppc)
            for ppc, weapon in unit.weapons(rules).items()
            if families[weapon.family].takes_capacitor
            and items[ppc].location == items[index].location
            and ppc not in served
        ]
        if free:
            served[min(free)[1]] = index
    return served


def charged_pair(rules: Ruleset, unit: BaseUnit, item: int) -> tuple[int, int] | None:
    """The PPC and the capacitor of which an item is one, while both work and hold a charge."""
    if not unit.charges:
        return None
    pairs = capacitors(rules, unit).items()
    live = (pair for pair in pairs if pair[0] in unit.charges and all(map(unit.works, pair)))
    return next((pair for pair in live if item in pair), None)
