"""The words for damage."""

from collections.abc import Sequence

from bot.base.markdown import change, counted, escape, rolled, sentence_case, signed
from bot.render.battletech.names import place, subject
from bot.render.report import Tail, describe
from rules.battletech.damage import steps
from rules.battletech.design.locations import Side, location_name
from rules.battletech.turn.summary import TROOPERS, ToMark
from rules.dice.source import Roll

_HITS = ("no critical hit", "one hit", "two hits", "three hits", "four hits")
_FALLS = {
    Side.FRONT: "forward",
    Side.REAR: "on its back",
    Side.LEFT: "on its left side",
    Side.RIGHT: "on its right side",
}
_VEHICLE_CRITICALS = {
    "stunned": "crew stunned for this turn and the next two",
    "jammed": "{weapon} jammed through next turn",
    "engine": "engine hit",
    "crew-killed": "crew killed",
    "fuel": "fuel tank hit",
    "power-plant": "power plant hit",
}
_SYSTEMS = {
    None: "no critical hit",
    "driver": "driver hit",
    "commander": "commander hit, and crew stunned next turn",
    "copilot": "copilot hit",
    "pilot": "pilot hit",
    "crew-stunned": "crew stunned next turn",
    "crew-killed": "crew killed",
    "cargo": "cargo or passengers hit",
    "sensors": "sensors hit",
    "stabilizer": "stabilizer hit",
    "flight-stabilizer": "flight stabilizer hit",
    "weapon-jam": "weapon jammed",
    "weapon-destroyed": "weapon destroyed",
    "turret-jam": "turret jammed",
    "turret-locked": "turret locked",
    "turret-blown-off": "turret blown off",
    "engine": "engine hit",
    "ammunition": "ammunition hit",
    "fuel": "fuel tank hit",
    "rotor-damage": "rotor damaged",
    "rotor-destroyed": "rotor destroyed",
}


def modified(roll: Roll, modifier: int) -> str:
    return rolled(roll) + (f" {signed(modifier)}" if modifier else "")


def picked(rolls: Sequence[Roll]) -> str:
    """A choice among what is left, after any entered numbers that named nothing."""
    *passed_over, choice = rolls
    return "".join(f"~~{roll.total}~~ " for roll in passed_over) + rolled(choice)


def halved(points: int, chipped: bool) -> str:
    """Points of which the last may be half gone."""
    return f"{points - 1 or ''}½" if chipped and points else str(points)


def hit_count(hits: int) -> str:
    return _HITS[hits]


def falls(levels: int) -> str:
    return f"falls {counted(levels, 'level')}" if levels else "falls"


def marks(total: ToMark) -> str:
    """What goes on one paper sheet: `10 to center torso, 1 and 5 internal to head`."""
    if TROOPERS in total.damage:
        return f"{counted(total.damage[TROOPERS], 'trooper')} lost"
    return ", ".join(
        f"{_points(total.damage.get(at, 0), total.internal.get(at, 0))} to {location_name(at)}"
        for at in {**total.damage, **total.internal}
    )


def _points(ordinary: int, internal: int) -> str:
    return f"{ordinary} and {internal} internal" if internal else str(ordinary)


@describe.register
def _(step: steps.Attacked) -> str:
    return f"**{subject(step.unit.name)}** takes {step.points}"


@describe.register
def _(step: steps.Located) -> str:
    if not step.rolls:
        return place(step.location)
    if step.location.isdigit():
        return f"Trooper {picked(step.rolls)}"
    dice = " then ".join(map(rolled, step.rolls))
    critical = ", with a critical check" if step.critical else ""
    return f"Location, {step.side}: {dice}, {location_name(step.location)}{critical}"


@describe.register
def _(step: steps.Damaged) -> str:
    armor = _wear("armor", step.armor, step.armor_chipped)
    frame = _wear("SI" if step.si else "structure", step.structure, step.structure_chipped)
    if step.location.isdigit() and step.structure[0] != step.structure[1]:
        frame = "killed"
    words = ", ".join(filter(None, (armor, frame))) or "no further harm"
    return f"{place(step.location)}: {words}" if step.passed_on else Tail(sentence_case(words))


def _wear(layer: str, points: tuple[int, int], chipped: tuple[bool, bool]) -> str:
    before, after = map(halved, points, chipped) if any(chipped) else points
    return f"{layer} {change(before, after)}" if before != after else ""


@describe.register
def _(step: steps.Resisted) -> str:
    return Tail(f"{sentence_case(step.armor)} armor makes it {step.lessened}")


@describe.register
def _(step: steps.BreachRolled) -> str:
    result = "breached" if step.breached else "the hull holds"
    return f"Breach on {' to '.join(map(str, step.floods_on))}: {rolled(step.roll)}, {result}"


@describe.register
def _(step: steps.Flooded) -> str:
    return f"**The {location_name(step.location)} of {escape(step.unit.name)} floods**"


@describe.register
def _(step: steps.Marked) -> str:
    return Tail(f"Mark {_points(step.points, step.internal)}")


@describe.register
def _(step: steps.TroopersLost) -> str:
    doubled = {1: "", 2: ", doubled in the open"}.get(step.factor, f" × {step.factor} in the open")
    doubled = {1: "", 2: ", doubled for a blast"}.get(step.blast, f" × {step.blast}") + doubled
    doubled += f", ÷ {step.divisor} for armor" if step.divisor > 1 else ""
    left = step.left
    toll = f"{step.lost} lost" if left is None else change(left + step.lost, left)
    return f"**{subject(step.unit.name)}** takes {step.points}{doubled}. Troopers: {toll}"


@describe.register
def _(step: steps.LocationLost) -> str:
    return "" if step.blown_off else Tail(f"**{place(step.location)} destroyed**")


@describe.register
def _(step: steps.CriticalCheck) -> str:
    result = (
        f"**{location_name(step.location)} blown off**" if step.blown_off else hit_count(step.hits)
    )
    slots = (
        f". Roll the slots in the {location_name(step.location)}"
        if step.on_paper and step.hits
        else ""
    )
    return f"Critical: {modified(step.roll, step.modifier)}, {result}{slots}"


@describe.register
def _(step: steps.SlotHit) -> str:
    slot = f"{place(step.moved_to)} slot" if step.moved_to else "Slot"
    return Tail(
        f"{slot} {picked(step.rolls)}: {escape(step.item)}{', no effect' if step.harmless else ''}"
    )


@describe.register
def _(step: steps.VehicleCritical) -> str:
    result = _VEHICLE_CRITICALS[step.result].format(weapon=escape(step.weapon) or "main weapon")
    return Tail(f"{rolled(step.roll)}: {result}")


@describe.register
def _(step: steps.SystemRolled) -> str:
    moved_on = f" (in place of {_SYSTEMS[step.rolled]})" if step.result != step.rolled else ""
    roll = modified(step.roll, step.modifier)
    return f"Critical, {location_name(step.location)}: {roll}, {_SYSTEMS[step.result]}{moved_on}"


@describe.register
def _(step: steps.MotiveRolled) -> str:
    result = step.result
    effects = {
        "immobile": result.immobilizes,
        "cruising MP halved": result.halves_mp,
        f"−{result.mp} cruising MP": result.mp,
        f"+{result.driving} to driving rolls": result.driving,
    }
    words = ", ".join(filter(effects.get, effects)) or "no effect"
    return f"Motive system: {modified(step.roll, step.modifier)}, {words}"


@describe.register
def _(step: steps.SystemHit) -> str:
    which = f"Weapon {picked(step.rolls)}: " if step.rolls else ""
    return Tail(f"{which}{escape(step.system)}")


@describe.register
def _(step: steps.SystemAtRisk) -> str:
    return Tail(f"{step.system} is hit on {step.needed}+ if this passes the threshold or costs SI")


@describe.register
def _(step: steps.Exploded) -> str:
    return f"**{escape(step.item)} explodes** for {step.points}"


@describe.register
def _(step: steps.Fell) -> str:
    verb = "crashes" if step.crash else falls(step.levels)
    how = f"{_FALLS[step.side]} ({rolled(step.roll)})"
    return f"**{subject(step.unit.name)} {verb}** {how} for {step.points}"


@describe.register
def _(step: steps.TroopsFell) -> str:
    dice = f": {' + '.join(map(rolled, step.rolls))}" if step.rolls else ""
    return f"**{subject(step.unit.name)} {falls(step.levels)}**{dice}"


@describe.register
def _(step: ToMark) -> str:
    return f"**Mark on {escape(step.unit.name)}:** {marks(step)}"
