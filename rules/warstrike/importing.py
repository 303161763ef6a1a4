"""Puts the squads and weapons of a file on the roster."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.game import Game
from rules.names import fold, listed
from rules.refusal import Refusal, quote
from rules.report import Caution
from rules.warstrike.armory import add_weapon
from rules.warstrike.profiles import Stats, Weapon
from rules.warstrike.roster import enlist, muster
from rules.warstrike.sheets import Entry, read_entries
from rules.warstrike.squads import Squad
from rules.warstrike.terms import MAX_MODELS

_WHOLE_NUMBER = re.compile(r"\+?([0-9]{1,6})(?:[.,]0{1,2})?")
_YES = {"true", "yes", "y", "t", "1", "x", "✓", "stabilized", "stabilised"}
_NO = {"false", "no", "n", "f", "0"}
_MOST_IGNORED = 8


@dataclass
class Imported:
    weapons: list[Weapon] = field(default_factory=list)
    squads: list[Squad] = field(default_factory=list)


def import_roster(game: Game, name: str, content: bytes, team: str | None = None) -> Imported:
    """Weapons come first, so that any squad may carry them. `team` is for squads that name none."""
    entries = read_entries(name, content)
    imported = Imported()
    for entry in sorted(entries, key=lambda entry: not entry.is_weapon):
        try:
            _import(game, entry, team, imported)
        except Refusal as refusal:
            raise Refusal(f"{entry.place}: {refusal}") from None
    ignored = list(dict.fromkeys(quote(heading) for entry in entries for heading in entry.ignored))
    if ignored:
        game.report.add(Caution(f"Left unread: {listed(ignored[:_MOST_IGNORED])}."))
    return imported


def _import(game: Game, entry: Entry, team: str | None, imported: Imported) -> None:
    values = entry.values
    if "name" not in values:
        raise Refusal("The name is missing; give one.")
    if entry.is_weapon:
        if any(fold(values["name"]) == fold(weapon.name) for weapon in imported.weapons):
            raise Refusal(f"{quote(values['name'])} is in the file twice; keep one.")
        traits = [values.get(column, "") for column in ("profile", "type", "shot", "effects")]
        figures = _figures(values, {name: name for name in ("range", "rof", "ap", "fp")})
        imported.weapons.append(add_weapon(game, values["name"], " ".join([*traits, figures])))
        return
    titles = {name: info.title or name for name, info in Stats.model_fields.items()}
    squad = muster(
        game,
        values["name"],
        profile=values.get("profile"),
        models=_models(values["models"]) if "models" in values else None,
        weapons=values.get("weapons"),
        stats=f"{values.get('stats', '')} {_figures(values, titles)}",
    )
    squad.stabilized = _is_stabilized(values.get("stabilized", "no"))
    enlist(game, squad, values.get("team", team))
    imported.squads.append(squad)


def _figures(values: Mapping[str, str], titles: Mapping[str, str]) -> str:
    """Columns of figures, as the stat line that a player would have typed."""
    cells = {title: values[column] for column, title in titles.items() if column in values}
    for title, cell in cells.items():
        if not re.fullmatch(r"th(row)?|\+?[0-9]+([.,]0{1,2})?\s*[^0-9]*", cell, re.IGNORECASE):
            raise Refusal(f"{title} cannot be {quote(cell)}; give a whole number.")
    whole = {title: _WHOLE_NUMBER.sub(r"\1", cell) for title, cell in cells.items()}
    return " ".join(f"{title} {cell}" for title, cell in whole.items())


def _models(cell: str) -> int:
    if number := _WHOLE_NUMBER.fullmatch(cell):
        return int(number[1])
    raise Refusal(f"models cannot be {quote(cell)}; give a whole number from 1 to {MAX_MODELS}.")


def _is_stabilized(cell: str) -> bool:
    if fold(cell) not in _YES | _NO:
        raise Refusal(f"stabilized cannot be {quote(cell)}; give yes or no.")
    return fold(cell) in _YES
