"""An attack is refused before its first die, or not at all."""

import pytest

from rules.dice.source import MAX_DICE

GUN = "/weapon add name:Hose profile:{} Slug 24 RoF{} AP3 FP3 Assault"
SHOOT = "/shoot squad:Mob target:Wall range:3"
ASSAULT = "/assault squad:Mob target:Wall"


@pytest.fixture
def drawn():
    return []


@pytest.fixture
def draw(drawn):
    return lambda _: drawn.append(2) or 2


async def muster(table, mob, wall="Laser rifle", kind="Rifle", rof=5):
    """Every die hits, and none saves. Mob must test before it acts."""
    await table.play(
        GUN.format(kind, rof),
        f"/squad add Mob weapons:{mob} stats:BS5 To10",
        f"/squad add Wall weapons:{wall} stats:To10",
        "/squad edit Mob markers:1",
    )


@pytest.mark.parametrize("line", [SHOOT, f"{SHOOT} more:true", f"{ASSAULT} step:fight contact:0"])
async def test_an_attack_that_could_run_out_of_dice(table, drawn, line):
    await muster(table, "200 Hose")
    assert "13,000 dice" in await table.refusal(line)
    assert drawn == []


async def test_the_largest_attack_is_resolved(table, drawn):
    await muster(table, "150 Hose")
    assert (await table.data(SHOOT))["kills"] == 750
    assert 9_000 <= len(drawn) <= MAX_DICE
    await table.play("/undo", "/squad edit Mob models:151")
    await table.refusal(SHOOT)


@pytest.mark.parametrize(("mob", "wall"), [("51 Hose", "Pistol"), ("Pistol", "51 Hose")])
async def test_an_assault_that_a_side_could_never_fight(table, drawn, mob, wall):
    await muster(table, mob, wall, "Pistol", 20)
    assert "1,020 shots" in await table.refusal(ASSAULT)
    assert drawn == []


async def test_defensive_fire_that_is_barred(table, drawn):
    await muster(table, "Pistol")
    await table.play("/squad edit Wall markers:1")
    assert "suppressed" in await table.refusal(f"{ASSAULT} step:defensive-fire")
    assert drawn == []
