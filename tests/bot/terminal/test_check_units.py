from pathlib import Path

import pytest

from bot.terminal.check_units import check_units
from tests.support.unit_files import blk, mtf


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


def test_a_folder_in_which_everything_loads(tmp_path, capsys):
    write(
        tmp_path,
        {
            "a.mtf": mtf(slots={"LT": ["Zap Cannon"]}),
            "deep/down.blk/b.BLK": blk(armor_type=4),
            "c.MTF": mtf(structure="Wicker", slots={"RT": ["Zap Cannon"], "LA": ["PPC"]}),
            "d.mtf": mtf(structure="Reinforced", slots={"LT": ["Cargo"]}),
            "._a.mtf": b"\0\5\x16\7",
            "notes.txt": b"Not a unit.",
        },
    )
    assert check_units(tmp_path) == 0
    assert capsys.readouterr().out.splitlines() == [
        "Loaded 4 of 4 files (100.0%).",
        "With unknown equipment: 2",
        "With warnings: 1",
        "",
        "mech: 1 of 3 (33.3%) have nothing unknown or without effect",
        "     2  Zap Cannon",
        "     1  Wicker structure",
        "",
        "vehicle: 1 of 1 (100.0%) have nothing unknown or without effect",
    ]


def test_failures_are_grouped_by_cause_with_the_commonest_first(tmp_path, capsys):
    write(
        tmp_path,
        {
            "a.mtf": mtf(config="Tripod"),
            "b [red].mtf": mtf(mass=51),
            "c.mtf": mtf(mass=52),
            **{f"good {number}.blk": blk() for number in range(6)},
        },
    )
    assert check_units(tmp_path) == 1
    mass, tripod, summary, _ = (part.splitlines() for part in capsys.readouterr().out.split("\n\n"))
    assert mass[0].startswith("2 files: That unit file gives its mass")
    assert mass[1:] == ["  b [red].mtf", "  c.mtf"]
    assert tripod[0].startswith("1 file: That unit is a tripod")
    assert summary[0] == "Loaded 6 of 9 files (66.6%)."


def test_a_file_that_cannot_be_opened_is_a_failure(tmp_path, capsys, monkeypatch):
    def deny(*_):
        raise PermissionError(13, "Permission denied")

    write(tmp_path, {"a.mtf": mtf()})
    monkeypatch.setattr(Path, "open", deny)
    assert check_units(tmp_path) == 1
    assert "cannot be opened: Permission denied" in capsys.readouterr().out


@pytest.mark.parametrize(("name", "message"), [("missing", "not a folder"), (".", "no .mtf")])
def test_nothing_to_check(tmp_path, capsys, name, message):
    assert check_units(tmp_path / name) == 2
    assert message in capsys.readouterr().err


def test_a_terminal_shows_progress(tmp_path, capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    write(tmp_path, {"a.mtf": mtf()})
    check_units(tmp_path)
    assert "Checking" in capsys.readouterr().err
