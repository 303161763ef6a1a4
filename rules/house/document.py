"""The house rules that a game keeps: the file's own text, comments and all."""

import json
import tomllib
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.frozen import Document
from rules.game import Game
from rules.house.entries import HouseEntry
from rules.names import exact
from rules.records import AS_DIGEST, Record, RecordKind, by_digest
from rules.refusal import Refusal, quote
from rules.system import systems
from rules.text import as_typed, decode

MAX_CHARACTERS = 50_000
MAX_LINE = 1_000  # the cost of reading a dotted key grows with the square of its length
CACHED_FILES = 256

_STRAIGHTENED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u2212", '"""\'\' -')


class HouseRules(Document):
    text: str = Field(max_length=MAX_CHARACTERS)

    def sections(self) -> dict[str, HouseEntry]:
        """Those of every game, by name. The default one takes in all unclaimed tables too."""
        names = [name for system in systems() for name in system.house_sections]
        default = next(filter(None, (system.default_house_section for system in systems())), "")
        sections = {name: HouseEntry((name,), {}) for name in names}
        gathered: dict[str, Any] = {}
        for entry in HouseEntry((), parse(self.text, "/game house-rules")).children():
            name = exact(entry.path[0], names)
            if name and name != default:
                sections[name] = entry
                continue
            for table in entry.children() if name else [entry]:
                if gathered.setdefault(table.path[-1], table.value) is not table.value:
                    raise table.mistake("is given twice", "keep one")
        return sections | {default: HouseEntry((), gathered)}


class Adopted(Record):
    rules: Annotated[HouseRules, by_digest(HouseRules), AS_DIGEST]


ADOPTED = RecordKind("house-rules", TypeAdapter(Adopted))


def house_rules(game: Game) -> HouseRules | None:
    adopted = game.records.only(ADOPTED)
    return adopted.rules if adopted else None


def read_text(content: bytes) -> str:
    """Of an uploaded TOML file."""
    text = decode(content, "save it as TOML")
    # Cleaning is slow on a huge text, and composing accents can lengthen one.
    if len(text) >= MAX_CHARACTERS or len(text := as_typed(text)) >= MAX_CHARACTERS:
        raise Refusal("That file is too long", f"keep it under {MAX_CHARACTERS:,} characters")
    return "".join(f"{line}\n" for line in text.splitlines())


def parse(text: str, command: str) -> Any:
    """The `command` is the one that hands out an example."""
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            raise Refusal(f"Line {number} of that file is over {MAX_LINE:,} characters", "split it")
    try:
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            tables = tomllib.loads(text.translate(_STRAIGHTENED))  # a word processor's marks
        return json.loads(json.dumps(tables, default=str))  # dates become text
    except RecursionError:
        raise Refusal("That file nests too deeply", "write it like the example file") from None
    except ValueError as error:
        raise Refusal(
            f"That file is not valid TOML: {quote(str(error), 160)}",
            f"mend that, or start from the example that {command} hands out",
        ) from None
