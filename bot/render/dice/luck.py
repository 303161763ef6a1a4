"""What `/luck` says and draws."""

from collections import Counter
from collections.abc import Mapping

from bot.base.markdown import counted, mention
from bot.render.chances import decimal
from bot.render.drawing.chart import Chart, Series
from rules.rolls.luck import Luck

_MOST_BARS = 20
_MOST_PLAYERS = 12
_VERDICTS = (
    (0.025, "very low"),
    (0.15, "a little low"),
    (0.85, "as usual"),
    (0.975, "a little high"),
    (1, "very high"),
)


def luck_headline(luck: Luck, player: str | None) -> str:
    whose = f"{mention(player)}'s" if player else "This channel's"
    if luck.percentile is None:
        return f"{whose} d{luck.sides}s are too few to judge"
    verdict = next(words for limit, words in _VERDICTS if luck.percentile <= limit)
    return f"{whose} d{luck.sides}s have run {verdict}"


def luck_lines(luck: Luck, pairs: Counter[int], by_player: Mapping[str, Luck]) -> list[str]:
    lines = [f"{_mean(luck)}, where fair dice give {decimal(luck.fair_mean)}{_standing(luck)}"]
    if luck.as_uneven is not None:
        lines.append(f"Fair dice favor some faces this much in {_share(luck.as_uneven)} of runs")
    if luck.sides == 6 and pairs:
        lines.append(
            f"In {counted(pairs.total(), 'roll')} of 2d6, 2 came up {counted(pairs[2], 'time')} "
            f"and 12 came up {counted(pairs[12], 'time')}; "
            f"fair dice give {decimal(pairs.total() / 36)} of each"
        )
    if len(by_player) > 1:
        busiest = sorted(by_player.items(), key=lambda item: -item[1].dice)[:_MOST_PLAYERS]
        luckiest = sorted(busiest, key=lambda item: -item[1].mean)
        lines += [f"- {mention(name)}: {_mean(own)}{_standing(own)}" for name, own in luckiest]
    return [*lines, "*Entered dice and secret rolls are left out.*"]


def luck_chart(luck: Luck) -> Chart:
    width = -(-luck.sides // _MOST_BARS)
    bands = [luck.counts[start : start + width] for start in range(0, luck.sides, width)]
    return Chart(
        title=f"{luck.dice:,} d{luck.sides} beside fair dice",
        x_label="Face" if width == 1 else f"Face, in steps of {width}",
        ticks=[str(start) for start in range(1, luck.sides + 1, width)],
        series=[
            Series("Rolled", [sum(band) / luck.dice for band in bands]),
            Series("Fair", [len(band) / luck.sides for band in bands]),
        ],
    )


def _mean(luck: Luck) -> str:
    return f"{counted(luck.dice, 'die', 'dice')} with a mean of **{decimal(luck.mean)}**"


def _standing(luck: Luck) -> str:
    return (
        "" if luck.percentile is None else f"; higher than {_share(luck.percentile)} of fair runs"
    )


def _share(share: float) -> str:
    """In whole percents, which is as far as the approximations behind it hold."""
    return "under 1%" if share < 0.01 else "over 99%" if share > 0.99 else f"{share:.0%}"
