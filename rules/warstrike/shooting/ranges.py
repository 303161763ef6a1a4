"""Measuring: each shot type has its own way with height, and its own long range."""

import math

from rules.frozen import immutable
from rules.refusal import Refusal
from rules.warstrike.ground.geometry import settled
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.terms import Action, Firing, ShotType, Visibility, inches, named
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.state.squads import Squad


@immutable
class Measurement:
    distance: float
    diagonal: bool
    sloped: bool  # the target is on another level, however that is measured
    awareness: int  # where short range ends
    long: bool


def reach(squad: Squad, weapon: Weapon) -> int:
    return weapon.range or squad.stats.th


def measure(engagement: Engagement, weapon: Weapon) -> Measurement:
    """Measure to the target, and refuse one that the weapon cannot reach or the squad spot."""
    measured = measure_as(engagement, weapon.shot)
    _check_reach(engagement.squad, weapon, measured)
    _check_spotted(engagement, measured)
    return measured


def measure_as(engagement: Engagement, shot_type: ShotType) -> Measurement:
    order, ruleset = engagement.order, engagement.ruleset
    shot = ruleset.shots[shot_type]
    higher, lower = engagement.target_is_higher, engagement.target_is_lower
    diagonal = (higher and shot.diagonal_up) or (lower and shot.diagonal_down)
    distance = settled(math.hypot(engagement.range, engagement.height if diagonal else 0))
    awareness = engagement.squad.stats.aw * (ruleset.awareness_factor if lower else 1)
    has_long_range = not shot.inches_per_evasion and order.firing is not Firing.CLOSE_COMBAT
    long = has_long_range and distance > awareness
    return Measurement(distance, diagonal, higher or lower, awareness, long)


def visibility(engagement: Engagement) -> tuple[Visibility, str]:
    """The target's visibility, with the cause if it is not the one stated."""
    stated, sight = engagement.concealment, engagement.sight
    if sight and sight.screen and sight.visibility is stated:
        return stated, sight.screen.name
    if stated is not Visibility.CLEAR:
        return stated, ""
    if engagement.target_is_higher:
        return Visibility.OBSCURED, "higher"
    if engagement.target_is_lower:
        return Visibility.EXPOSED, "lower"
    if engagement.target.action is Action.AT_THE_DOUBLE:
        return Visibility.EXPOSED, "running"
    return stated, ""


def _check_reach(squad: Squad, weapon: Weapon, measured: Measurement) -> None:
    limit = reach(squad, weapon)
    if measured.distance > limit:
        what = "a range of" if weapon.range else "the range of the squad's Throw,"
        how = f" as {named(weapon.shot)} measures, diagonally" if measured.diagonal else ""
        raise Refusal(
            f"{weapon.name} has {what} {inches(limit)}, and the target is "
            f"{inches(measured.distance)} away{how}",
            "move closer or use another weapon",
        )


def _check_spotted(engagement: Engagement, measured: Measurement) -> None:
    ruleset, order = engagement.ruleset, engagement.order
    level, cause = visibility(engagement)
    carefully = engagement.squad.stats.aw * ruleset.awareness_factor
    limit = carefully if order.careful_look else measured.awareness
    if ruleset.visibility[level].needs_spotting and measured.distance > limit:
        behind = f", screened by {cause}" if cause else ""
        look = ", or Open Fire with careful-look:true" if measured.distance <= carefully else ""
        raise Refusal(
            f"A {named(level)} target can be shot only within Awareness, {inches(limit)} here, "
            f"and this one is {inches(measured.distance)} away{behind}",
            f"move closer{look}",
        )
