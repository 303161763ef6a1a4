"""The outcome of a reply in one line, made from its steps."""

from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from bot.base.markdown import counted, escape
from bot.render.battletech.steps.artillery import aim_words, fall_of_shot
from bot.render.battletech.steps.buildings import collapse_words
from bot.render.battletech.steps.damage import falls, marks
from bot.render.report import StepHeadline
from rules.battletech.artillery.steps import Arrived, CameDownUnseen, Fired, Penetrated
from rules.battletech.damage import steps as damage
from rules.battletech.damage.collapse import Collapsed
from rules.battletech.design.locations import location_name
from rules.battletech.mines.minefields import MinesLaid
from rules.battletech.movement.mishaps.steps import Ambushed
from rules.battletech.state.steps import (
    CheckKind,
    CheckRolled,
    Destroyed,
    Event,
    UnitEvent,
    UnitStep,
)
from rules.battletech.terrain.ignition import GelApplied
from rules.battletech.turn.summary import ToMark
from rules.battletech.units.fates import Loss
from rules.names import listed
from rules.report import Ref, Step, steps_of

_MOST_UNITS = 3
_MOST_NEWS = 3

_EVENTS = {
    Event.GYRO_DESTROYED: "loses its gyro",
    Event.BLINDED: "loses its sensors",
    Event.ROTOR_DESTROYED: "loses its rotor",
    Event.IMMOBILIZED: "is immobilized",
    Event.SHUT_DOWN: "shuts down",
    Event.RESTARTED: "restarts",
    Event.STOOD_UP: "stands up",
    Event.LOST_CONTROL: "loses control",
    Event.STUCK: "is stuck",
}
_ORDINARY = (damage.Attacked, damage.Located, damage.Damaged)  # most steps, and never a mishap
_CRITICAL_HITS = (damage.SlotHit, damage.VehicleCritical, damage.SystemHit)
_FATES = {Loss.ABANDONED: None, Loss.LEFT_THE_MAP: "goes off the map"}


def shelling(steps: Sequence[Step]) -> str:
    """The headline of guns firing or shells landing."""
    arrivals = steps_of(Arrived, steps)
    if not arrivals:
        fired = (step for step in steps if isinstance(step, Fired | CameDownUnseen))
        guns = list(dict.fromkeys(escape(step.gun.name) for step in fired))
        return f"{listed(guns)} {'fires' if len(guns) == 1 else 'fire'}"
    if len(arrivals) > 1:
        hits = sum(arrival.hit for arrival in arrivals)
        return with_outcome(f"{len(arrivals)} shells land, {hits or 'none'} on target", steps)
    (arrival,) = arrivals
    about = aim_words(arrival.aimed_at)
    return StepHeadline(with_outcome(fall_of_shot(arrival), steps, about), arrival)


def with_outcome(lead: str, steps: Sequence[Step], about: str = "") -> str:
    """Follow `lead` with what became of each unit. The one that it is `about` is called "it"."""
    outcomes = [_outcome(unit.name, own, about) for unit, own in by_unit(steps).items()]
    news = [each.words for each in sorted(outcomes, key=attrgetter("rank")) if each.words]
    laid = {step.hex: step.strength for step in steps if isinstance(step, MinesLaid)}
    for hex_, strength in laid.items():
        news.append(
            f"a {strength}-point minefield{f' in {hex_}' if hex_ and len(laid) > 1 else ''}"
        )
    news += [collapse_words(step) for step in steps if isinstance(step, Collapsed)]
    if len(news) > _MOST_UNITS:
        news[_MOST_UNITS:] = [f"{len(news) - _MOST_UNITS} more below"]
    return f"{lead}: {'; '.join(news)}" if news else lead


def by_unit(steps: Sequence[Step]) -> dict[Ref, list[UnitStep]]:
    own: dict[Ref, list[UnitStep]] = {}
    for step in steps:
        if isinstance(step, UnitStep):
            own.setdefault(step.unit, []).append(step)
    return own


class _Outcome(NamedTuple):
    rank: tuple[bool, bool]  # the lower, the graver
    words: str


def _outcome(unit: str, steps: Sequence[UnitStep], about: str) -> _Outcome:
    ending, befell = fate(steps), mishaps(steps)
    rank = not ending, not befell
    if totals := steps_of(ToMark, steps):
        words = marks(totals[0])
        return _Outcome(rank, words if unit == about else f"{escape(unit)}, {words}")
    if verbs := ending or befell or toll(steps):
        name = "it" if unit == about else escape(unit)
        return _Outcome(rank, f"{name} {listed(verbs[:_MOST_NEWS])}")
    return _Outcome(rank, "the round bounces off" if steps_of(Penetrated, steps) else "")


def fate(steps: Sequence[UnitStep]) -> list[str]:
    ends = steps_of(Destroyed, steps)
    verb = ends and _FATES.get(ends[0].fate.loss, "is destroyed")
    return [verb] if verb else []


def mishaps(steps: Sequence[UnitStep]) -> list[str]:
    """What befell a unit that matters more than its damage."""
    verbs = [_verb(step, steps) for step in steps if not isinstance(step, _ORDINARY)]
    return list(dict.fromkeys(filter(None, verbs)))


def _verb(step: UnitStep, steps: Sequence[UnitStep]) -> str | None:
    match step:
        case UnitEvent():
            return _EVENTS.get(step.event)
        case damage.LocationLost():
            lost = [location_name(each.location) for each in steps_of(damage.LocationLost, steps)]
            return f"loses its {listed(lost)}"
        case damage.Exploded():
            return "suffers an explosion"
        case damage.Fell():
            return "crashes" if step.crash else falls(step.levels)
        case damage.TroopsFell():
            return falls(step.levels)
        case CheckRolled(trial=CheckKind.PULLING_FREE):
            return "gets out of the swamp" if step.check.passed else "is still stuck"
        case Ambushed():
            return f"runs into {listed([escape(enemy.name) for enemy in step.enemies])}"
        case GelApplied():
            return "burns"
        case CheckRolled(trial=CheckKind.CONSCIOUSNESS) if not step.check.passed:
            return "has its warrior knocked out"
    return None


def toll(steps: Sequence[UnitStep]) -> list[str]:
    points = troopers = hits = 0
    for step in steps:
        if isinstance(step, damage.Damaged):
            points += step.points
            troopers += step.location.isdigit() and step.structure[1] == 0 < step.structure[0]
        elif isinstance(step, damage.TroopersLost):
            troopers += step.lost
        elif isinstance(step, _CRITICAL_HITS):
            hits += 1
    if rolled := steps_of(damage.SystemRolled, steps):
        hits = sum(step.result is not None for step in rolled)
    if troopers:
        return [f"loses {counted(troopers, 'trooper')}"]
    criticals = f" and {counted(hits, 'critical hit')}" if hits else ""
    if not points:
        return [f"takes {counted(hits, 'critical hit')}"] if hits else []
    return [f"takes {points} damage{criticals}"]
