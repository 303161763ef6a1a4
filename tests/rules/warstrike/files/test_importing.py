import csv
import io
import unicodedata
from pathlib import Path

import pytest

from rules.refusal import Refusal
from rules.report import Caution
from rules.warstrike.files.importing import import_roster
from tests.support.warstrike import Field

ROSTERS = Path(__file__).parent / "rosters"
SQUADS = (ROSTERS / "squads.csv").read_text(encoding="utf-8")
WEAPONS = (ROSTERS / "weapons.csv").read_text(encoding="utf-8")


def load(content, name="roster.csv", field=None):
    encoded = content.encode() if isinstance(content, str) else content
    return import_roster((field or Field()).game, name, encoded)


def delimited(delimiter):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter).writerows(csv.reader(io.StringIO(SQUADS)))
    return out.getvalue()


def test_squads_from_csv():
    line, grenadiers, lancers = load(SQUADS).squads
    assert line.count(line.models) == {"Laser rifle": 8, "Plasma rifle": 2}
    assert (grenadiers.stats.bs, grenadiers.stats.aw, grenadiers.team) == (4, 14, "Red")
    assert (lancers.name, lancers.stabilized, lancers.stats.ar) == ("Légion Lancers", True, 5)


@pytest.mark.parametrize(
    "saved",
    [
        delimited(";"),
        delimited("\t").encode("utf-16"),
        "sep=;\n" + delimited(";"),
        SQUADS.encode("utf-8-sig"),
        SQUADS.encode("cp1252"),
        SQUADS.replace("\n", "\r"),
        unicodedata.normalize("NFD", SQUADS),
        "My army, 1500 points\n\n" + SQUADS.replace("\n", "\n,,,\n"),
        SQUADS + "Total,,20\nPrinted on Monday\n",
        SQUADS.replace("name,profile,models", "Unit Name, TYPE ,Qty.").replace(
            "Aw", "Awareness (in)"
        ),
        SQUADS.replace(",10,", ",1.0E+01,").replace(",14,", ',"14,0",').replace("yes", "TRUE"),
    ],
)
def test_every_way_of_saving_gives_the_same_roster(saved):
    assert load(saved) == load(SQUADS)


def test_weapons_may_follow_the_squads_that_carry_them():
    imported = load(SQUADS.replace("Slug rifle", "Arc gun") + "\nWeapons\n" + WEAPONS)
    assert [(w.name, w.range, w.rof, len(w.effects)) for w in imported.weapons] == [
        ("Arc gun", 18, 3, 2),
        ("Needler", 10, 4, 1),
        ("Shock bomb", None, 1, 0),
    ]
    assert imported.squads[2].models == [("Arc gun",)] * 4


def test_what_is_not_read_is_named(field):
    load("name,models,points\nLine,5,100\nA note\n", field=field)
    assert field.steps(Caution) == [Caution('Left unread: "points" and row 3.')]


def test_toml():
    (lancers,) = load((ROSTERS / "force.toml").read_bytes(), "force.toml").squads
    assert lancers.count(lancers.models) == {"Slug rifle": 3, "Arc gun": 1}
    assert (lancers.stats.bs, lancers.stats.ar, lancers.stabilized) == (5, 6, True)


def test_toml_tables_may_be_keyed_by_name():
    (line,) = load('[squads.Line]\nbs = 5\nweapons = { "Pistol" = 3 }', "a.txt").squads
    assert (line.name, line.stats.bs, line.models) == ("Line", 5, [("Pistol",)] * 3)


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", "", "holds no squad"),
        ("a.xlsx", b"PK\x03\x04\0\0", "save it as CSV"),
        ("a.csv", "name,models\nLine,many", 'Row 2: models cannot be "many"'),
        ("a.csv", "name,models\nLine,1.000", "models cannot be"),
        ("a.csv", "name,models\nLine,201", "give 1 to 200"),
        ("a.csv", "name,bs\nLine,3.5", 'BS cannot be "3.5"'),
        ("a.csv", "name,models,team\n,5,Red", "name is missing"),
        ("a.csv", "name,models\nLine,5\nline,6", "Row 3: There is already"),
        ("a.csv", "name,weapons\nLine,2 Pistol, 2 Laser rifle", "put quotes around"),
        ("a.csv", "name,stabilized\nLine,maybe", "give yes or no"),
        ("a.csv", "name,models,size\nLine,5,6", "a second value"),
        ("a.csv", WEAPONS + WEAPONS, "in the file twice"),
        ("a.csv", "name,models\n" + "".join(f"S{n},1\n" for n in range(201)), "holds 200 squads"),
        ("a.toml", "[[squads]\n", "not valid TOML"),
        ("a.toml", "squads = 3", "must hold tables"),
        ("a.toml", "[[sqauds]]\nname = 'a'", "no part of a roster"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_files(name, content, reason):
    with pytest.raises(Refusal, match=reason):
        load(content, name)
