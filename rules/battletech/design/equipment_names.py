"""Telling what a piece of equipment is from any of the ways in which its name is written."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from itertools import product
from typing import NamedTuple

import data
from rules.battletech.design.designs import Item, Part
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import standard_weapons
from rules.frozen import Frozen, immutable

# Whether each prefix means Clan. Without one, the unit decides.
_PREFIXES = {"": None, "is": False, "cl": True, "clan": True}
_NOT_SPELLING = re.compile(r"\(clan\)|[\W_]")
_SUIT_FIRST = re.compile(r"^ba(is|clan|cl)")  # BA usually comes after the prefix
_BIN_WORD = re.compile(r"ammo|pods")
_ONE_SHOT = re.compile(r"^i?os|i?os$")
_SHOT_COUNT = re.compile(r"\(([0-9]{1,3})\)")
_TONNAGE = re.compile(r"\([0-9.]+ tons?\)")
_HALF_TON = "half"
_SUIT_SHOTS = 2  # the oldest files give no count, and their suits carry two salvos


@immutable
class Equipment:
    """A kind of item, not yet placed in a unit."""

    name: str
    part: Part
    slots: int | None = None  # None where the size varies or is not known
    weapon: str | None = None
    shots: int = 0
    munition: str | None = None
    trait: Trait | None = None

    def at(self, location: str, *, rear: bool = False, turreted: bool = False) -> Item:
        return Item(
            name=self.name,
            part=self.part,
            location=location,
            rear=rear,
            turreted=turreted,
            weapon=self.weapon,
            shots=self.shots,
            munition=self.munition,
            trait=self.trait,
        )


class _Entry(Frozen):
    also: tuple[str, ...] = ()
    slots: int | None = None
    clan_slots: int | None = None
    weapon: str | None = None
    trait: Trait | None = None


class _Spellings(Frozen):
    blanks: frozenset[str]
    always_inner_sphere: frozenset[str]
    battle_armor: frozenset[str]
    unmodeled_munitions: tuple[str, ...]
    small_arms: dict[str, tuple[str, ...]]
    weapons: dict[str, tuple[str, ...]]
    munitions: dict[str, tuple[str, ...]]
    parts: dict[Part, dict[str, _Entry]]


class _Reading(NamedTuple):
    """What one spelling means on an Inner Sphere unit and on a Clan one."""

    inner_sphere: Equipment
    clan: Equipment
    on_suit: bool = False

    def on(self, *, clan: bool) -> Equipment:
        return self.clan if clan else self.inner_sphere


def identify(written: str, *, clan: bool) -> Equipment | None:
    """What a name means on a Clan or an Inner Sphere unit. None is an empty slot."""
    spelling = _SUIT_FIRST.sub(r"\1ba", _spelling(written))
    if spelling in _blanks():
        return None
    clan = clan and written not in _spellings().always_inner_sphere
    if reading := _readings().get(spelling):
        return reading.on(clan=clan)
    if _BIN_WORD.search(spelling):
        count = _SHOT_COUNT.search(written)
        found = _bin(_BIN_WORD.sub("", spelling), int(count[1]) if count else None, clan=clan)
        return found or Equipment(written, Part.UNKNOWN, slots=1)
    return _one_shot(spelling, clan=clan) or Equipment(written, Part.UNKNOWN)


def is_a_bin(written: str) -> bool:
    """Of any weapon, known or not."""
    return bool(_BIN_WORD.search(_squash(written)))


def names_weapon(written: str, weapon: str) -> bool:
    """Whether an unknown item is a weapon that a house rule names, or a bin of it."""
    return _spells(written, [_squash(weapon)]) or names_a_bin(written, weapon)


def names_a_bin(written: str, weapon: str) -> bool:
    name = _squash(weapon)
    forms = (f"ammo{name}", f"{name}ammo")
    return _spells(written, [form + size for form in forms for size in ("", _HALF_TON)])


def bin_size(written: str, ton: int) -> int:
    count = _SHOT_COUNT.search(written)
    full = ton // 2 if _squash(written).endswith(_HALF_TON) else ton
    return min((count and int(count[1])) or full, ton)


def _spells(written: str, forms: list[str]) -> bool:
    return _spelling(written) in (prefix + form for prefix in _PREFIXES for form in forms)


def _spelling(written: str) -> str:
    return _squash(_TONNAGE.sub("", _SHOT_COUNT.sub("", written)))


def small_arms(written: str) -> str:
    """Which of the rules' few kinds of small arms a platoon's weapon counts as."""
    kinds = _spellings().small_arms.items()
    return next(kind for kind, words in kinds if any(word in written for word in words))


def _one_shot(spelling: str, *, clan: bool) -> Equipment | None:
    reading = _readings().get(_ONE_SHOT.sub("", spelling))
    if reading and reading.clan.part is Part.WEAPON:
        return replace(reading.on(clan=clan), shots=1)
    return None


def _bin(spelling: str, count: int | None, *, clan: bool) -> Equipment | None:
    """Read a weapon's name with nothing but words that describe its rounds."""
    return _bin_of(spelling, count, clan=clan) or _bin_of(_weapon_first(spelling), count, clan=clan)


def _weapon_first(spelling: str) -> str:
    """An autocannon's rounds are named before it, as in `IS Precision Ammo AC/20`."""
    for prefix, munition in product(_PREFIXES, _munitions()):
        if spelling.startswith(prefix + munition):
            return prefix + spelling.removeprefix(prefix + munition) + munition
    return spelling


def _bin_of(spelling: str, count: int | None, *, clan: bool) -> Equipment | None:
    for cut in range(len(spelling), 0, -1):
        reading = _readings().get(spelling[:cut])
        if reading and (words := _munition_words(spelling[cut:])) is not None:
            break
    else:
        return None
    fed = reading.on(clan=clan)
    if fed.part is not Part.WEAPON or fed.weapon is None:
        return None
    munition = " ".join(word for word in words if word not in ("standard", _HALF_TON)) or None
    ton = standard_weapons()[fed.weapon].loaded_with(munition).shots_per_ton
    if not ton:
        return None
    full = _SUIT_SHOTS if reading.on_suit else ton // 2 if _HALF_TON in words else ton
    shots = min(count or full, ton)
    return Equipment(f"{fed.name} ammo", Part.AMMO, 1, fed.weapon, shots, munition)


def _munition_words(rest: str) -> list[str] | None:
    words = []
    while rest:
        spelling = next((each for each in _munitions() if rest.startswith(each)), None)
        if spelling is None:
            return None
        words.append(_munitions()[spelling])
        rest = rest.removeprefix(spelling)
    return words


def _squash(name: str) -> str:
    return _NOT_SPELLING.sub("", name.lower())


@cache
def _spellings() -> _Spellings:
    spellings = data.read("battletech/equipment.toml")
    troops = data.read("battletech/troop-gear.toml")
    spellings["battle_armor"] += troops["battle_armor"]
    spellings["weapons"] |= troops["weapons"]
    spellings["parts"]["equipment"] |= troops["equipment"]
    return _Spellings.model_validate(spellings)


@cache
def _blanks() -> frozenset[str]:
    return frozenset(map(_squash, _spellings().blanks))


@cache
def _munitions() -> Mapping[str, str]:
    """Munitions by spelling, the longest spelling first."""
    plain = dict.fromkeys((*_spellings().unmodeled_munitions, _HALF_TON), ())
    words = {
        _squash(spelling): munition
        for munition, also in {**plain, **_spellings().munitions}.items()
        for spelling in (munition, *also)
    }
    return {spelling: words[spelling] for spelling in sorted(words, key=len, reverse=True)}


@cache
def _readings() -> Mapping[str, _Reading]:
    """Every spelling, under each of its prefixes."""
    bare = _weapon_readings() | _part_readings()
    return {
        prefix + spelling: reading
        if clan is None
        else _Reading(reading.on(clan=clan), reading.on(clan=clan), reading.on_suit)
        for spelling, reading in bare.items()
        for prefix, clan in _PREFIXES.items()
    }


def _weapon_readings() -> dict[str, _Reading]:
    built = {
        key: Equipment(weapon.name, Part.WEAPON, weapon.slots, key, shots=int(weapon.one_shot))
        for key, weapon in standard_weapons().items()
    }
    readings = {}
    for weapon in built.values():
        # A weapon that only one side builds is that one whoever carries it.
        reading = _Reading(built.get(weapon.name, weapon), built.get(f"Clan {weapon.name}", weapon))
        for spelling in map(_squash, (weapon.name, *_spellings().weapons.get(weapon.name, ()))):
            readings[spelling] = reading
            if weapon.name in _spellings().battle_armor:
                readings[f"ba{spelling}"] = reading._replace(on_suit=True)
    return readings


def _part_readings() -> dict[str, _Reading]:
    return {
        _squash(spelling): _Reading(
            Equipment(name, part, entry.slots, entry.weapon, trait=entry.trait),
            Equipment(name, part, entry.clan_slots or entry.slots, entry.weapon, trait=entry.trait),
        )
        for part, entries in _spellings().parts.items()
        for name, entry in entries.items()
        for spelling in (name, *entry.also)
    }
