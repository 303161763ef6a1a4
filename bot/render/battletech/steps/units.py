"""The words for what befalls a unit: its rolls, its warrior, its heat and its moves."""

from typing import NamedTuple

from bot.base.markdown import change, checked, counted, escape, rolled, signed
from bot.render.battletech.names import perch_words, spaced, subject
from bot.render.report import Tail, describe
from rules.battletech.damage.ejection import Ejected
from rules.battletech.damage.heat import Heated
from rules.battletech.movement.hazards import HazardKind
from rules.battletech.movement.moving import Moved
from rules.battletech.state import steps
from rules.battletech.state.passengers import EscapeRolled, LeftWreck
from rules.battletech.state.steps import CheckKind, Event
from rules.battletech.targeting.tag import Tagged
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.fates import Loss
from rules.battletech.units.this_turn import Mode
from rules.names import listed


class _Words(NamedTuple):
    what: str
    passed: str
    failed: str


_TRIALS = {
    CheckKind.PILOTING: _Words("{unit}, piloting for {cause},", "stays up", "fails"),
    CheckKind.STANDING: _Words("{unit} gets up on", "succeeds", "fails"),
    CheckKind.INJURY: _Words("Avoid injury", "unhurt", "hurt"),
    CheckKind.CONSCIOUSNESS: _Words("Stay conscious", "awake", "**knocked out**"),
    CheckKind.WOUNDS: _Words(
        "The warrior of {unit} stays conscious on", "awake", "**knocked out**"
    ),
    CheckKind.WAKING: _Words("The warrior of {unit} wakes on", "**awake**", "still out"),
    CheckKind.EJECTION: _Words("Landing", "unhurt", "fails"),
    CheckKind.SHUTDOWN: _Words("Avoid shutdown", "still running", "fails"),
    CheckKind.RESTART: _Words("Restart", "succeeds", "still shut down"),
    CheckKind.AMMUNITION: _Words("Avoid {cause} ammunition explosion", "safe", "fails"),
    CheckKind.FIRE: _Words("{unit} survives the fire in {cause} on", "survives", "fails"),
    CheckKind.INFERNO: _Words("{unit} survives the inferno on", "survives", "fails"),
    CheckKind.LANDING: _Words("Forced landing", "lands", "fails"),
    CheckKind.CONTROL: _Words("{unit}, control for {cause},", "in control", "fails"),
    CheckKind.FIGHTING_ON: _Words("{unit}, piloting for its lost torso,", "fights on", "fails"),
    CheckKind.SYSTEM: _Words("Critical for {cause},", "hit", "no critical hit"),
    CheckKind.FUEL: _Words("Fuel explodes on", "it does", "it holds"),
    CheckKind.CASE: _Words("CASE II stops a hit on", "stopped", "it lands"),
    CheckKind.REACTIVE_ARMOR: _Words("Reactive armor holds on", "it holds", "**it goes off**"),
    CheckKind.SKID: _Words("{unit} takes the turn in {cause} on", "no skid", "fails"),
    CheckKind.SIDESLIP: _Words("{unit} takes the turn in {cause} on", "no sideslip", "fails"),
    CheckKind.SWAMP: _Words("{unit} crosses the swamp in {cause} on", "gets through", "fails"),
    CheckKind.PULLING_FREE: _Words("{unit} pulls out of the swamp on", "**free**", "still stuck"),
    CheckKind.BREAKING_IN: _Words("{unit} breaks into {cause} on", "unharmed", "fails"),
    CheckKind.BREAKING_OUT: _Words("{unit} breaks out of {cause} on", "unharmed", "fails"),
    CheckKind.SHAKING_OFF: _Words("{unit} shakes off its swarm on", "succeeds", "fails"),
    CheckKind.DODGING: _Words("{unit} dodges on", "avoids the blow", "fails"),
    CheckKind.STEPPING_ASIDE: _Words("{unit} steps aside on", "succeeds", "fails"),
}

_EVENTS = {
    Event.GYRO_DESTROYED: "**Gyro destroyed**",
    Event.BLINDED: "**Sensors destroyed**",
    Event.CRITICALS_WASTED: "Nothing is left there to hit",
    Event.VENTED: "CASE vents the other {detail}",
    Event.CONTAINED: "Only {detail} of it goes in",
    Event.TOOK_OVER: "**One warrior is down**, and the other has the controls",
    Event.CONSCIOUSNESS_OWED: "Rolls to stay conscious when the phase ends",
    Event.WARRIOR_KILLED: "**Warrior killed**",
    Event.SHUT_DOWN: "**Shuts down**",
    Event.RESTARTED: "**Restarts**",
    Event.STOOD_UP: "{unit} stands",
    Event.DROPPED: "{unit} goes prone",
    Event.WASHED: "The water washes the inferno off {unit}",
    Event.FIREPROOF: "{unit} is fire-resistant, and unharmed",
    Event.SLOWED: "−1 cruising MP",
    Event.HOVER_SLOWED: "−1 cruising MP if it is a hovercraft",
    Event.IMMOBILIZED: "**Immobilized**",
    Event.TURRET_LOCKED: "Turret locked",
    Event.ROTOR_DESTROYED: "**Rotor destroyed**",
    Event.MAIN_WEAPON_DESTROYED: "{detail} destroyed",
    Event.COVER_HIT: "It strikes the cover",
    Event.FREED: "{unit} clears its {detail}",
    Event.CREW_SAVED: "CASE saves the crew",
    Event.LOST_CONTROL: "**{unit} is out of control**; settle where it goes at the table",
    Event.STUCK: "**{unit} is stuck**, and can try to pull free from next turn",
}
_ON_A_NEW_LINE = (Event.DROPPED, Event.WASHED, Event.FIREPROOF, Event.FREED, Event.STUCK)

_HEAT_SOURCES = {
    HeatSource.MOVEMENT: "movement",
    HeatSource.STANDING_UP: "standing up",
    HeatSource.ENGINE: "engine",
    HeatSource.WEAPONS: "weapons",
    HeatSource.ANTI_MISSILE: "anti-missile system",
    HeatSource.EQUIPMENT: "equipment",
    HeatSource.CAPACITORS: "capacitors",
    HeatSource.ENEMY_FIRE: "enemy fire",
    HeatSource.INFERNO: "inferno",
    HeatSource.EXPLOSION: "exploding infernos",
    HeatSource.ARMOR: "armor",
    HeatSource.BURNING_HEX: "burning hex",
    HeatSource.LEAVING_FIRE: "leaving fire",
    HeatSource.BY_HAND: "other",
    HeatSource.OVER_THE_LIMIT: "over the limit",
}

_VERBS = {Mode.WALK: "moves", Mode.RUN: "runs", Mode.JUMP: "jumps"}


def move_headline(step: Moved) -> str:
    """A move, as a headline."""
    deeds = [f"gets off {escape(step.got_off.name)}"] if step.got_off else []
    there = f" in {step.end}" if step.end else ""
    if step.slid:
        to = f" to {step.end}" if step.end and step.end != step.start else there
        deeds.append(f"{'skids' if step.slid is HazardKind.SKID else 'sideslips'}{to}")
    elif step.stopped:
        deeds.append(f"is stopped{there}")
    elif step.left_by:
        deeds.append(f"leaves by the {step.left_by} edge")
    elif step.end != step.start:
        deeds.append(f"{_VERBS[step.mode]} to {step.end}")
    elif step.got_off:
        deeds[0] += there
    if step.boarded:
        deeds.append(f"boards {escape(step.boarded.name)}")
    held = f"{_on_the_spot(step)} in {step.end or 'place'}"
    return f"{escape(step.unit.name)} {listed(deeds) or held}"


def _on_the_spot(step: Moved) -> str:
    if step.climbed:
        return "climbs" if step.climbed > 0 else "lands" if step.elevation == 0 else "descends"
    if step.turned and step.facing:
        return "turns"
    return "stays" if step.mp else "holds"


@describe.register
def _(step: steps.CheckRolled) -> str:
    words = _TRIALS[step.trial]
    what = words.what.format(unit=escape(step.unit.name), cause=spaced(step.cause)).replace(
        "  ", " "
    )
    return checked(what, step.check, words.passed, words.failed)


@describe.register
def _(step: steps.UnitEvent) -> str:
    detail = escape(step.detail) or "Main weapon"
    words = _EVENTS[step.event].format(unit=subject(step.unit.name), detail=detail)
    return words if step.event in _ON_A_NEW_LINE else Tail(words)


@describe.register
def _(step: steps.Destroyed) -> str:
    if step.fate.loss is Loss.ABANDONED:
        return f"{escape(step.unit.name)} is out of the game"
    if step.fate.loss is Loss.LEFT_THE_MAP:
        return f"**{escape(step.unit.name)} goes off the map**, and is out of play"
    return f"**{escape(step.unit.name)} is destroyed** ({step.fate})"


@describe.register
def _(step: steps.Wounded) -> str:
    return f"Warrior's wounds {change(step.before, step.after)} ({step.cause})"


@describe.register
def _(step: steps.RollsOwed) -> str:
    rolls = counted(len(step.causes), "piloting roll")
    when = "when the phase ends" if step.on_paper else "at `/turn phase` or `/turn end`"
    return f"{subject(step.unit.name)} owes {rolls} {when}: {listed([*map(str, step.causes)])}"


@describe.register
def _(step: Ejected) -> str:
    where = f" and comes down in {step.hex}" if step.hex else ""
    return f"**{escape(step.warrior.name)}** ejects{where}"


@describe.register
def _(step: Heated) -> str:
    sources = [(_HEAT_SOURCES[source], heat) for source, heat in step.sources]
    terms = [*sources, ("heat sinks", -step.cooling)]
    working = ", ".join(f"{source} {signed(heat)}" for source, heat in terms)
    return f"**{escape(step.unit.name)}**, heat {change(step.before, step.after)} ({working})"


@describe.register
def _(step: Moved) -> str:
    if step.boarded and not step.mp:
        return "Its next `/unit move` gets it off again"
    off_the_map = step.start and not (step.end or step.boarded)
    if off_the_map or not (step.mp or step.facing or step.elevation):
        return ""
    came = f"From {step.start}" if step.start and step.start != step.end else ""
    facing = f"facing {step.facing}" if step.facing else ""
    height = {None: "", 0: "landed"}.get(step.elevation, f"at elevation {step.elevation}")
    perch = perch_words(step.perch, step.story)
    words = ", ".join(filter(None, [came, f"{step.mp} MP", facing, height, perch]))
    return f"{words}. `/unit move` spends any MP left" if step.may_go_on else words


@describe.register
def _(step: LeftWreck) -> str:
    return f"**{escape(step.unit.name)}** gets out of the wreck"


@describe.register
def _(step: EscapeRolled) -> str:
    tries = f"**{escape(step.unit.name)}** gets out of the wreck on {step.at_most} or less"
    return f"{tries}: {rolled(step.roll)}, {'escapes' if step.escaped else 'trapped'}"


@describe.register
def _(step: Tagged) -> str:
    return checked("TAG", step.check, "marked until the turn ends", "miss")


@describe.register
def _(step: steps.Revealed) -> str:
    return f"**{escape(step.unit.name)}** was hidden{f' in {step.hex}' if step.hex else ''}"
