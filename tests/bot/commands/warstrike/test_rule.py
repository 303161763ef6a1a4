from collections import Counter

from rules.battletech.ruleset.topics import topics as battletech_topics
from rules.battletech.state.battle import Battle
from rules.names import fold
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.topics import topics
from tests.support.warstrike import Field


def test_no_topic_shares_a_name_with_another_of_either_game():
    both = [*topics(standard_ruleset()), *battletech_topics(Battle(Field().game).rules)]
    names = Counter(fold(name) for topic in both for name in {topic.name, *topic.aliases})
    assert [name for name, count in names.items() if count > 1] == []


async def test_the_letters_of_a_profile_are_explained(table):
    for word in ("Mv", "Aw", "Ev", "Ar", "To", "Ld", "Nv", "BS", "Th", "WS", "Str"):
        assert await table.data(f"/rule {word}") == {"topic": "stats"}
    for word in ("RoF", "AP", "FP", "weapon types"):
        assert await table.data(f"/rule {word}") == {"topic": "weapon-profiles"}
