"""Who may set a new battle up, and what becomes of the one that is on the table."""

from bot.commands.game.group import has_authority
from bot.core.command import Context
from rules.audience import BYSTANDER
from rules.game import Game
from rules.house.document import ADOPTED
from rules.records import KINDS
from rules.refusal import Refusal
from rules.scenarios.choosing import CHOSEN
from rules.settings import SETTINGS
from rules.teams import ending
from rules.teams.joining import ask_earlier_players
from rules.teams.readiness import board_digest, is_on_the_board
from rules.teams.sides import open_sides

_REPLACE = "replace every unit, map and setting on this table with a new game"


def is_in_use(game: Game) -> bool:
    """Settings, house rules and a scenario alone are no game, and a new one is played by them."""
    kinds = (kind for kind in KINDS.values() if is_on_the_board(kind))
    played = (game.records.table(kind) for kind in kinds if kind not in (SETTINGS, ADOPTED, CHOSEN))
    return game.status.started or any(played)


def hindrance(context: Context) -> Refusal | None:
    """What keeps the caller from setting a new battle up here."""
    game = context.game
    if has_authority(context):
        return None
    if is_in_use(game) and not game.status.over:
        cause = "Only the referee, or someone with Manage Channel, can replace a game in use"
        return Refusal(cause, "ask them, use another channel, or first /game end this one")
    if game.teams and not game.actor.team and (is_in_use(game) or not open_sides(game)):
        return Refusal("This table has teams, and you are on none", "join one first")
    return None


async def make_room(context: Context) -> None:
    """Clear a table that is in use, once that is confirmed for the board as it stands."""
    game = context.game
    if refusal := hindrance(context):
        raise refusal
    if not is_in_use(game):
        ending.play_on(game)
        return
    if not has_authority(context) and len({*game.seated_teams} - {*game.unmanned_teams}) <= 1:
        # No other team has agreed to the end, so it must not be a way round the rights.
        ask_earlier_players(game, _REPLACE, await context.past())
    ending.clear(game, _REPLACE, about=board_digest(game, BYSTANDER))
