from tests.support.forces import entity, mul
from tests.support.table import said
from tests.support.unit_files import mtf

NAMES = ["Zapper", "Clockwork Gyro", "LRM 10 ammo (swarm)"]


async def test_what_has_no_effect_is_named_on_import_and_on_the_sheet(table, tmp_path):
    slots = {"LT": ["Zapper", "IS Ammo LRM-10 Swarm", "Cargo"]}
    (tmp_path / "unit.mtf").write_bytes(mtf(gyro="Clockwork Gyro", slots=slots))
    for line in (f"/unit import file:{tmp_path / 'unit.mtf'}", "/unit show Bulwark"):
        response = await table.play(line)
        assert response.data["unknown"] == NAMES
        assert all(name in said(response) for name in NAMES)


async def test_a_lists_special_rounds_are_named_on_import(table, tmp_path):
    slot = '<location index="3"><slot index="1" type="IS Ammo SRM-6 Inferno"/></location>'
    (tmp_path / "force.mul").write_bytes(mul(entity("Atlas", "AS7-D", slot)))
    response = await table.play(f"/unit import file:{tmp_path / 'force.mul'}")
    assert ("inferno" in said(response), response.data["unknown"]) == (True, [])
