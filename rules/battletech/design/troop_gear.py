"""What the build and the gear of troops come to."""

from collections import Counter
from typing import TypeVar

from rules.battletech.design.construction import construction
from rules.battletech.design.designs import BaseDesign, BattleArmorDesign, SuitClass
from rules.battletech.design.traits import Trait

D = TypeVar("D", bound=BaseDesign)

_CLAWS = (Trait.BATTLE_CLAW, Trait.VIBRO_CLAW, Trait.MAGNETIC_CLAW)
_HEAVY = (SuitClass.HEAVY, SuitClass.ASSAULT)
_BOTH_HANDS = 2


def suit_class(design: BattleArmorDesign) -> SuitClass:
    """The one that it was given, or else the lightest that can wear its armor."""
    armor, limits = design.armor["1"], construction().suit_armor.items()
    return design.weight or next((c for c, most in limits if armor <= most), SuitClass.ASSAULT)


def can_climb(design: BattleArmorDesign) -> bool:
    """Whether the suits can make leg and swarm attacks. A file may simply say so."""
    able = suit_class(design) not in _HEAVY and not design.quad and _grips(design, _BOTH_HANDS)
    return able or Trait.ANTI_MECH in design.item_traits.values()


def can_hold_on(design: BattleArmorDesign) -> bool:
    """Whether the suits can ride an Omni."""
    return suit_class(design) is not SuitClass.ASSAULT and not design.quad and _grips(design, 1)


def with_gear_mp(design: D) -> D:
    """A file gives the MP without boosters, wings and bulky armor, none of which can be lost."""
    carried = {*design.built_with, *design.item_traits.values()}
    if Trait.BULKY_ARMORED_KIT in carried:
        carried.discard(Trait.BULKY_KIT)
    gear = [boost for trait, boost in construction().troop_mp.items() if trait in carried]
    heavy = isinstance(design, BattleArmorDesign) and suit_class(design) in _HEAVY
    walk = sum(boost.heavy_mp or boost.mp if heavy else boost.mp for boost in gear)
    jump = sum(boost.jump_mp for boost in gear)
    return design.model_copy(
        update={"mp": _changed(design.mp, walk), "jump_mp": _changed(design.jump_mp, jump)}
    )


def _changed(mp: int, by: int) -> int:
    """Nothing takes away the last MP."""
    return max(mp + by, min(mp, 1))


def _grips(design: BattleArmorDesign, manipulators: int) -> bool:
    hands = Counter(design.item_traits.values())
    gloved = suit_class(design) is SuitClass.LIGHT and hands[Trait.ARMORED_GLOVE] >= _BOTH_HANDS
    return gloved or hands[Trait.MANIPULATOR] >= manipulators or any(map(hands.get, _CLAWS))
