"""Lists such as `8 Laser rifle, 2 Plasma rifle`, and dealing their weapons out to models."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import cycle, islice
from typing import TypeVar

from rules.names import exact_or_plural, find, split_count
from rules.refusal import Refusal, quote
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.terms import MAX_MODELS, WeaponType
from rules.warstrike.state.squads import Model

T = TypeVar("T")

Loadout = Sequence[tuple[int | None, Weapon]]  # no count means every model

MAX_WEAPONS_LISTED = 12
SEPARATORS = re.compile(r"[,;\n]")


def split_model_count(text: str, known: Collection[str] = ()) -> tuple[int | None, str]:
    """Read `10 Guard`, and refuse a count that no squad could have."""
    count, name = split_count(text, known)
    if count is not None and not 1 <= count <= MAX_MODELS:
        raise Refusal(f"{quote(text)} counts {count:,} models", f"give 1 to {MAX_MODELS}")
    return count, name


def find_kind(typed: str, things: Mapping[str, T], what: str, remedy: str = "") -> T:
    """Like `find`, and takes a plural too."""
    return exact_or_plural(typed, things) or find(typed, things, what, remedy)


def parse_counted(
    text: str, things: Mapping[str, T], what: str, remedy: str = ""
) -> list[tuple[int | None, T]]:
    entries = [entry.strip() for entry in SEPARATORS.split(text) if entry.strip()]
    if not 1 <= len(entries) <= MAX_WEAPONS_LISTED:
        raise Refusal(
            f"{quote(text)} lists {len(entries)} things",
            f"list 1 to {MAX_WEAPONS_LISTED}, like 8 Laser rifle, 2 Plasma rifle",
        )
    pairs = [split_model_count(entry, things) for entry in entries]
    return [(count, find_kind(name, things, what, remedy)) for count, name in pairs]


def parse_loadout(text: str, weapons: Mapping[str, Weapon]) -> Loadout:
    return parse_counted(text, weapons, "weapon", "/weapon list shows them, /weapon add makes one")


def size_of(loadout: Loadout) -> int:
    """How many models a list speaks of. Grenades are carried beside a gun."""
    return sum(count or 0 for count, weapon in loadout if weapon.type is not WeaponType.THROWN)


def arm(size: int, loadout: Loadout, default: str) -> list[Model]:
    """Deal out the weapons. A model that is left without a gun takes the default one.

    Counted weapons go round the squad in turn, so that pistols and grenades can be second weapons.
    """
    _refuse_surplus(size, loadout)
    hands: list[list[Weapon]] = [[] for _ in range(size)]
    next_hands = cycle(hands)
    for count, weapon in sorted(loadout, key=lambda entry: _precedence(*entry)):
        for hand in hands if count is None else islice(next_hands, count):
            hand.append(weapon)
    return [_model(hand, default) for hand in hands]


def _precedence(count: int | None, weapon: Weapon) -> tuple[bool, bool, bool]:
    """A model's main weapon comes first: a rifle before a pistol, its own before everyone's."""
    return weapon.type is WeaponType.THROWN, weapon.type is WeaponType.PISTOL, count is None


def _model(hand: Sequence[Weapon], default: str) -> Model:
    names = tuple(dict.fromkeys(weapon.name for weapon in hand))
    has_gun = any(weapon.type is not WeaponType.THROWN for weapon in hand)
    return names if has_gun else (default, *names)


def _refuse_surplus(size: int, loadout: Loadout) -> None:
    two_handed = (WeaponType.RIFLE, WeaponType.HEAVY)
    guns = sum(count or 0 for count, weapon in loadout if weapon.type in two_handed)
    needed = max([guns, *(count or 0 for count, _ in loadout)])
    if needed > size:
        raise Refusal(
            f"Those weapons arm {needed} models, and the squad has {size}",
            "change models or the counts",
        )
