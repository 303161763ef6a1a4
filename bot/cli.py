"""The `firemission` program. Each front end is imported when it is chosen, to start quickly."""

import argparse
import asyncio
import io
import logging
import os
import sys
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

from bot.commands import all_commands
from bot.commands.battletech.library import library
from bot.commands.help.rule import all_topics
from bot.core.runner import CommandRunner
from bot.playtest.options import add_options
from bot.settings import HostSettings, full_path, history_path, preview_path
from bot.store.backups import back_up, restore
from bot.store.copies import backup_path
from bot.store.database import open_store
from bot.store.errors import StoreError
from bot.terminal.manual import reference, rulings
from bot.terminal.session import DEFAULT_CHANNEL, DEFAULT_PLAYER, Session, seated
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.records import Records
from rules.refusal import Refusal

T = TypeVar("T")

_INTERRUPTED = 130


class _Discreet(logging.Formatter):
    """Keeps the token out of the log, whatever an exception may quote."""

    def __init__(self, settings: HostSettings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        token = settings.discord_token
        self._token = token.get_secret_value().strip() if token else ""

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        return line.replace(self._token, "[token]") if self._token else line


def _parser(settings: HostSettings) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="firemission",
        description="A Discord referee for BattleTech and WarStrike. With no arguments, it serves "
        "if DISCORD_TOKEN is set, and otherwise plays in the terminal.",
    )
    parser.add_argument("--version", action="version", version=version("firemission"))
    database = argparse.ArgumentParser(add_help=False)
    database.add_argument(
        "--db",
        type=full_path,
        default=settings.firemission_db,
        metavar="PATH",
        help="the database (default: %(default)s)",
    )
    modes = parser.add_subparsers(dest="mode", required=True)
    modes.add_parser("serve", parents=[database], help="connect to Discord")
    play = modes.add_parser("play", parents=[database], help="the same commands in a terminal")
    play.add_argument("--channel", default=DEFAULT_CHANNEL, metavar="ID", help="the game to open")
    play.add_argument("--json", action="store_true", help="print each reply as a line of JSON")
    backup = modes.add_parser("backup", parents=[database], help="copy the games, even in play")
    backup.add_argument("file", nargs="?", help="a new file, or a folder/ (default: backups/)")
    restore = modes.add_parser("restore", parents=[database], help="go back to a backup")
    restore.add_argument("file", type=full_path)
    modes.add_parser("doctor", parents=[database], help="check the settings and the database")
    preview = modes.add_parser("preview", help="the bot in a browser, with no token")
    preview.add_argument(
        "--db",
        type=full_path,
        default=preview_path(settings.firemission_db),
        metavar="PATH",
        help="the database (default: %(default)s)",
    )
    shots = modes.add_parser("screenshots", help="picture a script at a phone's size")
    shots.add_argument("script", type=Path, help="the terminal's lines, and `shot NAME`")
    shots.add_argument("folder", type=Path)
    shots.add_argument("--seed", type=int, default=1, help="of the dice (default: %(default)s)")
    shots.add_argument("--height", type=int, help="in pixels, to see more than a phone does")
    modes.add_parser("demo", help="watch a short battle")
    add_options(modes.add_parser("playtest", help="have the computer fight many battles"))
    modes.add_parser("commands", help="print the command reference, as Markdown")
    modes.add_parser("rulings", help="print every ruling, as Markdown")
    check = modes.add_parser("check-units", help="report the unit files that do not load")
    check.add_argument("folder", type=Path)
    return parser


async def _play(arguments: argparse.Namespace) -> None:
    from bot.terminal.play import play

    async with open_store(arguments.db) as store:
        session = Session(
            CommandRunner(store, all_commands()), seated(arguments.channel, DEFAULT_PLAYER)
        )
        await play(session, history_path(arguments.db), library.indexed, json=arguments.json)


async def _preview(arguments: argparse.Namespace) -> None:
    logging.getLogger("discord").setLevel(logging.ERROR)  # it warns of voice, and of simcord's ways
    try:
        if arguments.mode == "preview":
            from bot.preview.page import preview

            await preview(arguments.db)
        else:
            from bot.preview.screenshots import screenshots

            await screenshots(arguments.script, arguments.folder, arguments.seed, arguments.height)
    except ModuleNotFoundError as error:
        extra = "preview" if arguments.mode == "preview" else "dev"
        remedy = f"run python3 run.py {arguments.mode}, or install with the extra [{extra}]"
        raise Refusal(f"That needs {error.name}", remedy) from error


def _back_up(database: Path, typed: str | None) -> None:
    target = backup_path(database, "backup")
    if typed:
        place = full_path(typed)
        target = place / target.name if place.is_dir() or typed.endswith(("/", os.sep)) else place
    print(f"Backed up {back_up(database, target)} to {target}")


def _restore(backup: Path, database: Path) -> None:
    restored = restore(backup, database)
    print(f"Restored {restored.contents} to {database}")
    if restored.former:
        print(f"What was there is kept in {restored.former}")
    if restored.was_damaged:
        print("That file was damaged. If the bot is running, restart it now.")


def _page(name: str) -> str:
    if name == "commands":
        return reference(all_commands())
    return rulings(all_topics(Game(Records(), Dice(), BYSTANDER)))


async def _hosting(front_end: Callable[[], Awaitable[T]], settings: HostSettings) -> T:
    async with library.opened(settings.firemission_units):
        return await front_end()


def _run(arguments: argparse.Namespace, settings: HostSettings) -> int:  # noqa: C901 - a case each
    match arguments.mode:
        case "serve":
            from bot.gateway.serve import serve

            logging.getLogger().setLevel(logging.INFO)
            asyncio.run(_hosting(partial(serve, settings, arguments.db), settings))
        case "play":
            asyncio.run(_hosting(partial(_play, arguments), settings))
        case "preview" | "screenshots":
            asyncio.run(_hosting(partial(_preview, arguments), settings))
        case "backup":
            _back_up(arguments.db, arguments.file)
        case "restore":
            _restore(arguments.file, arguments.db)
        case "doctor":
            from bot.doctor import doctor

            return doctor(settings, arguments.db)
        case "demo":
            from bot.terminal.demo import demo

            asyncio.run(demo())
        case "playtest":
            from bot.playtest.command import playtest
            from bot.playtest.plan import plan

            playtest(asyncio.run(_hosting(partial(plan, arguments), settings)), arguments)
        case "commands" | "rulings":
            print(_page(arguments.mode), end="")
        case "check-units":
            from bot.terminal.check_units import check_units

            return check_units(arguments.folder)
    return 0


def main(argv: Sequence[str] | None = None) -> int:
    try:
        settings = HostSettings()
    except UnicodeDecodeError:
        print("firemission: .env is not UTF-8 text; save it again as UTF-8.", file=sys.stderr)
        return 1
    except OSError as error:
        print(f"firemission: .env cannot be read ({error.strerror}).", file=sys.stderr)
        return 1
    given = list(sys.argv[1:] if argv is None else argv)
    if not given or given[0].startswith("--db"):
        given.insert(0, "serve" if settings.discord_token else "play")
    arguments = _parser(settings).parse_args(given)
    log = logging.StreamHandler()
    log.setFormatter(_Discreet(settings))
    logging.basicConfig(handlers=[log])
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a legacy console has no arrows
    try:
        return _run(arguments, settings)
    except (Refusal, StoreError) as error:
        print(f"firemission: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain as it flushed at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
