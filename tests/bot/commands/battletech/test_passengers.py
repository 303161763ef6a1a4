"""Getting on and off, and what a ride means for sheets, secrets and files."""

import json

import pytest

from tests.support.forces import entity, mul
from tests.support.lines import ATLAS, add, platoon, sheet
from tests.support.teams import TEAMS

APC = add("Manticore", "APC", "hex:0808")
RIDERS = add("Foot Platoon (Rifle)", "Grunts", "carrier:APC")


async def place(table, name="Grunts"):
    data = await sheet(table, name)
    return data["carrier"], data["hex"]


async def test_troops_board_ride_and_get_off(table):
    await table.play(APC, platoon("Grunts", "0809"))
    assert "moves to 0808 and boards APC" in await table.text(
        "/unit move Grunts path:F carrier:APC"
    )
    await table.play("/unit move APC path:F3 R", "/turn end")
    assert await place(table) == ("APC", None)
    assert "gets off APC in 0805" in await table.text("/unit move Grunts")
    assert await place(table) == (None, "0805")
    await table.play("/undo", "/unit move Grunts path:F")
    assert await place(table) == (None, "0905")


async def test_both_sheets_and_the_roster_show_the_ride_under_any_name(table):
    await table.play(APC, RIDERS, "/unit edit APC field:name value:*Bus*")
    assert "Passengers: Grunts" in await table.text("/unit show *Bus*")
    assert "aboard *Bus* in 0808" in await table.text("/unit show Grunts")
    roster = await table.text("/unit list")
    assert "carrying Grunts" in roster
    assert "aboard *Bus* in 0808" in roster


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/unit move Far carrier:APC", "APC is in 0808; bring it and Far into one hex"),
        ("/unit move Far carrier:Atlas", "Atlas cannot carry troops"),
        ("/unit move Far carrier:Heli", "Heli is in the air"),
        ("/unit move Atlas carrier:APC", "Atlas is not infantry"),
        ("/unit move Grunts carrier:APC", "aboard APC already"),
        ("/unit move Paras", "Heli is in the air"),
        ("/unit edit Grunts elevation:2", "leave out elevation"),
        ("/unit add Elemental carrier:APC hex:0808", "leave out hex"),
        ("/unit add Elemental carrier:Wreck", "Wreck is destroyed"),
        ("/unit add Elemental carrier:Lurker", "Lurker is hidden"),
        ("/unit add Elemental carrier:Blue team:red", "Blue is on another team"),
        ("/attack attacker:Grunts target:Atlas weapons:all", "aboard a vehicle and cannot fire"),
        (
            "/artillery fire gun:Sniper hex:0101 spotter:Grunts",
            "aboard a vehicle, and cannot spot",
        ),
    ],
)
async def test_refusals(table, line, reason):
    await table.play(APC, RIDERS, ATLAS, platoon("Far", "0101"))
    await table.play(add("Warrior", "Heli", "hex:0101 elevation:2"))
    await table.play(add("Jump Platoon", "Paras", "carrier:Heli"))
    await table.play(add("Hetzer", "Lurker", "hidden:true"), add("Hetzer", "Blue", "team:blue"))
    await table.play(add("Hetzer", "Wreck"), "/unit edit Wreck field:destroyed value:true")
    assert reason in await table.refusal(line)


@pytest.mark.parametrize(
    "danger",
    [
        ["/artillery fire gun:Thumper hex:0808 to-hit:2"],
        ["/artillery fire gun:Thumper ammo:cbu hex:0808 to-hit:2"],
        ["/mines lay 0807 strength:5", "/unit move APC path:F rolled:mine=12"],
        ["/hex set 0807 burning:true", "/unit move APC path:F rolled:survive=12"],
    ],
)
async def test_a_passenger_is_safe_from_what_is_in_the_hex(table, danger):
    await table.play(APC, RIDERS, *danger)
    data = await sheet(table, "Grunts")
    assert (data["troopers"], data["destroyed"], data["carrier"]) == (28, False, "APC")


async def test_getting_off_is_entering_the_hex(table):
    await table.play(APC, RIDERS, "/mines lay 0808 strength:5", "/unit move Grunts rolled:mine=12")
    assert (await sheet(table, "Grunts"))["troopers"] == 28 - 2 * 5


@pytest.mark.parametrize(
    ("edit", "after"),
    [
        ("hex:0101", (None, "0101")),
        ("field:carrier value:none", (None, "0808")),
        ("field:carrier value:Other", ("Other", None)),
    ],
)
async def test_a_ride_can_be_corrected(table, edit, after):
    await table.play(APC, RIDERS, add("Hetzer", "Other"), f"/unit edit Grunts {edit}")
    assert await place(table) == after


async def test_the_other_side_sees_no_hidden_passenger(table):
    await table.play(*TEAMS, APC, f"{RIDERS} hidden:true", "/unit move APC path:F")
    assert (await sheet(table, "APC"))["passengers"] == ["Grunts"]
    await table.play("as bob")
    assert (await sheet(table, "APC"))["passengers"] == []
    for line in ("/unit list", "/unit show APC", "/hex show 0807"):
        assert "Grunts" not in await table.text(line)


async def test_getting_off_gives_a_hidden_carrier_away(table):
    await table.play(*TEAMS, f"{APC} hidden:true", f"{RIDERS} hidden:true", "/unit move Grunts")
    await table.play("as bob")
    assert (await table.data("/unit list"))["units"] == ["APC", "Grunts"]


async def test_a_hidden_passenger_outlasts_the_undoing_of_its_carrier(table):
    await table.play(*TEAMS, APC, f"{RIDERS} hidden:true", "as bob", "/undo")
    await table.play("as ada", "/game approve")
    assert (await table.data("/unit list"))["units"] == ["Grunts"]
    await table.play("/unit move Grunts path:0101")
    assert await place(table) == (None, "0101")


async def saved(table, tmp_path, line):
    (file,) = (await table.play(line)).private.files
    (tmp_path / "saved").write_bytes(file.content)
    return tmp_path / "saved"


@pytest.mark.parametrize(
    ("out", "back"),
    [
        ("/unit export", "/unit import"),
        ("/unit export format:roster", "/unit import"),
        ("/game export", "/game import"),
    ],
)
async def test_passengers_stay_aboard_through_a_file(table, tmp_path, out, back):
    await table.play(platoon("Grunts", "0808"), ATLAS, APC, "/unit move Grunts carrier:APC")
    await table.play("in next", f"{back} file:{await saved(table, tmp_path, out)}")
    assert await place(table) == ("APC", None)


async def test_a_passenger_with_no_carrier_in_the_file_is_refused(table, tmp_path):
    await table.play(APC, RIDERS)
    file = await saved(table, tmp_path, "/unit export format:roster")
    roster = json.loads(file.read_text())
    del roster["units"][0]
    roster["units"][0]["carrier"] = 2
    file.write_text(json.dumps(roster))
    assert "a carrier that the file lacks" in await table.refusal(f"/unit import file:{file}")


async def test_troops_that_a_list_puts_on_a_mech_join_on_foot(table, tmp_path):
    toads = entity("Elemental Battle Armor", body='<Conveyance id="7"/>')
    (tmp_path / "list").write_bytes(mul(toads, entity("Atlas", "AS7-D", '<Game id="7"/>')))
    reply = await table.text(f"/unit import file:{tmp_path / 'list'}")
    assert "cannot take them: Elemental Battle Armor" in reply
    assert await place(table, "Elemental") == (None, None)


async def test_a_hidden_passenger_does_not_pass_to_the_next_unit_that_joins(table):
    await table.play(*TEAMS, APC, f"{RIDERS} hidden:true", "as bob", "/undo", "as ada")
    await table.play("/game approve", "as bob", add("Demolisher", "Enemy", "hex:0101"), "as ada")
    assert await place(table) == (None, None)
