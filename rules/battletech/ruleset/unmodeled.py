"""What a design has that would matter in a ground battle, and that no rule gives an effect."""

from rules.battletech.design.designs import BaseDesign, Item, Part
from rules.battletech.ruleset.model import Ruleset


def without_effect(design: BaseDesign, rules: Ruleset) -> list[str]:
    return [*design.unknown, *counted_as_standard(design, rules)]


def counted_as_standard(design: BaseDesign, rules: Ruleset) -> list[str]:
    """Kinds of armor and the like, and bins of special rounds."""
    bins = (bin_ for bin_ in design.by_part[Part.AMMO].values() if not _is_modeled(bin_, rules))
    return list(dict.fromkeys([*design.unmodeled, *(f"{b.name} ({b.munition})" for b in bins)]))


def _is_modeled(bin_: Item, rules: Ruleset) -> bool:
    weapon = rules.weapons.get(bin_.weapon or "")
    if weapon is None or bin_.munition is None:
        return True
    if weapon.gun:
        known = {*rules.rounds, *(round_.effect for round_ in rules.rounds.values())}
    else:
        known = {*rules.gunnery.rounds, *weapon.munitions}
    return known.issuperset(bin_.munition.split())
