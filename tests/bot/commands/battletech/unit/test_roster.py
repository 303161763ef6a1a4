import pytest

from rules.battletech.design.catalog import catalog
from rules.battletech.editing.corrections import fields_of
from rules.battletech.state.roster import MAX_UNITS
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy
from tests.support.lines import ATLAS, BATTERY, add, armor_lost, platoon, sheet
from tests.support.table import totals
from tests.support.teams import TEAMS
from tests.support.unit_files import blk, mtf


async def test_the_atlas_sheet(table):
    atlas = await table.play(ATLAS, "/unit show unit:atl slots:true")
    data = atlas.data
    assert (data["kind"], data["tons"], data["hex"]) == ("mech", 100, "0808")
    assert (sum(data["armor"].values()), sum(data["structure"].values())) == (304, 152)
    assert sorted(data["weapons"]) == ["AC/20", "LRM 20", *["Medium Laser"] * 4, "SRM 6"]
    assert data["ammo"] == {"AC/20": 10, "LRM 20": 12, "SRM 6": 15}
    assert atlas.public is None
    assert "CT  47/47   14/14   31/31" in atlas.private.lines


async def test_every_catalog_design_has_a_sheet(table):
    for name, design in catalog().items():
        assert (await table.data(f"/unit add design:{name}"))["kind"] == design.kind
        assert (await table.data("press Record sheet"))["armor"] == design.armor
    assert (await table.data("/unit list"))["units"] == list(catalog())


async def test_importing_says_what_is_not_modeled(table, tmp_path):
    path = tmp_path / "odd unit.mtf"
    path.write_bytes(mtf(armor_type="Wicker", slots={"LT": ["Tea Urn"]}))
    text = await table.text(f"/unit import file:{path} gunnery:2 team:Red")
    assert all(words in text for words in ("joins team Red", "Gunnery 2", "Wicker", "Tea Urn"))
    assert (await sheet(table, "Bulwark"))["unknown"] == ["Tea Urn", "Wicker armor"]


async def test_a_file_that_is_no_unit(table, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy more dice")
    assert "unit file" in await table.refusal(f"/unit import file:{tmp_path / 'notes.txt'}")
    assert "no file" in await table.refusal(f"/unit import file:{tmp_path / 'gone.mtf'}")
    assert (await table.data("/unit list"))["units"] == []


async def test_a_long_design_name_is_cut_to_fit(table, tmp_path):
    (tmp_path / "long.blk").write_bytes(blk(Name="Long " * 15))
    for _ in range(2):
        assert len((await table.data(f"/unit import {tmp_path / 'long.blk'}"))["name"]) <= 60


async def test_names(table):
    await table.play("/unit add Atlas AS7-D", "/unit add atlas as7d")
    assert (await table.data("/unit list"))["units"] == ["Atlas AS7-D", "Atlas AS7-D 2"]
    assert "more than one unit" in await table.refusal("/unit show Atlas")
    assert "already a unit" in await table.refusal("/unit add Locust name:ATLAS AS7-D")


async def test_a_players_text_stays_text(table):
    name = "**@everyone** <@1> `x`"
    added = await table.play(f"/unit add design:Locust name:{name} team:_a_")
    assert added.data["name"] == name
    hit = await table.play(f"/unit damage unit:{name} amount:1")
    for reply in (added, hit, await table.play("/unit list")):
        assert "\\*\\*@\u200beveryone\\*\\* \\<@1> \\`x\\`" in reply.messages[0].text
        assert "@everyone" not in reply.messages[0].text


@pytest.mark.parametrize(("design", "troopers"), [("Foot Platoon", 12), ("Elemental", 6)])
async def test_other_strengths(table, design, troopers):
    assert (await table.data(f"/unit add {design} troopers:{troopers}"))["troopers"] == troopers


async def test_clan_warriors_are_better(table):
    data = await table.data("/unit add Mad Cat")
    assert (data["gunnery"], data["piloting"]) == (3, 4)


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("design:Atlsa AS7-D", "did you mean Atlas AS7-D?"),
        ("design:Locust troopers:3", "not infantry"),
        ("design:Elemental troopers:7", "6 troopers at most"),
        ("design:Locust hex:0101 offboard:2 maps north", "not both"),
        ("design:Locust elevation:1", "cannot fly"),
        ("design:Locust gunnery:9", "from 0 to 8"),
        ("design:Locust facing:up", "north, northeast"),
        ("design:Locust hex:1718", "off the map"),
    ],
)
async def test_bad_deployments(table, options, reason):
    await table.play("/map size columns:16 rows:17")
    assert reason in await table.refusal(f"/unit add {options}")


async def test_the_map_cannot_shrink_from_under_a_unit(table):
    await table.play(ATLAS)
    assert "Atlas in 0808" in await table.refusal("/map size columns:7 rows:17")


def test_the_roster_has_a_limit():
    battle = battle_with()
    for number in range(MAX_UNITS):
        deploy(battle, "Foot Platoon (Rifle)").name = str(number)
    with pytest.raises(Refusal, match="full at 200"):
        deploy(battle, "Foot Platoon (Rifle)")


@pytest.mark.parametrize(
    ("options", "lost"),
    [
        ("amount:7 location:left arm", {"LA": 7}),
        ("amount:7 location:ctr", {"CTR": 7}),
        ("amount:7 location:Centre Torso side:rear", {"CTR": 7}),
        ("amount:12 groups:5 side:left rolled:location=7,4,8", {"LT": 5, "LA": 5, "CT": 2}),
    ],
)
async def test_damage_by_hand(table, options, lost):
    await table.play(ATLAS, f"/unit damage unit:Atlas {options}")
    assert await armor_lost(table) == lost


async def test_damage_by_hand_is_never_doubled(table):
    await table.play(platoon("Rifles", "0808"), "/unit damage Rifles amount:5")
    assert (await sheet(table, "Rifles"))["troopers"] == 23
    assert "no locations" in await table.refusal("/unit damage Rifles amount:5 location:CT")


async def test_repair(table):
    fresh = (await table.play(ATLAS)).data
    await table.play("/unit damage Atlas amount:35 location:LA rolled:critical=8 slot=1")
    await table.play("/unit damage Atlas amount:3 location:HD", "/unit repair Atlas location:LA")
    assert await armor_lost(table) == {"HD": 3}
    assert (await sheet(table, "Atlas"))["criticals"] == []
    await table.play("/unit damage Atlas amount:999 location:RL", "/unit repair Atlas")
    assert await sheet(table, "Atlas") == fresh


async def test_an_edit_triggers_nothing(table):
    edit = await table.play(ATLAS, "/unit edit Atlas hex:0101 heat:30 field:slot RT 11 value:hit")
    atlas = await sheet(table, "Atlas")
    assert (edit.rolls, atlas["hex"], atlas["heat"], atlas["destroyed"]) == ([], "0101", 30, False)
    assert (atlas["criticals"], atlas["ammo"]["AC/20"]) == (["AC/20 ammo"], 5)
    await table.play("/unit edit Atlas field:slot RT 11 value:ok")
    assert (await sheet(table, "Atlas"))["ammo"]["AC/20"] == 10


@pytest.mark.parametrize("design", ["Atlas AS7-D", "Demolisher Heavy Tank", "Stuka STU-K5"])
async def test_every_field_takes_back_the_value_that_it_shows(table, design):
    before = (await table.play(add(design, "Unit", "hex:0808"))).data
    battle = battle_with()
    unit = deploy(battle, design, "0808")
    unit.name = "Unit"
    for name, field in fields_of(battle, unit).items():
        await table.play(f"/unit edit unit:Unit field:{name} value:{field}")
    assert await sheet(table, "Unit") == before


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("", "Say what to change"),
        ("field:wounds", "both field and value"),
        ("field:armor CT value:48", "0 to 47"),
        ("field:armor CT value:-1", "0 to 47"),
        ("field:prone value:maybe", "true or false"),
        ("field:wonds value:1", "did you mean wounds?"),
        ("field:name value:battery", "already a unit"),
        ("elevation:2", "cannot fly"),
    ],
)
async def test_bad_edits(table, options, reason):
    await table.play(ATLAS, BATTERY)
    assert reason in await table.refusal(f"/unit edit unit:Atlas {options}")


async def test_who_cannot_eject(table):
    await table.play(ATLAS, BATTERY, "/unit eject Atlas")
    assert "out of the game" in await table.refusal("/unit eject unit:Atlas")
    assert "no ejection seat" in await table.refusal("/unit eject Battery")


class TestTurn:
    async def test_closing_a_phase_makes_the_rolls_owed_and_starts_a_new_count(self, table):
        await table.play(ATLAS, "/unit damage Atlas amount:20 location:CT")
        assert "owes a piloting roll for 20 damage" in await table.text("/turn show")
        assert totals(await table.play("/turn phase"), "piloting") == [6]
        for _ in range(2):
            closed = await table.play("/unit damage Atlas amount:15 location:RL", "/turn phase")
            assert closed.rolls == []

    async def test_phases_land_shells_and_end_the_turn(self, table):
        await table.play("/artillery fire Sniper hex:0808 range:2 maps", "/turn end")
        closed = [await table.data("/turn phase") for _ in range(6)]
        assert [len(data["impacts"]) for data in closed] == [0, 0, 1, 0, 0, 0]
        assert [data["turn"] for data in closed] == [2, 2, 2, 2, 2, 3]

    async def test_a_warrior_tries_to_wake_from_the_next_turn_on(self, table):
        await table.play(ATLAS, "/unit damage Atlas amount:1 location:HD rolled:consciousness=2")
        assert (await table.play("/turn end")).rolls == []
        await table.play("/turn end rolled:consciousness=2")
        assert (await sheet(table, "Atlas"))["unconscious"]
        await table.play("/turn end rolled:consciousness=3")
        assert not (await sheet(table, "Atlas"))["unconscious"]


async def test_troops_that_are_edited_down_to_nobody_are_wiped_out(table):
    await table.play("/unit add Elemental name:Toad troopers:1")
    await table.play("/unit edit Toad field:structure 1 value:0")
    assert "destroyed already" in await table.refusal("/unit damage Toad amount:3")
    assert "no trooper left" in await table.refusal("/unit edit Toad field:destroyed value:false")


async def test_fatal_damage_marked_by_hand_brings_a_warning(table):
    await table.play("/unit add Atlas AS7-D name:Atlas")
    reply = await table.text("/unit edit Atlas field:structure CT value:0")
    assert "fatal (center torso destroyed), and it plays on" in reply


async def test_a_new_rotor_lets_a_vtol_fly_again(table):
    await table.play("/unit add design:Warrior name:Heli hex:0808")
    await table.play("/unit damage Heli amount:5 location:rotor rolled:critical=2")
    assert "immobilized" in await table.refusal("/unit move Heli elevation:2")
    await table.play("/unit repair Heli location:rotor", "/unit move Heli elevation:2")
    assert (await table.data("/unit show Heli"))["elevation"] == 2


async def test_a_game_opens_though_the_map_has_shrunk_from_under_a_hidden_unit(table, tmp_path):
    await table.play(*TEAMS, add("Atlas AS7-D", "Lurker", "hex:3030 hidden:true"))
    await table.play("as bob", "/map size columns:16 rows:17", "as ada")
    (file,) = (await table.play("/game export")).private.files
    (tmp_path / file.name).write_bytes(file.content)
    await table.play("in other", f"/game import {tmp_path / file.name}")
    assert (await sheet(table, "Lurker"))["hex"] == "3030"
