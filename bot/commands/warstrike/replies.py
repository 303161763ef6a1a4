"""What the replies of WarStrike's commands share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from bot.base.reply import Button, Reply
from bot.commands.shared.replies import Headline, report_reply
from bot.render.warstrike.attack import rulings_note
from rules.audience import BYSTANDER
from rules.game import Game
from rules.names import MAX_NAME_LENGTH
from rules.report import Step
from rules.warstrike.shooting.weapon_groups import WeaponGroup
from rules.warstrike.state.squads import Squad

# Scripts rely on these keys, so the bot's own bookkeeping is not among them.
_ON_THE_CARD = {
    *("name", "team", "profile", "stats", "stabilized", "leader", "markers", "hits"),
    *("visibility", "cover", "gone_to_ground", "action", "acted", "fell_back"),
}


def squad_reply(
    game: Game,
    headline: Headline | str,
    buttons: Sequence[Button] = (),
    *,
    lines: Sequence[str] = (),
    closing: Sequence[str] = (),
    data: dict[str, Any] | None = None,
) -> Reply:
    """Tell the report between some lines, with the rulings that it rests on."""
    reply = report_reply(game, headline, buttons, data=data)
    assert reply.public
    reply.public.lines[:0] = lines
    reply.public.lines.extend([*rulings_note(game.report.steps(Step, BYSTANDER)), *closing])
    return reply


def squad_data(squad: Squad) -> dict[str, Any]:
    return {
        **squad.model_dump(mode="json", include=_ON_THE_CARD),
        "models": len(squad.models),
        "weapons": dict(Counter(name for model in squad.models for name in model)),
    }


def groups_data(groups: Iterable[WeaponGroup]) -> list[dict[str, Any]]:
    return [
        {
            "weapon": group.weapon.name,
            "models": group.models,
            "shots": group.pool.size,
            "hit": group.pool.hit.needed,
            "save": group.pool.save.needed,
            "ap": group.pool.save.opposing.value,
            "fp": group.pool.firepower.value,
            "kill_dice": group.pool.toughness.value,
            "distance": group.measured.distance,
            "long": group.measured.long,
        }
        for group in groups
    ]


def label_for(squad: Squad, choice: str) -> str:
    """Says whose button it is. A paper squad's long name must not push the choice out of sight."""
    return f"{squad.name[:MAX_NAME_LENGTH]}: {choice}"
