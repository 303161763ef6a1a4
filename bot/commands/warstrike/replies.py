"""What the replies of WarStrike's commands share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from bot.base.controls import Button
from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.shared.replies import Headline, report_reply
from bot.render.teams.requests import team_names
from bot.render.warstrike.attack import rulings_note
from rules.audience import BYSTANDER
from rules.game import Game
from rules.names import MAX_NAME_LENGTH
from rules.report import Step
from rules.teams.pings import to_ping
from rules.warstrike.ground.terrain import Feature, Position, Tabletop
from rules.warstrike.movement import Move
from rules.warstrike.shooting.casualties import teams_with_a_choice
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
    if choosing := teams_with_a_choice(game):
        if not reply.public.working:  # or else its summary has said so
            reply.public.lines.append(choice_line(choosing))
        reply.public.pings.extend(to_ping(game, choosing))
    return reply


def choice_line(teams: Sequence[str]) -> str:
    who = sentence_case(team_names(dict.fromkeys(teams)))
    return f"{who} may choose other casualties, until the squad next acts."


def squad_data(squad: Squad) -> dict[str, Any]:
    return {
        **squad.model_dump(mode="json", include=_ON_THE_CARD),
        "models": len(squad.models),
        "weapons": dict(Counter(name for model in squad.models for name in model)),
        **(position_data(squad.position) if squad.position else {}),
    }


def position_data(position: Position) -> dict[str, Any]:
    return {"at": list(position.point), "elevation": position.elevation}


def move_data(move: Move) -> dict[str, Any]:
    costs = {"cost": move.route.cost, "allowance": move.allowance, "legal": not move.is_too_far}
    return {**position_data(move.route.end), "action": move.action, **costs}


def feature_data(feature: Feature) -> dict[str, Any]:
    return {"name": feature.name, **feature.model_dump(mode="json", exclude={"letter"})}


def tabletop_data(table: Tabletop) -> dict[str, Any]:
    terrain = [feature_data(feature) for feature in table.features]
    return {"width": table.width, "depth": table.depth, "terrain": terrain}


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


def show_button() -> Button:
    return Button(label="Show tabletop", command="tabletop show")


def label_for(squad: Squad, choice: str) -> str:
    """Says whose button it is. A paper squad's long name must not push the choice out of sight."""
    return f"{squad.name[:MAX_NAME_LENGTH]}: {choice}"
