import json
import re

import pytest

import data
from tests.support.editions import master_rules
from tests.support.table import said
from tests.support.teams import START, TEAMS
from tests.support.unit_files import mtf

EXAMPLE = data.text("house-rules.toml")
OTHER = "guns.Sniper.range = 2"


@pytest.fixture
def upload(tmp_path):
    def line(text, command="game house-rules"):
        path = tmp_path / "rules.toml"
        path.write_text(text, encoding="utf-8")
        return f"/{command} file:{path}"

    return line


async def test_with_no_file_it_hands_out_the_example_and_the_rules_in_force(table, upload):
    (example,) = (await table.play("/game house-rules")).private.files
    shown = await table.play(upload(example.content.decode()), "/game house-rules")
    assert shown.public is None
    assert "Round thermobaric: Long Tom 15 / 15 / 5" in said(shown)
    assert [file.content.decode() for file in shown.private.files] == [EXAMPLE, EXAMPLE]


async def test_a_refused_file_leaves_the_old_rules(table, upload):
    await table.play(upload(EXAMPLE))
    assert "give 50 or less" in await table.refusal(upload("guns.Sniper.range = 51"))
    assert (await table.data("/game house-rules"))["guns"] == ["Siege Mortar"]


async def test_they_can_be_removed_and_that_undone(table, upload):
    assert "has no house rules" in await table.refusal("/game house-rules remove:true")
    await table.play(upload(EXAMPLE), "/game house-rules remove:true")
    assert "no round" in await table.refusal("/artillery fire gun:Sniper ammo:sabot")
    shot = "/artillery fire gun:Sniper ammo:sabot rolled:to-hit=9 location=7 apfs=8 critical=2"
    hit = (await table.play("/undo", shot)).data
    assert (hit["damage"], hit["internal"]) == ({"CT": 5}, {"CT": 3})


async def test_they_belong_to_one_channel(table, upload):
    await table.play(upload(EXAMPLE), "in elsewhere")
    assert "no round" in await table.refusal("/artillery fire gun:Sniper ammo:sabot")


async def test_a_shell_lands_by_the_rules_that_it_was_fired_under(table, upload):
    await table.play(
        upload(EXAMPLE),
        "/unit add design:Atlas AS7-D name:Atlas hex:0808",
        "/artillery fire gun:Long Tom ammo:thermobaric hex:0806 range:2 maps",
        "/game house-rules remove:true",
        "/turn end",
    )
    before = (await table.data("/unit show Atlas"))["armor"]
    await table.play("/artillery land rolled:to-hit=12 location=7")
    assert (await table.data("/unit show Atlas"))["armor"] == before | {"CT": before["CT"] - 5}


async def test_a_bin_whose_round_is_dropped_can_be_fired_again(table, upload):
    await table.play(upload(EXAMPLE), "/unit add design:Mobile Long Tom name:Tom")
    await table.play("/unit load unit:Tom ammo:thermobaric")
    assert "no standard rounds" in await table.refusal("/artillery fire gun:Tom")
    assert "Tom shell" in await table.text(upload(OTHER), "/artillery fire gun:Tom")


async def test_unknown_equipment_is_a_weapon_while_the_file_names_it(table, upload, tmp_path):
    (tmp_path / "unit.mtf").write_bytes(mtf(slots={"RT": ["Zapper"] * 2, "LT": ["Medium Laser"]}))
    zapper = '[weapons.Zapper]\nfamily = "rotary"\nheat = 7\ndamage = 9\nranges = [2, 4, 6]'
    await table.play(f"/unit import file:{tmp_path / 'unit.mtf'} name:Zap", upload(zapper))
    attack = "/attack attacker:Zap target:mech range:3 weapons:"
    hit = await table.data(f"{attack}Zapper rolled:to-hit=6 location=7")
    assert (hit["shots"], hit["damage"]) == (
        [{"weapon": "Zapper", "needed": 6, "hit": True}],
        {"CT": 9},
    )
    assert "jam" in await table.text(f"{attack}Zapper shots:2 rolled:to-hit=2")

    await table.play("/game house-rules remove:true", f"{attack}Medium Laser", "/unit show Zap")
    assert "no weapon on Zap" in await table.refusal(f"{attack}Zapper")
    assert "no jammed" in await table.refusal("/attack attacker:Zap unjam:true")


SLUGGER = "[weapons.Slugger]\ndamage = 9\nranges = [2, 4, 6]\nshots_per_ton = 8\nslots = 2"


@pytest.fixture
def slugger_unit(tmp_path):
    slots = {"RT": ["ISSlugger"] * 4, "LT": ["IS Ammo Slugger", "Slugger Ammo - Half"]}
    (tmp_path / "unit.mtf").write_bytes(mtf(slots=slots))
    return f"/unit import file:{tmp_path / 'unit.mtf'} name:Slug"


async def arms(table):
    sheet = await table.data("/unit show Slug")
    return sheet["weapons"], sheet["ammo"], sheet["unknown"]


@pytest.mark.parametrize("order", [1, -1], ids=["file first", "unit first"])
async def test_a_house_weapon_is_on_the_sheet_with_its_ammunition(
    table, upload, slugger_unit, order
):
    await table.play(*[upload(SLUGGER), slugger_unit][::order])
    assert await arms(table) == (["Slugger"] * 2, {"Slugger": 12}, [])
    await table.play("/attack attacker:Slug target:mech range:2 weapons:all")
    assert await arms(table) == (["Slugger"] * 2, {"Slugger": 10}, [])

    await table.play("/game house-rules remove:true")
    assert await arms(table) == ([], {}, ["Slugger ammo", "Slugger"])
    await table.play(upload(SLUGGER))
    assert await arms(table) == (["Slugger"] * 2, {"Slugger": 10}, [])


async def test_a_house_weapons_bin_explodes(table, upload, slugger_unit):
    await table.play(upload(SLUGGER), slugger_unit)
    dice = "rolled:to-hit=9 location=8 apfs=8 critical=8 slot=1"
    text = await table.text(f"/artillery fire gun:Thumper ammo:apfs target:Slug {dice}")
    assert "for 72" in text


@pytest.mark.parametrize(
    ("export", "into", "expected"),
    [
        ("/game export", "game import", (["Slugger"] * 2, {"Slugger": 11}, [])),
        ("/unit export format:roster", "unit import", ([], {}, ["Slugger ammo", "Slugger"])),
    ],
)
async def test_a_house_weapon_travels_only_with_its_rule(
    table, upload, slugger_unit, tmp_path, export, into, expected
):
    shot = "/attack attacker:Slug target:mech range:2 weapons:Slugger"
    (file,) = (await table.play(upload(SLUGGER), slugger_unit, shot, export)).private.files
    (tmp_path / file.name).write_bytes(file.content)
    await table.play("in elsewhere", f"/{into} file:{tmp_path / file.name}")
    assert await arms(table) == expected


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("/attack weapons:AC/5, Medium Laser", "AC/5"),
        ("/attack weapons:AC/10", None),
        ("/odds attack weapons:Swarm Rack", "Swarm Rack"),
        ("/artillery fire gun:Sniper ammo:sabot", "sabot"),
        ("/artillery fire gun:Siege Mortar", "Siege Mortar"),
        ("/artillery fire gun:Arrow IV ammo:cbu", "cbu"),
        ("/artillery fire gun:Sniper ammo:cbu", None),
        ("/odds artillery gun:Sniper ammo:thermobaric", "thermobaric"),
        ("/shoot squad:Raider target:Guard range:6", "Scrap gun"),
        ("/shoot squad:Guard target:Raider range:6", None),
    ],
)
async def test_a_reply_names_the_house_rules_that_had_a_part(table, upload, line, named):
    text = said(await table.play(upload(EXAMPLE), line))
    assert re.findall(r"House rules: (.*?)\.", text) == ([named] if named else [])


async def test_a_house_round_in_the_air_is_named_to_its_own_side_alone(table, upload):
    shot = "/artillery fire gun:Sniper ammo:thermobaric hex:0808 range:2 maps secret:true"
    fired = await table.play(upload(EXAMPLE), shot)
    assert "House rules: thermobaric" in fired.private.text
    assert "thermobaric" not in fired.public.text
    landed = await table.play("/game house-rules remove:true", "/turn end", "/artillery land")
    assert "House rules: thermobaric" in landed.public.text


async def test_a_roster_gun_can_be_refitted(table, upload):
    refit = f'{EXAMPLE}\n[weapons."Long Tom"]\ngun = "Siege Mortar"'
    await table.play(upload(refit), "/unit add design:Mobile Long Tom name:Tom")
    assert "reaches 3 maps" in await table.refusal("/artillery fire gun:Tom range:4 maps")


async def test_a_weapon_that_a_squad_carries_cannot_be_dropped_but_its_profile_can(table, upload):
    await table.play(upload(EXAMPLE), "/squad add name:Mob profile:Raider")
    for line in (upload(OTHER), "/game house-rules remove:true"):
        assert "Mob carries Scrap gun" in await table.refusal(line)
    assert "house rule, which stays" in await table.refusal("/weapon remove Scrap gun")
    await table.play("/squad edit Mob weapons:Pistol", upload(OTHER))
    sheet = await table.text("/squad edit Mob weapons:2 Plasma rifle", "/squad show Mob")
    assert "10 Laser rifle" in sheet
    assert "BS2" in sheet


async def test_a_weapon_from_weapon_add_stays_on_top(table, upload):
    await table.play('/weapon add name:Torch profile:Pistol Slug 6" RoF1 AP1 FP1')
    assert "Torch keeps its figures" in await table.text(upload(EXAMPLE))
    assert "Torch: Pistol" in await table.text("/weapon list")
    assert "Torch: Rifle" in await table.text("/weapon remove Torch", "/weapon list")


async def test_rule_explains_them_even_under_the_name_of_another_topic(table, upload):
    await table.play(upload(EXAMPLE.replace("[thermobaric]", "[plasma]")))
    assert "Sniper: 8 / 8 / 3" in await table.text('/rule topic:"plasma: Round, by house rule"')
    assert "long range" in await table.text("/rule plasma")
    assert "8-12 5 damage" in await table.text("/rule sabot")
    assert "12 × 1 damage" in await table.text("/rule Swarm Rack")


async def test_in_a_started_game_the_other_side_reads_the_file_and_approves(table, upload):
    asked = await table.play(*TEAMS, *START, upload(OTHER))
    assert asked.data["pending"]
    assert [file.content.decode() for file in asked.public.files] == [f"{OTHER}\n"]
    assert (await table.data("/game house-rules"))["guns"] == []
    await table.play("as bob", "press Approve")
    assert (await table.data("/game house-rules"))["guns"] == ["Sniper"]
    assert (await table.data("/game house-rules remove:true"))["pending"]


async def test_they_travel_with_an_export_and_are_checked_on_import(table, upload):
    saved = (await table.play(upload(EXAMPLE), "/game export")).private.files[0].content.decode()
    await table.play("in elsewhere")
    tampered = json.loads(saved)
    (document,) = tampered["documents"].values()
    document["text"] = "cbu.figures.radius = 9999"
    assert "radius cannot be 9999" in await table.refusal(
        upload(json.dumps(tampered), "game import")
    )
    await table.play(upload(saved, "game import"))
    assert (await table.data("/game house-rules"))["rounds"] == ["cbu", "thermobaric", "sabot"]


EXTREMES = {
    "blast": ["damage = [0]", "damage = [100, 100, 100, 100]"],
    "homing": ["needs = 2, damage = 0, splash = 0", "needs = 12, damage = 100, splash = 100"],
    "cluster": [
        "radius = 0, infantry_dice = 1, damage = 0",
        "radius = 3, infantry_dice = 20, damage = 100",
    ],
    "incendiary": ["radius = 0, heat = 1, turns = 1", "radius = 3, heat = 30, turns = 10"],
    "penetrator": [
        "internal = 1, results.12 = {}",
        "internal = 50, results.2 = { damage = 100, times = 4, critical_rolls = 4 }",
    ],
    "mines": ["strength = 1", "strength = 100"],
}


@pytest.mark.parametrize("edition", ["master-rules", "total-warfare"])
@pytest.mark.parametrize("end", [0, 1])
async def test_rounds_at_their_bounds_can_be_fired(table, upload, edition, end):
    rounds = (
        f'[x-{effect}]\neffect = "{effect}"\nfigures = {{ {figures[end]} }}\nguns.Sniper = {{}}'
        for effect, figures in EXTREMES.items()
    )
    await table.play(f"/game set option:edition value:{edition}", upload("\n".join(rounds)))
    for number, effect in enumerate(EXTREMES, 1):
        await table.play(f"/unit add design:Atlas AS7-D name:A{number} hex:{number}001")
        await table.play(f"/tag A{number} to-hit:2")
        for target in ("mech", "vehicle", "fighter", f"A{number}"):
            shot = f"/artillery fire gun:Sniper ammo:x-{effect} target:{target} to-hit:2"
            assert (await table.data(shot))["impacts"][0]["hit"]
        await table.play("/turn end")


@pytest.mark.parametrize("figures", ["damage = 1", "damage = 33", "damage = 1\nrack = 33"])
async def test_a_new_weapon_of_every_family_can_be_fired(table, upload, figures):
    families = master_rules().gunnery.families
    weapons = (
        f'[weapons.x-{name}]\nfamily = "{name}"\nranges = [1, 1, 1]\n{figures}' for name in families
    )
    await table.play(upload("\n".join(weapons)))
    for name, family in families.items():
        for ammo in {"standard", *family.rounds} - {"mines"}:
            line = f"/attack weapons:x-{name} ammo:{ammo} shots:{family.rate} rolled:to-hit=11"
            assert (await table.data(line))["shots"][0]["hit"]


async def test_odds_set_a_guns_rounds_side_by_side(table, upload):
    await table.play(upload(EXAMPLE), "/unit add design:Atlas AS7-D name:Atlas hex:0808")
    shot = "/odds artillery gun:Sniper target:Atlas direct:true range:5"
    compared = await table.play(f"{shot} compare:true")
    rounds = compared.data["rounds"]
    assert compared.data["refused"] == ["homing"]
    assert set(rounds) == {"standard", "cbu", "inferno", "apfs", "mines", "thermobaric", "sabot"}
    means = [each["mean"] for each in rounds.values()]
    assert means == sorted(means, reverse=True)
    assert rounds["thermobaric"] == await table.data(f"{shot} ammo:thermobaric")
    # A hit on 9+ does 5, and 3 more on an 8+.
    assert rounds["sabot"]["mean"] == pytest.approx(10 / 36 * (5 + 3 * 15 / 36))
    assert "sabot: hits 27.8% (9+)\n- 1.74 damage a shot, 17.36 a ton" in said(compared)


async def test_a_comparison_spends_nothing_on_bystanders(table):
    await table.play(
        "/unit add design:Atlas AS7-D name:Atlas hex:0808", "/unit add design:Raven hex:0809"
    )
    rounds = (await table.data("/odds artillery gun:Thumper target:Atlas compare:true"))["rounds"]
    assert list(rounds["standard"]["units"]) == ["Atlas"]


async def test_a_comparison_takes_one_gun_and_one_target(table):
    compare = "/odds artillery compare:true"
    assert "name one gun" in await table.refusal(f"{compare} gun:2x Sniper")
    assert "name a target" in await table.refusal(f"{compare} gun:Sniper hex:0808")
    assert "out of range" in await table.refusal(f"{compare} gun:Sniper range:40 maps")
