import pytest

# Hits on 2D6 of 2 to 12.
CLUSTER = {
    2: "1 1 1 1 1 1 2 2 2 2 2",
    3: "1 1 1 2 2 2 2 2 3 3 3",
    4: "1 2 2 2 2 3 3 3 3 4 4",
    5: "1 2 2 3 3 3 3 4 4 5 5",
    6: "2 2 3 3 4 4 4 5 5 6 6",
    9: "3 3 4 5 5 5 5 7 7 9 9",
    10: "3 3 4 6 6 6 6 8 8 10 10",
    12: "4 4 5 8 8 8 8 10 10 12 12",
    15: "5 5 6 9 9 9 9 12 12 15 15",
    20: "6 6 9 12 12 12 12 16 16 20 20",
}


@pytest.mark.parametrize(("size", "row"), CLUSTER.items())
async def test_the_cluster_table(table, size, row):
    lines = [f"/table name:cluster size:{size} rolled:cluster={roll}" for roll in range(2, 13)]
    assert [str((await table.data(line))["result"]) for line in lines] == row.split()


@pytest.mark.parametrize(
    ("line", "data", "words"),
    [
        ("location side:rear rolled:location=7", {"location": "CTR"}, "rear center torso"),
        ("location kind:vehicle rolled:location=11", {"location": "turret"}, "Turret locked"),
        ("location kind:fighter rolled:location=8", {"location": "nose"}, "Fire Control"),
        ("location kind:battle-armor rolled:trooper=4", {"location": "4"}, "Trooper 4"),
        ("punch rolled:location=6", {"location": "HD"}, "head"),
        ("kick rolled:location=6", {"location": "LL"}, "left leg"),
        ("critical modifier:2 rolled:critical=8", {"result": 2}, "two hits"),
        ("critical kind:vtol rolled:critical=8 vehicle-critical=1", {"result": 1}, "crew killed"),
        ("critical kind:fighter rolled:critical=12", {"result": 1}, "one hit"),
        ("cluster size:40 rolled:cluster=2,12", {"result": 26}, "20 hits"),
        ("cluster size:6 modifier:4 rolled:cluster=11", {"result": 6}, "6 hits"),
        ("fall rolled:fall=4", {"result": 3}, "turned about, with the damage on its rear"),
        ("mine rolled:mine=7", {"result": 1}, "they do"),
        ("survive rolled:survive=7", {"result": 0}, "destroyed"),
        (
            "scatter hex:0809 rolled:direction=2 distance=3",
            {"direction": "northeast", "distance": 3, "hex": "1108"},
            "to 1108",
        ),
    ],
)
async def test_single_rolls(table, line, data, words):
    assert await table.data(f"/table name:{line}") == data
    assert words in await table.text(f"/table name:{line}")


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("cluster", "give size 2, 3"),
        ("cluster size:7", "30 or 40"),
        ("location kind:infantry", "no locations"),
        ("location modifier:1", "leave out modifier"),
        ("critical kind:infantry", "no critical hits"),
    ],
)
async def test_refusals(table, line, reason):
    assert reason in await table.refusal(f"/table name:{line}")
