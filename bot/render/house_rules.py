"""A channel's house rules, in words. Each game registers the words for what they can change."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.base.markdown import escape
from rules.system import Differences
from rules.topics import Topic


class HouseRuleWords(NamedTuple):
    kind: str
    figures: str
    has_topic: bool = False  # its game explains it under its name, house rule or not


@singledispatch
def describe_house_rule(thing: object) -> HouseRuleWords:
    raise NotImplementedError(type(thing).__name__)


def summary_lines(found: Differences) -> list[str]:
    lines = [f"{words.kind} **{escape(name)}**: {words.figures}" for name, words in _words(found)]
    return lines or ["They change no figure of the rules in use."]


def with_house_topics(topics: Sequence[Topic], found: Differences) -> list[Topic]:
    """The titles tell a house rule from any other topic that has its name."""
    others, housed = list(topics), []
    for name, words in _words(found):
        title = f"{words.kind}, by house rule"
        if words.has_topic:
            topic = next(topic for topic in others if topic.name == name)
            others.remove(topic)
            housed.append(topic.model_copy(update={"title": title}))
        else:
            housed.append(Topic(name=name, title=title, lines=(words.figures,)))
    return [*housed, *others]


def _words(found: Differences) -> list[tuple[str, HouseRuleWords]]:
    return [
        (name, describe_house_rule(thing))
        for things in found.values()
        for name, thing in things.items()
    ]
