"""Close combat: the sides take rounds in turn until one dies, breaks or withdraws."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.game import Game
from rules.names import fold
from rules.refusal import Refusal
from rules.report import Assumed, Ref, Step
from rules.warstrike.assault.strikes import plan_round, shoot_and_strike
from rules.warstrike.morale.activation import activate, check_its_turn, fall_back, why_cannot_defend
from rules.warstrike.morale.leadership import Occasion, roll_leadership
from rules.warstrike.morale.retreat import retreat
from rules.warstrike.pools import AttackTotals
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.ruleset.terms import MAX_MODELS, Action, Firing, inches
from rules.warstrike.shooting.action import prepare, shoot
from rules.warstrike.shooting.breaches import ask_about, breaches_of
from rules.warstrike.shooting.casualties import apply_attack
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.split_fire import check_not_holding
from rules.warstrike.shooting.volleys import best_weapon
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.fights import (
    FIGHTS,
    Ending,
    Fight,
    FightEnded,
    leave_fights,
    open_fights,
)
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.player_turn import Phase, check_phase
from rules.warstrike.state.roster import check_enemies
from rules.warstrike.state.squads import Squad


class AssaultDeclared(Step):
    attacker: Ref
    defender: Ref


class RoundBegun(Step):
    squad: Ref
    number: int
    of: int


@dataclass
class FightInPlay:
    """Plays a fight, from its record and its two squads."""

    game: Game
    record: Fight
    attacker: Squad
    defender: Squad

    @property
    def is_over(self) -> bool:
        return self.record.id not in self.game.records.table(FIGHTS)

    @property
    def round(self) -> int:
        return self.record.rounds_taken // 2 + 1

    @property
    def due(self) -> SquadLink:
        """The side whose round is next."""
        return self.record.sides[self.record.rounds_taken % 2]

    @property
    def waiting(self) -> SquadLink:
        return self.record.sides[1 - self.record.rounds_taken % 2]

    @property
    def next_to_fight(self) -> Squad:
        return self.due.squad(self.game)

    @property
    def offers_defensive_fire(self) -> bool:
        if self.record.rounds_taken or self.defender.defended or why_cannot_defend(self.defender):
            return False
        engagement = self.engagement(self.defender, Firing.DEFENSIVE)
        return any(isinstance(best_weapon(engagement, m), Weapon) for m in {*self.defender.models})

    def engagement(self, squad: Squad, firing: Firing, *, overload: bool = False) -> Engagement:
        enemy = self._enemy_of(squad)
        order = ShootingOrder(
            target=SquadLink.to(enemy), range=self.record.range, firing=firing, overload=overload
        )
        return Engagement.of(self.game, squad, enemy, order)

    def check_range(self) -> None:
        engagement = self.engagement(self.attacker, Firing.CLOSE_COMBAT)
        if engagement.is_beyond_close_combat:
            raise Refusal(
                f"Close combat is fought within {inches(engagement.ruleset.close_combat_range)}, "
                f"and those squads are {inches(engagement.separation)} apart",
                f"{'use /squad move' if engagement.sight else 'move closer'}, or /shoot",
            )
        ask_about(self.game, breaches_of(engagement))

    def check_defense(self) -> None:
        if self.record.rounds_taken:
            raise Refusal("Defensive fire comes before the first round", "fight on or withdraw")
        prepare([self.engagement(self.defender, Firing.DEFENSIVE)])

    def check_round(self, squad: Squad, contact: int | None) -> None:
        plan_round(self.engagement(squad, Firing.CLOSE_COMBAT), contact)

    def close_in(self) -> bool:
        """Begin the fight. There is none if the attacker falls back instead."""
        game, attacker, defender = self.game, self.attacker, self.defender
        if attacker.acted:
            self._check_may_follow_up()
        elif not activate(game, attacker, Action.ADVANCE):
            return False
        attacker.gone_to_ground, attacker.assaulted = False, True
        game.records.table(FIGHTS)[self.record.id] = self.record
        game.report.add(AssaultDeclared(attacker.ref, defender.ref))
        cite(game.report, Ruling.CLOSE_COMBAT)
        return True

    def acting_for(self, squad: Squad) -> "FightInPlay":
        """The same fight, for following the standing order of a squad's team."""
        return replace(self, game=self.game.acting_for(squad.team))

    def defend(self, *, overload: bool = False) -> AttackTotals:
        check_phase(self.game, Phase.REACTION, "defensive fire")
        self.check_defense()
        engagement = self.engagement(self.defender, Firing.DEFENSIVE, overload=overload)
        return shoot(self.game, [engagement]).totals

    def take_round(self, contact: int | None, *, overload: bool = False) -> AttackTotals:
        check_phase(self.game, Phase.CLOSE_COMBAT, "a round")
        squad = self.next_to_fight
        engagement = self.engagement(squad, Firing.CLOSE_COMBAT, overload=overload)
        enemy, ruleset = engagement.target, engagement.ruleset
        self.game.report.add(RoundBegun(squad.ref, self.round, ruleset.close_combat_rounds))
        squad.fresh_losses = []
        totals = shoot_and_strike(self.game, engagement, contact)
        apply_attack(self.game, ruleset, enemy, totals, len(enemy.models), by=squad)
        self.record.rounds_taken += 1
        if self.is_over:
            return totals
        if totals.hits and not roll_leadership(self.game, enemy, Occasion.CLOSE_COMBAT):
            fall_back(self.game, enemy)
        elif self.round > ruleset.close_combat_rounds:
            self._end(self.attacker, Ending.STALEMATE)
        return totals

    def withdraw(self, squad: Squad) -> None:
        check_phase(self.game, Phase.CLOSE_COMBAT, "withdrawing")
        if not self.due.matches(squad):
            raise Refusal(
                f"A side withdraws in place of its own round, and this one is {self.due.name}'s",
                "fight it first",
            )
        self._end(self.next_to_fight, Ending.WITHDREW)

    def _check_may_follow_up(self) -> None:
        check_its_turn(self.game, self.attacker)
        if refusal := why_cannot_follow_up(self.attacker, self.defender):
            self.game.bend(refusal)

    def _enemy_of(self, squad: Squad) -> Squad:
        return self.defender if squad is self.attacker else self.attacker

    def _end(self, loser: Squad, ending: Ending) -> None:
        del self.game.records.table(FIGHTS)[self.record.id]
        winner = self._enemy_of(loser)
        self.game.report.add(FightEnded(winner.ref, loser.ref, ending))
        leave_fights(self.game, loser, ending)
        retreat(self.game, loser, winner)


def why_cannot_follow_up(squad: Squad, defender: Squad) -> Refusal | None:
    """Why a squad that has acted may not assault.

    One that has stood still is near enough only if the tabletop shows that it is.
    """
    is_measured = squad.position and defender.position
    bars = {
        "has fallen back": squad.fell_back,
        "has made an assault": squad.assaulted,
        "has taken Get Down": squad.action is Action.GET_DOWN,
        "has stood still to Open Fire": squad.action is Action.OPEN_FIRE and not is_measured,
    }
    bar = next(filter(bars.get, bars), None)
    return Refusal(f"{squad.name} {bar} in this turn", "assault in its next one") if bar else None


def fights_in_play(game: Game) -> Iterator[FightInPlay]:
    """One that ends while they are gone through is left out."""
    for record in open_fights(game):
        fight = FightInPlay(game, record, *(side.squad(game) for side in record.sides))
        if not fight.is_over:
            yield fight


def ongoing(
    game: Game, one: Squad, other: Squad, distance: float | None = None
) -> FightInPlay | None:
    """The fight between two squads, named in either order."""
    check_enemies(one, other)
    record = next((fight for fight in open_fights(game) if fight.is_between(one, other)), None)
    if record is None:
        return None
    fight = FightInPlay(game, record, *(side.squad(game) for side in record.sides))
    if distance is not None:
        record.range = distance
        fight.check_range()
    elif record.range is None:
        record.range = _unmeasured_range(game, one, other)  # a side may have left the tabletop
    cite(game.report, Ruling.CLOSE_COMBAT)
    return fight


def declare(
    game: Game, attacker: Squad, defender: Squad, distance: float | None, fight_id: str
) -> FightInPlay:
    """A fight that both sides can see through. Nothing is rolled until the attacker closes in."""
    check_not_holding(game, attacker)
    if distance is None:
        distance = _unmeasured_range(game, attacker, defender)
    sides = SquadLink.to(attacker), SquadLink.to(defender)
    record = Fight(id=fight_id, sides=sides, range=distance)
    if fold(attacker.name) == fold(defender.name):
        attacker.name, defender.name = f"Attacking {attacker.name}", f"Defending {defender.name}"
    fight = FightInPlay(game, record, attacker, defender)
    fight.check_range()
    for squad in (attacker, defender):
        fight.check_round(squad, MAX_MODELS)  # with all in base contact, the fewest shoot
    return fight


def _unmeasured_range(game: Game, one: Squad, other: Squad) -> float | None:
    """What to assume where no range is typed. The tabletop needs none."""
    if one.position and other.position:
        return None
    distance = ruleset_of(game).close_combat_range / 2
    game.report.add(Assumed(f"a range of {inches(distance)}"))
    return distance
