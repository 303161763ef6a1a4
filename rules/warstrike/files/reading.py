"""Reads a roster file into entries: CSV as spreadsheets save it, or TOML."""

import csv
import io
import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rules.frozen import immutable
from rules.names import fold, singular
from rules.refusal import Refusal, quote
from rules.text import as_typed, decode
from rules.warstrike.ruleset.statlines import FIGURE_WORDS, STAT_WORDS

MAX_CHARACTERS = 200_000
_DELIMITERS = ",;\t|"
_TOTALS = {"total", "totals", "sum", "grandtotal", "subtotal"}
_BLANKS = {"", "-", "\u2013", "\u2014", "n/a"}
_TOML_TABLE = re.compile(r"^[ \t]*\[+ *(squad|weapon|unit)", re.MULTILINE | re.IGNORECASE)
_ASIDE = re.compile(r"\(.*?\)|\[.*?\]|[.:?*\"]")


def _synonyms(**columns: str) -> dict[str, str]:
    return {word: name for name, words in columns.items() for word in (name, *words.split())}


_SQUAD_COLUMNS = STAT_WORDS | _synonyms(
    name="squad squadname unit unitname",
    profile="type trooptype unittype",
    models="model size count number qty quantity modelcount squadsize numberofmodels #",
    weapons="weapon loadout wargear equipment",
    stats="statline characteristics",
    stabilized="stabilised",
    team="side player",
)
_WEAPON_COLUMNS = FIGURE_WORDS | _synonyms(
    name="weapon weaponname",
    profile="stats statline",
    type="weapontype",
    shot="shottype",
    effects="effect rofeffects special specialrules rules",
)


@immutable
class RosterEntry:
    """One squad or weapon, as text under our own names for the columns."""

    place: str  # where a player will find it: `Row 4`
    is_weapon: bool
    values: Mapping[str, str]


@dataclass
class Sheet:
    entries: list[RosterEntry] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)  # rows and columns that mean nothing to us

    def add(self, place: str, is_weapon: bool, cells: Iterable[tuple[str, str]]) -> None:
        values: dict[str, str] = {}
        for heading, cell in cells:
            value, column = cell.strip(), _column(heading, is_weapon)
            if value.lower() in _BLANKS:
                continue
            if column is None:
                self.unread.append(quote(heading))
            elif values.setdefault(column, value) != value:
                raise Refusal(f"{place} gives {quote(heading)} a second value", "keep one")
        self.entries.append(RosterEntry(place, is_weapon, values))


def read_sheet(name: str, content: bytes) -> Sheet:
    text, sheet = _text(name, content), Sheet()
    if name.lower().endswith(".toml") or _TOML_TABLE.search(text):
        _read_toml(text, sheet)
    else:
        _read_csv(text, sheet)
    if not sheet.entries:
        raise Refusal(
            f"{quote(name)} holds no squad or weapon",
            "put them in rows under a heading like name, profile, models, weapons, or in "
            "[[squads]] tables",
        )
    return sheet


def _text(name: str, content: bytes) -> str:
    text = decode(content, "save it as CSV or TOML")
    if len(text) > MAX_CHARACTERS:
        raise Refusal(f"{quote(name)} is over {MAX_CHARACTERS:,} characters", "split it up")
    return as_typed(text)


def _column(heading: str, is_weapon: bool) -> str | None:
    return (_WEAPON_COLUMNS if is_weapon else _SQUAD_COLUMNS).get(fold(_ASIDE.sub("", heading)))


@immutable
class _Header:
    headings: Sequence[str]
    is_weapon: bool
    known: int


def _as_header(row: Sequence[str]) -> _Header | None:
    """A header has a name column and one more that we know, and no figures."""
    readings = []
    for is_weapon in (False, True):
        columns = {_column(cell, is_weapon) for cell in row} - {None}
        if "name" in columns and len(columns) > 1:
            readings.append(_Header(row, is_weapon, len(columns)))
    if any(cell.strip().isdigit() for cell in row):
        return None
    return max(readings, key=lambda header: header.known, default=None)


def _rows(text: str, delimiter: str) -> list[list[str]]:
    try:
        return list(csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise Refusal(f"The file cannot be read as CSV ({error})", "save it again") from None


def _recognized(rows: Sequence[Sequence[str]]) -> int:
    return next((header.known for row in rows if (header := _as_header(row))), 0)


def _read_csv(text: str, sheet: Sheet) -> None:
    """Each header starts a table, so weapons and squads can share a sheet."""
    header = None
    rows = max((_rows(text, delimiter) for delimiter in _DELIMITERS), key=_recognized)
    for number, row in enumerate(rows, 1):
        filled = [cell.strip() for cell in row if cell.strip()]
        if found := _as_header(row):
            header = found
        elif header is None or not filled:
            continue
        elif _is_remark(filled):
            sheet.unread.append(f"row {number}")
        elif any(cell.strip() for cell in row[len(header.headings) :]):
            raise Refusal(
                f"Row {number} has more cells than the heading",
                "put quotes around a cell that holds a list",
            )
        else:
            sheet.add(f"Row {number}", header.is_weapon, zip(header.headings, row, strict=False))


def _is_remark(filled: Sequence[str]) -> bool:
    """A title, a note or a line of totals."""
    first = fold(filled[0]).rstrip(":")
    return len(filled) == 1 or first in _TOTALS or filled[0].startswith("# ")


def _read_toml(text: str, sheet: Sheet) -> None:
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise Refusal(f"The file is not valid TOML ({error})", "mend that and try again") from None
    for key, tables in document.items():
        kind = singular(fold(key))
        if kind in ("squad", "unit", "weapon"):
            for number, table in enumerate(_tables(key, tables), 1):
                cells = [(heading, _as_text(heading, value)) for heading, value in table.items()]
                sheet.add(f"{kind.title()} {number}", kind == "weapon", cells)
        elif isinstance(tables, list | dict):
            raise Refusal(f"{quote(key)} is no part of a roster", "use [[squads]] or [[weapons]]")


def _tables(key: str, tables: Any) -> list[Mapping[str, Any]]:
    """`[[squads]]`, a lone `[squad]`, or `[squads.Name]`."""
    if isinstance(tables, dict) and all(isinstance(table, dict) for table in tables.values()):
        return [{"name": name} | table for name, table in tables.items()]
    found = tables if isinstance(tables, list) else [tables]
    if not all(isinstance(table, dict) for table in found):
        raise Refusal(f"{quote(key)} must hold tables", f"start each with [[{fold(key)}]]")
    return found


def _as_text(heading: str, value: Any) -> str:
    """A list or a table becomes what a player would have typed."""
    if isinstance(value, list):
        return ", ".join(map(str, value))
    if isinstance(value, dict) and _column(heading, is_weapon=False) == "weapons":
        return ", ".join(f"{count} {name}" for name, count in value.items())
    if isinstance(value, dict):
        return ", ".join(f"{name} {figure}" for name, figure in value.items())
    return str(value)
