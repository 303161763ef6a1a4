"""A game of BattleTech, for the length of one command: what every rule here is handed."""

from rules.battletech.board import Board
from rules.battletech.ruleset import Ruleset, master_rules
from rules.battletech.units import UNITS, Mech, Target, Unit
from rules.dice.checks import Check, Needed
from rules.game import Game
from rules.names import find, fold


class Battle:
    def __init__(self, game: Game, rules: Ruleset | None = None) -> None:
        self.game = game
        self.rules = rules or master_rules()
        self.dice = game.dice
        self.report = game.report
        self.units = game.records.table(UNITS)  # by id, in the order they joined
        self.board = Board(game.records, self.rules)

    @property
    def turn(self) -> int:
        return self.game.turn

    def roster(self) -> dict[str, Unit]:
        """The units that the actor knows of, by name."""
        return {unit.name: unit for unit in self.units.seen_by(self.game.actor)}

    def find_unit(self, typed: str) -> Unit:
        roster = self.roster()
        return find(typed, roster, "unit", "" if roster else "add one with /unit add")

    def survivors(self) -> list[Unit]:
        return [unit for unit in self.units.values() if not unit.destroyed]

    def check(self, label: str, needed: Needed | int) -> Check:
        """Roll 2D6 against a number."""
        number = Needed.of(needed) if isinstance(needed, int) else needed
        return Check(number, self.dice.roll(label))

    def submerged(self, target: Target) -> bool:
        if not isinstance(target, Mech):
            return False
        return self.board.terrain(target.hex).depth >= (1 if target.prone else 2)


def friendly(one: str | None, other: str | None) -> bool:
    """What belongs to no team is everyone's friend."""
    return one is None or other is None or fold(one) == fold(other)
