"""Each team has a turn of its own, which begins with its Starting Phase."""

from collections.abc import Iterator

from rules.game import Game
from rules.records import ONLY
from rules.report import Caution, Ref, Step
from rules.settings import is_in_sequence
from rules.warstrike.morale.activation import begin_action
from rules.warstrike.morale.suppression import Cause, change_markers
from rules.warstrike.ruleset.terms import Action
from rules.warstrike.shooting.split_fire import DECLARATIONS, declarations
from rules.warstrike.state.fights import FIGHTS, open_fights
from rules.warstrike.state.player_turn import PLAYER_TURN, PlayerTurn, player_turn
from rules.warstrike.state.roster import SQUADS, squads, teams
from rules.warstrike.state.squads import Squad


class TurnPassed(Step):
    team: str


class YetToAct(Step):
    squads: tuple[Ref, ...]


class VolleysHeld(Step):
    squad: Ref
    volleys: int


class InCloseCombat(Step):
    squads: tuple[Ref, ...]


def pending(game: Game) -> Iterator[Step]:
    """Whose turn it is, and what is still to happen in it, as far as the actor may know."""
    if (turn := player_turn(game)) and not is_in_sequence(game):
        yield TurnPassed(turn.team)
    if (waiting := yet_to_act(game)) and not game.started:  # where each team is told of its own
        yield YetToAct(tuple(squad.ref for squad in waiting))
    for held in declarations(game):
        yield VolleysHeld(held.squad.ref, len(held.orders))
    for fight in open_fights(game):
        yield InCloseCombat(tuple(side.ref for side in fight.sides))


def yet_to_act(game: Game) -> list[Squad]:
    """The squads that could still take their action in this player turn."""
    turn = player_turn(game)
    return [
        squad
        for squad in squads(game).values()
        if squad.models and not squad.acted and (turn is None or squad.team in (None, turn.team))
    ]


def closes_game_turn(game: Game) -> bool:
    """Whether every team will have had its turn once this one ends."""
    _, following = _handover(game)
    return following is None or following.team == following.first


def end_player_turn(game: Game) -> None:
    """Pass the turn to the next team. Squads with no team have one Starting Phase a game turn."""
    end_actions(game)
    _drop_unfinished_fights(game)
    starting: set[str | None] = {None} if closes_game_turn(game) else set()
    ending, following = _handover(game)
    if following:
        starting.add(following.team)
        game.records.table(PLAYER_TURN)[ONLY] = following
        game.report.add(TurnPassed(following.team))
    for squad in game.records.table(SQUADS).values():
        squad.defended = False
        if squad.team in starting:
            with game.report.known_to(squad.audience):
                _start_turn(game, squad)
        elif squad.team == ending:
            squad.shot_at = False  # only fire in the enemy's turn denies it a respite


def _handover(game: Game) -> tuple[str | None, PlayerTurn | None]:
    """The team whose turn it is, and the turn that follows. With no teams there is neither."""
    order = teams(game)
    if not order:
        return None, None
    turn = player_turn(game) or PlayerTurn(team=order[0], first=order[0])
    following = order[(order.index(turn.team) + 1) % len(order)]
    first = turn.first if turn.first in order else turn.team
    return turn.team, PlayerTurn(team=following, first=first)


def _start_turn(game: Game, squad: Squad) -> None:
    if squad.markers and squad.models and not squad.shot_at:
        change_markers(game, squad, -1, Cause.NOT_SHOT_AT)
    squad.hits, squad.shot_at, squad.trail = 0, False, ()
    squad.renew_action()


def end_actions(game: Game) -> None:
    """In a started game a squad with no orders stays as it is, which is an action like another."""
    turn = player_turn(game)
    for squad in yet_to_act(game) if game.started and turn else ():
        begin_action(game, squad, Action.GET_DOWN if squad.gone_to_ground else Action.OPEN_FIRE)
    for declaration in declarations(game):
        game.report.add(Caution(f"{declaration.squad.name} never fired the volleys that it held."))
    game.records.table(DECLARATIONS).clear()


def _drop_unfinished_fights(game: Game) -> None:
    for fight in open_fights(game):
        attacker, defender = fight.sides
        game.report.add(
            Caution(f"The assault of {attacker.name} on {defender.name} was left unfinished.")
        )
    game.records.table(FIGHTS).clear()
