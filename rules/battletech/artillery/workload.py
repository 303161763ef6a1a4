"""What the odds of a salvo will cost, told from its size before any shell is landed.

The unit is a play: one pass through the rules of damage, in a small game.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from rules.battletech.artillery.critical_odds import SHEETS_A_PLAY
from rules.battletech.artillery.impact import Caught, Impact
from rules.battletech.artillery.shells import Shell
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import Side
from rules.battletech.ruleset.payloads import Blast, Cluster, Homing, Incendiary, Mines, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.scatter import roll_impact
from rules.battletech.units import Mech, PaperTarget, Target
from rules.dice.checks import HIGHEST_ROLL
from rules.dice.distribution import Budget
from rules.dice.paths import Alike, every_path
from rules.dice.source import Dice
from rules.frozen import immutable
from rules.report import Report

_DECISIVE = ("direction", "distance", "apfs", "cbu")
# So many of each cost about one play.
_ROWS, _UNITS, _GROUPS, _SUMS = 400, 10, 4, 400
_PLAYS_AN_ATTACK = 20  # to try a hit on each location, on average, since attacks share their plays
_PLACES_ON_A_MECH, _PLACES_ON_OTHERS = 8, 6


def falls_alike(battle: Battle, needed: int) -> Alike:
    """Which rolls make one fall of a shell differ from another."""
    by_margin = battle.rules.artillery.scatter_by_margin

    def alike(label: str, total: int) -> Hashable:
        if label == "to-hit" and by_margin and total < needed:
            return total
        if label in ("to-hit", "homing"):
            return total >= needed, total == HIGHEST_ROLL
        return total if label in _DECISIVE else None

    return alike


@immutable
class Workload:
    landing: float  # each shell, once for every way that it can fall
    targets: float  # reckoning what that does to those aimed at
    bystanders: float  # and to the others

    def plays(self, *, bystanders: bool) -> float:
        return self.landing + self.targets + (self.bystanders if bystanders else 0)


def workload(battle: Battle, shells: Sequence[Shell], rows: int) -> Workload:
    """`rows` is the size of the game, which every play sets up afresh."""
    a_landing = 1 + rows / _ROWS + len(battle.units) / _UNITS
    landing = 0.0
    reckoning: dict[str, float] = defaultdict(float)
    attacks: Counter[tuple[str, int, int]] = Counter()  # by unit, distance and groups
    for shell in {shell.model_dump_json(): shell for shell in shells}.values():
        totals: dict[str, int] = {}  # that the shell can deal to troops
        for impact in _impacts(battle, shell):
            victims = [(v, _groups(battle, shell, v)) for v in _victims(battle, impact)]
            results = _results(shell, [victim.target for victim, _ in victims])
            landing += results * (a_landing + sum(1 + groups for _, groups in victims) / _GROUPS)
            for victim, groups in victims:
                target, attack = victim.target, (victim.target.name, victim.distance, groups)
                attacks[attack] += 1
                if target.kind in INFANTRY_KINDS:
                    totals[target.name] = results
                elif attacks[attack] <= (len(Side) if victim.distance else 1):
                    reckoning[target.name] += _criticals(target, groups)
        for name, count in totals.items():  # each is added to each of the earlier shells' sums
            reckoning[name] += shells.count(shell) * count**2 * (len(shells) - 1) / 2 / _SUMS
    named = {target.name for shell in shells for target in shell.targets(battle)}
    targets = sum(reckoning.pop(name, 0) for name in named)
    return Workload(landing, targets, sum(reckoning.values()))


def _impacts(battle: Battle, shell: Shell) -> Iterator[Impact]:
    if isinstance(shell.payload, Homing | Penetrator):  # a miss, a hit and a natural 12
        return iter([Impact(shell, shell.hex)] * 3)

    def play(dice: Dice) -> Impact:
        unseen = Battle(replace(battle.game, dice=dice, report=Report()), battle.rules)
        fall = roll_impact(unseen, shell.hex, shell.needed)
        return Impact(shell, fall.hex, fall.scatter.distance if fall.scatter else 0)

    alike = falls_alike(battle, shell.needed.value if shell.needed else 0)
    return (impact for impact, _ in every_path(play, alike, Budget()))


def _victims(battle: Battle, impact: Impact) -> list[Caught]:
    match payload := impact.shell.payload:
        case Blast():
            return impact.caught(battle, len(payload.damage) - 1)
        case Cluster() | Incendiary():
            return impact.caught(battle, payload.radius)
        case Homing():
            return impact.caught(battle, 0)
        case Penetrator():
            return [Caught(target, 0, target.hex) for target in impact.shell.targets(battle)]
        case Mines():
            return []


def _groups(battle: Battle, shell: Shell, victim: Caught) -> int:
    """The hits that a unit takes from one shell."""
    if victim.target.kind is Kind.INFANTRY:
        return 0  # troopers are struck off all at once
    match payload := shell.payload:
        case Blast():
            points = payload.damage[victim.distance]
        case Cluster():
            pelted = (
                victim.target.kind in INFANTRY_KINDS and battle.rules.rulings.cbu_dice_for_suits
            )
            points = 7 * payload.infantry_dice // 2 if pelted else payload.damage
        case Homing():
            points = max(payload.splash, 1)
        case Penetrator():
            points = 1
        case Incendiary() | Mines():
            points = 0
    return math.ceil(points / battle.rules.artillery.group)


def _results(shell: Shell, victims: Sequence[Target]) -> int:
    """The totals of the roll that a shell makes once it is down."""
    match shell.payload:
        case Cluster(infantry_dice=dice) if any(
            victim.kind in INFANTRY_KINDS for victim in victims
        ):
            return 5 * dice + 1
        case Penetrator():
            return HIGHEST_ROLL - 1
    return 1


def _criticals(target: Target, groups: int) -> float:
    """Each hit is tried on a sheet for each way that those before it can be spread."""
    if isinstance(target, PaperTarget) or not groups:
        return groups
    places = _PLACES_ON_A_MECH if isinstance(target, Mech) else _PLACES_ON_OTHERS
    return _PLAYS_AN_ATTACK + math.comb(groups - 1 + places, places) / SHEETS_A_PLAY
