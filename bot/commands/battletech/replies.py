"""The reply to a command that may have hurt something."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from bot.base.reply import Button, Message, Reply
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
    sheets, results = battle_additions(battle)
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
    report, actor = battle.report, battle.game.actor
    data: dict[str, Any] = {
        "impacts": [
            {"needed": step.needed, "hit": step.hit, "hex": str(step.hex) if step.hex else None}
            for step in report.steps(Arrived, actor)
        ]
    }
    data["shots"] = [
        {"weapon": step.weapon, "needed": step.check.needed.value, "hit": step.check.passed}
        for step in report.steps(AttackRolled, actor)
    ]
    if in_the_air := report.steps(Aimed, actor):
        data["lands"] = min(step.lands for step in in_the_air)
    on_paper = report.steps(ToMark, actor)
    data["damage"] = dict(sum((Counter(total.damage) for total in on_paper), Counter[str]()))
    data["internal"] = dict(sum((Counter(total.internal) for total in on_paper), Counter[str]()))
    data["paper"] = {t.unit.name: {"damage": t.damage, "internal": t.internal} for t in on_paper}
    return data
