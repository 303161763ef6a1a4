"""Targets whose sheets are on the players' table. The bot rolls, and says what to mark."""

import re
from collections import Counter
from collections.abc import Sequence

from rules.audience import EVERYONE
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import UNIT_KIND, Modifiers
from rules.battletech.units.counts import split_times
from rules.frozen import immutable
from rules.names import exact_or_plural
from rules.refusal import Refusal
from rules.report import Ref

MAX_PAPER_TARGETS = 20
SUITS = 5

KIND_NAMES = {
    Kind.MECH: "'Mech",
    Kind.VEHICLE: "vehicle",
    Kind.VTOL: "VTOL",
    Kind.FIGHTER: "fighter",
    Kind.INFANTRY: "infantry",
    Kind.BATTLE_ARMOR: "battle armor",
}
_SPELLINGS = {kind.value: kind for kind in Kind} | {
    "battlemech": Kind.MECH,
    "tank": Kind.VEHICLE,
    "platoon": Kind.INFANTRY,
    "battle armour": Kind.BATTLE_ARMOR,
    "ba": Kind.BATTLE_ARMOR,
}


@immutable
class PaperTarget:
    """It stands on the ground where the shot is aimed, and nothing more is known of it."""

    kind: Kind
    name: str
    audience = EVERYONE
    hex = None
    elevation = story = 0
    aboard = airborne = destroyed = fireproof = hovers = prone = under_bridge = False

    @property
    def ref(self) -> Ref:
        return Ref(UNIT_KIND, None, self.name)

    @property
    def has_heat_scale(self) -> bool:
        return self.kind in (Kind.MECH, Kind.FIGHTER)

    @property
    def stature(self) -> int:
        return 2 if self.kind is Kind.MECH else 1

    def wades(self, depth: int) -> bool:  # noqa: ARG002
        return False

    def submerges(self, depth: int) -> bool:  # noqa: ARG002
        return False

    def target_modifiers(self, rules: Ruleset) -> Modifiers:
        suited = self.kind is Kind.BATTLE_ARMOR
        return [("battle armor", rules.to_hit.target_battle_armor)] if suited else []


def parse_paper(text: str) -> list[Kind] | None:
    """Read `2 infantry, mech`. None means that the text is not a list of kinds."""
    kinds: list[Kind] = []
    for piece in re.split(r",|\band\b", text):
        count, name = split_times(piece)
        kind = exact_or_plural(name, _SPELLINGS)
        if name and kind is None:
            return None
        kinds += [kind] * (1 if count is None else count) if kind else []
    if len(kinds) > MAX_PAPER_TARGETS:
        raise Refusal(f"That is {len(kinds):,} paper targets", f"name {MAX_PAPER_TARGETS} at most")
    return kinds or None


def paper_targets(kinds: Sequence[Kind]) -> list[PaperTarget]:
    """Name each by its kind, with a number where there are several."""
    totals, seen, targets = Counter(kinds), Counter[Kind](), []
    for kind in kinds:
        seen[kind] += 1
        name = KIND_NAMES[kind]
        targets.append(
            PaperTarget(kind, f"{name} {seen[kind]}" if totals[kind] > 1 else f"the {name}")
        )
    return targets
