"""ECM bubbles, and the lines that they jam."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from rules.battletech.design.traits import Trait
from rules.battletech.electronics.power import carriers, is_in_the_field, running, switched_on
from rules.battletech.grid.hexes import Hex
from rules.battletech.grid.lines import lines_between
from rules.battletech.ruleset.electronics import Jammable
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.units import PaperTarget, Target, Unit

End = Target | Hex


class Bubble(NamedTuple):
    carrier: Unit
    suite: Trait
    radius: int | None  # None while stealth turns it on its own carrier

    def covers(self, hex_: Hex | None) -> bool:
        center = self.carrier.hex
        if not (hex_ and center and is_in_the_field(self.carrier)) or self.radius is None:
            return False
        return center.distance(hex_) <= self.radius

    def is_carried_by(self, end: End | None) -> bool:
        return not isinstance(end, Hex | PaperTarget | None) and end.id == self.carrier.id


def bubbles(battle: Battle) -> list[Bubble]:
    """Everyone knows of them all, since a hidden unit has none."""
    rules, found = battle.rules, []
    for unit in carriers(battle, rules.electronics.ecm):
        is_inward = any(system.takes_ecm for system in switched_on(rules, unit))
        suites = running(unit, rules.electronics.ecm).items()
        found += [Bubble(unit, suite, None if is_inward else radius) for suite, radius in suites]
    return found


class Interference:
    """The ECM that one team is up against. Its target is hostile, even at a table with no teams."""

    def __init__(self, battle: Battle, team: str | None, target: Target | None = None) -> None:
        self._battle, self._team, self._target = battle, team, target

    def on_line(self, start: Unit | None, end: End | None, system: Jammable) -> Unit | None:
        """A unit that jams a system between two ends, if any does."""
        threats = [each for each in self._bubbles if system.yields_to(each.suite)]
        if not threats:
            return None
        ends = [each for each in (start, end) if each]
        hexes = self._hexes([each if isinstance(each, Hex) else each.hex for each in ends])
        return next((each.carrier for each in threats if self._jams(each, ends, hexes)), None)

    @cached_property
    def _bubbles(self) -> list[Bubble]:
        return bubbles(self._battle)

    def _hexes(self, ends: list[Hex | None]) -> list[Hex | None]:
        """Along hexsides, those on both sides count."""
        match ends:
            case [Hex() as start, Hex() as end] if (
                self._battle.rules.electronics.jams_along_the_line
            ):
                return [start, end, *chain.from_iterable(lines_between(start, end))]
        return ends

    def _jams(self, bubble: Bubble, ends: Sequence[End], hexes: Sequence[Hex | None]) -> bool:
        """A suite covers its own carrier even where the bot does not know the hex."""
        is_hostile = bubble.is_carried_by(self._target) or not friendly(
            bubble.carrier.team, self._team
        )
        at_an_end = any(map(bubble.is_carried_by, ends))
        if bubble.radius is None:
            return at_an_end and not is_hostile
        return is_hostile and (at_an_end or any(map(bubble.covers, hexes)))
