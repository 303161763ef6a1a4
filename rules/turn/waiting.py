"""Whose move it is. The answer rests on public facts alone, so that it betrays no secret."""

from rules.game import Game
from rules.report import Ref
from rules.rolls.group_rolls import GROUP_ROLLS
from rules.settings import is_in_sequence
from rules.system import Awaited, GameSystem, systems
from rules.teams import readiness, requests

END_PHASE = "end"


def leading_system(game: Game) -> GameSystem | None:
    """The game whose part of the turn it is, where several are played in one channel."""
    return next((system for system in systems() if system.awaited(game)), None)


def awaited(game: Game) -> Awaited:
    if is_in_sequence(game):
        found = next(filter(None, (system.awaited(game) for system in systems())), None)
        return found or Awaited(END_PHASE, dict.fromkeys(readiness.not_ready(game), "end the turn"))
    teams = readiness.not_ready(game)
    is_expected = game.started or teams != game.teams
    duties = dict.fromkeys(teams if is_expected else (), "give orders")
    return Awaited(_phase_of_the_table(game), duties)


def current_phase(game: Game) -> str | None:
    return awaited(game).phase if is_in_sequence(game) else _phase_of_the_table(game)


def moment(game: Game) -> str:
    """Tells one phase of the game from every other."""
    return f"{game.turn} {current_phase(game)}"


def player_turn(game: Game) -> str | None:
    return next(filter(None, (system.player_turn(game) for system in systems())), None)


def is_played_in_phases(game: Game) -> bool:
    """It is, unless all that the actor sees on the table belongs to games that have none."""
    in_play = [s for s in systems() if any(game.actor.sees(p.audience) for p in s.pieces(game))]
    return is_in_sequence(game) or any(system.phase(game) for system in in_play or systems())


def yet_to_act(game: Game) -> list[Ref]:
    """The actor's pieces that have yet to act in this phase."""
    leading = leading_system(game) if is_in_sequence(game) else None
    asked = filter(None, [leading]) if is_in_sequence(game) else systems()
    return [ref for system in asked for ref in system.yet_to_act(game)] if game.started else []


def own_sides(game: Game) -> list[str]:
    """The teams that the actor plays. A referee plays those that have no player."""
    if game.actor.sees_all:
        return [team for team in readiness.sides(game) if team not in game.seated_teams]
    return [game.actor.team] if game.actor.team else []


def is_awaited(game: Game) -> bool:
    """Whether the game waits for a team that the actor plays."""
    return not {*own_sides(game)}.isdisjoint(awaited(game).duties)


def duties_of_actor(game: Game) -> list[str]:
    """All that the game waits for them to do, in words that follow "to"."""
    duties = [duty for team, duty in awaited(game).duties.items() if team in own_sides(game)]
    asked = [r.number for r in requests.waiting_for_actor(game) if not r.is_confirmation]
    duties += [f"answer request {number}" for number in asked]
    if game.status.agreed and game.actor.team not in game.status.agreed and not game.started:
        duties.append("agree to the start")
    calls = (roll for roll in game.records.table(GROUP_ROLLS).values() if not roll.closed)
    if any(roll.seats and roll.awaits(game.actor.player) for roll in calls):
        duties.append("make a group roll")
    return duties


def _phase_of_the_table(game: Game) -> str | None:
    return next(filter(None, (system.phase(game) for system in systems())), None)
