import pytest

LINE = "/squad add name:Line weapons:8 Laser rifle, 2 Plasma rifle team:Red"
ARC_GUN = "/weapon add name:Arc gun profile:Rifle Plasma 18 RoF3 AP5 FP4"


async def suggested(table, command, option, start="", **typed):
    return await table.session.runner.suggest(table.session.caller, command, option, start, typed)


async def test_squads_belong_to_their_channel(table):
    assert "an invented sample" in await table.text(LINE)
    assert await table.data("/squad list") == {"squads": ["Line"]}
    await table.play("in elsewhere")
    assert await table.data("/squad list") == {"squads": []}
    await table.play("in table", "/squad remove squad:li")
    assert "/squad add" in await table.refusal("/squad show squad:Line")


async def test_an_edit_says_what_changed(table):
    edit = "/squad edit squad:Line markers:2 models:7 cover:true stats:bs5 action:get-down"
    assert (await table.text(LINE, edit)).splitlines()[1:] == [
        "Models: 8 Laser rifle, 2 Plasma rifle → 5 Laser rifle, 2 Plasma rifle",
        "Suppression markers: 0 → 2",
        "Last action: none → Get Down",
        "Hard cover: no → yes",
        "Gone To Ground: no → yes",
        "BS: 3 → 5",
    ]
    await table.play("/squad edit squad:Line weapons:Pistol")
    assert (await table.data("/squad show squad:Line"))["weapons"] == {"Pistol": 7}


async def test_acting_rallies_and_a_plain_test_does_not(table):
    await table.play(LINE, "/squad edit squad:Line markers:2")
    assert await table.data("/squad test squad:Line rolled:leadership=2,2") == {"passed": True}
    acted = await table.data("/squad act squad:Line action:get-down rolled:leadership=2,3")
    assert (acted["markers"], acted["gone_to_ground"]) == (1, True)


async def test_changing_a_weapon_changes_it_for_its_carriers(table):
    await table.play(ARC_GUN, "/squad add name:Line models:1 weapons:Arc gun")
    assert "It was" in await table.text(ARC_GUN.replace("RoF3", "RoF5").replace("Arc g", "ARC-G"))
    shot = await table.data("/shoot squad:Line target:9 Guard range:5")
    assert shot["groups"][0]["shots"] == 5
    assert "carried by Line" in await table.refusal("/weapon remove name:arc")
    await table.play("/squad edit squad:Line weapons:Pistol", "/weapon remove name:arc")
    assert "ARC-Gun" not in (await table.data("/weapon list"))["weapons"]


async def test_a_sample_comes_back_when_its_replacement_is_removed(table):
    await table.play(LINE, ARC_GUN.replace("Arc gun", "Laser rifle"), "/weapon remove Laser rifle")
    assert 'Laser rifle: Rifle Laser 24"' in await table.text("/squad show squad:Line")


async def test_a_failed_import_changes_nothing(table, tmp_path):
    file = tmp_path / "army.csv"
    file.write_text("name,models\nLine,5\nReserve,lots\n")
    assert "Row 3" in await table.refusal(f"/squad import file:{file}")
    assert await table.data("/squad list") == {"squads": []}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/squad add name:LINE", "already a squad"),
        ("/squad add name:New profile:Ork", "Guard or Knight"),
        ("/squad edit squad:Line", "nothing to change"),
        ("/squad edit squad:Line hits:6", "0 to 5"),
        ("/weapon remove name:Pistol", "is a sample"),
        ("/weapon add name:a, b profile:Thrown RoF1 AP1 FP1", "without commas"),
    ],
)
async def test_refusals(table, line, reason):
    await table.play(LINE)
    assert reason in await table.refusal(line)


async def test_autocomplete(table):
    await table.play(LINE, "/squad add name:Reserve team:Red", "/squad add name:Foe", ARC_GUN)
    assert await suggested(table, "shoot", "target", squad="line") == [
        "Foe",
        "10 Guard",
        "5 Knight",
    ]
    assert await suggested(table, "shoot", "squad", "7 k") == ["7 Knight"]
    assert await suggested(table, "squad add", "weapons", "8 Pistol, 2 arc") == [
        "8 Pistol, 2 Arc gun"
    ]
    assert await suggested(table, "squad casualties", "lose", "pl", squad="Line") == [
        "Plasma rifle"
    ]
    assert await suggested(table, "squad add", "team") == ["Red"]


async def test_a_paper_squad_whose_weapon_has_gone_is_refused(table, tmp_path):
    house = tmp_path / "house.toml"
    house.write_text(
        '[warstrike.weapons]\nRay = "Rifle Laser 12 RoF1 AP1 FP1"\n'
        '[warstrike.profiles.Drone]\nweapon = "Ray"\n'
    )
    await table.play(f"/game house-rules file:{house}", "/squad add Line")
    await table.play("/assault squad:Line target:3 Drone", "/game house-rules remove:true")
    house.write_text("[warstrike.profiles.Drone]\nmodels = 3\n")
    await table.play(f"/game house-rules file:{house}")
    assert '"Ray" has no profile' in await table.refusal("press 3 Drone: defensive fire")


async def test_squads_alone_have_no_battletech_phase(table):
    shown = await table.play("/squad add name:Mob", "/turn show")
    assert shown.private.headline == "Turn 1"
    shown = await table.play("/unit add design:Locust LCT-1V", "/turn show")
    assert shown.private.headline == "Turn 1, targeting phase"
