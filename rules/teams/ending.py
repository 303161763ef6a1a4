"""A game's end, and clearing its table."""

from rules.audience import EVERYONE, is_personal
from rules.game import ConsentNeeded, Game
from rules.records import KINDS, ONLY, Row
from rules.refusal import Refusal
from rules.rolls.group_rolls import GROUP_ROLLS
from rules.seats import FORMER_SEATS, OPENED, STATUS, GameStatus, Opened
from rules.teams.readiness import moved_on


def end(game: Game, version: int) -> None:
    """Open the secrets, those of the history up to `version` too, and return to the set-up.

    A personal secret is opened only if it is the actor's own.
    """
    _ask_to_end(game)
    for kind in KINDS.values():
        for record in game.records.table(kind).values() if kind.undoable else ():
            if game.actor.sees(record.audience) or not is_personal(record.audience):
                record.audience = EVERYONE
    moved_on(game)
    game.records.table(FORMER_SEATS).clear()
    game.records.table(OPENED)[game.actor.player] = Opened(through=version)
    game.records.table(STATUS)[ONLY] = GameStatus(over=True, revealed_through=version)


def _ask_to_end(game: Game) -> None:
    """A vacant team is not asked, or a game whose player has gone could never end."""
    what = "end the game, and reveal every secret"
    if game.seated_teams:
        check_seated(game)
    game.ask_among(game.seated_teams, what, or_referee=game.has_referee)
    sealed = (roll for roll in game.records.table(GROUP_ROLLS).values() if roll.secret)
    callers = sorted({roll.caller for roll in sealed} - {game.actor.player})
    if callers and not (game.consents_needed or game.actor.sees_all):
        game.consents_needed.append(ConsentNeeded(what=what, players=tuple(callers)))


def play_on(game: Game) -> None:
    """The first move after a game's end begins the next set-up, which has secrets of its own."""
    if game.status.over:
        game.status.over = False


def restore_stage(game: Game, earlier: Row | None) -> None:
    """For the undo of a reset or an import: the game is as far on as it was before."""
    before = GameStatus.model_validate_json(earlier.body) if earlier else GameStatus()
    now = game.records.table(STATUS).setdefault(ONLY, GameStatus())
    now.started, now.over = before.started, before.over


def clear(game: Game, what: str) -> None:
    """Take everything off the table, once the actor has confirmed. The teams stay."""
    confirm(game, what)
    for kind in KINDS.values():
        if kind.undoable:
            game.records.table(kind).clear()
    moved_on(game)
    kept = game.status
    game.records.table(STATUS)[ONLY] = GameStatus(
        revealed_through=kept.revealed_through, vacant=kept.vacant
    )


def confirm(game: Game, what: str) -> None:
    game.consents_needed.append(ConsentNeeded(what=what))


def check_seated(game: Game) -> None:
    if game.teams and not (game.actor.team or game.actor.sees_all):
        raise Refusal("This game has teams, and you are on none", "use /game join first")
