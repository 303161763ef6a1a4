"""Reads a line as Discord copies it: `/unit add design:Atlas AS7-D hex:0808`."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from bot.core.command import Command, Commands
from bot.core.options import Parameter, Upload, check_upload_size
from rules.names import closest, exact, listed, unknown
from rules.refusal import Refusal, quote

MAX_LINE_LENGTH = 10_000

_NAME = re.compile(r"(?<!\S)([A-Za-z][\w-]*):")
_QUOTED = re.compile(r"""\s*(?:"([^"]*)"|'([^']*)'|“([^”]*)”)(?=\s+[A-Za-z][\w-]*:|\s*$)""")


def split_command(line: str, commands: Commands) -> tuple[Command, str]:
    """Return the command that a line starts with, and the rest of the line."""
    if len(line) > MAX_LINE_LENGTH:
        raise Refusal("That line is too long", f"use {MAX_LINE_LENGTH:,} characters at most")
    line = line.lstrip().removeprefix("/")
    for length in (2, 1):
        words = line.split(maxsplit=length)
        if command := commands.get(" ".join(words[:length]).lower()):
            return command, "".join(words[length:])
    words = _NAME.split(line)[0].lower().split()
    family = [name for name in commands if words and name.startswith(f"{words[0]} ")]
    if family and not (len(words) > 1 and closest(words[1], [n.split()[1] for n in family])):
        choices = listed([name.split()[1] for name in family], "or")
        raise Refusal(f"/{words[0]} needs one of these after it: {choices}")
    typed = "/" + " ".join(words[:2])
    raise unknown(typed, [f"/{name}" for name in family or commands], "command", "/help lists them")


def split_options(text: str, command: Command) -> dict[str, str]:
    """A value runs up to the next option name of the command, unless it is quoted."""
    parameters = command.options.parameters()
    typed: dict[str, str] = {}
    name, start = "", 0
    while True:
        quoted = _QUOTED.match(text, start) if name else None
        following = _next_name(text, quoted.end() if quoted else start, parameters)
        end = following.start() if following else len(text)
        if quoted and not text[quoted.end() : end].strip():
            typed[name] = quoted[quoted.lastindex or 0]
        elif name:
            typed[name] = text[start:end].strip()
        elif text[:end].strip():
            typed[_first_option(text[:end], command)] = text[:end].strip()
        if following is None:
            return typed
        name, start = following[1].lower().replace("_", "-"), following.end()
        if name in typed:
            raise Refusal(f"{name} is given twice", "keep one")


def read_options(text: str, command: Command) -> dict[str, Any]:
    """Split the options, and read the files among them."""
    parameters = command.options.parameters()
    typed = split_options(text, command)
    for name, value in typed.items():
        if f'"{value}"' not in text:
            _refuse_misspelled_name(value, name, parameters)
    return {n: read_file(v) if parameters[n].kind is Upload else v for n, v in typed.items()}


def _next_name(text: str, start: int, names: Collection[str]) -> re.Match[str] | None:
    found = _NAME.finditer(text, start)
    return next((match for match in found if match[1].lower().replace("_", "-") in names), None)


def _first_option(text: str, command: Command) -> str:
    """Text before any name is the first option's, as it is in Discord's box: `/rule apfs`."""
    parameters = command.options.parameters()
    if stray := _NAME.match(text.strip()):
        raise unknown(stray[1], parameters, "option")
    if not parameters:
        raise Refusal(f"/{command.name} takes no options", f"leave out {quote(text)}")
    return next(iter(parameters))


def _refuse_misspelled_name(value: str, within: str, parameters: Mapping[str, Parameter]) -> None:
    """`hex:0808 facng:south` is a slip, not a hex. Entered dice may be written `label:value`."""
    for found in _NAME.finditer(value) if within != "rolled" else ():
        word = found[1]
        looks_like_option = word.islower() and value[found.end() :][:1].strip() not in (
            "",
            "/",
            "\\",
        )
        if found.start() and looks_like_option and exact(word, parameters) is None:
            raise unknown(word, parameters, "option")


def read_file(typed: str) -> Upload:
    try:
        path = Path(typed).expanduser()
        if not path.is_file():
            raise Refusal(f"There is no file {quote(typed, 200)}", "give the path of one")
        check_upload_size(path.name, path.stat().st_size)
        return Upload(name=path.name, content=path.read_bytes())
    except (OSError, RuntimeError, ValueError) as error:
        reason = getattr(error, "strerror", None) or "it is no valid path"
        raise Refusal(f"{quote(typed)} cannot be read ({reason})", "check the path") from error
