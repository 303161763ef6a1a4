"""The odds of a shot. Each shell is landed by the real rules, once for every way it can fall."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import NamedTuple, Self

from rules.audience import EVERYONE
from rules.battletech.artillery import guns
from rules.battletech.artillery.critical_odds import CriticalOdds, Hit
from rules.battletech.artillery.landing import land_shell
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.planning import prepare
from rules.battletech.artillery.rounds.homing import homing_targets
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Arrived, HomingRolled, Penetrated, ToHitRolled
from rules.battletech.artillery.workload import Workload, falls_alike, workload
from rules.battletech.damage.steps import Attacked, TroopersLost
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.scatter import Scattered
from rules.battletech.targeting.tag import TagOrder, mark
from rules.battletech.terrain.ignition import GelApplied
from rules.battletech.units import Infantry, Target
from rules.dice.checks import TargetNumber
from rules.dice.distribution import Budget, Distribution, TooCostly
from rules.dice.paths import every_path
from rules.dice.source import Dice
from rules.frozen import immutable
from rules.refusal import Refusal
from rules.report import Assumed, Caution, Footnote, Ref, ReportEntry, Step
from rules.snapshot import Snapshot

MOST_PLAYS = 15_000  # a few seconds
_TOO_COSTLY = ("Those odds are too costly to work out", "try fewer guns, one target or a paper one")
_TARGET_ONLY = ReportEntry(
    Caution("Units near the target are left out, to save time."), 0, EVERYONE
)


@immutable
class Flight:
    """Where one shell may come down."""

    shell: Shell
    needed: TargetNumber | None  # None if it cannot miss, or if it cannot hit for want of a mark
    chance: Fraction
    scatter: Sequence[tuple[Scattered, Fraction]]


@immutable
class UnitRisk:
    """What one unit stands to suffer."""

    name: str
    kind: Kind
    damage: Distribution  # points, or troopers for infantry
    critical: Fraction
    burning: Fraction
    most: float  # the damage beyond which there is nothing left to lose


@immutable
class ShellOdds:
    flights: Sequence[Flight]
    risks: Sequence[UnitRisk]  # those aimed at, and then the others from the worst off
    notes: Sequence[ReportEntry]  # cautions, and what was assumed

    @property
    def chance(self) -> Fraction:
        return _any([flight.chance for flight in self.flights])


class _Harm(NamedTuple):
    """What one fall of a shell does to one unit, before any location is rolled."""

    points: int = 0
    hits: tuple[Hit, ...] = ()
    burning: bool = False


@immutable
class AimedShells:
    """Shells that are aimed, and whose odds are yet to be worked out."""

    battle: Battle
    shells: Sequence[Shell]
    work: Workload

    @classmethod
    def aimed(cls, snapshot: Snapshot, order: ArtilleryOrder) -> Self:
        battle = Battle(snapshot.game(Dice()))
        shells = _aim(battle, order)
        return cls(battle, shells, workload(battle, shells, len(snapshot.rows)))


def shell_odds(
    snapshot: Snapshot, order: ArtilleryOrder, most_plays: int = MOST_PLAYS
) -> ShellOdds:
    """Its size decides whether a salvo is reckoned in full, for its target alone, or not at all."""
    salvo = AimedShells.aimed(snapshot, order)
    if salvo.work.plays(bystanders=True) <= most_plays:
        return work_out_odds(salvo, Budget(most_plays), bystanders=True)
    if not order.names_a_target or salvo.work.plays(bystanders=False) > most_plays:
        raise Refusal(*_TOO_COSTLY)
    narrowed = work_out_odds(salvo, Budget(most_plays), bystanders=False)
    return replace(narrowed, notes=[_TARGET_ONLY, *narrowed.notes])


def work_out_odds(salvo: AimedShells, budget: Budget, *, bystanders: bool) -> ShellOdds:
    """Each shell finds the units as they stand now. The budget stops what its size belied."""
    battle, shells = salvo.battle, salvo.shells
    reckoning = _Odds(battle, budget, bystanders=bystanders)
    try:
        flights, by_shell = zip(*map(reckoning.of, shells), strict=True)
    except TooCostly:
        raise Refusal(*_TOO_COSTLY) from None
    risks: dict[str, UnitRisk] = {}
    for risk in chain.from_iterable(by_shell):
        risks[risk.name] = _both(risks[risk.name], risk) if risk.name in risks else risk
    aim = shells[0].hex
    aimed_at = shells[0].targets(battle) or [u for u in battle.survivors() if aim and u.hex == aim]
    first = [risks.pop(target.name) for target in aimed_at if target.name in risks]
    ranked = first + sorted(risks.values(), key=lambda risk: -risk.damage.mean)
    assumptions = {
        "nothing moves before it lands": any(shell.lands > battle.turn for shell in shells),
        "each shell finds the units as they are now": len(shells) > 1 and not shells[0].paper,
        "armor holds on paper": bool(shells[0].paper) and any(risk.critical for risk in ranked),
    }
    for assumption in filter(assumptions.get, assumptions):
        battle.report.add(Assumed(assumption))
    entries = battle.report.seen_by(battle.game.actor)
    return ShellOdds(
        flights, ranked, [e for e in entries if isinstance(e.step, Caution | Footnote)]
    )


def _aim(battle: Battle, order: ArtilleryOrder) -> list[Shell]:
    """The shells that firing would send, with the refusals that firing would meet."""
    shells = []
    for gun in order.guns:
        piece = guns.ready_gun(battle, gun)
        shells.append(shell := prepare(battle, piece, order))
        guns.expend(battle, piece, order.round)
        if isinstance(shell.payload, Homing) and not (shell.paper or homing_targets(battle, shell)):
            _assume_a_mark(battle, shell)
    return shells


def _assume_a_mark(battle: Battle, shell: Shell) -> None:
    if shell.target:
        mark(battle, TagOrder(target=shell.target), shell.team)
        battle.report.add(Assumed("TAG will mark the target"))
    elif shell.hex and battle.rules.artillery.tag_marks_hexes:
        mark(battle, TagOrder(hex=shell.hex), shell.team)
        battle.report.add(Assumed("TAG will mark the hex"))


class _Odds:
    def __init__(self, battle: Battle, budget: Budget, *, bystanders: bool) -> None:
        self._battle = battle
        self._snapshot = Snapshot.of(battle.game)
        self._budget = budget
        self._bystanders = bystanders  # whether to reckon units other than those aimed at
        self._criticals: dict[Ref, CriticalOdds] = {}
        self._known: dict[str, tuple[Flight, list[UnitRisk]]] = {}

    def of(self, shell: Shell) -> tuple[Flight, list[UnitRisk]]:
        if (body := shell.model_dump_json()) not in self._known:
            self._known[body] = self._work_out(shell)
        return self._known[body]

    def _work_out(self, shell: Shell) -> tuple[Flight, list[UnitRisk]]:
        falls = list(self._falls(shell))
        notes = (s for steps, _ in falls for s in steps if isinstance(s, Footnote))
        for step in dict.fromkeys(notes):
            self._battle.report.add(step)
        checks = (s.check for s in falls[0][0] if isinstance(s, ToHitRolled | HomingRolled))
        flight = Flight(
            shell,
            needed=next((check.needed for check in checks), None),
            chance=sum((chance for steps, chance in falls if _arrival(steps).hit), Fraction()),
            scatter=[(s, p) for steps, p in falls for s in steps if isinstance(s, Scattered)],
        )
        harms = [(_harms(steps), chance) for steps, chance in falls]
        named = shell.targets(self._battle)
        touched = {unit for by_unit, _ in harms for unit in by_unit if self._bystanders}
        others = [unit for unit in self._battle.survivors() if unit.ref in touched]
        targets = {target.ref: target for target in [*named, *others]}
        return flight, [self._risk(target, harms) for target in targets.values()]

    def _falls(self, shell: Shell) -> Iterator[tuple[list[Step], Fraction]]:
        def play(dice: Dice) -> list[Step]:
            game = self._snapshot.game(dice)
            land_shell(Battle(game), shell)
            return game.report.steps(Step, game.actor)

        ((any_fall, _),) = every_path(play, lambda *_: None, self._budget)
        alike = falls_alike(self._battle, _arrival(any_fall).needed or 0)
        return every_path(play, alike, self._budget, in_step=True)

    def _risk(
        self, target: Target, harms: Sequence[tuple[Mapping[Ref, _Harm], Fraction]]
    ) -> UnitRisk:
        chances: dict[_Harm, Fraction] = defaultdict(Fraction)
        for by_unit, chance in harms:
            chances[by_unit.get(target.ref, _Harm())] += chance
        common = math.lcm(*(chance.denominator for chance in chances.values()))
        damage = Distribution((harm.points, int(p * common)) for harm, p in chances.items())
        critical = burning = Fraction()
        for harm, chance in chances.items():
            burning += chance * harm.burning
            if target.kind not in INFANTRY_KINDS:
                critical += chance * self._critical_odds(target).chance(harm.hits)
        most = target.troopers if isinstance(target, Infantry) else math.inf
        return UnitRisk(target.name, target.kind, damage, critical, burning, most)

    def _critical_odds(self, target: Target) -> CriticalOdds:
        if target.ref not in self._criticals:
            self._criticals[target.ref] = CriticalOdds(self._snapshot, target, self._budget)
        return self._criticals[target.ref]


def _arrival(steps: Sequence[Step]) -> Arrived:
    return next(step for step in steps if isinstance(step, Arrived))


def _harms(steps: Sequence[Step]) -> dict[Ref, _Harm]:
    harms = {}
    for step in steps:
        match step:
            case Attacked(unit=unit, points=points, blows=blows, side=side):
                harms[unit] = _Harm(points, tuple(Hit(b, side) for b in blows if b.points))
            case Penetrated(unit=unit, blow=blow, side=side) if blow.points + blow.internal:
                harms[unit] = _Harm(blow.points + blow.internal, (Hit(blow, side),))
            case TroopersLost(unit=unit, lost=lost):
                harms[unit] = _Harm(lost)
            case GelApplied(unit=unit):
                harms[unit] = _Harm(burning=True)
    return harms


def _both(one: UnitRisk, other: UnitRisk) -> UnitRisk:
    damage = one.damage.combine(other.damage, lambda a, b: int(min(a + b, one.most)), Budget())
    critical, burning = _any([one.critical, other.critical]), _any([one.burning, other.burning])
    return replace(one, damage=damage, critical=critical, burning=burning)


def _any(chances: Sequence[Fraction]) -> Fraction:
    return 1 - math.prod((1 - chance for chance in chances), start=Fraction(1))
