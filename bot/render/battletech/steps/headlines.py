"""The outcome of a reply in one line, made from its steps."""

from collections.abc import Sequence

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
from rules.report import Ref, Step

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
_FATES = {Loss.ABANDONED: None, Loss.LEFT_THE_MAP: "goes off the map"}


def shelling(steps: Sequence[Step]) -> str:
    """The headline of guns firing or shells landing."""
    arrivals = [step for step in steps if isinstance(step, Arrived)]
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
    gravest_first = sorted(
        by_unit(steps).items(), key=lambda each: (not fate(each[1]), not mishaps(each[1]))
    )
    news = [text for unit, own in gravest_first if (text := _news(unit.name, own, about))]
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


def _news(unit: str, steps: Sequence[UnitStep], about: str) -> str:
    if total := next((step for step in steps if isinstance(step, ToMark)), None):
        return marks(total) if unit == about else f"{escape(unit)}, {marks(total)}"
    verbs = fate(steps) or mishaps(steps) or toll(steps)
    name = "it" if unit == about else escape(unit)
    if verbs:
        return f"{name} {listed(verbs[:_MOST_NEWS])}"
    return "the round bounces off" if any(isinstance(step, Penetrated) for step in steps) else ""


def fate(steps: Sequence[UnitStep]) -> list[str]:
    losses = [step.fate.loss for step in steps if isinstance(step, Destroyed)]
    return [verb for loss in losses[:1] if (verb := _FATES.get(loss, "is destroyed"))]


def mishaps(steps: Sequence[UnitStep]) -> list[str]:
    """What befell a unit that matters more than its damage."""
    lost = [location_name(step.location) for step in steps if isinstance(step, damage.LocationLost)]
    return list(dict.fromkeys(filter(None, (_verb(step, lost) for step in steps))))


def _verb(step: UnitStep, lost: Sequence[str]) -> str | None:
    match step:
        case UnitEvent():
            return _EVENTS.get(step.event)
        case damage.LocationLost():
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
    points = sum(step.points for step in steps if isinstance(step, damage.Damaged))
    troopers = sum(step.lost for step in steps if isinstance(step, damage.TroopersLost))
    troopers += sum(
        step.location.isdigit() and step.structure[1] == 0 < step.structure[0]
        for step in steps
        if isinstance(step, damage.Damaged)
    )
    hits = sum(
        isinstance(s, damage.SlotHit | damage.VehicleCritical | damage.SystemHit) for s in steps
    )
    if rolled := [step for step in steps if isinstance(step, damage.SystemRolled)]:
        hits = sum(step.result is not None for step in rolled)
    if troopers:
        return [f"loses {counted(troopers, 'trooper')}"]
    criticals = f" and {counted(hits, 'critical hit')}" if hits else ""
    if not points:
        return [f"takes {counted(hits, 'critical hit')}"] if hits else []
    return [f"takes {points} damage{criticals}"]
