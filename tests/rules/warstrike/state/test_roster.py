from collections import Counter

import pytest

from rules.refusal import Refusal
from rules.warstrike.state.armory import add_weapon
from rules.warstrike.state.roster import build_squad, squad_or_paper

LASER, PLASMA, PISTOL, FRAG = "Laser rifle", "Plasma rifle", "Pistol", "Frag grenade"


@pytest.mark.parametrize(
    ("weapons", "models", "expected"),
    [
        (None, None, {(LASER,): 10}),
        ("pistol", 3, {(PISTOL,): 3}),
        ("3 laser rifles; plasma rifle x2", None, {(LASER,): 3, (PLASMA,): 2}),
        ("2x Plasma rifle", 5, {(PLASMA,): 2, (LASER,): 3}),
        ("Laser rifle, 2 Plasma rifle", None, {(PLASMA, LASER): 2, (LASER,): 8}),
        ("4 Laser rifle, 1 Pistol", None, {(LASER,): 4, (PISTOL,): 1}),
        ("2 Pistol, 2 Plasma rifle", 2, {(PLASMA, PISTOL): 2}),
        ("1 Frag grenade", 3, {(LASER, FRAG): 1, (LASER,): 2}),
    ],
)
def test_weapons_are_dealt_out(field, weapons, models, expected):
    assert (
        Counter(build_squad(field.game, "Line", weapons=weapons, models=models).models) == expected
    )


@pytest.mark.parametrize(
    ("weapons", "reason"),
    [
        ("4 Laser rifle, 2 Plasma rifle", "arm 6 models"),
        ("6 Pistol", "arm 6 models"),
        ("0 Pistol", "give 1 to 200"),
        ("Lazer rifle", "did you mean Laser rifle"),
        ("Laser", "more than one weapon"),
        (",", "lists 0 things"),
    ],
)
def test_bad_loadouts(field, weapons, reason):
    with pytest.raises(Refusal, match=reason):
        build_squad(field.game, "Line", weapons=weapons, models=5)


@pytest.mark.parametrize(
    ("typed", "models", "bs", "armor"),
    [
        ("10 Guard", 10, 3, 2),
        ("3x knights", 3, 4, 5),
        ("Knight", 5, 4, 5),
        ("4 Knight, BS2", 4, 2, 5),
        ("7 ar4 bs5", 7, 5, 4),
    ],
)
def test_paper_squads(field, typed, models, bs, armor):
    field.add("10 Guardians")
    squad = squad_or_paper(field.game, typed)
    assert (squad.paper, len(squad.models)) == (True, models)
    assert (squad.stats.bs, squad.stats.ar) == (bs, armor)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("10 Guard", "10 guard"),
        ("2nd Squad", "2nd"),
        ("300 Spartans", "300 sp"),
        ("Knights", "kni"),
    ],
)
def test_a_roster_name_wins(field, name, typed):
    squad = field.add(name)
    assert squad_or_paper(field.game, typed) is squad


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("2nd Squad", "no squad"), ("10 Orks", "no profile"), ("201 Guard", "give 1 to 200")],
)
def test_unknown_squads(field, typed, reason):
    with pytest.raises(Refusal, match=reason):
        squad_or_paper(field.game, typed)


@pytest.mark.parametrize("name", ["20 mm cannon", "X gun", "X-ray laser", "Mark X 2", "AP2 gun"])
def test_a_weapon_name_is_never_taken_for_a_count_or_a_profile(field, name):
    add_weapon(field.game, name, "Rifle Slug 24 RoF3 AP3 FP3")
    assert build_squad(field.game, "Line", weapons=f"2 {name}").models == [(name,)] * 2
    assert field.group(name).pool.size == field.group(f"1 {name}").pool.size == 3
