"""Shows a response: in color for a person, or as one line of JSON for a script."""

import json
import re
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.text import Text

from bot.base.controls import Menu
from bot.base.reply import Message, Response

_TOKEN = re.compile(r"\\(?P<escaped>[^\w\s]|_)|`(?P<code>[^`]+)`|(?P<mark>\*\*|\*|~~)|(?P<text>.)")
_STYLES = {"**": "bold", "*": "dim", "~~": "strike"}


def as_json(response: Response, computer: Sequence[Response] = ()) -> str:
    """A command has one line, which also holds whatever the `computer` then posted."""
    return json.dumps(_values(response) | {"computer": list(map(_values, computer))})


def _values(response: Response) -> dict[str, Any]:
    return {
        "ok": response.ok,
        "text": response.public.text if response.public else "",
        "private": response.private.text if response.private else "",
        "working": "\n".join(response.public.working) if response.public else "",
        "rolls": [
            {"label": r.label, "total": r.total, "faces": r.faces, "entered": r.entered}
            for r in response.rolls
        ],
        "unused": response.unused,
        "data": response.data,
        "files": [str(path) for message in response.messages for path in _save(message)],
        "buttons": [button.label for button in response.buttons],
        "menus": [
            {"label": menu.label, "options": [c.label for c in menu.choices], "most": menu.most}
            for menu in response.menus
        ],
    }


def show(console: Console, response: Response) -> None:
    for message in response.messages:
        lines = _styled(message.text)
        if not response.ok:
            lines = [Text(line.plain, "red") for line in lines]
        elif message is response.private and response.public:
            lines.insert(0, Text("Only you see this:", "magenta"))
        lines += [Text(f"Attached: {path}", "blue") for path in _save(message)]
        lines += [line for menu in message.menus for line in _menu_lines(menu)]
        if message.buttons:
            labels = " ".join(f"[{button.label}]" for button in message.buttons)
            lines.append(Text(labels, "green"))
        for line in lines:
            for row in line.wrap(console, console.width - 2) if console.is_terminal else [line]:
                console.print(Text("  ") + row, soft_wrap=True)
    console.print()


def _menu_lines(menu: Menu) -> list[Text]:
    """Choices with something to say have a line each."""
    marked = [
        (f"{'✓ ' if each.chosen else ''}{each.label}", each.description) for each in menu.choices
    ]
    if not any(description for _, description in marked):
        return [Text(f"{menu.label} ▾ {', '.join(label for label, _ in marked)}", "green")]
    choices = (Text.assemble((f"  {label}  ", "green"), (about, "dim")) for label, about in marked)
    return [Text(f"{menu.label} ▾", "green"), *choices]


def _save(message: Message) -> list[Path]:
    """Write the attachments where a player can open them. They outlive the program."""
    if not message.files:
        return []
    folder = Path(tempfile.mkdtemp(prefix="firemission-"))
    for file in message.files:
        (folder / file.name).write_bytes(file.content)
    return [folder / file.name for file in message.files]


def _styled(markdown: str) -> list[Text]:
    """Discord's markdown, as far as the bot writes it. Unlike CommonMark, it keeps line breaks."""
    lines = []
    in_block = False
    for line in markdown.replace("\u200b", "").split("\n"):
        if line.startswith("```"):
            in_block = not in_block
        else:
            lines.append(Text(line) if in_block else _styled_line(line))
    return lines


def _styled_line(line: str) -> Text:
    text = Text()
    marks: set[str] = set()
    for token in _TOKEN.finditer(line):
        if token["mark"]:
            marks ^= {token["mark"]}
        else:
            styles = [_STYLES[mark] for mark in marks] + (["cyan"] if token["code"] else [])
            text.append(token["escaped"] or token["code"] or token["text"], " ".join(styles))
    return text
