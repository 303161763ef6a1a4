"""Checks that the squads of a game file hang together, so that no later command trips on them."""

from rules.game import Game
from rules.names import fold
from rules.refusal import quote
from rules.teams.archive import require
from rules.warstrike.ruleset.terms import MAX_MARKERS, MAX_MODELS
from rules.warstrike.shooting.split_fire import DECLARATIONS, MAX_VOLLEYS
from rules.warstrike.state.armory import WEAPONS
from rules.warstrike.state.fights import FIGHTS
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Squad


def check_squads(game: Game) -> None:
    records = game.records
    roster, fights, held = records.table(SQUADS), records.table(FIGHTS), records.table(DECLARATIONS)
    for key, squad in roster.items():
        require(squad.id == key and _is_sound(squad), f"the squad {quote(squad.name)}")
    for key, own in records.table(WEAPONS).items():
        require(key == fold(own.weapon.name), f"the weapon {quote(own.weapon.name)}")
    for key, fight in fights.items():
        require(fight.id == key and all(map(_is_sound_link, fight.sides)), "an assault")
    for key, declaration in held.items():
        links = [declaration.squad, *(order.target for order in declaration.orders)]
        fits = declaration.id == key and len(declaration.orders) < MAX_VOLLEYS
        require(fits and all(map(_is_sound_link, links)), "a held volley")


def _is_sound_link(link: SquadLink) -> bool:
    return link.paper is None or (link.paper.paper and _is_sound(link.paper))


def _is_sound(squad: Squad) -> bool:
    return (
        bool(fold(squad.name))
        and 1 <= len(squad.models) + len(squad.fallen) <= MAX_MODELS
        and all(loss.count > 0 for loss in squad.fresh_losses)
        and sum(loss.count for loss in squad.fresh_losses) <= len(squad.fallen)
        and 0 <= squad.markers <= MAX_MARKERS
        and squad.hits >= 0
    )
