"""`/rule`: the rules and our rulings, explained."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.reply import Reply
from bot.commands.shared.replies import private_reply
from bot.core.command import Context, Group
from bot.core.options import Option, Options
from bot.render.house_rules import with_house_topics
from rules.game import Game
from rules.house.differences import differences
from rules.names import exact, find, fold
from rules.system import systems
from rules.topics import Topic

group = Group("rule", "Explain a rule, a round of ammunition or one of our rulings", anywhere=True)


def all_topics(game: Game) -> list[Topic]:
    built_in = [topic for system in systems() for topic in system.topics(game)]
    return with_house_topics(built_in, differences(game))


def _by_name(topics: list[Topic]) -> dict[str, Topic]:
    return {name: topic for topic in topics for name in (topic.name, *topic.aliases)}


def _label(topic: Topic) -> str:
    same = fold(topic.name) == fold(topic.title)
    return topic.title if same else f"{topic.name}: {topic.title}"


def _suggest(game: Game, start: str, _: Mapping[str, Any]) -> list[str]:
    topics = all_topics(game)
    named = [t for t in topics if fold(start) in fold(" ".join([_label(t), *t.aliases]))]
    return list(dict.fromkeys(map(_label, [*named, *_mentioning(start, topics)])))


def _mentioning(words: str, topics: list[Topic]) -> list[Topic]:
    """The topics whose text holds the words, those that say them most often first."""
    counts = {topic: " ".join(topic.lines).casefold().count(words.casefold()) for topic in topics}
    return sorted(filter(counts.get, topics), key=lambda topic: -counts[topic])


class RuleOptions(Options):
    topic: Annotated[
        str, Option("A round, a rule, or a ruling's code such as A4", suggest=_suggest)
    ]


@group.command(lookup=True)
async def rule(context: Context, options: RuleOptions) -> Reply:
    return explain_rule(context.game, options.topic)


def topics_by_name(game: Game) -> dict[str, Topic]:
    return _by_name(all_topics(game))


def explain_rule(game: Game, words: str) -> Reply:
    topics = all_topics(game)
    by_name, typed = _by_name(topics), words.lower().removeprefix("ruling ")
    topic = exact(typed, {_label(topic): topic for topic in topics})
    if topic is None and not any(fold(name).startswith(fold(typed)) for name in by_name):
        topic = next(iter(_mentioning(typed, topics)), None)
    topic = topic or find(typed, by_name, "topic", "type a word or two, and pick a suggestion")
    return private_reply(_label(topic), *topic.lines, data={"topic": topic.name})
