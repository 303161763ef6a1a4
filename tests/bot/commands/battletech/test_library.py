import pytest

from bot.commands.battletech.library import library
from rules.refusal import Refusal
from tests.support.forces import entity, mul, zipped
from tests.support.unit_files import blk, mtf

FILES = {
    "meks/one.mtf": mtf("Stone Owl", "Prime", clanname="Night Jar"),
    "meks/two.MTF": mtf("Atlas", "AS7-D", old=True),
    "meks/flier.mtf": mtf("Stone Wing", config="LAM"),
    "meks/broken.mtf": mtf("Cracked", "C-1", walk_mp="fast"),
    "meks/junk.mtf": b"\x00\x01",
    "midge.blk": blk("VTOL"),
    "ship.blk": blk("Dropship", Name="Stone Boat"),
    "name_changes.txt": b"Gnat G-1|Gnat\nGnat|Midge\nOld Wall|Bulwark BW-1\n",
    "meks/name_changes.txt": b"\x00\x01",
}


@pytest.fixture(params=["folder", "zip", "zip in a folder"])
def units(request, tmp_path):
    folder = tmp_path / "units"
    (folder / "meks").mkdir(parents=True)
    for name, content in (FILES if request.param == "folder" else {"a.zip": zipped(FILES)}).items():
        (folder / name).write_bytes(content)
    return folder / "a.zip" if request.param == "zip" else folder


async def offered(table, start):
    return await table.session.runner.suggest(table.session.caller, "unit add", "design", start, {})


async def test_the_library_serves_add_autocomplete_and_force_lists(table, units, tmp_path):
    force = tmp_path / "force.mul"
    force.write_bytes(mul(entity("Night Jar (Stone Owl)", "Prime"), entity("Cracked", "C-1")))
    async with library.opened(units):
        await library.indexed()
        for typed in ("stone", "jar pri", "Stone Owl (Ni"):
            assert await offered(table, typed) == ["Stone Owl (Night Jar) Prime"]
        assert len(await offered(table, "")) == 25
        assert (await table.data("/unit add mid"))["kind"] == "vtol"
        assert (await table.data("/unit add Atlas AS7-D"))["tons"] == 50
        assert (await table.data("/unit add night jar prime"))["tons"] == 50
        assert "did you mean Midge?" in await table.refusal("/unit add Mitge")
        assert "host's file for that design does not load" in await table.refusal("/unit add Crack")
        assert (await table.data(f"/unit import {force}"))["missing"] == ["Cracked C-1"]
    assert await offered(table, "stone") == []


async def test_renamed_designs_are_found_by_their_old_names(table, units, tmp_path, caplog):
    force = tmp_path / "force.zip"
    entries = mul(entity("Gnat", "G-1"), entity("Old Wall"), entity("Fly"))
    force.write_bytes(zipped({"a.mul": entries, "a.mtf": mtf(), "name_changes.txt": b"Fly|Gnat"}))
    async with library.opened(units):
        await library.indexed()
        added = await table.data(f"/unit import {force}")
        assert added["units"] == ["Midge", "Bulwark BW-1", "Midge 2"]
        assert (await table.data("/unit add gnat g-1"))["design"] == "Midge"
    assert "name_changes.txt" in caplog.text
    assert not library.renames


async def test_nothing_waits_for_the_index(units):
    async with library.opened(units):
        assert (await library.find("Locust LCT-1V")).tons == 20
        with pytest.raises(Refusal, match="still reading"):
            await library.find("Midge")


async def test_a_file_that_has_gone_is_refused(table, units, tmp_path):
    async with library.opened(units):
        await library.indexed()
        units.rename(tmp_path / "elsewhere")
        assert "moved or damaged" in await table.refusal("/unit add Midge")


async def test_a_wrong_setting_is_named(tmp_path):
    with pytest.raises(Refusal, match=r"FIREMISSION_UNITS is .* no folder or \.zip"):
        async with library.opened(tmp_path / "nothing"):
            pass
