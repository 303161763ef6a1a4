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
