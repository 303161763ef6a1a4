"""The odds of a volley, in words and as charts."""

from collections.abc import Sequence

from bot.base.markdown import counted, escape
from bot.render.chances import percent
from bot.render.drawing.chart import Chart, Series
from bot.render.house_rules import BESIDE, Figures, side_by_side
from bot.render.report import describe
from bot.render.warstrike.attack import group_line
from bot.render.warstrike.dice import to_hit, to_kill, to_save
from rules.warstrike.shooting.action import VolleyAimed
from rules.warstrike.shooting.odds import ShootingOdds

_WORTH_A_BAR = 0.001
_THRESHOLDS_LISTED = 6


def odds_headline(asked: ShootingOdds) -> str:
    squad, target = asked.engagement.squad, asked.engagement.target
    return (
        f"{escape(squad.name)} attacking {escape(target.name)}: {asked.mean:.2f} kills on average"
    )


def working_lines(asked: ShootingOdds) -> list[str]:
    engagement = asked.engagement
    lines = [describe(VolleyAimed.of(engagement))] if engagement.sight else []
    for group in asked.volley.groups:
        pool = group.pool
        needs = (to_hit(pool.hit), to_save(pool.save), to_kill(pool))
        lines += [group_line(group), *(f"- {need}" for need in needs)]
    if asked.fires < 1:
        lines.append(
            f"The odds include leadership: it fires {percent(asked.fires)} of the time, "
            "most likely with these numbers."
        )
    return lines


def chance_lines(ways: Sequence[ShootingOdds], at_least: int) -> list[str]:
    asked = ways[0]
    thresholds = sorted({at_least, *_useful_thresholds(asked)})
    lines = ["Chance to kill:", *(f"- {_or_more(asked, n)}" for n in thresholds)]
    if len(ways) > 1:
        lines += ["Ways to fire:", *(line for way in ways for line in _way_lines(way, at_least))]
    return lines


def built_in_lines(built_in: ShootingOdds, house: ShootingOdds, at_least: int) -> list[str]:
    def figures(odds: ShootingOdds) -> Figures:
        return {
            "shots": str(sum(group.pool.size for group in odds.volley.groups)),
            "mean kills": f"{odds.mean:.2f}",
            f"{at_least} or more": percent(odds.at_least(at_least)),
        }

    return [BESIDE, *side_by_side(figures(built_in), figures(house))]


def _useful_thresholds(odds: ShootingOdds) -> list[int]:
    """A few numbers of kills, spread over those that are neither sure nor hopeless."""
    open_ended = [n for n in range(1, len(odds.kills)) if 0.01 < odds.at_least(n) < 0.99]
    return open_ended[:: -(-len(open_ended) // _THRESHOLDS_LISTED) or 1]


def _or_more(odds: ShootingOdds, kills: int) -> str:
    return f"{kills} or more: **{percent(odds.at_least(kills))}**"


def _way_lines(way: ShootingOdds, at_least: int) -> list[str]:
    groups = way.volley.groups
    shots = counted(sum(group.pool.size for group in groups), "shot")
    markers = counted(way.engagement.ruleset.rapid_fire_markers, "marker")
    cost = f", costs {markers}" if any(group.rate.rapid for group in groups) else ""
    return [
        f"- {way.way}: mean **{way.mean:.2f}**",
        f"  - {_or_more(way, at_least)} ({shots}{cost})",
    ]


def kills_chart(ways: Sequence[ShootingOdds]) -> Chart:
    likely = [n for way in ways for n, chance in enumerate(way.kills) if chance >= _WORTH_A_BAR]
    shown = range(min(likely), max(1, *likely) + 1)
    series = [
        Series(way.way, [way.kills[n] if n < len(way.kills) else 0 for n in shown]) for way in ways
    ]
    return Chart(_title(ways), "Models killed", [str(n) for n in shown], series)


def range_chart(
    ways: Sequence[ShootingOdds], ranges: Sequence[int], means: Sequence[Sequence[float]]
) -> Chart:
    series = [Series(way.way, values) for way, values in zip(ways, means, strict=True)]
    ticks = [str(distance) for distance in ranges]
    return Chart(
        _title(ways), "Range in inches", ticks, series, "Mean kills", percent=False, lines=True
    )


def _title(ways: Sequence[ShootingOdds]) -> str:
    engagement = ways[0].engagement
    return f"{engagement.squad.name} firing at {engagement.target.name}"
