"""The reply to a command that may have hurt something."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.base.controls import Button
from bot.base.reply import Message, Reply
from bot.commands.shared.games import Additions
from bot.commands.shared.replies import Headline, report_reply
from rules.audience import EVERYONE
from rules.battletech.artillery.steps import Aimed, Arrived
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.orders import AttackRolled
from rules.battletech.turn.summary import ToMark, conclude
from rules.battletech.units import Unit

_MOST_SHEETS = 3


def battle_reply(
    battle: Battle,
    headline: Headline | str,
    buttons: Sequence[Button] = (),
    *,
    private_buttons: Sequence[Button] = (),
    data: dict[str, Any] | None = None,
) -> Reply:
    sheets, results, _ = battle_additions(battle)
    return report_reply(
        battle.game,
        headline,
        [*buttons, *sheets],
        private_buttons=private_buttons,
        data={**results, **(data or {})},
    )


def battle_additions(battle: Battle) -> Additions:
    """Close the report, and offer the sheets of the damaged units and the results as data."""
    damaged = conclude(battle)
    sheets = [sheet_button(unit, named=len(damaged) > 1) for unit in damaged[:_MOST_SHEETS]]
    return Additions(sheets, _results(battle))


def sheet_button(unit: Unit, *, named: bool = False) -> Button:
    label = f"{unit.name} sheet" if named else "Record sheet"
    return Button(label=label, command="unit show", options={"unit": unit.name})


def unit_reply(unit: Unit, message: Message, data: dict[str, Any] | None = None) -> Reply:
    """News of one unit: for the channel or, if it is hidden, for the caller alone."""
    if unit.audience == EVERYONE:
        return Reply(public=message, data=data or {})
    return Reply(private=message, data=data or {})


def _results(battle: Battle) -> dict[str, Any]:
    data: dict[str, Any] = {"impacts": [], "shots": [], "damage": {}, "internal": {}, "paper": {}}
    for step, _, _ in battle.report.seen_by(battle.game.actor):
        match step:
            case Arrived(needed=needed, hit=hit, hex=hex_):
                data["impacts"].append({"needed": needed, "hit": hit, "hex": hex_ and str(hex_)})
            case AttackRolled(weapon=weapon, check=check):
                shot = {"weapon": weapon, "needed": check.needed.value, "hit": check.passed}
                data["shots"].append(shot)
            case Aimed(lands=lands):
                data["lands"] = min(lands, data.get("lands", lands))
            case ToMark(unit=unit, damage=damage, internal=internal):
                marks = data["paper"][unit.name] = {"damage": damage, "internal": internal}
                for kind, points in marks.items():
                    data[kind] = dict(Counter(data[kind]) + Counter(points))
    return data
