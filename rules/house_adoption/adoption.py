"""Putting house rules in force, once they have been checked against both games."""

from rules.battletech.editing.cleanup import apply_house_weapons
from rules.battletech.ruleset import editions
from rules.battletech.state.battle import Battle
from rules.game import Game
from rules.house.document import ADOPTED, MAX_CHARACTERS, Adopted, HouseRules, house_rules
from rules.records import ONLY
from rules.refusal import Refusal
from rules.settings import all_settings, changed_settings
from rules.text import as_typed, decode
from rules.warstrike.ruleset.house import with_house_rules
from rules.warstrike.state.roster import check_armed


def read_house_rules(content: bytes) -> HouseRules:
    text = decode(content, "save it as TOML")
    # Cleaning is slow on a huge text, and composing accents can lengthen one.
    if len(text) >= MAX_CHARACTERS or len(text := as_typed(text)) >= MAX_CHARACTERS:
        raise Refusal("That file is too long", f"keep it under {MAX_CHARACTERS:,} characters")
    house = HouseRules(text="".join(f"{line}\n" for line in text.splitlines()))
    if not any(section.value for section in house.sections().values()):
        raise Refusal("That file holds no rules", "start from the one /game house-rules hands out")
    return house


def adopt(game: Game, house: HouseRules) -> None:
    """In place of any earlier file."""
    game.records.table(ADOPTED)[ONLY] = Adopted(rules=house)
    check_house_rules(game)
    apply_house_weapons(Battle(game))
    game.ask_in_play("change the house rules")


def repeal(game: Game) -> None:
    if game.records.table(ADOPTED).pop(ONLY, None) is None:
        raise Refusal("This channel has no house rules", "add some with /game house-rules file")
    check_armed(game)
    apply_house_weapons(Battle(game))
    game.ask_in_play("remove the house rules")


def check_house_rules(game: Game) -> None:
    """They must hold under every edition, as the table may change to another."""
    if house := house_rules(game):
        editions.ruleset_of(game)
        for edition in all_settings()["edition"].choices:
            try:
                editions.ruleset_for({**changed_settings(game), "edition": edition}, house)
            except Refusal as refusal:
                raise refusal.after(f"A file must suit {edition} too.") from None
        with_house_rules(house)
    check_armed(game)
