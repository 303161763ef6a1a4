"""`firemission playtest`, as a shell starts it."""

import json
import re
import shlex
import tempfile
from pathlib import Path

import pytest

from bot.cli import main
from bot.playtest import command
from bot.playtest.battles import Fought
from rules.battletech.units import UNITS
from rules.settings import SETTINGS
from rules.warstrike.state.roster import SQUADS
from tests.support.unit_files import mtf

PROJECT = Path(__file__).parents[3]
DUEL = "--red Awesome --blue Warhammer --map 'Open Farmland' --turns 2"
FILES = {
    "ppc.toml": b'[weapons."PPC"]\ndamage = 20',
    "lance.toml": b'[weapons."Arc Lance"]\ndamage = 9\nranges = [9, 18, 27]',
    "ogre.toml": b"[warstrike.profiles.Ogre]\nmodels = 3",
    "bad.toml": b'[weapons."PPC"]\ndamage = 2000',
    "3025 lancer.mtf": mtf(slots={"RT": ["Arc Lance"]}),
    "bad.mtf": b"nothing",
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("FIREMISSION_UNITS", raising=False)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    for name, content in FILES.items():
        (tmp_path / name).write_bytes(content)

    def run(line):
        try:
            code = main(["playtest", "--workers", "1", *shlex.split(line)])
        except SystemExit as stop:
            code = stop.code
        return code, *capsys.readouterr()

    return run


@pytest.fixture
def result(run):
    def result(line):
        code, out, err = run(f"{line} --json")
        assert (code, err) == (0, "")
        return json.loads(out, parse_constant=pytest.fail)

    return result


@pytest.fixture
def bouts(monkeypatch):
    """They are noted, and not fought. Red wins those with house rules, which last longer."""
    noted = []

    def fight(bout):
        noted.append(bout)
        turns = bout.seed % 3 + 5
        if bout.matchup.skirmish.house_rules:
            return Fought("red", turns + 1, {"red": 0, "blue": turns}, {"new": turns})
        return Fought(None, turns, {"red": 0, "blue": turns}, {"old": turns})

    monkeypatch.setattr(command, "fight", fight)
    return noted


def roster(bout, kind):
    return list(bout.matchup.skirmish.set_up(1).table(kind).values())


def test_a_seed_repeats_its_result(result):
    first, again, other = (result(f"{DUEL} --battles 2 --seed {seed}") for seed in (1, 1, 2))
    assert first["battles"] == sum(first["wins"].values()) == 2
    assert [*first["wins"]] == ["red", "blue", "draw"]
    assert first == again
    assert first["damage"] != other["damage"]


def test_a_stronger_weapon_does_more_damage(result):
    found = result(f"{DUEL} --battles 2 --house-rules ppc.toml")
    before, after = (each["damage"]["PPC"]["value"] for each in (found["built_in"], found))
    assert found["changes"]["damage"]["PPC"]["value"] == after - before > 0
    assert Path(found["chart"]).read_bytes().startswith(b"\x89PNG")


def test_a_weapon_that_only_the_house_rules_know_fires_only_under_them(result):
    forces = "--red '3025 lancer.mtf' --red-plays rush --blue UrbanMech --map 'Open Farmland'"
    found = result(f"{forces} --turns 4 --battles 1 --house-rules lance.toml")
    assert found["damage"]["Arc Lance"]["value"] > 0
    assert found["built_in"]["damage"]["Arc Lance"]["value"] == 0
    assert found["changes"]["turns"]["margin"] is None
    (caveat,) = found["caveats"]
    assert re.match("Without the house rules.*Arc Lance", caveat)


def test_it_fights_warstrike(result):
    found = result(
        "--red Line --blue Lancers --red-plays rush --blue-plays rush --turns 3 --battles 1"
        " --map Farmland"
    )
    assert found["damage"]["Slug rifle"]["value"] > 0


def test_rules_that_the_forces_never_use_are_said_to_change_nothing(run):
    assert "changed nothing" in run(f"{DUEL} --turns 1 --battles 1 --house-rules ogre.toml")[1]


def test_each_seed_is_fought_both_ways_and_the_sides_take_turns_at_each_edge(result, bouts):
    found = result(f"{DUEL} --battles 20 --house-rules ppc.toml")
    housed, plain = ([(bout.seed, bout.swapped) for bout in bouts[n::2]] for n in (0, 1))
    assert housed == plain
    assert len(dict(housed)) == 20
    assert sum(dict(housed).values()) == 10
    assert bouts[0].matchup.swapped.forces == bouts[0].matchup.skirmish.forces[::-1]
    assert (found["wins"]["red"], found["built_in"]["wins"]["draw"]) == (20, 20)
    assert found["changes"]["turns"] == {"value": 1, "margin": 0, "clear": True}
    assert [each["clear"] for each in found["changes"]["wins"].values()] == [True, False, True]
    assert found["changes"]["damage"]["old"]["value"] == -found["damage"]["new"]["value"]


@pytest.mark.parametrize(("battles", "verdict"), [(2, "within the margin"), (20, "clear")])
def test_it_says_whether_a_change_is_within_its_margin(run, bouts, battles, verdict):
    _, out, _ = run(f"{DUEL} --battles {battles} --house-rules ppc.toml --chart ours.png")
    assert re.search(rf"Red +0\.0% +100\.0% +\+100\.0% +± [\d.]+% +{verdict}\n", out)
    assert ("may be chance" in out) == (verdict != "clear")
    assert Path("ours.png").exists()


def test_without_house_rules_there_is_a_chart_only_on_request(run, result, bouts):
    assert result(f"{DUEL} --battles 3")["chart"] is None
    assert re.search(
        r"Draws +100\.0% +43\.8% to 100\.0%", run(f"{DUEL} --battles 3 --chart a.png")[1]
    )
    assert Path("a.png").exists()


def test_battletech_forces_and_settings(result, bouts):
    red = "Duel, 2x Timber Wolf Prime, Mobile Long Tom @ 2 maps"
    result(f"--red '{red}' --blue Duel --edition total --set hidden-mines=on --battles 1")
    units = roster(bouts[0], UNITS)
    assert [unit.design.tons for unit in units if not unit.offboard] == [50, 75, 75, 50]
    assert [unit.offboard for unit in units if unit.offboard] == [(34, "south")]
    assert units[-1].design.name == "Enforcer ENF-4R"
    changed = bouts[0].matchup.skirmish.set_up(1).only(SETTINGS).changed
    assert changed == {"edition": "total-warfare", "hidden-mines": "on"}


def test_warstrike_forces_and_a_profile_that_only_the_house_rules_know(result, bouts):
    forces = "--red 'Ogre, 4 Guard' --red-without Skirmish --blue 'Knight with 2 Pistol; 1 Laser r'"
    result(f"{forces} --house-rules ogre.toml --battles 1")
    housed, plain = ([len(squad.models) for squad in roster(bout, SQUADS)] for bout in bouts)
    assert (housed, plain) == ([3, 4, 3], [10, 3])


def test_the_example_in_the_manual_is_accepted(run, bouts, monkeypatch):
    page = (PROJECT / "docs/playtesting.md").read_text(encoding="utf-8").replace("\\\n", "")
    (line,) = re.findall(r"^firemission playtest (.*docs/examples.*)", page, re.MULTILINE)
    chart = Path("chart.png").absolute()
    monkeypatch.chdir(PROJECT)
    assert run(f"{line} --battles 1 --chart {shlex.quote(str(chart))}")[0] == 0
    assert bouts[0].matchup.skirmish.house_rules.text in page


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        ("--red Awsome", "did you mean Awesome AWS-8Q?"),
        ("--red 'Medum lances'", "did you mean Medium lances?"),
        ("--red Atlas", "Atlas AS7-CM, Atlas AS7-D or"),
        ("--red Lancrs --blue Raidrs", "did you mean Lancers?"),
        ("--red Line", '"Line" is WarStrike\'s and "Warhammer" is BattleTech\'s'),
        ("--red ' , '", "--red names nothing"),
        ("--red '999999999x Locust'", "20 at most"),
        ("--red '6x Light lances'", "24 pieces"),
        ("--red gone.mtf", 'no file "gone.mtf"'),
        ("--red bad.mtf", '"bad.mtf" does not load'),
        ("--red 'Thumper @ 2 maps'", "red has nothing on the map"),
        ("--red 'Locust, Thumper @ far'", '"far" is not a range'),
        ("--red 'Duel @ 2 maps'", "name a gun"),
        ("--red 'Wasp, 0x Locust'", "0x Locust"),
        ("--battles 0", "not from 1 to 10,000"),
        ("--battles 1000000", "not from 1 to 10,000"),
        ("--turns 0", "--turns"),
        ("--blue-plays well", "--blue-plays"),
        ("--map wods", "did you mean woods?"),
        ("--edition 1984", "1984"),
        ("--set sequence", "has no value"),
        ("--set sequence=free", "free order"),
        ("--house-rules gone.toml", 'no file "gone.toml"'),
        ("--house-rules bad.toml", "weapons.PPC.damage"),
        ("--red-without Locust", "--house-rules"),
        ("--chart ppc.toml", ".png"),
        ("--chart gone/chart.png", "no folder"),
        ("--red Ogre --blue Line --map Town --house-rules ogre.toml", "--red-without"),
        ("--red '2 Line' --blue Line --map Town", "2x Line"),
        ("--red Line --blue Line --map Town --edition core", "no editions"),
    ],
)
def test_bad_input_is_refused_before_any_battle(run, bouts, wrong, named):
    code, out, err = run(f"{DUEL} {wrong}")
    assert (bool(code), out, bouts) == (True, "", [])
    assert named in err
