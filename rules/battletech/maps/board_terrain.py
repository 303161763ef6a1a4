"""What the terrain list of one hex in a .board file stands for: `woods:1;road:1:9`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

import data
from rules.battletech.grid.hexes import Direction
from rules.battletech.maps.ground import (
    MOST_CF,
    MOST_LEVELS,
    Bridge,
    Building,
    BuildingType,
    Exits,
    Ground,
    Terrain,
    usual_trees,
)
from rules.battletech.maps.sheets import Unmodeled
from rules.frozen import Frozen
from rules.refusal import Refusal, quote

T = TypeVar("T")

_ENTRY = re.compile(r"(\w{1,30}):(-?[0-9]{1,9})(?::([0-9]{1,9}))?")
_MODELED = {"water", "road", "bridge", "building", "fire", "smoke"}  # beside the surfaces


class _UnmodeledTerm(Frozen):
    name: str
    played_as: str = ""
    from_level: int = 0


class _Terms(Frozen):
    silent: frozenset[str]
    surfaces: dict[str, tuple[Terrain, ...]]
    unmodeled: dict[str, _UnmodeledTerm]


class _Entry(NamedTuple):
    level: int
    exits: Exits | None  # None where the board gives none


_Entries = Mapping[str, _Entry]


class BoardHex(NamedTuple):
    ground: Ground
    burning: bool
    smoke: int  # 1 is light
    unmodeled: tuple[Unmodeled, ...]


def read_hex(level: int, terrain: str) -> BoardHex:
    entries = dict(map(_entry, filter(None, "".join(terrain.lower().split()).split(";"))))
    surface = {
        _at_level(kinds, entries[word].level)
        for word, kinds in _terms().surfaces.items()
        if word in entries
    }
    ground = Ground(
        level=_within(level, -MOST_LEVELS, MOST_LEVELS, "its level"),
        surface=tuple(terrain for terrain in Terrain if terrain in surface),
        trees=max(1, _figure(entries, "foliage_elev", MOST_LEVELS, usual_trees(surface))),
        depth=_figure(entries, "water", MOST_LEVELS, 0),
        building=_building(entries, "building", "bldg")
        or _building(entries, "fuel_tank", "fuel_tank"),
        road=(entries["road"].exits or ()) if "road" in entries else None,
        bridge=_bridge(entries),
        open_ended=tuple(
            feature
            for feature in (Terrain.ROAD, Terrain.BRIDGE)
            if feature in entries and entries[feature].exits is None
        ),
    )
    smoke = entries["smoke"].level if "smoke" in entries else 0
    return BoardHex(ground, "fire" in entries, smoke, tuple(dict.fromkeys(_unmodeled(entries))))


@cache
def _terms() -> _Terms:
    return _Terms.model_validate(data.read("battletech/maps/megamek.toml"))


def _entry(text: str) -> tuple[str, _Entry]:
    if not (found := _ENTRY.fullmatch(text)):
        raise Refusal(f"{quote(text)} is not terrain, which is written like woods:1")
    word, level, bits = found.groups()
    exits = tuple(side for bit, side in enumerate(Direction) if int(bits or 0) >> bit & 1)
    return word, _Entry(int(level), exits if bits else None)


def _building(entries: _Entries, word: str, prefix: str) -> Building | None:
    if word not in entries:
        return None
    return Building(
        type=_at_level(list(BuildingType), entries[word].level),
        height=_figure(entries, f"{prefix}_elev", MOST_LEVELS),
        cf=max(1, _figure(entries, f"{prefix}_cf", MOST_CF)),
        exits=entries[word].exits or (),
    )


def _bridge(entries: _Entries) -> Bridge | None:
    if "bridge" not in entries:
        return None
    return Bridge(
        deck=_figure(entries, "bridge_elev", MOST_LEVELS),
        cf=max(1, _figure(entries, "bridge_cf", MOST_CF)),
        exits=entries["bridge"].exits or (),
    )


def _unmodeled(entries: _Entries) -> Iterator[Unmodeled]:
    terms = _terms()
    if "ice" in entries and _figure(entries, "water", MOST_LEVELS, 0):
        yield Unmodeled("ice over water", "water that bears no unit")
    for word, entry in entries.items():
        if term := terms.unmodeled.get(word):
            if entry.level >= term.from_level:
                yield Unmodeled(term.name, term.played_as)
        elif not (word in _MODELED or word in terms.surfaces or word in terms.silent):
            yield Unmodeled(word.replace("_", " "))


def _at_level(kinds: Sequence[T], level: int) -> T:
    return kinds[min(max(level, 1), len(kinds)) - 1]


def _figure(entries: _Entries, word: str, most: int, usual: int | None = None) -> int:
    if word in entries:
        return _within(entries[word].level, 0, most, word)
    if usual is None:
        raise Refusal(f"{word} is missing")
    return usual


def _within(number: int, least: int, most: int, what: str) -> int:
    if not least <= number <= most:
        raise Refusal(f"{what} is {number:,}, and must be from {least} to {most:,}")
    return number
