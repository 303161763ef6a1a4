import re

from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.rulings import Ruling
from rules.warstrike.ruleset.topics import topics


def texts(ruleset):
    return {topic.name: "\n".join(topic.lines) for topic in topics(ruleset)}


def test_every_ruling_is_explained_and_every_code_that_is_cited_exists():
    explained = texts(standard_ruleset())
    assert {name for name in explained if re.fullmatch(r"W\d+", name)} == set(Ruling)
    assert set(re.findall(r"\bW\d+", " ".join(explained.values()))) <= set(Ruling)


def test_the_figures_are_the_rulesets():
    changed = standard_ruleset().model_copy(update={"hits_per_marker": 4})
    assert "Every 4 hits" in texts(changed)["suppression"]
    assert "+1 Ev, −2 AP and −2 FP" in texts(changed)["plasma"]
