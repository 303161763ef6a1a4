"""A channel's house rules, in words. Each game registers the words for what they can change."""

from collections.abc import Sequence
from functools import singledispatch
from typing import NamedTuple

from bot.base.markdown import escape
from rules.refusal import Refusal
from rules.system import Differences, HouseRule
from rules.topics import Topic

BESIDE = "Built in → **by house rule**"
_NONE = "none"

Figures = dict[str, str]  # in words, by their labels


class HouseRuleWords(NamedTuple):
    kind: str
    figures: str
    has_topic: bool = False  # its game explains it under its name, house rule or not


@singledispatch
def describe_house_rule(thing: object) -> HouseRuleWords:
    raise NotImplementedError(type(thing).__name__)


def summary_lines(found: Differences) -> list[str]:
    lines = []
    for name, rule in _rules(found):
        words = describe_house_rule(rule.thing)
        lines += [f"{words.kind} **{escape(name)}**: {words.figures}", *_change_lines(rule)]
    return lines or ["They change no figure of the rules in use."]


def with_house_topics(topics: Sequence[Topic], found: Differences) -> list[Topic]:
    """The titles tell a house rule from any other topic that has its name."""
    others, housed = list(topics), []
    for name, rule in _rules(found):
        words = describe_house_rule(rule.thing)
        title = f"{words.kind}, by house rule"
        changed = (BESIDE, *_change_lines(rule)) if rule.changes else ()
        if words.has_topic:
            topic = next(topic for topic in others if topic.name == name)
            others.remove(topic)
            update = {"title": title, "lines": (*topic.lines, *changed)}
            housed.append(topic.model_copy(update=update))
        else:
            housed.append(Topic(name=name, title=title, lines=(words.figures, *changed)))
    return [*housed, *others]


def side_by_side(built_in: Figures, house: Figures) -> list[str]:
    """A short line for each figure, which a phone does not wrap."""
    pairs = (
        (label, built_in.get(label, _NONE), house.get(label, _NONE)) for label in house | built_in
    )
    return [
        f"- {label}: {old}" if old == new else f"- {label}: {old} → **{new}**"
        for label, old, new in pairs
    ]


def refused_as_built_in(refusal: Refusal) -> str:
    return f"By the built-in figures it is refused: {escape(refusal.cause)}."


def _rules(found: Differences) -> list[tuple[str, HouseRule]]:
    return [each for things in found.values() for each in things.items()]


def _change_lines(rule: HouseRule) -> list[str]:
    changes = {escape(" ".join(each.path).replace("_", " ")): each for each in rule.changes}
    return side_by_side(
        {label: _figure(each.built_in) for label, each in changes.items()},
        {label: _figure(each.house) for label, each in changes.items()},
    )


def _figure(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | []:
            return _NONE
        case list():
            return "/".join(map(_figure, value))
        case dict():
            parts = (f"{key.replace('_', ' ')} {_figure(n)}" for key, n in value.items() if n)
            return ", ".join(parts) or _NONE
    return escape(str(value))
