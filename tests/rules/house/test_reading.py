import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import data
from rules.battletech.ruleset.editions import ruleset_for, ruleset_of
from rules.battletech.ruleset.payloads import Blast, Cluster, Mines
from rules.house.adoption import adopt, read_house_rules
from rules.house.differences import differences
from rules.refusal import Refusal
from rules.settings import change_setting
from rules.warstrike.state import armory
from tests.support.warstrike import Field

EXAMPLE = data.text("house-rules.toml")
SLAG = '[slag]\neffect = "blast"\n'
DART = '[dart]\neffect = "penetrator"\nguns.Sniper.internal = 3\n[dart.figures.results]\n'
ZAP = "[weapons.Zap]\ndamage = 5\n"


def housed(content, edition="master-rules"):
    game = Field().game
    change_setting(game, "edition", edition)
    adopt(game, read_house_rules(content if isinstance(content, bytes) else content.encode()))
    return game


def test_the_built_in_rounds_are_a_house_rules_file():
    """Under other names, so that nothing comes from the rounds that they would alter."""
    text, usual = data.text("battletech/rounds.toml"), ruleset_for({})
    assert differences(housed(text))["rounds"] == {}
    rules = ruleset_of(housed(text.replace("\n[", "\n[new-")))
    for name, round_ in usual.rounds.items():
        assert rules.rounds[f"new-{name}"].payloads == round_.payloads


def test_the_example_adds_one_of_everything():
    game = housed(EXAMPLE)
    rules, warstrike = ruleset_of(game), armory.ruleset_of(game)
    assert rules.payloads("Siege Mortar")["thermobaric"] == Blast(damage=(15, 15, 5))
    assert rules.payloads("Clan Arrow IV")["cbu"] == Cluster(radius=1, infantry_dice=6, damage=6)
    assert (rules.weapons["AC/5"].damage, rules.weapons["AC/5"].minimum) == (7, 3)
    assert (rules.weapons["Swarm Rack"].family, rules.weapons["Swarm Rack"].rack) == ("lrm", 12)
    raider = warstrike.profiles["Raider"]
    assert (raider.models, raider.weapon, raider.stats.bs, raider.stats.aw) == (
        12,
        "Scrap gun",
        2,
        12,
    )
    assert warstrike.default_profile.name == "Guard"
    assert "thermobaric" not in ruleset_for({}).rounds


def test_an_altered_round_keeps_what_the_file_leaves_out():
    rules = ruleset_of(housed("[CBU]\nfigures.damage = 3\nguns.sniper.damage = 9"))
    assert rules.payloads("Long Tom")["cbu"] == Cluster(radius=1, infantry_dice=8, damage=3)
    assert rules.payloads("Sniper")["cbu"] == Cluster(radius=1, infantry_dice=4, damage=9)
    assert rules.rounds["cbu"].title == "CBU"


def test_a_new_effect_starts_a_round_afresh():
    rules = ruleset_of(housed('[cbu]\neffect = "mines"\nguns.Sniper.strength = 7'))
    assert rules.rounds["cbu"].payloads == {"Sniper": Mines(strength=7)}


def test_house_rules_go_over_the_edition():
    rules = ruleset_of(housed("[standard]\nguns.Sniper.damage = [9]", "total-warfare"))
    assert rules.payloads("Sniper")["standard"].damage == (9,)
    assert rules.payloads("Long Tom")["standard"].damage == (25, 15, 5)


def test_a_file_must_hold_under_either_edition():
    with pytest.raises(Refusal, match=r"must suit master-rules too.*unguided\.effect is missing"):
        housed("unguided.figures.damage = [6]", "total-warfare")


def test_a_ruleset_is_built_once_for_a_file():
    assert ruleset_of(housed(EXAMPLE)) is ruleset_of(housed(EXAMPLE))


@pytest.mark.parametrize(
    "content",
    [
        EXAMPLE.encode("utf-8-sig"),
        EXAMPLE.encode("utf-16"),
        EXAMPLE.encode("utf-16-be"),
        f"# Règles\n{EXAMPLE}".encode("cp1252"),
        EXAMPLE.replace("\n", "\r\n") + "\x1a",
        EXAMPLE.replace("\n", "\r"),
        EXAMPLE.replace(" = ", "\u00a0= \u200b"),
        EXAMPLE.replace('"Long Tom"', "\u201cLong Tom\u201d"),
        EXAMPLE.replace("infantry_dice", "Infantry-Dice").replace('"blast"', '"Blast"'),
        EXAMPLE.replace("critical_rolls", "Critical-Rolls"),
        EXAMPLE.replace("[cbu]", "[rounds.cbu]"),
        f"```toml\n{EXAMPLE}```",
        EXAMPLE.replace("range = 3", 'range = "3"').replace("[8, 8, 3]", '[8.0, "8", 3]'),
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(content):
    assert differences(housed(content)) == differences(housed(EXAMPLE))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "holds no rules"),
        ("[slag", "not valid TOML"),
        ("a = " + "[\n" * 5000, "nests too deeply"),
        ("a." * 600 + "a = 1", "Line 1 of that file is over 1,000"),
        ("#\n" * 25_000, "under 50,000 characters"),
        ("slag = 3", "slag cannot be 3; give a table"),
        ("[slag]", "slag.effect is missing; give blast, homing"),
        ('[slag]\neffect = "blst"', 'slag.effect cannot be "blst"; did you mean blast?'),
        (SLAG, "slag.guns is missing"),
        (SLAG + "guns.Snipper = {}", "slag.guns.Snipper is unknown; did you mean Sniper?"),
        (SLAG + 'guns."Long Tom" = {}', 'slag.guns."Long Tom".damage is missing'),
        (SLAG + "guns.Sniper.damage = 5", "damage cannot be 5; give a list"),
        (SLAG + "guns.Sniper.damage = []", "give a list of 1 or more"),
        (SLAG + "guns.Sniper.damage = [1, 1, 1, 1, 1]", "give a list of 4 or fewer"),
        (SLAG + "guns.Sniper.damage = [101]", "cannot be 101; give 100 or less"),
        (SLAG + 'guns."Clan Arrow IV".damage = [1]', "shares the rounds of Arrow IV"),
        ("cbu.figures.radius = -1", "cbu.figures.radius cannot be -1; give 0 or more"),
        ("cbu.figures.radius = true", "cannot be true; give a whole number"),
        ("cbu.figures.radius = 1.5", "cannot be 1.5; give a whole number"),
        ("cbu.figures.radius = nan", "give a whole number"),
        ("cbu.figures.radius = 2013-01-26", "give a whole number"),
        ("cbu.figures.heat = 1", "use radius, infantry_dice or damage"),
        ('cbu.title = "{0} **@everyone**"', "cbu.title cannot be called"),
        ('["a, b"]', "start with a letter"),
        ("[any]", "a word that commands use"),
        ("[cbu]\n[CBU]", "CBU is given twice"),
        ("[cbu]\n[rounds.cbu]", "rounds.cbu is given twice"),
        ("".join(f"[r{n}]\n" for n in range(17)), "r16 is one too many; keep to 16"),
        (DART + "13 = {}", "rolls from 2 to 12"),
        (DART + "high = {}", "results.high cannot be"),
        (DART + "6.times = 5", "dart.figures.results.6.times cannot be 5; give 4 or less"),
        (DART + "6.time = 1", "did you mean times?"),
        (DART + "6.critical_rolls = 1", "where times is 1 or more"),
        ("guns.Mortar.range = 2", "guns.Mortar has no round"),
        ('guns.Mortar.fires_as = "Sniper"', "guns.Mortar.range is missing"),
        ('guns.Mortar = { range = 2, fires_as = "Mortar" }', "fires_as cannot be"),
        (ZAP, "weapons.Zap.ranges is missing"),
        (ZAP + "ranges = [1, 2]", "ranges is too short"),
        (ZAP + "ranges = [3, 2, 1]", "in that order"),
        (ZAP + 'ranges = [1, 2, 3]\nrack = 40\nfamily = "ultra"', "over 200 damage"),
        ("weapons.Sniper.ranges = [1, 2, 3]", "use heat or gun"),
        ('warstrike.weapons.Zap = "Rifle RoF2"', "at warstrike.weapons.Zap: The weapon needs"),
        ('warstrike.profiles.Ogre.weapon = "Club"', 'Ogre.weapon cannot be "Club"'),
        ('warstrike.profiles.Ogre.stats = "To11"', "Ogre.stats: To cannot be 11"),
        ("warstrike.profiles.Ogre.models = 0", "give 1 or more"),
    ],
    ids=lambda text: text[:24],
)
def test_a_mistake_is_refused_with_its_key_and_what_was_expected(text, words):
    with pytest.raises(Refusal) as refused:
        housed(text)
    assert words in str(refused.value)


LINES = [line for line in EXAMPLE.splitlines() if line and not line.startswith("#")]
VALUES = ["0", "-1", "1e99", "0x" + "f" * 900, '""', "[]", "[[1]]", "{}", "{ a = {} }", "12:00:00"]


@given(st.dictionaries(st.integers(0, len(LINES) - 1), st.sampled_from(VALUES), max_size=2))
def test_any_value_anywhere_is_taken_or_refused_in_one_line(changes):
    lines = [
        f"{line.partition('=')[0]}= {changes[n]}" if n in changes and "=" in line else line
        for n, line in enumerate(LINES)
    ]
    try:
        outcome = str(list(ruleset_of(housed("\n".join(lines))).rounds))
    except Refusal as refusal:
        outcome = str(refusal)
    assert "thermobaric" in outcome or outcome.startswith("In that file")
    assert len(outcome) < 400


def test_the_manuals_examples_make_one_valid_file():
    manual = (Path(__file__).parents[3] / "docs/house-rules.md").read_text(encoding="utf-8")
    found = differences(housed("\n".join(re.findall(r"```toml\n(.*?)```", manual, re.DOTALL))))
    assert list(found["rounds"]) == ["cbu", "flechette"]
    assert set(found["weapons"]) == {"Thumper", "AC/5", "Arc Lance"}
