"""Each team has a turn of its own, and does its upkeep as that turn starts."""

from rules.game import Game
from rules.report import Caution, Step
from rules.warstrike.activation import PLAYER_TURN, PlayerTurn, player_turn
from rules.warstrike.assault import FIGHTS
from rules.warstrike.declarations import DECLARATIONS
from rules.warstrike.roster import SQUADS, teams
from rules.warstrike.squads import Squad
from rules.warstrike.suppression import Cause, change_markers


class TurnPassed(Step):
    team: str


def end_player_turn(game: Game) -> bool:
    """Pass the turn to the next team. Returns whether every team has now had one.

    Squads with no team do their upkeep whenever that is so.
    """
    _drop_unfinished_business(game)
    ending, starting, completed = _pass_turn(game)
    for squad in game.records.table(SQUADS).values():
        squad.defended = False
        if squad.team == starting or (squad.team is None and completed):
            with game.report.known_to(squad.audience):
                _start_turn(game, squad)
        elif squad.team and squad.team == ending:
            squad.shot_at = False  # only fire in the enemy's turn denies it a respite
    return completed


def _pass_turn(game: Game) -> tuple[str | None, str | None, bool]:
    order = teams(game)
    if not order:
        return None, None, True
    turn = player_turn(game) or PlayerTurn(team=order[0], first=order[0])
    first = turn.first if turn.first in order else turn.team
    following = order[(order.index(turn.team) + 1) % len(order)]
    game.records.table(PLAYER_TURN)[""] = PlayerTurn(team=following, first=first)
    game.report.add(TurnPassed(following))
    return turn.team, following, following == first


def _start_turn(game: Game, squad: Squad) -> None:
    if squad.markers and squad.models and not squad.shot_at:
        change_markers(game, squad, -1, Cause.RESPITE)
    squad.hits, squad.acted, squad.shot_at = 0, False, False


def _drop_unfinished_business(game: Game) -> None:
    declarations, fights = game.records.table(DECLARATIONS), game.records.table(FIGHTS)
    for declaration in declarations.values():
        game.report.add(Caution(f"{declaration.squad} never fired the volleys that it held."))
    for fight in fights.values():
        attacker, defender = fight.sides
        game.report.add(
            Caution(f"The assault on {defender.name} was unfinished, so {attacker.name} withdraws.")
        )
    declarations.clear()
    fights.clear()
