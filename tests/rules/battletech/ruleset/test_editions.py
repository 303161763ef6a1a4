"""A further edition, which extends Total Warfare."""

import re

import pytest

import data
from rules.battletech.ruleset.attacks import DividedDamage, ShootsDown
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.topics import topics
from rules.report import SettingApplied
from rules.settings import all_settings
from tests.support.attacks import armed, duel, fire
from tests.support.battle import STANDING_SETTINGS, battle_with, rolls, steps

THIRD = """
name = "Third"
extends = "battletech/total-warfare.toml"

[gunnery]
anti_missile = { kind = "shoots-down" }
against_platoons = { direct = 4 }

[mines]
remove = ["hover_trigger"]
group = 2

[piloting]
hip = 1
"""


@pytest.fixture(autouse=True)
def third_edition(edition, monkeypatch):
    built_in = data.text
    settings = re.sub(
        r'.*"battletech/total-warfare.toml"\n',
        lambda line: line[0] + line[0].replace("total-warfare", "third"),
        built_in("settings.toml").replace('"core-2026"]', '"core-2026", "third"]'),
    )
    files = {"settings.toml": settings, "battletech/third.toml": THIRD}
    monkeypatch.setattr(data, "text", lambda path: files.get(path) or built_in(path))
    monkeypatch.setitem(STANDING_SETTINGS, "edition", "third")
    all_settings.cache_clear()
    yield
    all_settings.cache_clear()


def test_each_figure_is_that_of_the_last_edition_to_give_it():
    rules = battle_with().rules
    assert (rules.piloting.hip, rules.mines.cap, rules.heat.engine_hit) == (1, 30, 5)
    assert rules.gunnery.against_platoons == DividedDamage(
        kind="divided", direct=4, missile=5, cluster=1, pulse=2, mechanized=2
    )


def test_it_removes_a_figure_and_leaves_the_edition_under_it_alone():
    assert battle_with().rules.mines.hover_trigger is None
    assert ruleset_for({"edition": "total-warfare"}).mines.hover_trigger == 12


def test_an_optional_rule_goes_over_it():
    assert battle_with().rules.mines.group == 2
    assert ruleset_for({"edition": "third", "mine-groups": "fives"}).mines.group == 5


def test_it_plays_the_variant_that_it_chose():
    defended = armed("ISAntiMissileSystem", "ISAMS Ammo")
    battle, mech, target = duel(target=defended, rolled="to-hit=12 ams=2")
    fire(battle, mech, target, "SRM 6")
    assert battle.rules.gunnery.anti_missile == ShootsDown(kind="shoots-down")
    assert rolls(battle, "ams") == [2]


def test_each_rule_is_explained_by_its_own_variant():
    def lines(edition):
        return {line for topic in topics(ruleset_for({"edition": edition})) for line in topic.lines}

    third, master_rules, total_warfare = map(lines, ("third", "master-rules", "total-warfare"))
    assert third & (master_rules - total_warfare)
    assert third & (total_warfare - master_rules)


@pytest.mark.parametrize(
    ("figure", "cited"),
    [
        ("piloting.hip", ["third"]),
        ("mines.cap", ["third"]),
        ("mines.hover_trigger", ["third"]),
        ("heat.engine_hit", []),
    ],
)
def test_it_is_cited_for_what_it_and_total_warfare_change(figure, cited):
    battle = battle_with()
    battle.cite(figure)
    assert [step.value for step in steps(battle, SettingApplied)] == cited
