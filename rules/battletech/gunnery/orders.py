"""An order to fire, and its list of weapons: `2x Medium Laser (RA), LRM 20, 4x 3`."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.orders import Attack
from rules.battletech.units.phase_start import Stage
from rules.names import exact, find, fold
from rules.refusal import Refusal, quote

ALL = "all"
STANDARD = "standard"
MAX_SHOTS = 40
MAX_BARE_DAMAGE = 100

_COMMA = re.compile(r",(?![^()]*\))")
_ENTRY = re.compile(
    r"(?:(?P<count>[0-9]{1,4})(?:\s*[x×]\s*|\s+))?(?P<name>.+?)(?:\s*\((?P<notes>[^()]*)\))?",
    re.IGNORECASE | re.DOTALL,
)
_RATE = re.compile(r"[x×]?\s*([1-9])\s*(?:shots?)?", re.IGNORECASE)
_COUNT_ALONE = re.compile(r"[0-9]+\s*[x×]", re.IGNORECASE)
_FIGURE = re.compile(r"[0-9]{1,4}")


class FireOrder(Attack):
    stage: Literal[Stage.WEAPONS] = Stage.WEAPONS
    weapons: str = ALL
    ammo: str | None = None
    shots: int | None = None  # of each weapon that can fire more than one
    hex: Hex | None = None
    range: int | None = None
    cover: bool = False
    aim: str | None = None
    spotter: str | None = None  # an id
    gunnery: int | None = None

    @property
    def units(self) -> list[str]:
        return [*super().units, *filter(None, [self.spotter])]

    @property
    def target_key(self) -> str:
        return to_hit.target_key(self.target, self.hex, self.paper)

    @property
    def fires_all(self) -> bool:
        return fold(self.weapons) == ALL


@dataclass(frozen=True)
class Pick:
    """One weapon that a list asks for."""

    name: str
    place: str | None = None
    round: str | None = None
    shots: int | None = None

    @property
    def bare_damage(self) -> int | None:
        return int(self.name) if _FIGURE.fullmatch(self.name) else None


def read_picks(rules: Ruleset, text: str) -> list[Pick]:
    picks: list[Pick] = []
    for piece in filter(None, map(str.strip, _COMMA.split(text))):
        entry = _ENTRY.fullmatch(piece)
        assert entry
        if _COUNT_ALONE.fullmatch(piece):
            raise Refusal(f"{quote(piece)} names no weapon", "write it like 2x Medium Laser")
        whole_name = piece[entry.start("name") :]
        if exact(whole_name, rules.weapons):
            pick = Pick(whole_name)
        else:
            pick = _with_notes(rules, Pick(entry["name"]), entry["notes"] or "")
        if pick.bare_damage is not None and not 1 <= pick.bare_damage <= MAX_BARE_DAMAGE:
            raise Refusal(f"{quote(piece)} is no damage figure", f"give 1 to {MAX_BARE_DAMAGE}")
        picks += [pick] * int(entry["count"] or 1)
    if not 1 <= len(picks) <= MAX_SHOTS:
        raise Refusal(f"That names {len(picks):,} weapons", f"fire 1 to {MAX_SHOTS} in one command")
    return picks


def round_names(rules: Ruleset) -> dict[str, str]:
    """Each round, by every name that it has."""
    rounds = rules.gunnery.rounds.items()
    return {spelling: name for name, round_ in rounds for spelling in (name, *round_.also)}


def read_rounds(rules: Ruleset, text: str | None) -> list[str]:
    pieces = filter(str.strip, (text or "").split(","))
    return [find(piece, round_names(rules), "round") for piece in pieces]


def _with_notes(rules: Ruleset, pick: Pick, notes: str) -> Pick:
    """What stands in brackets is a round, a number of shots or else a location."""
    for note in filter(None, map(str.strip, notes.split(","))):
        if round_ := exact(note, round_names(rules)):
            pick = replace(pick, round=round_)
        elif rate := _RATE.fullmatch(note):
            pick = replace(pick, shots=int(rate[1]))
        else:
            pick = replace(pick, place=note)
    return pick
