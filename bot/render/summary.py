"""A long report in brief: the gravest news first, in as much detail as there is room for."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from bot.base.markdown import counted, escape, length
from bot.render.report import describe
from rules.report import Caution, Step
from rules.rolls.initiative import InitiativeRolled
from rules.teams.readiness import ReadinessLapsed
from rules.turn.computer_seat import SeatTakenBack

SHORTENED = "*The rest is under Every die.*"


class Topic(StrEnum):
    """The gravest first. Its value heads the one line to which its news may be shortened."""

    LOST = "Out of the game"
    CRIPPLED = "Badly hit"
    HIT = "Hit"
    WARNINGS = "Warnings"
    SHELLS = "Shells and TAG"
    GROUND = "Changes to the ground"
    MOVES = "Moved"
    MINOR = "Lesser news"
    TURN = "The turn"


class News(NamedTuple):
    """One line of a summary."""

    topic: Topic
    line: str
    name: str = ""  # of the piece that it is about, as it was typed


SHARED_TOPICS: Mapping[type[Step], Topic] = {
    Caution: Topic.WARNINGS,
    ReadinessLapsed: Topic.TURN,
    SeatTakenBack: Topic.TURN,
    InitiativeRolled: Topic.TURN,
}


def retold(steps: Iterable[Step], topics: Mapping[type[Step], Topic]) -> Iterator[News]:
    """The steps that are news in their own words."""
    for step in steps:
        if (topic := topics.get(type(step))) and (words := describe(step)):
            yield News(topic, words)


def in_full(news: Iterable[News]) -> list[str]:
    return [each.line for items in _by_topic(news).values() for each in items]


def summary_lines(news: Iterable[News], room: int) -> list[str]:
    """To fit, topics give up their lines for names and then for a count, the least grave first."""
    by_topic = _by_topic(news)
    shown = {topic: [each.line for each in items] for topic, items in by_topic.items()}
    may_shrink = [topic for topic in reversed(by_topic) if topic is not Topic.TURN]
    note = [] if shown else [SHORTENED]

    def lines() -> list[str]:
        return [*(line for each in shown.values() for line in each), *note]

    for by_name in (True, False):
        for topic in may_shrink:
            excess = length("\n".join(lines())) - room
            if excess <= 0:
                return lines()
            now = length("\n".join(shown[topic]))
            line = _roll_call(topic, by_topic[topic], now if by_name else now - excess)
            if length(line) < now:
                shown[topic], note = [line], [SHORTENED]
    return lines()


def _by_topic(news: Iterable[News]) -> dict[Topic, list[News]]:
    every = list(news)
    return {topic: items for topic in Topic if (items := [n for n in every if n.topic is topic])}


def _roll_call(topic: Topic, news: Sequence[News], room: int) -> str:
    """As many names as there is room for, and a count of the rest."""
    names = [escape(name) for name in dict.fromkeys(each.name for each in news) if name]
    rest = sum(not each.name for each in news)
    while names and topic is not Topic.MINOR:
        line = f"**{topic}:** {', '.join(names)}" + (f" and {rest} more" if rest else "")
        if length(line) <= room:
            return line
        names.pop()
        rest += 1
    return f"**{topic}:** {counted(len(news), 'line')}"
