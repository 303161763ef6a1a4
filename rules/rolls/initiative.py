"""Initiative: 2D6 for each player or team, again on a tie. The order is kept for the turn."""

from collections import Counter

from pydantic import Field, TypeAdapter

from rules.dice.source import Roll
from rules.game import Game
from rules.names import fold
from rules.records import ONLY, RecordKind
from rules.refusal import Refusal
from rules.report import Step
from rules.rolls.calls import Call
from rules.seats import same_team
from rules.system import systems

LABEL = "initiative"
_MOST_TIE_BREAKS = 20  # which fair dice never need, and which keeps any others from hanging the bot
THE_BOT = ""  # as the caller, or the roller for a team


class Initiative(Call):
    turn: int
    again: bool = False  # it replaces dice that were rolled this turn, which must not go unsaid
    rolls: dict[str, list[Roll]] = Field(default_factory=dict)  # a roll, then its tie-breaks
    bonuses: dict[str, int] = Field(default_factory=dict)  # added to each roll of a team

    @property
    def order(self) -> list[str]:
        """The seats that have rolled, from the winner down."""
        return sorted(self.rolls, key=self.totals, reverse=True)

    @property
    def tied(self) -> list[str]:
        alike = Counter(map(self.totals, self.rolls))
        return [seat for seat in self.seats or self.rolls if alike[self.totals(seat)] > 1]

    def totals(self, seat: str) -> tuple[int, ...]:
        return tuple(roll.total + self.bonuses.get(seat, 0) for roll in self.rolls.get(seat, ()))


class InitiativeRolled(Step):
    initiative: Initiative


INITIATIVE = RecordKind("initiative", TypeAdapter(Initiative))


def latest(game: Game) -> Initiative | None:
    return game.records.only(INITIATIVE)


def this_turn(game: Game) -> Initiative | None:
    initiative = latest(game)
    return initiative if initiative and initiative.turn == game.turn else None


def call_for(game: Game, call_id: str, seats: list[str], *, by_team: bool) -> Initiative:
    replaced = this_turn(game)
    if replaced and replaced.rolls:
        game.ask_in_play("roll initiative again")
    if not (by_team and sorted(map(fold, seats)) == sorted(map(fold, game.teams))):
        game.ask_in_play("roll initiative among others than the teams")
    game.records.table(INITIATIVE)[ONLY] = initiative = Initiative(
        id=call_id,
        caller=game.actor.player,
        seats=seats,
        by_team=by_team,
        turn=game.turn,
        again=bool(replaced and (replaced.rolls or replaced.again)),
    )
    return initiative


def still_open(game: Game, call_id: str) -> Initiative:
    initiative = this_turn(game)
    if initiative is None or initiative.id != call_id or initiative.closed:
        raise Refusal(
            "That initiative roll is over", "see /turn show, or use /initiative for a new one"
        )
    return initiative


def answer(game: Game, initiative: Initiative, team: str | None = None) -> None:
    if any(same_team(team, seated) for seated in game.teams):
        game.check_may_command(team, "That roll")
    seat = initiative.take_seat(game.actor.player, team)
    initiative.rolls[seat] = [game.dice.roll(LABEL)]
    _add_bonus(game, initiative, seat)
    if initiative.all_in:
        _settle(game, initiative)


def roll_for_the_turn(game: Game, teams: list[str]) -> None:
    """The bot's own roll, in place of any earlier one."""
    game.records.table(INITIATIVE)[ONLY] = initiative = Initiative(
        id=f"turn-{game.turn}", caller=THE_BOT, seats=teams, by_team=True, turn=game.turn
    )
    roll_the_rest(game, initiative)
    game.report.add(InitiativeRolled(initiative))


def roll_the_rest(game: Game, initiative: Initiative) -> None:
    for seat in initiative.owed:
        initiative.rollers[seat], initiative.rolls[seat] = THE_BOT, [_roll(game, initiative, seat)]
        _add_bonus(game, initiative, seat)
    _settle(game, initiative)


def close(game: Game, initiative: Initiative) -> None:
    initiative.check_closer(game.actor)
    if initiative.owed:
        game.ask_in_play("close the initiative before every team has rolled")
    _settle(game, initiative)


def _add_bonus(game: Game, initiative: Initiative, seat: str) -> None:
    if initiative.by_team and (bonus := sum(s.initiative_bonus(game, seat) for s in systems())):
        initiative.bonuses[seat] = bonus


def _settle(game: Game, initiative: Initiative) -> None:
    for _ in range(_MOST_TIE_BREAKS):
        for seat in initiative.tied:
            initiative.rolls[seat].append(_roll(game, initiative, seat))
    initiative.closed = True


def _roll(game: Game, initiative: Initiative, seat: str) -> Roll:
    with game.dice.rolled_by(seat if initiative.by_team else None):
        return game.dice.roll(LABEL)
