import zipfile

import pytest

from tests.support.forces import entity, mul, zipped
from tests.support.table import said
from tests.support.unit_files import blk, mtf

BATTERED = """
<pilot name="Zoë" gunnery="2" piloting="3" hits="2" autoeject="true"/>
The first slot in a location is at index="1".
<location index="1"> Center Torso
  <armor points="12"/><armor points="Destroyed" type="Rear"/><armor points="20" type="Internal"/>
  <slot index="4" type="System" isHit="true" isDestroyed="true"/>
</location>
<location index="2"><slot index="11" type="IS Ammo AC/20" shots="1"/></location>
<location index="3" isDestroyed="true"/>
"""
ATLAS = entity("Atlas", "AS7-D")


@pytest.fixture
def sending(tmp_path):
    def line(content, options=""):
        (tmp_path / "upload").write_bytes(content)
        return f"/unit import file:{tmp_path / 'upload'} {options}"

    return line


async def exported(table, options=""):
    response = await table.play(f"/unit export {options}")
    assert response.public is None
    (file,) = response.private.files
    return file.content


async def test_a_force_list_brings_crews_and_damage(table, sending):
    sheet = await table.data(sending(mul(entity("Atlas", "AS7-D", BATTERED))))
    assert (sheet["gunnery"], sheet["piloting"], sheet["wounds"]) == (2, 3, 2)
    assert [sheet["armor"][at] for at in ("CT", "CTR", "RT", "LT", "LA")] == [12, 0, 32, 0, 0]
    assert [sheet["structure"][at] for at in ("CT", "LT", "LA")] == [20, 0, 0]
    assert sheet["criticals"] == ["Gyro"]
    assert sheet["ammo"] == {"LRM 20": 0, "SRM 6": 0, "AC/20": 6}
    assert not sheet["destroyed"]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("cp1252"),
        lambda text: f"\n\n  {text}".encode(),
        lambda text: text.replace('"2"', '" 2.0 "').replace("true", "TRUE").encode(),
    ],
)
async def test_a_list_reads_the_same_however_it_was_saved(table, sending, save):
    clean = mul(entity("Atlas", "AS7-D", BATTERED))
    expected = await table.data(sending(clean))
    await table.play("in another")
    assert await table.data(sending(save(clean.decode()))) == expected


async def test_designs_that_are_not_found_are_named(table, sending):
    lost = [entity("Bul*wark", "BW-1"), entity("Midge")]
    response = await table.play(sending(mul(ATLAS, *lost, ATLAS)))
    assert response.data["units"] == ["Atlas AS7-D", "Atlas AS7-D 2"]
    assert response.data["missing"] == ["Bul*wark BW-1", "Midge"]
    assert "no such design: Bul\\*wark BW-1 and Midge" in response.public.text
    assert 'no design for "Bul*wark BW-1" or "Midge"' in await table.refusal(sending(mul(*lost)))


async def test_an_archive_is_a_force_or_supplies_its_list(table, sending):
    files = {"a/Bulwark.MTF": mtf(), "midge.blk": blk("VTOL"), "a/._x.mtf": b"?", "notes.txt": b"?"}
    added = await table.data(sending(zipped(files), "team:red gunnery:0"))
    assert added["units"] == ["Bulwark BW-1", "Midge"]
    assert (await table.data("/unit show Midge"))["gunnery"] == 0
    files["lance.mul"] = mul(entity("bulwark", "BW 1"), entity("Bulwark", "BW-1"), ATLAS)
    await table.play("in another")
    added = await table.data(sending(zipped(files)))
    assert added["units"] == ["Bulwark BW-1", "Bulwark BW-1 2", "Atlas AS7-D"]


async def test_a_list_saved_after_a_battle_gives_its_survivors(table, sending):
    warrior = entity("MechWarrior", "Ann Lee", '<pilot hits="1" ejected="true"/>')
    sections = f"<survivors>{ATLAS}{warrior}</survivors><salvage>{ATLAS}</salvage>"
    response = await table.play(sending(mul(sections, root="record")))
    assert response.data["units"] == ["Atlas AS7-D", "Ann Lee"]
    assert "salvage or wrecks: 1" in said(response)
    assert not (await table.data("/unit show Ann"))["destroyed"]


async def test_slots_are_counted_as_megamek_closes_them_up(table, sending):
    design = mtf(slots={"RT": ["-Empty-", "Medium Laser", "Small Laser"]})
    hit = '<location index="2"><slot index="2" type="ISSmallLaser" isHit="true"/></location>'
    archive = zipped({"a.mtf": design, "a.mul": mul(entity("Bulwark", "BW-1", hit))})
    assert (await table.data(sending(archive)))["criticals"] == ["Small Laser"]
    assert b'<slot index="2" type="ISSmallLaser" isHit="true"' in await exported(table)


async def test_what_does_not_fit_the_design_is_pointed_out(table, sending):
    body = '<location index="0"><armor points="50"/></location>'
    response = await table.play(sending(mul(entity("Atlas", "AS7-D", body))))
    assert response.data["armor"]["HD"] == 9
    assert "does not quite fit the bot's design of Atlas AS7-D" in said(response)


def locked():
    content = bytearray(zipped({"a.mtf": mtf()}))
    content[content.index(b"PK\x01\x02") + 8] |= 1
    return bytes(content)


FAULTY = {
    "over 3 MB": b" " * 3_000_001,
    "over 1,000 entries": zipped({f"{n}.txt": b"" for n in range(1001)}),
    "over 200 units": zipped({f"{n}.mtf": mtf() for n in range(201)}),
    "unpacks to over 10 MB": zipped({"a.mtf": b" " * 10_000_001}),
    "holds another": zipped({"a.zip": zipped({"a.mtf": mtf()})}),
    "unusual compression": zipped({"a.mtf": mtf()}, zipfile.ZIP_BZIP2),
    "has a password": locked(),
    "has no .mtf": zipped({}),
    "zip is cut short": zipped({"a.mtf": mtf()})[:-30],
    '"b.mtf" in that .zip does not load': zipped({"a.mtf": mtf(), "b.mtf": mtf(mass=52)}),
    "has 201 units": mul(*[ATLAS] * 201),
    "has no units": mul(),
    "nests over 12 deep": mul("<a>" * 12 + "</a>" * 12),
    "over 50,000 elements": mul("<a/>" * 50_000),
    "damaged at line 6": mul(ATLAS)[:-12],
    "DOCTYPE": b'<!DOCTYPE unit [<!ENTITY a "b">]><unit>&a;</unit>',
    "no chassis": mul(entity("")),
    'pilot gunnery "-1"': mul(ATLAS, entity("Atlas", "AS7-D", '<pilot gunnery="-1"/>')),
    "marks Atlas AS7-D as hidden": mul(entity("Atlas", "AS7-D", "", 'hidden="true"')),
    "not a roster file": b'{"format": "other"}',
    'version "99"': b'{"format": "fire-mission-roster", "version": 99}',
    "no roster file": b"[" * 5000,
    "Unit 1 of that roster": b'{"format": "fire-mission-roster", "version": 1, "units": [{}]}',
}


@pytest.mark.parametrize("cause", FAULTY)
async def test_a_faulty_file_is_refused_and_changes_nothing(table, sending, cause):
    assert cause in await table.refusal(sending(FAULTY[cause]))
    assert (await table.data("/unit list"))["units"] == []


async def test_a_force_joins_whole_or_not_at_all(table, sending):
    assert "leave out name and hex" in await table.refusal(
        sending(mul(ATLAS, ATLAS), "hex:0101 name:A")
    )
    await table.play(sending(mul(*[ATLAS] * 199)))
    assert "roster is full" in await table.refusal(sending(mul(ATLAS, ATLAS)))
    assert len((await table.data("/unit list"))["units"]) == 199


async def test_a_roster_carries_a_custom_design_and_its_damage(table, sending):
    await table.play(
        sending(mtf(slots={"RT": ["*Odd* Thing"]}), "name:Zoë team:red gunnery:1 hex:0505"),
        "/unit damage Zoë amount:18 location:RT rolled:critical=8 slot=1",
        "/unit edit Zoë heat:9",
    )
    before, roster = await table.data("/unit show Zoë"), await exported(table, "format:roster")
    after = await table.play("in next", sending(roster), "/unit show Zoë")
    assert after.data == before | {"hex": None, "heat": 0}
    assert "**Critical hits:** \\*Odd\\* Thing" in after.private.text
    assert (await table.data(sending(roster)))["name"] == "Zoë 2"


@pytest.mark.parametrize("form", ["mul", "roster"])
async def test_an_export_holds_only_what_the_caller_may_see(table, sending, form):
    await table.play("/game join red", "/unit add Mobile Long Tom name:Gun offboard:3 maps east")
    await table.play("as bob", "/game join blue")
    before = await exported(table, f"team:red format:{form}")
    await table.play("as ada", "/unit load Gun ammo:cbu")
    assert (await table.play(sending(mul(ATLAS, ATLAS), "hidden:true"))).public is None
    own = await exported(table, f"format:{form}")
    assert b"Atlas" in own
    assert b"Cluster" in own or b"cbu" in own
    await table.play("as bob")
    assert await exported(table, f"team:red format:{form}") == before
    assert 'Team "blue" has no units' in await table.refusal("/unit export")


async def test_a_battery_keeps_its_place_and_its_rounds_in_a_force_list(table, sending):
    await table.play(
        "/unit add Mobile Long Tom name:Gun offboard:3 maps west",
        "/unit load Gun ammo:2 standard, cbu, mines",
    )
    before, force = await table.text("/unit show Gun"), await exported(table)
    after = await table.text("in next", sending(force), "/unit show Gun")
    assert after == before.replace(" standard", "")


async def test_a_fate_from_a_file_is_not_markup(table, sending):
    await table.play(sending(mul(entity("Atlas", "AS7-D", attributes='firemissionFate="[a](b)"'))))
    for line in ("/unit list", "/unit show Atlas"):
        assert r"\[a\](b)" in (await table.play(line)).private.text
