"""Battle Value on the sheet, the roster and the summary, none of which may betray a secret."""

from tests.support.table import said

FORCE = (
    "as bob",
    "/game join team:blue",
    "/unit add design:Atlas AS7-D",
    "as ada",
    "/game join team:red",
    "/unit add design:Marksman Artillery Vehicle name:Gun",
    "/unit add design:Raven RVN-3L",
)
OPEN_TOTAL = 688 + 708 + 2 * 11  # either of the gun's bins may hold homing shells


async def totals(table):
    return (await table.data("/unit list"))["bv"]


async def test_a_sheet_counts_the_crew(table):
    await table.play("/unit add design:Atlas AS7-D name:Vet gunnery:3 piloting:4")
    sheet = await table.play("/unit show Vet")
    assert (sheet.data["bv"], sheet.data["bv_approximate"]) == (2504, False)
    assert "BV 2,504" in said(sheet)


async def test_an_approximate_value_says_so(table):
    await table.play("/unit add design:Foot Platoon name:Rifles")
    assert "BV about 90" in await table.text("/unit show Rifles")
    assert "BV about 90" in await table.text("/unit list")


async def test_the_roster_and_the_summary_total_each_team(table):
    await table.play(*FORCE)
    assert await totals(table) == {"blue": 1897, "red": OPEN_TOTAL}
    summary = await table.text("/game start preview:true")
    assert "BV 1,897" in summary
    assert f"BV {OPEN_TOTAL:,}" in summary


async def test_only_its_own_team_counts_a_hidden_unit_or_knows_the_shells(table):
    await table.play(*FORCE, "/unit add design:Wasp hidden:true", "/unit load Gun ammo:standard")
    assert (await totals(table))["red"] == 688 + 708 + 384
    assert f"BV {OPEN_TOTAL:,}" in await table.text("/game start preview:true")
    await table.play("as bob")
    assert (await totals(table))["red"] == OPEN_TOTAL


async def test_a_wreck_leaves_the_total(table):
    await table.play("/unit add design:Wasp", "/unit add design:Locust")
    await table.play("/unit edit Wasp field:destroyed value:true")
    assert await totals(table) == {"": 432}


async def test_a_suggestion_from_the_catalog_notes_its_value(table):
    session = table.session
    (atlas,) = await session.runner.suggest(session.caller, "unit add", "design", "AS7-D", {})
    assert (atlas, atlas.note) == ("Atlas AS7-D", "BV 1,897")
