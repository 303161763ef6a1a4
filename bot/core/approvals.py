"""Turns a command that needs consent into a request, and a granted request back into a command."""

import base64
from collections.abc import Mapping, Sequence
from typing import Any

from bot.base.caller import Caller
from bot.base.controls import Button
from bot.base.markdown import escape, sentence_case
from bot.base.reply import Message, Reply
from bot.core.command import Command
from bot.core.options import Upload
from bot.render.teams.requests import asks, command_line, whom
from rules.game import ConsentNeeded, Game
from rules.names import listed
from rules.seats import REFEREE_TEAM
from rules.teams import requests
from rules.teams.pings import to_ping
from rules.teams.requests import Request, StoredCommand


def ask_for_consent(
    game: Game,
    caller: Caller,
    interaction: str,
    command: Command,
    typed: Mapping[str, Any],
    consents_needed: Sequence[ConsentNeeded],
    trial: Reply,
) -> Reply:
    """`trial` is what the command would have answered, which tells whether it holds a secret."""
    stored = _stored(command, typed)
    request = requests.submit(
        game,
        interaction,
        stored,
        consents_needed,
        lasting=not command.in_game,
        manages=bool(caller.manages),
        secret=bool(trial.private),
    )
    data = {"pending": True, "waiting": request.waiting}
    if request.is_confirmation:
        question = escape(sentence_case(listed([consent.what for consent in consents_needed])))
        buttons = answers(request, {"Confirm": "grant", "Cancel": "deny"})
        return Reply(private=Message(headline=f"{question}?", buttons=buttons), data=data)
    labels = {"Approve": "grant", "Decline": "deny"}
    lines = [*trial.terms, f"Request {request.number} waits for {whom(game, request)}."]
    if request.secret:
        labels["Details"] = "details"
    else:
        lines.insert(0, command_line(command.name, stored.options))
    buttons = answers(request, labels)
    return Reply(
        Message(
            headline=asks(request),
            lines=lines,
            buttons=buttons,
            files=list(trial.attachments),
            pings=to_ping(game, _asked(game, request), request.waiting_players),
        ),
        Message(lines=["Nothing has changed yet. Once it is approved, /history has the result."]),
        data,
    )


def _asked(game: Game, request: Request) -> list[str]:
    """The computer leaves it to the referee, if there is one."""
    teams = request.waiting_teams
    return [*teams, REFEREE_TEAM] if {*teams} & {*game.unmanned_teams} else teams


def typed_options(stored: StoredCommand) -> dict[str, Any]:
    uploads = stored.uploads.items()
    files = {o: Upload(name=name, content=base64.b64decode(body)) for o, (name, body) in uploads}
    return stored.options | files


def _stored(command: Command, typed: Mapping[str, Any]) -> StoredCommand:
    files = {option: value for option, value in typed.items() if isinstance(value, Upload)}
    return StoredCommand(
        command=command.name,
        options={**typed, **{option: file.name for option, file in files.items()}},
        uploads={o: (f.name, base64.b64encode(f.content).decode()) for o, f in files.items()},
    )


def answers(request: Request, labels: Mapping[str, str]) -> list[Button]:
    return [
        Button(label=label, command=f"game {act}", options={"request": request.id})
        for label, act in labels.items()
    ]
