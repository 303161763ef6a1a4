"""A gun's rounds side by side, in words."""

from bot.base.markdown import counted, escape
from bot.render.chances import decimal, percent
from rules.battletech.artillery.comparison import Comparison
from rules.battletech.artillery.odds import ShellOdds
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.payloads import Mines


def comparison_headline(comparison: Comparison) -> str:
    return escape(f"{comparison.gun} rounds against {comparison.target}")


def comparison_lines(comparison: Comparison) -> list[str]:
    ton = comparison.shots_per_ton
    load = f" A ton is {counted(ton, 'shot')}." if ton else ""
    lines = []
    for name, forecast in comparison.forecasts.items():
        lines += _worth(name, forecast, ton)
        if usual := comparison.built_in.get(name):
            lines += _worth(f"{name}, as built in", usual, ton)
    return [
        *lines,
        *(f"**{escape(name)}:** {escape(str(why))}" for name, why in comparison.refused.items()),
        f"Averages count the misses too.{load}",
    ]


def _worth(name: str, forecast: ShellOdds, shots_per_ton: int | None) -> list[str]:
    flight, risk = forecast.flights[0], forecast.risks[0]
    needs = f" ({flight.needed.value}+)" if flight.needed else ""
    parts = []
    if mean := risk.damage.mean:
        what = "troopers" if risk.kind is Kind.INFANTRY else "damage"
        ton = f", {decimal(mean * shots_per_ton)} a ton" if shots_per_ton else ""
        parts.append(f"**{decimal(mean)}** {what} a shot{ton}")
    if risk.critical:
        parts.append(f"critical {percent(risk.critical)}")
    if risk.burning:
        parts.append(f"sets it on fire {percent(risk.burning)}")
    if isinstance(payload := flight.shell.payload, Mines):
        parts.append(f"lays a {payload.strength}-point field")
    heading = f"**{escape(name)}:** hits {percent(flight.chance)}{needs}"
    return [heading, *(f"- {part}" for part in parts or ["does it no harm"])]
