"""The settings that a table can change."""

from enum import StrEnum
from functools import cache
from typing import Any

from pydantic import Field, TypeAdapter

import data
from rules.frozen import Frozen
from rules.game import Game, Purpose
from rules.names import exact, find
from rules.records import ONLY, Record, RecordKind
from rules.refusal import Refusal, quote

_SYNONYMS = {"true": "on", "yes": "on", "false": "off", "no": "off"}
_OF_PACE = ("time-limit", "out-of-time")

Overlays = dict[str, str | dict[str, Any]]


class Sequence(StrEnum):
    """The order in which the teams of a started game act."""

    ALTERNATING = "alternating"
    BY_SIDE = "by-side"
    FREE = "free"


class Setting(Frozen):
    choices: tuple[str, ...]  # the default first
    text: str
    # By game and then by choice: the figures that it lays over that game's ruleset, or the data
    # file that holds them.
    by_game: dict[str, Overlays]

    def overlays(self, game: str) -> Overlays:
        return self.by_game.get(game, {})


class ChangedSettings(Record):
    changed: dict[str, str] = Field(default_factory=dict)


SETTINGS = RecordKind("settings", TypeAdapter(ChangedSettings))


@cache
def all_settings() -> dict[str, Setting]:
    return {name: _setting(**entry) for name, entry in data.read("settings.toml").items()}


def _setting(choices: tuple[str, ...], text: str, **by_game: Overlays) -> Setting:
    return Setting(choices=choices, text=text, by_game=by_game)


def changed_settings(game: Game) -> dict[str, str]:
    settings = game.records.only(SETTINGS)
    return settings.changed if settings else {}


def setting(game: Game, name: str) -> str:
    return changed_settings(game).get(name, all_settings()[name].choices[0])


def sequence_of(game: Game) -> Sequence:
    return Sequence(setting(game, "sequence")) if game.started else Sequence.FREE


def is_in_sequence(game: Game) -> bool:
    """Whether the bot says whose move it is."""
    return sequence_of(game) is not Sequence.FREE


def check_settings(game: Game) -> None:
    """For a game that came from a file."""
    for name, value in changed_settings(game).items():
        if name not in all_settings() or value not in all_settings()[name].choices:
            raise Refusal(f"In that file, the setting {quote(name)} is damaged", "export it again")


def find_setting(typed: str) -> str:
    return find(typed, list(all_settings()), "setting")


def change_setting(game: Game, name: str, typed: str) -> str:
    choices = all_settings()[name].choices
    value = find(exact(typed, _SYNONYMS) or typed, choices, f"value of {name} called")
    if (name, value) == ("sequence", Sequence.FREE) and game.computer_teams:
        raise Refusal("The computer cannot play in a free order", "choose alternating or by-side")
    changed = {**changed_settings(game), name: value}
    if value == choices[0]:
        del changed[name]
    game.records.table(SETTINGS)[ONLY] = ChangedSettings(changed=changed)
    game.ask_in_play(f"set {name} to {value}", Purpose.PACE if name in _OF_PACE else Purpose.PLAY)
    return value
