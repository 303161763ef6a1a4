"""How the battle stands: who has orders left to give, casualties to choose, or no squads left."""

from rules.game import Game
from rules.warstrike.shooting.casualties import other_choices
from rules.warstrike.shooting.split_fire import held_orders
from rules.warstrike.state.roster import squads
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import paces
from rules.warstrike.tactics.close_combat import possible_assaults
from rules.warstrike.tactics.targets import each_target


def has_orders_left(game: Game, squad: Squad) -> bool:
    if not squad.acted or held_orders(game, squad) or paces(game, squad):
        return True
    return any(each_target(game, squad)) or any(possible_assaults(game, squad))


def may_choose_casualties(game: Game) -> list[Squad]:
    """The actor's squads that could lose other models to the latest attack on them."""
    return [
        squad
        for squad in squads(game).values()
        if squad.fresh_losses and game.may_command(squad.team)
        if other_choices(squad, squad.fresh_losses[-1])
    ]


def beaten_teams(game: Game) -> list[str]:
    """Those that have no squads left, once there is nobody for the last to fight."""
    roster = squads(game).values()
    standing = {squad.team for squad in roster if squad.models}
    fielded = dict.fromkeys(squad.team for squad in roster if squad.team)
    return [team for team in fielded if team not in standing] if len(standing) <= 1 else []
