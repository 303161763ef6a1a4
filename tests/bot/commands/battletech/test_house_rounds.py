"""A house round goes by its own name, and is as dangerous in a bin as a built-in one."""

import pytest

from tests.support.table import totals

ROUNDS = """
[flechette]
title = "flechette shell"
effect = "cluster"
guns.Sniper = { radius = 1, infantry_dice = 3, damage = 1 }

[sabot]
effect = "penetrator"
figures.results.2 = { damage = 1 }
guns.Sniper = { internal = 3 }

[copperhead]
effect = "homing"
guns.Sniper = { needs = 5, damage = 10, splash = 5 }

[napalm]
effect = "incendiary"
guns.Sniper = { radius = 0, heat = 4, turns = 2 }
"""


@pytest.fixture(autouse=True)
async def house_rules(table, tmp_path):
    (tmp_path / "rules.toml").write_text(ROUNDS, encoding="utf-8")
    await table.play(f"/game house-rules file:{tmp_path / 'rules.toml'}")


@pytest.mark.parametrize(
    ("shot", "words"),
    [
        ("flechette target:infantry rolled:to-hit=12 cbu=9", "Flechette shell on the infantry: 9"),
        ("sabot rolled:to-hit=12 apfs=8", "Sabot: 8"),
        ("copperhead rolled:homing=5", "Copperhead 5+: 5"),
    ],
)
async def test_the_working_names_the_round(table, shot, words):
    assert words in await table.text(f"/artillery fire gun:Sniper ammo:{shot}")


@pytest.mark.parametrize(("ammo", "rolls"), [("napalm", 1), ("inferno", 1), ("flechette", 0)])
async def test_any_incendiary_round_cooks_off_as_infernos_do(table, ammo, rolls):
    await table.play("/unit add Helepolis name:Gun", f"/unit load Gun ammo:{ammo}")
    await table.play("/unit edit Gun heat:30")  # its sinks leave 10, which only gel fears
    assert len(totals(await table.play("/turn end"), "explosion")) == rolls
