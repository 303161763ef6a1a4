"""A game's end, and clearing its table."""

from collections.abc import Collection

from rules.audience import EVERYONE, is_personal
from rules.game import ConsentNeeded, Game, Purpose
from rules.records import KINDS, ONLY, Row
from rules.refusal import Refusal
from rules.rolls.group_rolls import GROUP_ROLLS
from rules.seats import FORMER_SEATS, OPENED, SEATS, STATUS, GameStatus, Opened, computer_of
from rules.system import systems
from rules.teams.readiness import moved_on
from rules.teams.standing_orders import STANDING_ORDERS
from rules.teams.waits import ATTENDED, SILENCES
from rules.victory import BATTLE_RESULT, BattleResult, EndedBy, leader


def end(game: Game, silent: Collection[str] = ()) -> None:
    """End the game with the consent of every team that has not fallen silent."""
    _ask_to_end(game, silent)
    close(game, _as_it_stands(game, EndedBy.AGREEMENT) if game.started else None)


def concede(game: Game) -> None:
    """The actor's team gives up. The game ends, unless two teams are left to play on."""
    team = game.actor.team
    if not game.started or team is None or team not in game.teams:
        raise Refusal("Only a team in a started game can concede", "/game end ends any game")
    confirm(game, f"concede the game for team {team}")
    others = [side for side in game.teams if side != team]
    if len(others) > 1:
        game.status.conceded.append(team)
    elif others:
        close(game, _as_it_stands(game, EndedBy.CONCESSION, others[0]))
    else:  # whatever is still secret is the referee's
        end(game)


def close(game: Game, result: BattleResult | None) -> None:
    """Open the secrets, those of the history too, and return to the set-up.

    A personal secret is opened only if it is the actor's own.
    """
    for kind in KINDS.values():
        for record in game.records.table(kind).values() if kind.undoable else ():
            if game.actor.sees(record.audience) or not is_personal(record.audience):
                record.audience = EVERYONE
    _forget_the_turn(game)
    game.records.table(FORMER_SEATS).clear()
    game.records.table(OPENED)[game.actor.player] = Opened(through=game.version)
    game.records.table(STATUS)[ONLY] = GameStatus(over=True, revealed_through=game.version)
    if result:
        game.records.table(BATTLE_RESULT)[ONLY] = result
        for system in systems():
            system.conclude(game, result)
    else:
        abandon(game)


def abandon(game: Game) -> None:
    for system in systems():
        system.abandon(game)


def _as_it_stands(game: Game, ended_by: EndedBy, winner: str | None = None) -> BattleResult:
    scores = {team: score for system in systems() for team, score in system.scores(game).items()}
    if winner in scores and (won := scores[winner]).objectives and not won.objectives_met:
        # Or a side could deny the other its pay by giving up early.
        scores[winner] = won.model_copy(update={"objectives_met": 1})
    winner = winner or leader(scores)
    return BattleResult(winner=winner, ended_by=ended_by, turn=game.turn, scores=scores)


def _forget_the_turn(game: Game) -> None:
    moved_on(game)
    game.records.table(STANDING_ORDERS).clear()
    game.records.table(SILENCES).clear()
    game.records.table(ATTENDED).clear()
    for team in {*game.computer_teams} - {*game.unmanned_teams}:  # it stood in for this game only
        del game.records.table(SEATS)[computer_of(team)]


def _ask_to_end(game: Game, silent: Collection[str]) -> None:
    """A vacant team is not asked, or a game whose player has gone could never end."""
    what = "end the game, and reveal every secret"
    if game.seated_teams:
        check_seated(game)
    excused = {*silent, *game.status.conceded} - {game.actor.team}
    asked = [team for team in game.seated_teams if team not in excused]
    game.ask_among(asked, what, or_referee=game.has_referee and not excused, purpose=Purpose.END)
    sealed = (roll for roll in game.records.table(GROUP_ROLLS).values() if roll.secret)
    callers = sorted({roll.caller for roll in sealed} - {game.actor.player})
    if callers and not (game.consents_needed or game.actor.sees_all or excused):
        game.consents_needed.append(ConsentNeeded(what=what, players=tuple(callers)))


def play_on(game: Game) -> None:
    """The first move after a game's end begins the next set-up, which has secrets of its own."""
    if game.status.over:
        game.status.over = False
        game.records.table(BATTLE_RESULT).clear()


def restore_stage(game: Game, earlier: Row | None) -> None:
    """For the undo of a reset or an import: the game is as far on as it was before."""
    before = GameStatus.model_validate_json(earlier.body) if earlier else GameStatus()
    now = game.records.table(STATUS).setdefault(ONLY, GameStatus())
    now.started, now.over = before.started, before.over


def clear(game: Game, what: str, about: str = "") -> None:
    """Take everything off the table, once the actor has confirmed. The teams stay."""
    confirm(game, what, about)
    abandon(game)
    for kind in KINDS.values():
        if kind.undoable:
            game.records.table(kind).clear()
    _forget_the_turn(game)
    game.records.table(BATTLE_RESULT).clear()
    kept = game.status
    game.records.table(STATUS)[ONLY] = GameStatus(
        revealed_through=kept.revealed_through, vacant=kept.vacant
    )


def confirm(game: Game, what: str, about: str = "") -> None:
    game.consents_needed.append(ConsentNeeded(what=what, about=about))


def check_playing(game: Game) -> None:
    check_seated(game)
    if game.actor.team in game.status.conceded:
        raise Refusal("Your team has conceded", "wait for the others to finish")


def check_seated(game: Game) -> None:
    if game.teams and not (game.actor.team or game.actor.sees_all):
        raise Refusal("This game has teams, and you are on none", "use /game join first")
