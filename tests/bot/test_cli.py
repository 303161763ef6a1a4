"""The program, as a shell starts it."""

import asyncio
import io
import json
import logging
import sys
import tempfile
from pathlib import Path

import discord
import pytest

from bot.base.caller import Caller
from bot.cli import main
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.gateway import serve
from bot.gateway.client import FireMission
from bot.terminal import play
from bot.terminal.demo import scripts
from bot.terminal.session import Session
from tests.support.table import Table, seeded_draw


@pytest.fixture(autouse=True)
def scratch_home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("FIREMISSION_DB", str(tmp_path / "default.sqlite3"))


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*arguments, typed=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        return main(arguments), *capsys.readouterr()

    return run


def test_json_is_one_line_for_each_command_and_a_game_outlives_the_program(run):
    lines = [b"\xef\xbb\xbfas ada", b"", b"/mines lay 0707 strength:5", b"/no \xff", b"/table mine"]
    typed = b"\r\n".join(lines)
    code, out, err = run("play", "--json", "--channel", "42", typed=typed)
    laid, refused, rolled = map(json.loads, out.splitlines())
    assert (code, err) == (0, "")
    assert laid.keys() >= {"ok", "text", "private", "rolls", "unused", "data", "files"}
    assert (laid["ok"], refused["ok"], refused["text"]) == (True, False, "")
    assert rolled["rolls"][0].keys() == {"label", "total", "faces", "entered"}
    _, out, _ = run("play", "--json", typed=b"/mines list\nin 42\n/mines list\n")
    assert [json.loads(line)["data"]["minefields"] for line in out.splitlines()] == [
        {},
        {"0707": 5},
    ]


def test_json_holds_the_computers_turn_in_the_line_of_the_command_before_it(run):
    typed = b"/game new game:WarStrike opponent:computer\n/game start\n/turn ready\n"
    code, out, err = run("play", "--json", typed=typed)
    *_, ready = lines = list(map(json.loads, out.splitlines()))
    assert (code, err, len(lines)) == (0, "", 3)
    assert (ready["data"]["waiting"], ready["computer"][-1]["data"]["waiting"]) == (
        ["blue"],
        ["red"],
    )
    assert not any(post["private"] for post in ready["computer"])


def test_with_no_token_it_plays_in_plain_words(run):
    code, out, _ = run(typed=b"/unit add Locust name:a_b\nquit\n/unit list\n")
    assert code == 0
    assert out.splitlines()[0] == "  a_b joins the roster"
    assert "1 unit" not in out


def test_a_missing_token_is_explained_in_one_line(run):
    code, _, err = run("serve")
    assert (code, err.count("\n")) == (1, 1)
    assert "DISCORD_TOKEN is not set" in err


def test_a_wrong_token_from_a_dot_env_file_is_explained_and_never_shown(run, tmp_path, monkeypatch):
    async def login(self, token):
        assert token == "not-a-token"
        raise discord.LoginFailure

    monkeypatch.setattr(FireMission, "login", login)
    (tmp_path / ".env").write_text('DISCORD_TOKEN="not-a-token"\r\n', encoding="utf-8-sig")
    code, _, err = run()
    assert (code, err.count("\n")) == (1, 1)
    assert "does not accept DISCORD_TOKEN" in err
    assert "not-a-token" not in err


def test_serve_prints_the_invite_link(run, monkeypatch):
    async def nothing(*_):
        pass

    monkeypatch.setenv("DISCORD_TOKEN", "token")
    monkeypatch.setattr(FireMission, "login", nothing)
    monkeypatch.setattr(FireMission, "connect", nothing)
    monkeypatch.setattr(serve, "_calm_the_collector", lambda: None)  # it would outlast the test
    monkeypatch.setattr(FireMission, "application_id", 1234)
    code, out, _ = run("serve")
    assert code == 0
    assert "client_id=1234&scope=bot+applications.commands" in out


def test_a_database_that_cannot_be_opened_is_explained(run, tmp_path):
    code, _, err = run("play", "--db", str(tmp_path))
    assert (code, err) == (1, f"firemission: The database file cannot be opened: {tmp_path}\n")


def test_a_backup_is_restored(run, tmp_path):
    run("play", typed=b"/unit add Locust\n")
    code, out, _ = run("backup")
    (backup,) = (tmp_path / "backups").iterdir()
    assert (code, out) == (0, f"Backed up 1 game and 1 command to {backup}\n")
    assert run("restore", str(backup), "--db", "new/games.sqlite3")[0] == 0
    assert "Locust" in run("play", "--db", "new/games.sqlite3", typed=b"/unit list\n")[1]


def test_a_backup_goes_into_a_folder_that_is_not_there_yet(run, tmp_path):
    run("play")
    assert run("backup", "nightly/")[0] == 0
    assert [file.suffix for file in (tmp_path / "nightly").iterdir()] == [".sqlite3"]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
def test_only_their_owner_can_read_the_database_and_a_backup(run, tmp_path):
    run("play")
    run("backup")
    assert [file.stat().st_mode & 0o777 for file in tmp_path.rglob("*.sqlite3")] == [0o600] * 2


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
@pytest.mark.parametrize("history_exists", [False, True])
def test_all_that_play_leaves_is_private(run, tmp_path, monkeypatch, history_exists):
    home, modes = tmp_path / "data", {}

    async def prompted(*_):
        yield "/game export"
        await asyncio.to_thread(main, ["backup"])
        modes.update({file.name: file.stat().st_mode & 0o077 for file in tmp_path.rglob("*")})

    monkeypatch.setenv("FIREMISSION_DB", str(home / "games.sqlite3"))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    monkeypatch.setattr(play, "_prompted", prompted)
    if history_exists:
        run("play")
        (home / "games.history").touch()
        (home / "games.history").chmod(0o644)
    for stream in ("stdin", "stdout"):
        monkeypatch.setattr(sys, stream, Keyboard())
    assert main(["play"]) == 0
    assert modes.keys() >= {"games.history", "games.sqlite3-wal", "backups", "game.json"}
    assert {name for name, mode in modes.items() if mode} <= {"game.json"}  # in a private folder


class Keyboard(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such modes")
@pytest.mark.parametrize("name", [".env", "default.sqlite3", "default.history"])
def test_the_doctor_names_a_file_that_others_can_read(run, tmp_path, monkeypatch, name):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    run("play")
    (file := tmp_path / name).touch(0o600)
    assert run("doctor")[0] == 0
    file.chmod(0o640)
    code, out, _ = run("doctor")
    assert (code, out.count("FAIL")) == (1, 1)
    assert f"may read {file};" in out


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("FIREMISSION_UNIT", "FIREMISSION_UNITS"),
        ("FIREMISION_SHARDS", "FIREMISSION_SHARDS"),
        ("FIREMISSION_DATABASE", "FIREMISSION_DB"),
        ("DISCORD_BOT_TOKEN", "DISCORD_TOKEN"),
    ],
)
def test_the_doctor_names_a_misspelled_setting(run, tmp_path, monkeypatch, in_file, typed, meant):
    (tmp_path / ".env").write_text(f"OTHER_PROGRAM=1\n{typed}=hush" if in_file else "")
    if not in_file:
        monkeypatch.setenv(typed, "hush")
    out = run("doctor")[1]
    assert f"FAIL  Settings: There is no setting {typed} (did you mean {meant}?).\n" in out
    assert "hush" not in out


@pytest.mark.skipif(sys.platform == "win32", reason="it guesses at any home")
def test_the_doctor_gives_paths_in_full(run, tmp_path, monkeypatch):
    (tmp_path / "atlas.mtf").touch()
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("FIREMISSION_UNITS", "~")
    monkeypatch.setenv("FIREMISSION_DB", "~nobody-at-all/games.sqlite3")
    _, out, _ = run("doctor")
    assert f"1 unit file in {tmp_path}\n" in out
    assert f"makes {tmp_path}/~nobody-at-all/games.sqlite3\n" in out


@pytest.mark.parametrize(
    ("setting", "value", "reason"),
    [
        ("DISCORD_TOKEN", "Bot a.b.c", "not a bot token"),
        ("DISCORD_TOKEN", '"a.b.c"', "not a bot token"),
        ("FIREMISSION_UNITS", ".", "no .mtf, .blk or .board file"),
    ],
)
def test_the_doctor_notices_a_setting_that_is_nearly_right(
    run, monkeypatch, setting, value, reason
):
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setenv(setting, value)
    code, out, _ = run("doctor")
    assert (code, out.count("FAIL")) == (1, 1)
    assert reason in out


def test_a_backup_of_a_mistyped_path_creates_nothing(run, tmp_path):
    code, _, err = run("backup", "--db", "gmaes.sqlite3")
    assert (code, list(tmp_path.iterdir())) == (1, [])
    assert "no database at this path" in err


def test_the_doctor_passes_a_sound_host_and_never_shows_the_token(run, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "very.secret.token")
    run("play", typed=b"/roll 2d6\n")
    code, out, _ = run("doctor")
    assert code == 0
    assert "1 game and 1 command" in out
    assert "very.secret" not in out


@pytest.mark.parametrize("shards", ["8/8", "3-1/8", "0/0", "all"])
def test_the_doctor_names_every_fault_at_once(run, tmp_path, monkeypatch, shards):
    monkeypatch.setenv("DISCORD_TOKEN", "a client secret")
    monkeypatch.setenv("FIREMISSION_SHARDS", shards)
    monkeypatch.setenv("FIREMISSION_UNITS", "nowhere")
    (tmp_path / "default.sqlite3").touch(0o600)
    (tmp_path / "default.sqlite3").write_text("a shopping list" * 100)
    code, out, _ = run("doctor")
    failed = [line.split()[1] for line in out.splitlines() if line.startswith("FAIL")]
    assert (code, failed) == (1, ["Token:", "Shards:", "Units:", "Database:"])


def test_shards_are_split_by_a_setting(run, monkeypatch):
    async def login(self, token):
        assert (self.shard_ids, self.shard_count) == ([2, 3], 8)
        raise discord.LoginFailure

    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    monkeypatch.setenv("FIREMISSION_SHARDS", "2-3/8")
    monkeypatch.setattr(FireMission, "login", login)
    assert "does not accept DISCORD_TOKEN" in run("serve")[2]


def test_the_log_never_holds_the_token(run, monkeypatch):
    async def login(self, token):
        logging.getLogger("any").error("Failed", exc_info=ValueError(f"Bad header {token}"))
        raise discord.LoginFailure

    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    monkeypatch.setenv("DISCORD_TOKEN", "very.secret.token")
    monkeypatch.setattr(FireMission, "login", login)
    assert "Bad header [token]" in run("serve")[2]


@pytest.mark.parametrize("page", ["commands", "rulings"])
def test_the_generated_pages_are_current(run, page):
    written = (Path(__file__).parents[2] / "docs" / f"{page}.md").read_text(encoding="utf-8")
    assert written == run(page)[1], f"Run: python3 run.py {page} > docs/{page}.md"


def test_the_demo_keeps_nothing(run, tmp_path):
    code, out, _ = run("demo")
    assert (code, list(tmp_path.iterdir())) == (0, [])
    assert "Atlas joins the roster" in out


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("game", scripts())
async def test_no_line_of_a_demo_is_refused(store, game, seed):
    table = Table(
        Session(CommandRunner(store, all_commands(), seeded_draw(seed)), Caller(game, "ada"))
    )
    assert (await table.play(*filter(None, scripts()[game]))).ok
