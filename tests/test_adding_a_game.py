"""A third game gets all that docs/adding-a-game.md promises, with no change to shared code."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def play(tmp_path):
    """Each call is a new run of the program, with its own workers, on the same database."""

    def run(*lines):
        program = [sys.executable, "-m", "tests.support.archery"]
        done = subprocess.run(
            [*program, "play", "--json", "--db", str(tmp_path / "games.sqlite3")],
            input="\n".join(lines),
            capture_output=True,
            text=True,
            check=True,
            timeout=120,
            cwd=tmp_path,
            env=os.environ
            | {"PYTHONPATH": str(Path(__file__).parents[1]), "TMPDIR": str(tmp_path)},
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run


def arrow(total):
    return f"/arrow archer:Robin rolled:arrow={total}"


def test_it_gets_entered_dice_undo_turns_topics_and_a_start(play):
    impossible, first, again, _, retaken, ended, second, shown, rule, _, set_up = play(
        arrow(13),
        arrow(9),
        arrow(9),
        "/undo",
        arrow(4),
        "/turn end",
        arrow(6),
        "/turn show",
        "/rule archery",
        "/game join red",
        "/game start",
    )
    assert "give 2 to 12" in impossible["private"]
    assert not again["ok"]
    assert [each["data"]["score"] for each in (first, retaken, second)] == [9, 4, 10]
    assert ended["data"]["turn"] == 2
    assert "Robin has 10 points" in shown["private"]
    assert "phase" not in shown["private"]
    assert rule["data"] == {"topic": "archery"}
    assert "No team commands Robin" in set_up["private"]


def test_it_is_exported_and_checked_on_import_by_the_workers(play, tmp_path):
    *_, exported = play(arrow(9), "/turn end", "/game export")
    (sound,) = map(Path, exported["files"])
    damaged = tmp_path / "damaged.json"
    damaged.write_bytes(sound.read_bytes().replace(b'"score":9', b'"score":-9'))
    refused, _, shot = play(
        "in other", f"/game import file:{damaged}", f"/game import file:{sound}", arrow(3)
    )
    assert "a score is damaged" in refused["private"]
    assert shot["data"] == {"score": 12}
