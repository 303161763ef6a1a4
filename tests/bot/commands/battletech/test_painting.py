import pytest

from rules.battletech.grid.areas import parse_hexes


@pytest.mark.parametrize(
    ("typed", "hexes"),
    [
        ("0808", "0808"),
        ("0303, 0304;0305 and 0303,", "0303 0304 0305"),
        ("0101-0202 0909", "0101 0102 0201 0202 0909"),
        ("0201 \u2013 0102", "0101 0102 0201 0202"),
        ("0101 to 0103", "0101 0102 0103"),
        ("0101..0301", "0101 0201 0301"),
    ],
)
def test_lists_and_rectangles(typed, hexes):
    assert " ".join(map(str, parse_hexes(typed))) == hexes


async def test_many_hexes_are_painted_at_once(table):
    text = await table.text("/hex set 0101-0102 0505 terrain:rough")
    assert text == "3 hexes are set\nRough: 0101, 0102, 0505"
    assert (await table.data("/hex show 0102"))["terrain"] == "rough"
    text = await table.text("/hex set 0101-3234 terrain:water")
    assert text.endswith("Water of depth 1: 1,088 hexes between 0101 and 3234")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("0101-9999", "over 1,088 hexes"),
        ("0101-0202-0303", "not a rectangle"),
        ("0101-", "not a rectangle"),
        ("0101 woods", '"woods" is not a hex'),
        (",", "is not a hex"),
        ("0101 1111", "off the map"),
    ],
)
async def test_one_bad_hex_paints_none(table, typed, cause):
    await table.play("/map size columns:10 rows:10")
    assert cause in await table.refusal(f"/hex set hex:{typed} terrain:rough")
    assert (await table.data("/hex show 0101"))["terrain"] == "clear"
