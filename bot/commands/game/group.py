"""The `/game` group, and the right to take a game apart."""

from bot.core.command import Context, Group
from rules.refusal import Refusal

group = Group("game", "Teams, settings, and the game as a whole", in_game=False)


def has_authority(context: Context) -> bool:
    """The terminal has no permissions, so there a friendly table is anyone's to manage."""
    manages = context.caller.manages
    return context.game.actor.sees_all or (not context.game.teams if manages is None else manages)


def check_authority(context: Context, to: str) -> None:
    if not has_authority(context):
        raise Refusal(f"Only the referee, or someone with Manage Channel, can {to}", "ask them")
