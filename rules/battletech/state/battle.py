"""A game of BattleTech, for the length of one command: what every rule here is handed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from rules.audience import BYSTANDER, EVERYONE, names_to_type
from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset.editions import ruleset_of
from rules.battletech.ruleset.house import changes_weapon
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.board import Board
from rules.battletech.state.steps import Revealed
from rules.battletech.units import UNITS, PaperTarget, Target, Troops, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.base import BaseUnit
from rules.dice.checks import Check, TargetNumber
from rules.game import Game
from rules.names import find, numbered
from rules.records import RecordSelection
from rules.report import HouseRuled, Report, SettingApplied
from rules.seats import same_team

MOST_HITS_ON_A_WRECK = 50  # later shells pass it over, which bounds the work of a barrage


class Battle:
    def __init__(self, game: Game, rules: Ruleset | None = None) -> None:
        self.game = game
        self.rules = rules or ruleset_of(game)
        self.dice = game.dice
        self.report = game.report
        self.units = game.records.table(UNITS)  # by id, in the order they joined
        self.board = Board(game.records, self.rules)
        self._wrecks: dict[str, int] = {}  # made by this command, with the hits on each since
        self.attackers: list[AttackSource] = []  # whose attacks are under way, the latest last
        self.mid_move = False

    def played_by(self, rules: Ruleset) -> "Battle":
        """The same battle under other rules."""
        return self._alike(self.game, rules)

    def acting_for(self, team: str | None) -> "Battle":
        """The same battle, for carrying out an order that a team gave earlier."""
        return self._alike(self.game.acting_for(team), self.rules)

    def unreported(self) -> "Battle":
        """The same battle, with a report of its own that nobody reads."""
        return self._alike(replace(self.game, report=Report()), self.rules)

    def _alike(self, game: Game, rules: Ruleset) -> "Battle":
        other = Battle(game, rules)
        other._wrecks, other.attackers = self._wrecks, self.attackers
        return other

    @property
    def turn(self) -> int:
        return self.game.turn

    def roster(self) -> Mapping[str, Unit]:
        """The units that the actor knows of, by name."""
        known = self.units.labels(self.game.actor)
        return RecordSelection(self.units, {name: each.key for name, each in names_to_type(known)})

    def find_unit(self, typed: str) -> Unit:
        roster = self.roster()
        remedy = "" if roster else "add one with /unit add"
        return self.report.note_named(find(typed, roster, "unit", remedy))

    def own_unit(self, typed: str) -> Unit:
        """Find a unit that the actor may command."""
        unit = self.find_unit(typed)
        self.game.check_may_command(unit.team, unit.name)
        return unit

    def as_seen(self, unit: Unit) -> Unit:
        """A unit as the actor knows it, for a sheet or an export."""
        open_ = self.game.status.over or self.game.may_command(unit.team)
        return unit if open_ else unit.as_seen_by(self.game.actor)

    def reveal(self, target: Target) -> None:
        """Bring a hidden unit into the open, under another name if its own is taken there."""
        if isinstance(target, PaperTarget) or target.audience == EVERYONE:
            return
        if isinstance(target, Troops) and (carrier := self.units.get(target.carrier or "")):
            self.reveal(carrier)
            if target.audience == EVERYONE:  # as its rider
                return
        known = {unit.name: unit for unit in self.units.seen_by(BYSTANDER)}
        target.name, target.audience = numbered(target.name, known), EVERYONE
        target.turn.revealed = True
        self.report.add(Revealed(target.ref, target.hex))
        for unit in self.units.values() if target.laden else ():
            if isinstance(unit, Troops) and unit.rides and unit.carrier == target.id:
                self.reveal(unit)

    @contextmanager
    def discreetly(self, unit: Unit) -> Iterator[None]:
        """What a unit does by itself: its team's dice, and if it is hidden its team's secret."""
        audience = unit.audience
        with (
            self.report.known_to(audience),
            self.dice.known_to(audience),
            self.dice.rolled_by(unit.team),
        ):
            yield

    def cite(self, *figures: str) -> None:
        """Name the switches that set these figures, such as `mines.cap` or all of `mines`."""
        for name, value in self.rules.settings.items():
            if not self.rules.set_by[name].isdisjoint(figures):
                self.report.add(SettingApplied(name, value))

    def cite_weapon(self, weapon: Weapon) -> None:
        key = weapon.key
        self.cite(f"weapons.{key}")
        if changes_weapon(self.rules, key):
            self.report.add(HouseRuled(weapon.name))

    @contextmanager
    def moving(self) -> Iterator[None]:
        """While a unit moves, a wound does not wait for the end of the phase."""
        outer, self.mid_move = self.mid_move, True
        try:
            yield
        finally:
            self.mid_move = outer

    def survivors(self) -> list[Unit]:
        return [unit for unit in self.units.values() if not unit.destroyed]

    def note_wreck(self, unit: BaseUnit) -> None:
        if not isinstance(unit, Troops):
            self._wrecks[unit.id] = 0

    def count_hit(self, target: Target) -> None:
        if not isinstance(target, PaperTarget) and target.id in self._wrecks:
            self._wrecks[target.id] += 1

    def under_fire(self, target: Target) -> bool:
        """Whether a shell can strike it. Shells land together, so the wreck of one is under all."""
        if isinstance(target, PaperTarget) or not target.destroyed:
            return True
        return target.id in self._wrecks and self._wrecks[target.id] < MOST_HITS_ON_A_WRECK

    def check(self, label: str, needed: TargetNumber | int, by: BaseUnit | None = None) -> Check:
        """Roll 2D6 against a number. A roll `by` a unit is its own team's to make."""
        number = TargetNumber.of(needed) if isinstance(needed, int) else needed
        if by is None:
            return Check(number, self.dice.roll(label))
        with self.dice.rolled_by(by.team):
            return Check(number, self.dice.roll(label))

    def wading(self, target: Target) -> bool:
        return target.wades(self.board.depth_under(target))

    def submerged(self, target: Target) -> bool:
        return target.submerges(self.board.depth_under(target))


def friendly(one: str | None, other: str | None) -> bool:
    """What belongs to no team is everyone's friend."""
    return one is None or other is None or same_team(one, other)
