import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.warstrike.roster import stat_line, weapon_profile
from rules.refusal import Refusal
from rules.warstrike.ruleset.model import standard_ruleset
from rules.warstrike.ruleset.statlines import parse_stats, parse_weapon

RULES = standard_ruleset()
GUARD, KNIGHT = (profile.stats for profile in RULES.profiles.values())


@pytest.mark.parametrize(
    "line",
    [
        "BS4 Ar5 Aw18 Str2",
        "str2aw18ar5bs4",
        'bs: 4, AR = 5; Aw 18" / Str 2',
        "Ballistic Skill 4 | Armour 5 | awareness 18 inches | Strength 2.",
        "\uff22\uff33\uff14\u00a0Ar5 Aw18\u201d Str2",
    ],
)
def test_stats_in_any_order_case_and_spacing(line):
    assert parse_stats(line, GUARD) == GUARD.model_copy(
        update={"bs": 4, "ar": 5, "aw": 18, "st": 2}
    )


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("BS4 Luck3", '"luck3" cannot be read'),
        ("BS", "cannot be read"),
        ("BS3.5", "cannot be read"),
        ("BS4 bs5", "both 4 and 5"),
        ("To0", "To cannot be 0; give 1 to 10"),
        ("Ev-1", "Ev cannot be -1"),
    ],
)
def test_bad_stats(line, reason):
    with pytest.raises(Refusal, match=reason):
        parse_stats(line, GUARD)


@pytest.mark.parametrize(
    "line",
    [
        'Rifle Slug 24" RoF2 AP4 FP4 Rapid Fire',
        "fp4 ap4 rapid-fire rof2 24 slug rifle",
        "SLUG, RIFLE, Range: 24in, Rate of Fire 2, AP 4, Str 4, RapidFire",
        "rifle slug r24 rof=2 ap=4 fp=4 (rf)",
    ],
)
def test_a_weapon_in_any_order_case_and_spacing(line):
    assert parse_weapon("Slug rifle", line) == RULES.weapons["Slug rifle"]


@pytest.mark.parametrize("line", ["Thrown", "grenade", "Thrown Grenade range Th"])
def test_thrown_and_grenade_imply_each_other(line):
    assert parse_weapon("Frag grenade", f"{line} RoF2 AP3 FP4") == RULES.weapons["Frag grenade"]


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("Rifle Slug RoF2 AP3", "needs a range and FP"),
        ("Rifle Pistol Slug 12 RoF2 AP3 FP3", "both rifle and pistol"),
        ("Rifle Grenade RoF2 AP3 FP3", "leave out Rifle"),
        ("Thrown 8 RoF2 AP3 FP3", "leave out the range"),
        ("Rifle Slug 12 RoF0 AP3 FP3", "RoF cannot be 0"),
        ("Rifle Slug 0 RoF1 AP3 FP3", "range cannot be 0"),
        ("Rifle Slug 12 RoF2 AP3 FP3 Melta", '"melta" cannot be read'),
    ],
)
def test_bad_weapons(line, reason):
    with pytest.raises(Refusal, match=reason):
        parse_weapon("Gun", line)


def test_what_the_bot_prints_can_be_typed_back():
    assert parse_stats(stat_line(KNIGHT), GUARD) == KNIGHT
    for name, weapon in RULES.weapons.items():
        assert parse_weapon(name, weapon_profile(weapon)) == weapon


WORDS = ["Rifle", "Slug", "Thrown", "RoF", "AP", "FP", "Th", "BS", "2", "24", "-", ".", '"', " "]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=2), max_size=8).map("".join))
def test_any_text_is_read_or_refused(text):
    with contextlib.suppress(Refusal):
        assert parse_stats(text, GUARD).to >= 1
    with contextlib.suppress(Refusal):
        assert parse_weapon("Gun", f"Rifle Slug 24 RoF2 AP2 FP2 {text}").rof == 2
