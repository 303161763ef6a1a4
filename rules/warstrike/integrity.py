"""Checks that a game file's squads and tabletop hang together, so that no command trips on them."""

from rules.audience import EVERYONE
from rules.game import Game
from rules.names import fold
from rules.records import ONLY
from rules.refusal import Refusal, quote
from rules.teams.archive import require
from rules.warstrike.ground.geometry import MAX_LEGS
from rules.warstrike.ground.terrain import LETTERS, Tabletop
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.terms import MAX_MARKERS, MAX_MODELS
from rules.warstrike.shooting.split_fire import DECLARATIONS, MAX_VOLLEYS
from rules.warstrike.state.armory import WEAPONS
from rules.warstrike.state.fights import FIGHTS
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import TABLETOP, tabletop_of


def check_squads(game: Game) -> None:
    records = game.records
    roster, fights, held = records.table(SQUADS), records.table(FIGHTS), records.table(DECLARATIONS)
    for key, laid in records.table(TABLETOP).items():
        is_shared = key == ONLY and laid.audience == EVERYONE
        require(is_shared and _is_sound_table(laid.tabletop), "the tabletop")
    table = tabletop_of(game)
    for key, squad in roster.items():
        is_sound = squad.id == key and _is_sound(squad) and _stands_on(table, squad)
        require(is_sound, f"the squad {quote(squad.name)}")
    for key, own in records.table(WEAPONS).items():
        require(key == fold(own.weapon.name), f"the weapon {quote(own.weapon.name)}")
    for key, fight in fights.items():
        require(fight.id == key and all(map(_is_sound_link, fight.sides)), "an assault")
    for key, declaration in held.items():
        links = [declaration.squad, *(order.target for order in declaration.orders)]
        fits = declaration.id == key and len(declaration.orders) < MAX_VOLLEYS
        require(fits and all(map(_is_sound_link, links)), "a held volley")


def _is_sound_table(table: Tabletop) -> bool:
    try:
        for feature in table.features:
            table.check_fits(feature)
    except Refusal:
        return False
    letters = {feature.letter for feature in table.features}
    return len(letters.intersection(LETTERS)) == len(table.features)


def _stands_on(table: Tabletop, squad: Squad) -> bool:
    if (at := squad.position) is None:
        return not squad.trail
    return (
        len(squad.trail) <= MAX_LEGS + 1
        and all(map(table.holds, (at.point, *squad.trail)))
        and at.elevation >= table.ground(at.point)
    )


def _is_sound_link(link: SquadLink) -> bool:
    paper = link.paper
    return paper is None or (paper.paper and paper.position is None and _is_sound(paper))


def _is_sound(squad: Squad) -> bool:
    return (
        bool(fold(squad.name))
        and 1 <= len(squad.models) + len(squad.fallen) <= MAX_MODELS
        and all(loss.count > 0 for loss in squad.fresh_losses)
        and sum(loss.count for loss in squad.fresh_losses) <= len(squad.fallen)
        and 0 <= squad.markers <= MAX_MARKERS
        and squad.hits >= 0
        and 0 <= squad.throwers <= MAX_MODELS
        and squad.moved in (None, *standard_ruleset().moves)
    )
