"""Checks that the squads of a game file hang together, so that no later command trips on them."""

from rules.game import Game
from rules.names import fold
from rules.refusal import quote
from rules.teams.archive import require
from rules.warstrike.ruleset.terms import MAX_MARKERS, MAX_MODELS
from rules.warstrike.shooting.split_fire import DECLARATIONS, MAX_VOLLEYS
from rules.warstrike.state.armory import WEAPONS
from rules.warstrike.state.fights import FIGHTS
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Squad


def check_squads(game: Game) -> None:
    records = game.records
    sides = [side for fight in records.table(FIGHTS).values() for side in fight.sides]
    for squad in (*records.table(SQUADS).values(), *(side.paper for side in sides if side.paper)):
        require(_is_sound(squad), f"the squad {quote(squad.name)}")
    for key, own in records.table(WEAPONS).items():
        require(key == fold(own.weapon.name), f"the weapon {quote(own.weapon.name)}")
    for declaration in records.table(DECLARATIONS).values():
        orders = declaration.orders
        aimed = all(order.target for order in orders)
        require(aimed and len(orders) < MAX_VOLLEYS, "a held volley")


def _is_sound(squad: Squad) -> bool:
    return (
        bool(fold(squad.name))
        and 1 <= len(squad.models) + len(squad.fallen) <= MAX_MODELS
        and all(loss.count > 0 for loss in squad.fresh_losses)
        and sum(loss.count for loss in squad.fresh_losses) <= len(squad.fallen)
        and 0 <= squad.markers <= MAX_MARKERS
        and squad.hits >= 0
    )
