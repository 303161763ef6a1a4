"""Putting house rules in force, once they have been checked against every game."""

from rules.game import Game
from rules.house.document import ADOPTED, Adopted, HouseRules, read_text
from rules.records import ONLY
from rules.refusal import Refusal
from rules.system import systems


def read_house_rules(content: bytes) -> HouseRules:
    house = HouseRules(text=read_text(content))
    if not any(section.value for section in house.sections().values()):
        raise Refusal("That file holds no rules", "start from the one /game house-rules hands out")
    return house


def adopt(game: Game, house: HouseRules) -> None:
    """In place of any earlier file."""
    game.records.table(ADOPTED)[ONLY] = Adopted(rules=house)
    _put_in_force(game)
    game.ask_in_play("change the house rules")


def repeal(game: Game) -> None:
    if game.records.table(ADOPTED).pop(ONLY, None) is None:
        raise Refusal("This channel has no house rules", "add some with /game house-rules file")
    _put_in_force(game)
    game.ask_in_play("remove the house rules")


def check_house_rules(game: Game) -> None:
    for system in systems():
        system.check_house_rules(game)


def refit_records(game: Game) -> None:
    """After a change of house rules or of a setting."""
    for system in systems():
        system.apply_house_rules(game)


def _put_in_force(game: Game) -> None:
    check_house_rules(game)
    refit_records(game)
