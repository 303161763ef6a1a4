"""Total Warfare's marked hexes, woods, smoke and sea mines, as players type them."""

import pytest

from rules.battletech.terrain.smoke import MOST_CLOUDS
from tests.support.lines import ATLAS, RAVEN, add, armor_lost, sheet
from tests.support.loaded_dice import LoadedDice
from tests.support.table import said, totals

MASTER_RULES = "/game set edition value:master-rules"
HOMING = "/artillery fire gun:Long Tom ammo:homing"


@pytest.fixture
def draw():
    return LoadedDice()


@pytest.fixture(autouse=True)
async def total_warfare(table):
    await table.play("/game set edition value:total-warfare")


async def ground(table, hex_, *keys):
    data = await table.data(f"/hex show {hex_}")
    return tuple(data[key] for key in keys)


async def alt_text(table):
    return (await table.play("/map show whole:true")).private.files[0].description


class TestMarkedHexes:
    @pytest.mark.parametrize("aim", ["hex:0812", "0812"])
    async def test_a_hex_is_easy_to_mark(self, table, aim):
        await table.play(RAVEN, "/hex set 0807 0812 terrain:light-woods")
        # Gunnery 4, medium range, the woods on the way but not those in the hex, and the hex.
        assert (await table.data(f"/tag {aim} unit:Raven"))["needed"] == 4 + 2 + 1 - 4
        assert "marked by TAG" in await table.text("/hex show 0812")
        assert "Marked by TAG: 0812." in await alt_text(table)

    @pytest.mark.parametrize(
        ("terrain", "roll", "left"),
        [
            ("building", 4, (20, 0)),
            ("building", 3, (35, 0)),
            ("heavy-woods", 4, (0, 50)),
            ("heavy-woods", 3, (0, 80)),
        ],
    )
    async def test_what_stands_there_takes_the_direct_hit(self, table, terrain, roll, left):
        await table.play(f"/hex set 0808 terrain:{terrain}", "/tag hex:0808")
        await table.play(f"{HOMING} hex:0808 rolled:homing={roll}")
        assert await ground(table, "0808", "cf", "tf") == left

    @pytest.mark.parametrize(
        "lines",
        [
            ["/tag hex:0817"],
            ["/tag hex:0808", "/turn end"],
            ["/tag hex:0808 to-hit:13"],
            ["/tag hex:0808 team:blue"],
            ["/tag hex:0808", MASTER_RULES],
        ],
    )
    async def test_a_mark_that_is_no_use(self, table, lines):
        assert "finds no mark" in await table.text(*lines, f"{HOMING} hex:0808 team:red")

    async def test_direct_fire_needs_the_very_hex_marked(self, table):
        await table.play("/tag hex:0809")
        assert "needs a target marked" in await table.refusal(f"{HOMING} hex:0808 direct:true")

    @pytest.mark.parametrize(
        ("guidance", "hit"),
        [
            ([], "Atlas"),
            (["/artillery guide hex:0808"], "0808"),
            (["/artillery guide 0812"], "0812"),
            (["/artillery guide 0812", "/artillery guide Atlas"], "Atlas"),
        ],
    )
    async def test_a_unit_comes_first_unless_the_firer_picks_a_hex(self, table, guidance, hit):
        await table.play(ATLAS, f"{HOMING} hex:0808 range:2 maps", *guidance, "/turn end")
        await table.play("/tag Atlas", "/tag hex:0808", "/tag hex:0812")
        assert f"homing shell hits {hit}" in await table.text("/artillery land")

    async def test_odds_assume_the_mark(self, table):
        odds = await table.play(ATLAS, "/odds artillery gun:Sniper ammo:homing hex:0808")
        assert (odds.data["mean"], "TAG will mark the hex" in said(odds)) == (5, True)

    @pytest.mark.parametrize(
        ("lines", "line", "words"),
        [
            ([], "/tag", "needs a target or a hex"),
            ([], "/tag mech hex:0808", "one or the other"),
            ([], "/tag infantry", "mark their hex instead"),
            (["/map size columns:5 rows:5"], "/tag hex:0808", "off the map"),
            ([RAVEN], "/tag hex:0830 unit:Raven", "out of range"),
            ([MASTER_RULES], "/tag hex:0808", "cannot mark a hex"),
            ([MASTER_RULES], "/artillery guide hex:0808", "cannot mark a hex"),
        ],
    )
    async def test_refusals(self, table, lines, line, words):
        await table.play("/turn show", *lines)
        assert words in await table.refusal(line)


class TestWoods:
    async def test_the_reply_has_one_line_for_it(self, table):
        await table.play(
            "/hex set 0808 terrain:light-woods", "/hex set 0807 0809 terrain:heavy-woods"
        )
        text = await table.text("/artillery fire gun:Long Tom hex:0808 to-hit:2")
        assert "Woods: 0808 cleared to rough; 0807, 0809 down to TF 60\n" in text

    async def test_the_factor_can_be_corrected(self, table):
        assert "no woods" in await table.refusal("/hex set 0808 tf:10")
        assert "heavy woods of TF 51" in await table.text("/hex set 0808 terrain:heavy-woods tf:51")
        assert "give 51 to 90" in await table.refusal("/hex set 0808 tf:50")
        await table.play("/hex set 0808 terrain:heavy-woods")
        assert await ground(table, "0808", "tf") == (90,)
        await table.play(MASTER_RULES)
        assert "no terrain factor" in await table.refusal("/hex set 0808 tf:60")


class TestSmoke:
    @pytest.fixture(autouse=True)
    async def a_wind_from_the_north(self, table):
        await table.play("/map wind south", "/map size columns:16 rows:17")

    async def test_it_drifts_and_outlasts_its_fire(self, table):
        await table.play("/hex set 0808 burning:true", "/turn end")
        assert "Smoke: 0709; 0809; 0909." in await alt_text(table)
        await table.play("/turn end")
        assert "Smoke: 0709; 0710; 0809; 0810; 0909; 0910." in await alt_text(table)
        text = await table.text("/hex set 0808 burning:false", "/turn end")
        assert "Smoke drifts 1 hex south, and thins on 11+: 3+3 6, 3+3 6; none thins" in text
        assert "Smoke: 0710; 0711; 0810; 0811; 0910; 0911." in await alt_text(table)

    @pytest.mark.parametrize(
        ("wind", "needed", "hexes"),
        [
            ("calm", 11, 1),
            ("light-gale", 11, 1),
            ("gale", 10, 1),
            ("strong-gale", 8, 2),
            ("storm", 6, 3),
        ],
    )
    async def test_the_wind_thins_it_to_light_and_to_nothing(
        self, table, draw, wind, needed, hexes
    ):
        await table.play(f"/game set wind-strength value:{wind}", "/hex set 0801 smoke:heavy")
        turns = [(needed - 1, ", in heavy smoke"), (needed, ", in smoke"), (needed, "")]
        for turn, (total, words) in enumerate(turns, 1):
            draw.extend((total // 2, total - total // 2))
            assert totals(await table.play("/turn end"), "smoke") == [total]
            hex_ = f"08{1 + turn * hexes:02}"
            assert await table.text(f"/hex show {hex_}") == f"Hex {hex_}: clear{words}"
        assert totals(await table.play("/turn end"), "smoke") == []

    async def test_drifted_smoke_spoils_aim_and_blocks_sight(self, table):
        await table.play(RAVEN, "/hex set 0806 smoke:heavy", "/turn end")
        assert (await table.data("/tag hex:0809 unit:Raven"))["needed"] == 4 + 2 - 4
        assert "Heavy smoke: 0807." in await alt_text(table)
        await table.play("/hex set 0808 smoke:light")
        assert "woods or smoke in 0808" in await table.refusal("/tag hex:0809 unit:Raven")
        await table.play("/hex set 0807 smoke:none")
        assert (await table.data("/tag hex:0809 unit:Raven"))["needed"] == 4 + 1 - 4

    async def test_it_leaves_the_map(self, table):
        end = await table.play("/hex set 0817 smoke:heavy", "/turn end")
        assert ("drifts off the map" in said(end), end.rolls) == (True, [])

    async def test_a_great_fire_takes_few_dice_and_one_line(self, table):
        await table.play("/hex set 0101-1612 burning:true", "/turn end", "/turn end")
        end = await table.play("/turn end")
        assert MOST_CLOUDS // 2 <= len(totals(end, "smoke")) <= MOST_CLOUDS
        assert len(said(end)) < 200
        assert [await ground(table, hex_, "smoke") for hex_ in ("0815", "0816")] == [
            (True,),
            (False,),
        ]

    async def test_the_master_rules_have_none_that_drifts(self, table):
        await table.play("/hex set 0808 smoke:heavy", MASTER_RULES)
        assert await ground(table, "0808", "smoke") == (False,)
        assert "set burning instead" in await table.refusal("/hex set 0808 smoke:light")
        await table.play("/game set wind-strength value:storm", "/hex set 0808 burning:true")
        assert (await table.play("/turn end", "/turn end")).rolls == []
        assert "Smoke: 0709; 0809; 0909." in await alt_text(table)


class TestSeaMines:
    @pytest.fixture(autouse=True)
    async def a_sea_field(self, table):
        laid = await table.text("/hex set 0807 terrain:water", "/mines lay 0807 strength:10")
        assert "10-point sea minefield" in laid

    async def test_a_hovercraft_skims_them(self, table):
        await table.play(add("Pegasus", "Hover", "hex:0808"))
        assert "go off on 12+" in await table.text("/unit move Hover path:F")

    async def test_a_shell_adds_none(self, table):
        assert "wasted" in await table.text("/artillery fire Sniper ammo:mines hex:0807 to-hit:2")
        assert (await table.data("/mines list"))["minefields"] == {"0807": 10}


@pytest.mark.parametrize(
    ("lines", "place", "struck"),
    [
        ([], "north", "CT"),
        (["/map size columns:16 rows:17"], "north", "RT"),
        (["/map size columns:16 rows:17"], "northwest", "CT"),
        (["/map size columns:16 rows:17", MASTER_RULES], "north", "CT"),
    ],
)
async def test_a_shell_from_off_the_board_comes_from_the_middle_of_its_edge(
    table, lines, place, struck
):
    await table.play(*lines, add("Atlas AS7-D", "Atlas", "hex:0102 facing:northwest"))
    await table.play(add("Thumper Artillery", "Gun", f"offboard:2 maps {place}"))
    await table.play("/artillery fire Gun hex:0102 to-hit:2", "/turn end")
    await table.play("/artillery land rolled:location=7")
    assert (await armor_lost(table))[struck] == 5


async def test_an_inferno_arrow_lights_bare_ground_for_three_turns(table):
    text = await table.text(ATLAS, "/artillery fire Arrow IV ammo:inferno hex:0808 to-hit:2")
    assert "Hex 0808 burns through turn 3" in text
    assert (await sheet(table, "Atlas"))["burning"] == 1


@pytest.mark.parametrize(
    ("topic", "words", "usual"),
    [
        ("smoke", "drifts 1 hex downwind, and thins on 11+", "clears when the fire ends"),
        ("woods", "(TF) is 50 and 90", "do not clear them"),
        ("tag", "marks a hex and any building in it, at -4", "no other attack"),
        ("sighting", "one roll of 4+", "is public"),
        ("M8", "sea mines", "do nothing"),
    ],
)
async def test_the_rules_say_so(table, topic, words, usual):
    assert words in await table.text(f"/rule {topic}")
    without = await table.text(MASTER_RULES, f"/rule {topic}")
    assert (words in without, usual in without) == (False, True)
