"""A team's turn in a started game: its actions, the enemy's reaction, and then close combat."""

from contextlib import suppress

from rules.game import Game
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.seats import same_team, side_of
from rules.settings import is_in_sequence
from rules.system import Awaited
from rules.teams import readiness
from rules.teams.standing_orders import standing_order
from rules.warstrike import turns
from rules.warstrike.assault.rounds import FightInPlay, fights_in_play
from rules.warstrike.state.fights import open_fights
from rules.warstrike.state.player_turn import Phase, player_turn, settle
from rules.warstrike.state.roster import squads
from rules.warstrike.state.squads import Squad

_DONE = {Phase.ACTION: "Ready", Phase.REACTION: "Hold fire", Phase.CLOSE_COMBAT: "Fight it out"}


class Reacted(Step):
    """The bot used a squad's defensive fire for it."""

    squad: Ref


def proceed(game: Game) -> bool:
    """Do the next thing that needs nobody, and say whether there was one."""
    if (turn := player_turn(game)) is None:
        return False
    if _follow_standing_order(game, turn.phase):
        return True
    if awaited(game):
        return False
    if turn.phase is not Phase.END:
        _close_phase(game, turn.team)
        return True
    if turns.closes_game_turn(game):
        return False
    turns.end_player_turn(game)
    return True


def awaited(game: Game) -> Awaited | None:
    if (turn := player_turn(game)) is None:
        return None
    due: dict[str, list[str]] = {}
    for squad in _due(game, turn.phase):
        if team := _side(game, squad):
            due.setdefault(team, []).append(squad.name)
    if not due:
        return None
    duties = {team: _duty(turn.phase, names) for team, names in due.items()}
    rounds = sum(fight.rounds_taken for fight in open_fights(game))
    return Awaited(turn.phase, duties, rounds, _DONE[turn.phase])


def yet_to_act(game: Game) -> list[Squad]:
    turn = player_turn(game)
    phase = turn.phase if turn and is_in_sequence(game) else Phase.ACTION
    due = turns.yet_to_act(game) if phase is Phase.ACTION else _due(game, phase)
    return [squad for squad in due if game.may_command(squad.team)]


def end_part(game: Game, team: str, *, late: bool) -> None:
    """In a reaction that is to hold fire, unless it is late. In a close combat, to fight on."""
    turn = settle(game, team)
    if turn.phase is Phase.ACTION:
        _close_phase(game, team)
    elif turn.phase is Phase.CLOSE_COMBAT:
        readiness.declare_ready(game, team)
    else:
        for fight in fights_in_play(game):
            if _side(game, fight.defender) == team and fight.offers_defensive_fire:
                _react(game, fight, fires=late)


def _due(game: Game, phase: Phase) -> list[Squad]:
    """The squads that the phase waits for. One that has acted may still move, shoot or assault."""
    turn = player_turn(game)
    match phase:
        case Phase.ACTION if turn:
            return [s for s in squads(game).values() if s.models and same_team(s.team, turn.team)]
        case Phase.REACTION:
            return [fight.defender for fight in fights_in_play(game) if fight.offers_defensive_fire]
        case Phase.CLOSE_COMBAT:
            return [fight.next_to_fight for fight in fights_in_play(game)]
    return []


def _duty(phase: Phase, names: list[str]) -> str:
    squads_due = listed(list(dict.fromkeys(names)))
    return {
        Phase.ACTION: "take its actions and declare its assaults",
        Phase.REACTION: f"choose defensive fire for {squads_due}",
        Phase.CLOSE_COMBAT: f"fight or withdraw with {squads_due}",
    }[phase]


def _side(game: Game, squad: Squad) -> str | None:
    """None if nobody commands it. A paper squad is the business of the team whose turn it is."""
    turn = player_turn(game)
    return side_of(squad.team or (turn.team if turn else None), readiness.sides(game))


def _follow_standing_order(game: Game, phase: Phase) -> bool:
    for fight in fights_in_play(game):
        if phase is Phase.REACTION and fight.offers_defensive_fire:
            team = _side(game, fight.defender)
            order = standing_order(game, team, "defensive-fire") if team else "always"
            if order != "ask":
                _react(game, fight, fires=order == "always")
                return True
        if phase is Phase.CLOSE_COMBAT:
            team = _side(game, fight.next_to_fight)
            fights_on = standing_order(game, team, "close-combat") == "fight"
            if team is None or fights_on or readiness.is_ready(game, team):
                _fight_a_round(game, fight)
                return True
    return False


def _react(game: Game, fight: FightInPlay, *, fires: bool) -> None:
    if fires:
        with suppress(Refusal), game.dice.rolled_by(fight.defender.team):
            fight.check_defense()
            game.report.add(Reacted(fight.defender.ref))
            fight.acting_for(fight.defender).defend()
    fight.defender.defended = True


def _fight_a_round(game: Game, fight: FightInPlay) -> None:
    squad = fight.next_to_fight
    fight = fight.acting_for(squad)
    try:
        fight.check_round(squad, None)
    except Refusal:
        fight.withdraw(squad)
    else:
        with game.dice.rolled_by(squad.team):
            fight.take_round(None)


def _close_phase(game: Game, team: str) -> None:
    turn, phases = settle(game, team), list(Phase)
    if turn.phase is Phase.ACTION:
        turns.end_actions(game)
    for fight in fights_in_play(game) if turn.phase is Phase.REACTION else ():
        fight.defender.defended = True  # its chance has gone, even if it gains one
    turn.phase = phases[phases.index(turn.phase) + 1]
    readiness.moved_on(game)
