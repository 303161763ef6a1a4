"""Reads stat lines and weapon profiles as players type them: in any order, case and spacing."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, TypeVar

from pydantic import ValidationError

from rules.frozen import Frozen
from rules.names import fold, listed
from rules.refusal import Refusal, quote
from rules.warstrike.ruleset.profiles import Stats, Weapon
from rules.warstrike.ruleset.terms import Effect, ShotType, WeaponType, named

F = TypeVar("F", bound=Frozen)

STATS_EXAMPLE = "BS4 Ev3 Ar5"
WEAPON_EXAMPLE = 'Rifle Plasma 24" RoF2 AP6 FP4 Overloadable'


def _spellings(model: type[Frozen]) -> dict[str, str]:
    return {
        fold(spelling): field
        for field, info in model.model_fields.items()
        for spelling in (info.title, info.description)
        if spelling
    }


# The field that each folded word stands for.
STAT_WORDS = _spellings(Stats) | {"move": "mv", "armour": "ar", "st": "st"}
FIGURE_WORDS = _spellings(Weapon) | {
    "armourpenetration": "ap",
    "str": "fp",
    "rng": "range",
    "r": "range",
}
_TRAITS = {fold(term): term for kind in (WeaponType, ShotType, Effect) for term in kind} | {
    "rapid": Effect.RAPID_FIRE,
    "rf": Effect.RAPID_FIRE,
    "overload": Effect.OVERLOADABLE,
    "sustained": Effect.SUSTAINED_FIRE,
}


def _any_of(words: Mapping[str, object]) -> str:
    """A pattern for folded words, which may be typed with spaces or hyphens inside."""
    return "|".join(r"[\s_-]*".join(word) for word in sorted(words, key=len, reverse=True))


_INCHES = r"""["'\u201d\u2032]+|in(?:ch(?:es)?)?\b"""
_NUMBER = rf"(?P<number>-?[0-9]{{1,6}})(?:\.0+)?(?![0-9]|\.[0-9])\s*(?:{_INCHES})?"
_GAP = re.compile(r"[\s,;/|()]*(?:[.-](?![0-9])[\s,;/|()]*)*")
_STAT = re.compile(rf"(?P<word>{_any_of(STAT_WORDS)})[\s:=]*{_NUMBER}", re.IGNORECASE)
_WEAPON_PART = re.compile(
    rf"(?P<trait>{_any_of(_TRAITS)})|(?:range[\s:=]*)?th(?:row)?\b"
    rf"|(?:(?P<word>{_any_of(FIGURE_WORDS)})[\s:=]*)?{_NUMBER}",
    re.IGNORECASE,
)
_FIRST_STAT = re.compile(rf"\b{_STAT.pattern}", re.IGNORECASE)
_WEAPON_FIGURE = re.compile(r"(?<![a-z])(?:rof|rate of fire|ap|fp)[\s:=]*[0-9]", re.IGNORECASE)


def split_off_stats(text: str) -> tuple[str, str]:
    """`Guard BS4 Ev3` is the name `Guard` and the stat line `BS4 Ev3`."""
    found = _FIRST_STAT.search(text)
    start = found.start() if found else len(text)
    return text[:start].strip(" ,;("), text[start:]


def is_weapon_profile(text: str) -> bool:
    return bool(_WEAPON_FIGURE.search(text))


def parse_stats(text: str, base: Stats) -> Stats:
    """The stats of `base`, changed as the line says."""
    given: dict[str, Any] = {}
    for part in _parts(text, _STAT, f"write stats like {STATS_EXAMPLE}"):
        _set_once(given, Stats, STAT_WORDS[fold(part["word"])], int(part["number"]))
    return _validated(Stats, base.model_dump() | given)


def parse_weapon(name: str, text: str) -> Weapon:
    given: dict[str, Any] = {}
    effects = set()
    for part in _parts(text, _WEAPON_PART, f"write a weapon like {WEAPON_EXAMPLE}"):
        if part["number"]:
            field = FIGURE_WORDS[fold(part["word"] or "range")]
            _set_once(given, Weapon, field, int(part["number"]))
        elif isinstance(trait := _TRAITS.get(fold(part["trait"] or "")), Effect):
            effects.add(trait)
        elif trait:
            _set_once(given, Weapon, "type" if isinstance(trait, WeaponType) else "shot", trait)
    if given.get("type") is WeaponType.THROWN or given.get("shot") is ShotType.GRENADE:
        given = _as_grenade(given)
    _refuse_if_incomplete(given)
    in_order = [effect for effect in Effect if effect in effects]
    return _validated(Weapon, {**given, "name": name, "effects": in_order})


def _parts(text: str, pattern: re.Pattern[str], remedy: str) -> Iterator[re.Match[str]]:
    rest = unicodedata.normalize("NFKC", text).casefold()
    while rest := _GAP.sub("", rest, count=1):
        part = pattern.match(rest)
        if part is None:
            raise Refusal(f"{quote(rest.split()[0])} cannot be read", remedy)
        yield part
        rest = rest[part.end() :]


def _set_once(given: dict[str, Any], model: type[Frozen], field: str, value: object) -> None:
    if given.setdefault(field, value) != value:
        title = model.model_fields[field].title or f"The {field}"
        raise Refusal(f"{title} is given as both {given[field]} and {value}", "keep one")


def _as_grenade(given: dict[str, Any]) -> dict[str, Any]:
    grenade = {"type": WeaponType.THROWN, "shot": ShotType.GRENADE, "range": None}
    for field, value in grenade.items():
        if given.get(field, value) != value:
            unwanted = "the range" if field == "range" else named(given[field])
            raise Refusal(
                "A Grenade is always Thrown, as far as the squad's Th", f"leave out {unwanted}"
            )
    return given | grenade


def _refuse_if_incomplete(given: Mapping[str, Any]) -> None:
    wanted = {
        "type": f"a type ({listed([named(term) for term in WeaponType], 'or')})",
        "shot": f"a shot type ({listed([named(term) for term in ShotType], 'or')})",
        "range": "a range",
        "rof": "RoF",
        "ap": "AP",
        "fp": "FP",
    }
    if missing := [words for field, words in wanted.items() if field not in given]:
        raise Refusal(f"The weapon needs {listed(missing)}", f"write it like {WEAPON_EXAMPLE}")


def _validated(model: type[F], values: Mapping[str, Any]) -> F:
    try:
        return model.model_validate(values)
    except ValidationError as error:
        field = str(error.errors()[0]["loc"][0])
        info = model.model_fields[field]
        low, high = info.metadata
        raise Refusal(
            f"{info.title} cannot be {values[field]}", f"give {low.ge} to {high.le}"
        ) from None
