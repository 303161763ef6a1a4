"""The house rules that a game keeps: the file's own text, comments and all."""

import json
import tomllib
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from rules.frozen import Document
from rules.game import Game
from rules.house.entries import HouseEntry
from rules.names import exact, fold
from rules.records import AS_DIGEST, Record, RecordKind, by_digest
from rules.refusal import Refusal, quote

MAX_CHARACTERS = 50_000
MAX_LINE = 1_000  # the cost of reading a dotted key grows with the square of its length
CACHED_FILES = 256

_SECTIONS = {name: name for name in ("guns", "weapons", "warstrike")}
_STRAIGHTENED = str.maketrans("\u201c\u201d\u201e\u2018\u2019\u00a0\u2212", '"""\'\' -')


class HouseRules(Document):
    text: str = Field(max_length=MAX_CHARACTERS)

    def sections(self) -> dict[str, HouseEntry]:
        """`guns`, `weapons`, `warstrike` and `rounds`, which takes in every other table too."""
        sections = {name: HouseEntry((name,), {}) for name in _SECTIONS}
        rounds: dict[str, Any] = {}
        for entry in HouseEntry((), _parse(self.text)).children():
            if name := exact(entry.path[0], _SECTIONS):
                sections[name] = entry
                continue
            for round_ in entry.children() if fold(entry.path[0]) == "rounds" else [entry]:
                if rounds.setdefault(round_.path[-1], round_.value) is not round_.value:
                    raise round_.mistake("is given twice", "keep one")
        return sections | {"rounds": HouseEntry((), rounds)}


class Adopted(Record):
    rules: Annotated[HouseRules, by_digest(HouseRules), AS_DIGEST]


ADOPTED = RecordKind("house-rules", TypeAdapter(Adopted))


def house_rules(game: Game) -> HouseRules | None:
    adopted = game.records.only(ADOPTED)
    return adopted.rules if adopted else None


def _parse(text: str) -> Any:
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
            "mend that, or start from the example that /game house-rules hands out",
        ) from None
