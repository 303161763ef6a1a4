"""The weapons that a channel adds to the samples, and so the ruleset that it plays by."""

from collections.abc import Mapping

from pydantic import TypeAdapter

from rules.game import Game
from rules.house.document import house_rules
from rules.names import check_name, fold
from rules.records import Record, RecordKind
from rules.refusal import Refusal, quote
from rules.settings import setting
from rules.warstrike.ruleset.house import with_house_rules
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.statlines import parse_weapon
from rules.warstrike.ruleset.terms import OPTIONAL_EFFECTS
from rules.warstrike.state.loadouts import SEPARATORS

MAX_WEAPONS = 200


class OwnWeapon(Record):
    weapon: Weapon


WEAPONS = RecordKind("warstrike.weapon", TypeAdapter(OwnWeapon))


def own_weapons(game: Game) -> dict[str, Weapon]:
    records = game.records.table(WEAPONS).seen_by(game.actor)
    return {record.weapon.name: record.weapon for record in records}


def base_weapons(game: Game) -> Mapping[str, Weapon]:
    """The samples and those of the house rules: all that /weapon did not add."""
    return with_house_rules(house_rules(game)).weapons


def ruleset_of(game: Game) -> Ruleset:
    options = frozenset(effect for effect in OPTIONAL_EFFECTS if setting(game, effect) == "on")
    ruleset = with_house_rules(house_rules(game)).model_copy(update={"options": options})
    own = own_weapons(game)
    return ruleset.with_weapons(own.values()) if own else ruleset


def add_weapon(game: Game, name: str, profile: str) -> Weapon:
    """Add a weapon, or change the one of that name for every squad that carries it."""
    name = check_name(name)
    if SEPARATORS.search(name):
        raise Refusal(f"{quote(name)} would read as a list", "name it without commas or semicolons")
    weapon = parse_weapon(name, profile)
    table = game.records.table(WEAPONS)
    table[fold(name)] = OwnWeapon(weapon=weapon)
    if len(table) > MAX_WEAPONS:
        raise Refusal(f"A channel holds {MAX_WEAPONS} weapons", "make room with /weapon remove")
    game.ask_in_play("add or change a weapon")
    return weapon
