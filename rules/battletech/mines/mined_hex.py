"""The mines in one hex, and how much of them each side knows."""

from collections import defaultdict
from collections.abc import Callable, MutableMapping
from functools import reduce

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Audience
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.records import Record, RecordKind

Sees = Callable[[Audience], bool]


class Minefield(Record):
    """A hex has one field, but a record for each audience, so that a total betrays no secret."""

    hex: Hex
    strength: int
    team: str | None = None
    copy_of: str | None = None  # the key of the secret record of which this much has been seen


MINEFIELDS = RecordKind("battletech.minefield", TypeAdapter(Minefield))


_Table = MutableMapping[str, Minefield]


class MinedHex:
    """True while there are mines in it."""

    def __init__(self, battle: Battle, hex_: Hex, table: _Table | None = None) -> None:
        self.hex = hex_
        self._battle = battle
        self._table = battle.game.records.table(MINEFIELDS) if table is None else table

    def __bool__(self) -> bool:
        return bool(self._records())

    def strength(self, sees: Sees = lambda _: True) -> int:
        """Truly, or as far as someone knows who `sees` some audiences' records."""
        return reduce(self._stacked, self._layings(sees).values(), 0)

    def known_to(self, audience: Audience) -> int:
        return self.strength(_as_one_of(audience))

    def who_is_told(self) -> Audience:
        """Of a roll for this field: the channel if it knows of it, or else the actor if they do."""
        audiences = [field.audience for field in self._records().values()]
        sees = self._battle.game.actor.sees
        return EVERYONE if EVERYONE in audiences else max(audiences, key=sees)

    def add(self, strength: int, team: str | None, audience: Audience) -> None:
        key = self._key(audience)
        total = self._stacked(self._table[key].strength if key in self._table else 0, strength)
        self._table[key] = Minefield(hex=self.hex, strength=total, team=team, audience=audience)

    def show_added(self, strength: int, owner: Audience, to: Audience) -> None:
        """Let another side know of secret mines that have just been laid, and of no others."""
        key = self._key(owner)
        self._copy(key, self._stacked(self._layings(_as_one_of(to)).get(key, 0), strength), to)

    def show_to_all(self, sees: Sees) -> None:
        for key, strength in self._layings(sees).items():
            if key != self._key(EVERYONE):
                self._copy(key, strength, EVERYONE)

    def remove(self, sees: Sees = lambda _: True) -> None:
        """What someone knows of is gone for all who knew of it."""
        known = self._layings(sees)
        for key, field in self._records().items():
            if (field.copy_of or key) in known:
                del self._table[key]

    def uncover(self) -> Minefield:
        """Make all of it one public record."""
        team = next(iter(self._records().values())).team
        field = Minefield(hex=self.hex, strength=self.strength(), team=team)
        self.remove()
        self._table[self._key(EVERYONE)] = field
        return field

    def _key(self, audience: Audience) -> str:
        return f"{self.hex} {audience}"

    def _records(self) -> dict[str, Minefield]:
        label = f"{self.hex} "
        return {key: self._table[key] for key in self._table if key.startswith(label)}

    def _layings(self, sees: Sees) -> dict[str, int]:
        """By the key of each record that is no copy: the most of it that has been seen."""
        weakest_first = sorted(self._records().items(), key=lambda item: item[1].strength)
        return {f.copy_of or key: f.strength for key, f in weakest_first if sees(f.audience)}

    def _copy(self, key: str, strength: int, to: Audience) -> None:
        copy = Minefield(hex=self.hex, strength=strength, copy_of=key, audience=to)
        self._table[f"{key} seen by {to}"] = copy

    def _stacked(self, one: int, other: int) -> int:
        """Strengths add up to the cap, which never lowers a field that is stronger by itself."""
        return max(one, other, min(one + other, self._battle.rules.mines.cap))


def strengths(battle: Battle, sees: Sees) -> dict[Hex, int]:
    """Of every field that someone knows of, in one pass over the records."""
    by_hex: dict[Hex, _Table] = defaultdict(dict)
    for key, field in battle.game.records.table(MINEFIELDS).items():
        if sees(field.audience):
            by_hex[field.hex][key] = field
    return {hex_: MinedHex(battle, hex_, records).strength() for hex_, records in by_hex.items()}


def _as_one_of(audience: Audience) -> Sees:
    return lambda other: other in (EVERYONE, audience)
