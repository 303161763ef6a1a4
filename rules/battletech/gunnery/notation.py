"""Reads weapons, rounds and aimed locations as players write them: `2x Medium Laser (RA), 4x 3`.

Commands call it before they make an order, and so does the upgrade of orders stored as text.
"""

import re
from collections.abc import Iterator, Mapping

from rules.battletech.design.equipment_names import identify
from rules.battletech.design.locations import INWARD, find_location, location_name
from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.armament import nothing_there, unknown_weapon_words
from rules.battletech.gunnery.orders import MAX_BARE_DAMAGE, MAX_SHOTS, REAR, Pick
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import Mech, Target, Unit
from rules.battletech.units.counts import split_times
from rules.names import exact, find, fold, singular, split_list
from rules.refusal import Refusal, quote

ALL = "all"

_COMMA = re.compile(r",(?![^()]*\))")
_NOTES = re.compile(r"(?P<name>.+?)\s*\((?P<notes>[^()]*)\)", re.DOTALL)
_RATE = re.compile(r"[x×]?\s*([1-9])\s*(?:shots?)?", re.IGNORECASE)
_FIGURE = re.compile(r"[0-9]{1,4}")
# A number is a damage figure in `5` and `5 (RA)`, and part of a name in `20mm Cannon`.
_NO_COUNT = re.compile(r"[0-9]+(?:$|\s*\(|[^\s0-9x×*])", re.IGNORECASE)
_MECH_LOCATIONS = ("HD", "CT", *INWARD)


def read_picks(rules: Ruleset, attacker: Unit | None, text: str) -> tuple[Pick, ...]:
    """A list of weapons, as `FireOrder.weapons` holds it."""
    if fold(text) == ALL:
        return ()
    entries = [_counted(rules, piece) for piece in map(str.strip, _COMMA.split(text)) if piece]
    if not 1 <= (total := sum(count for count, _ in entries)) <= MAX_SHOTS:
        raise Refusal(f"That names {total:,} weapons", f"fire 1 to {MAX_SHOTS} in one command")
    return tuple(_pick(rules, attacker, count, entry) for count, entry in entries if count)


def round_names(rules: Ruleset) -> dict[str, str]:
    """Each round, by every name that it has."""
    rounds = rules.gunnery.rounds.items()
    return {spelling: name for name, round_ in rounds for spelling in (name, *round_.also)}


def read_rounds(rules: Ruleset, text: str | None) -> tuple[str, ...]:
    return tuple(find(piece, round_names(rules), "round") for piece in split_list(text))


def read_aim(target: Target | None, typed: str) -> str:
    if isinstance(target, Mech):
        return find_location(typed, target.structure, target.name)
    return find_location(typed, _MECH_LOCATIONS, "a 'Mech")


def _counted(rules: Ruleset, piece: str) -> tuple[int, str]:
    count, entry = split_times(piece)
    if count is None or _NO_COUNT.match(piece):
        return 1, piece
    if not piece[0].isdigit() and exact(piece, rules.weapons):  # such as `Laser X2`
        return 1, piece
    if not entry:
        raise Refusal(f"{quote(piece)} names no weapon", "write it like 2x Medium Laser")
    return count, entry


def _pick(rules: Ruleset, attacker: Unit | None, count: int, entry: str) -> Pick:
    """What stands in brackets is a round, a number of shots or else a location."""
    noted = _NOTES.fullmatch(entry)
    name, notes = noted.groups() if noted and not exact(entry, rules.weapons) else (entry, "")
    weapon = _damage(name) if _FIGURE.fullmatch(name) else _weapon(rules, attacker, name)
    place = round_ = shots = None
    for note in split_list(notes):
        if known := exact(note, round_names(rules)):
            round_ = known
        elif rate := _RATE.fullmatch(note):
            shots = int(rate[1])
        elif attacker and isinstance(weapon, str):
            place = _place(attacker, rules.weapons[weapon], note)
    return Pick(weapon=weapon, count=count, place=place, round=round_, shots=shots)


def _damage(figure: str) -> int:
    if not 1 <= int(figure) <= MAX_BARE_DAMAGE:
        raise Refusal(f"{quote(figure)} is no damage figure", f"give 1 to {MAX_BARE_DAMAGE}")
    return int(figure)


def _weapon(rules: Ruleset, attacker: Unit | None, typed: str) -> str:
    """The attacker's own weapons come first. It is for the rules to refuse one that it lacks."""
    if attacker is None:
        remedy = "pick from the suggestions, or give its damage, like 2x 5"
        return (_spelled(typed, rules.weapons) or find(typed, rules.weapons, "weapon", remedy)).key
    carried = {weapon.name: weapon for weapon in attacker.weapons(rules).values()}
    try:
        found = _spelled(typed, carried)
        return (found or find(typed, carried, *unknown_weapon_words(rules, attacker))).key
    except Refusal:
        if known := _spelled(typed, rules.weapons):
            return known.key
        raise


def _spelled(typed: str, weapons: Mapping[str, Weapon]) -> Weapon | None:
    found = (weapons.get(name) or exact(name, weapons) for name in _names(typed))
    return next(filter(None, found), None)


def _names(typed: str) -> Iterator[str]:
    """As typed, in the singular, and as a unit file would be understood."""
    plain = (typed, singular(typed))
    yield from plain
    for known in filter(None, (identify(spelling, clan=False) for spelling in plain)):
        yield from (known.weapon or known.name, known.name)


def _place(attacker: Unit, weapon: Weapon, typed: str) -> str:
    locations = {item.location for item in attacker.design.items}
    places = {name: at for at in locations for name in (at, location_name(at))}
    if place := exact(typed, places | {REAR: REAR, "r": REAR}):
        return place
    raise nothing_there(attacker, weapon, typed)
