"""What a house rule changes can be seen beside what it was."""

import pytest

from tests.support.table import said

HOUSE = """
cbu.guns."Long Tom".infantry_dice = 10
weapons."AC/20".damage = 30
weapons."Medium Laser".ranges = [4, 8, 12]
weapons."Arc Lance" = { damage = 5, ranges = [4, 8, 12] }
warstrike.weapons."Slug rifle" = 'Rifle Slug 30" RoF4 AP4 FP4'
warstrike.profiles.Guard.stats = "BS5 Ar4"
warstrike.profiles.Raider.weapon = "Slug rifle"

[flechette]
effect = "cluster"
guns."Long Tom" = { radius = 1, infantry_dice = 3, damage = 1 }
"""


@pytest.fixture
def upload(tmp_path):
    (tmp_path / "rules.toml").write_text(HOUSE, encoding="utf-8")
    return f"/game house-rules file:{tmp_path / 'rules.toml'}"


async def test_the_upload_shows_each_old_figure_beside_the_new(table, upload):
    response = await table.play(upload)
    changes = {
        (each["name"], *each["path"]): (each["built_in"], each["house"])
        for each in response.data["changes"]
    }
    assert (
        changes.items()
        >= {
            ("cbu", "Long Tom", "infantry_dice"): (8, 10),
            ("AC/20", "damage"): (20, 30),
            ("Slug rifle", "rof"): (2, 4),
            ("Guard", "stats", "bs"): (3, 5),
        }.items()
    )
    assert {name for name, *_ in changes}.isdisjoint({"Arc Lance", "flechette", "Raider"})
    assert "3/6/9 → 4/8/12" in said(response)
    assert "20 → 30" in await table.text("/rule AC/20")
    assert "8 → 10" in await table.text("/rule cbu")


@pytest.mark.parametrize(
    "odds",
    [
        "/odds artillery gun:Long Tom ammo:cbu target:infantry",
        "/odds attack weapons:AC/20, Medium Laser target:mech range:7",
        "/odds shoot squad:10 Guard target:40 Guard range:18 chart:none",
        "/odds shoot squad:10 Guard BS3 target:40 Guard weapon:Slug rifle range:18 chart:none",
    ],
)
async def test_odds_show_what_they_were_before_the_upload(table, upload, odds):
    before = await table.data(odds)
    response = await table.play(upload, odds)
    built_in = response.data["built_in"]
    assert built_in == {key: before[key] for key in built_in}
    assert response.data["mean"] != built_in["mean"]
    assert said(response).count("→ by house rule") == 1


async def test_a_guns_rounds_are_compared_with_the_built_in_one_of_each_that_changed(table, upload):
    odds = "/odds artillery gun:Long Tom target:infantry compare:true"
    before = (await table.data(odds))["rounds"]
    rounds = (await table.play(upload, odds)).data["rounds"]
    built_in = {name: each["built_in"] for name, each in rounds.items() if "built_in" in each}
    assert built_in == {"cbu": before["cbu"]}


async def test_what_is_new_stays_on_both_sides(table, upload):
    volley = (await table.play(upload, "/odds attack weapons:AC/20, Arc Lance range:1")).data
    assert volley["built_in"]["weapons"][1] == volley["weapons"][1]
    raiders = await table.data("/odds shoot squad:5 Raider target:40 Raider range:9 chart:none")
    assert 0 < raiders["built_in"]["mean"] != raiders["mean"]


@pytest.mark.parametrize(
    "odds",
    [
        "/odds artillery gun:Long Tom",
        "/odds artillery gun:Long Tom ammo:flechette",
        "/odds attack weapons:PPC, Arc Lance range:4",
        "/odds shoot squad:5 Raider target:5 Raider weapon:Laser rifle range:9 chart:none",
    ],
)
async def test_there_is_nothing_to_compare_where_nothing_built_in_changed(table, upload, odds):
    assert "built_in" not in (await table.play(upload, odds)).data


@pytest.mark.parametrize(
    "odds",
    [
        "/odds attack weapons:Medium Laser range:11",
        "/odds shoot squad:5 Raider target:5 Raider range:28 chart:none",
    ],
)
async def test_a_shot_that_only_the_house_rule_allows_says_so(table, upload, odds):
    response = await table.play(upload, odds)
    assert response.data["built_in"] is None
    assert "By the built-in figures" in said(response)
