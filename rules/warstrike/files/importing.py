"""Puts the squads and weapons of a file on the roster."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.game import Game
from rules.names import fold, listed
from rules.refusal import Refusal, quote
from rules.report import Caution
from rules.warstrike.files.reading import RosterEntry, read_sheet
from rules.warstrike.ruleset.profiles import Stats, Weapon
from rules.warstrike.state.armory import add_weapon
from rules.warstrike.state.roster import add_squad, build_squad
from rules.warstrike.state.squads import Squad

# Three digits after the mark might be thousands, so they are refused.
_NUMBER = re.compile(
    r"\+?([0-9]{1,6}(?:[.,](?![0-9]{3}$)[0-9]+)?(?:e[+-]?[0-9]{1,2})?)"
    r' *(?:["\u201d\u2032]+|in|inch|inches)?'
)
_YES = {"true", "yes", "y", "t", "1", "x", "✓", "stabilized", "stabilised"}
_NO = {"false", "no", "n", "f", "0"}
_MOST_UNREAD_LISTED = 8


@dataclass
class Imported:
    weapons: list[Weapon] = field(default_factory=list)
    squads: list[Squad] = field(default_factory=list)


def import_roster(game: Game, name: str, content: bytes, team: str | None = None) -> Imported:
    """Weapons come first, so that any squad may carry them. `team` is for squads that name none."""
    sheet = read_sheet(name, content)
    imported = Imported()
    for entry in sorted(sheet.entries, key=lambda entry: not entry.is_weapon):
        try:
            _import(game, entry, team, imported)
        except Refusal as refusal:
            raise refusal.after(f"{entry.place}:") from None
    if unread := list(dict.fromkeys(sheet.unread)):
        more = ["more"] if unread[_MOST_UNREAD_LISTED:] else []
        game.report.add(Caution(f"Left unread: {listed(unread[:_MOST_UNREAD_LISTED] + more)}."))
    return imported


def _import(game: Game, entry: RosterEntry, team: str | None, imported: Imported) -> None:
    values = entry.values
    if "name" not in values:
        raise Refusal("The name is missing", "give one")
    if entry.is_weapon:
        if any(fold(values["name"]) == fold(weapon.name) for weapon in imported.weapons):
            raise Refusal(f"{quote(values['name'])} is in the file twice", "keep one")
        traits = [values.get(column, "") for column in ("profile", "type", "shot", "effects")]
        figures = _figures(values, {name: name for name in ("range", "rof", "ap", "fp")})
        imported.weapons.append(add_weapon(game, values["name"], " ".join([*traits, figures])))
        return
    titles = {name: info.title or name for name, info in Stats.model_fields.items()}
    squad = build_squad(
        game,
        values["name"],
        profile=values.get("profile"),
        models=_whole_number("models", values["models"]) if "models" in values else None,
        weapons=values.get("weapons"),
        stats=f"{values.get('stats', '')} {_figures(values, titles)}",
    )
    squad.stabilized = _is_stabilized(values.get("stabilized", "no"))
    add_squad(game, squad, values.get("team", team))
    imported.squads.append(squad)


def _figures(values: Mapping[str, str], titles: Mapping[str, str]) -> str:
    """Columns of figures, as the stat line that a player would have typed."""
    return " ".join(
        f"{title} {_whole_number(title, values[column])}"
        for column, title in titles.items()
        if column in values and not (column == "range" and fold(values[column]) in ("th", "throw"))
    )


def _whole_number(title: str, cell: str) -> int:
    """A spreadsheet may write 10 as `10.0`, `10,00` or `1.0E+01`."""
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", cell).lower())
    if found and (number := float(found[1].replace(",", "."))).is_integer() and number < 1e6:
        return int(number)
    raise Refusal(f"{title} cannot be {quote(cell)}", "give a whole number")


def _is_stabilized(cell: str) -> bool:
    if fold(cell) not in _YES | _NO:
        raise Refusal(f"stabilized cannot be {quote(cell)}", "give yes or no")
    return fold(cell) in _YES
