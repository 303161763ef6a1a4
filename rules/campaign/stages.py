"""A game's beginning and its end."""

from rules.audience import EVERYONE
from rules.campaign.readiness import moved_on
from rules.game import Game, Petition
from rules.records import KINDS
from rules.refusal import Refusal
from rules.seats import CAMPAIGN, Campaign


def agree_to_start(game: Game) -> list[str]:
    """Give the actor's word, or the referee's for all. Returns the teams still to give theirs."""
    if game.started:
        raise Refusal("The game has started already; /game end ends it.")
    if not game.teams:
        raise Refusal("A game needs teams before it can start; use /game join.")
    check_seated(game)
    campaign = game.records.table(CAMPAIGN).setdefault("", Campaign())
    agreed = {*campaign.agreed, game.actor.team}
    waiting = [] if game.actor.sees_all else [team for team in game.teams if team not in agreed]
    campaign.started, campaign.over = not waiting, False
    campaign.agreed = [team for team in game.teams if team in agreed] if waiting else []
    return waiting


def end(game: Game, version: int) -> None:
    """Open every secret, those of the history up to `version` too, and return to the set-up."""
    check_seated(game)
    game.ask("end the game, and reveal every secret")
    for kind in KINDS.values():
        if kind.undoable:
            for record in game.records.table(kind).values():
                record.audience = EVERYONE
    moved_on(game)
    game.records.table(CAMPAIGN)[""] = Campaign(over=True, revealed_through=version)


def clear(game: Game, what: str) -> None:
    """Take everything off the table, once the actor has confirmed. The teams stay."""
    confirm(game, what)
    for kind in KINDS.values():
        if kind.undoable:
            game.records.table(kind).clear()
    moved_on(game)
    game.records.table(CAMPAIGN)[""] = Campaign(revealed_through=game.campaign.revealed_through)


def confirm(game: Game, what: str) -> None:
    game.petitions.append(Petition(what=what))


def check_seated(game: Game) -> None:
    if game.teams and not (game.actor.team or game.actor.sees_all):
        raise Refusal("This game has teams, and you are on none; use /game join first.")
