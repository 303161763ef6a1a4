"""Real dice that a player rolled, as in `to-hit=9 location=7,3+3`."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from rules.names import exact, listed, unknown
from rules.refusal import Refusal, quote

_SIDES = 6  # of every die but those of notation
_LABEL = re.compile(r"([^\W\d][\w-]*)\s*[=:]")
_VALUE = re.compile(r"-?[0-9]{1,5}(\+[0-9]{1,5})*")
_EXAMPLE = "write entered dice like to-hit=9 location=7,6"


class DiceLabel(NamedTuple):
    """What a roll can ever show. A value is checked again against the dice that it stands for."""

    totals: range
    is_pick: bool = False  # of one thing among several, so it has no faces to add up
    any_dice: bool = False  # each face is a die of its own, of any size


ONE_DIE = DiceLabel(range(1, 7))
TWO_DICE = DiceLabel(range(2, 13))
ONE_OR_TWO_DICE = DiceLabel(range(1, 13))

_SHARED_LABELS = {"initiative": TWO_DICE, "die": DiceLabel(range(-1, 10_001), any_dice=True)}
_GAME_LABELS: dict[str, DiceLabel] = {}


class Entered(NamedTuple):
    total: int
    faces: tuple[int, ...] = ()  # empty when only the total was given

    def __str__(self) -> str:
        return "+".join(map(str, self.faces or (self.total,)))

    def fits(self, count: int, sides: int) -> bool:
        if self.faces:
            return len(self.faces) == count and all(1 <= face <= sides for face in self.faces)
        return count <= self.total <= count * sides


def all_labels() -> dict[str, DiceLabel]:
    return _GAME_LABELS | _SHARED_LABELS


def add_labels(labels: Mapping[str, DiceLabel]) -> None:
    """A game's own. Games may share a label that stands for the same dice."""
    known = all_labels()
    if clashes := [name for name, dice in labels.items() if known.get(name, dice) != dice]:
        raise ValueError(f"Another game rolls other dice for {listed(clashes)}")
    _GAME_LABELS.update(labels)


def parse_entered(text: str) -> dict[str, list[Entered]]:
    before, *pieces = _LABEL.split(unicodedata.normalize("NFKC", text))
    if before.strip():
        raise Refusal(f"{quote(before)} has no label", _EXAMPLE)
    entered: dict[str, list[Entered]] = {}
    for typed, values in zip(pieces[::2], pieces[1::2], strict=True):
        labels = all_labels()
        label = exact(typed, list(labels))
        if label is None:
            raise unknown(typed, labels, "roll labeled", "/help topic:dice lists the labels")
        words = re.sub(r"\s*\+\s*", "+", values).replace(",", " ").replace(";", " ").split()
        if not words:
            raise Refusal(f"{label} has no value", _EXAMPLE)
        entered.setdefault(label, []).extend(_parse_value(label, labels[label], w) for w in words)
    return entered


def _parse_value(label: str, dice: DiceLabel, word: str) -> Entered:
    if not _VALUE.fullmatch(word):
        raise Refusal(f"{quote(word)} is no roll for {label}", "give a total, or faces like 4+5")
    numbers = tuple(int(number) for number in word.split("+"))
    possible = dice.totals
    if sum(numbers) not in possible:
        raise Refusal(f"{label} cannot be {word}", f"give {possible[0]} to {possible[-1]}")
    given = Entered(sum(numbers), numbers if len(numbers) > 1 else ())
    if given.faces and not dice.any_dice:
        _check_faces(label, dice, given)
    return given


def _check_faces(label: str, dice: DiceLabel, given: Entered) -> None:
    possible = dice.totals
    counts = range(possible[0], possible[-1] // _SIDES + 1)
    if dice.is_pick or counts == range(1, 2):
        raise Refusal(f"{label} cannot be {given}", "give the one number that came up")
    if not any(given.fits(count, _SIDES) for count in counts):
        rolled = f"{counts[0]}D6" if len(counts) == 1 else f"up to {counts[-1]}D6"
        raise Refusal(
            f"{label} is rolled on {rolled}, which cannot show {quote(str(given))}",
            "give a total, or faces like 4+5",
        )
