"""What is left of a squad's one action of the turn."""

from rules.game import Game
from rules.settings import is_in_sequence
from rules.turn.waiting import current_phase
from rules.warstrike.ruleset.terms import Action, Firing
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.fights import open_fights
from rules.warstrike.state.player_turn import Phase, player_turn
from rules.warstrike.state.roster import squads
from rules.warstrike.state.squads import Squad


def is_time_for(game: Game, phase: Phase) -> bool:
    """Without a sequence, it always is."""
    return not is_in_sequence(game) or current_phase(game) == phase


def squads_to_command(game: Game) -> list[Squad]:
    """The actor's squads whose turn it is, apart from those in close combat.

    The other functions of this package take it that a squad is one of these.
    """
    if not is_time_for(game, Phase.ACTION):
        return []
    turn = player_turn(game)
    fighting = {side.id for fight in open_fights(game) for side in fight.sides}
    return [
        squad
        for squad in squads(game).values()
        if squad.models and squad.id not in fighting and game.may_command(squad.team)
        if turn is None or squad.team in (None, turn.team)
    ]


def enemies(game: Game, squad: Squad) -> list[Squad]:
    """Those that it can attack: on the tabletop if it is, the nearest first, or else off it."""
    start = squad.position
    found = [
        other
        for other in squads(game).values()
        if other.models and squad.opposes(other) and bool(other.position) == bool(start)
    ]
    return sorted(found, key=lambda e: start.distance_to(e.position) if start and e.position else 0)


def firings(game: Game, squad: Squad) -> list[Firing]:
    """The actions in which it may still shoot."""
    if not squad.acted:
        left = [firing for firing in Firing if firing.action]
    elif squad.position and squad.action and not (squad.fired or squad.assaulted):
        left = [firing for firing in Firing if firing.action is squad.action]
    else:
        return []
    held = held_orders(game, squad)
    return [firing for firing in left if not held or firing is held[0].firing]


def paces(game: Game, squad: Squad) -> list[Action]:
    """The actions by which it may still move on the tabletop, the slowest first."""
    if not squad.position or squad.throwers >= len(squad.models) or held_orders(game, squad):
        return []
    if squad.moved or squad.assaulted:
        return []
    return [pace for pace in ruleset_of(game).moves if not squad.acted or pace is squad.action]


def plain_actions(game: Game, squad: Squad) -> list[Action]:
    """Those that it may take without a shot, and without a move on the tabletop."""
    if squad.acted or held_orders(game, squad):
        return []
    return [action for action in Action if action not in paces(game, squad)]
