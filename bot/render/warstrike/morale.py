"""The steps of leadership, suppression and the Starting Phase."""

from bot.base.markdown import change, counted, escape, ruling
from bot.render.report import describe
from bot.render.warstrike.dice import faces, modified_stat
from rules.report import Ref
from rules.warstrike.morale.activation import FellBack
from rules.warstrike.morale.leadership import LeadershipTested, Occasion
from rules.warstrike.morale.suppression import Cause, MarkersChanged, Suppressed
from rules.warstrike.ruleset.rulings import Ruling
from rules.warstrike.ruleset.terms import inches
from rules.warstrike.turns import TurnPassed

_OCCASIONS = {
    Occasion.ACTIVATION: " to act",
    Occasion.SPLIT_FIRE: " to fire at a further target",
    Occasion.UNSEEN_TARGET: " to fire at what its leader cannot see",
    Occasion.DEFENSIVE_FIRE: " to fire from the ground",
    Occasion.CLOSE_COMBAT: " to stand",
    Occasion.OTHER: "",
}


@describe.register
def _(step: LeadershipTested) -> str:
    test = step.test
    needs = f"any die at {test.nerve.value} or less. {faces(step.rolls)}"
    outcome = "passed" if step.successes else "failed"
    return (
        f"{escape(step.squad.name)} tests{_OCCASIONS[step.occasion]}. "
        f"{modified_stat(test.dice)}; {modified_stat(test.nerve)}: "
        f"{needs if step.rolls else 'no die can pass.'} **{outcome}**"
    )


@describe.register
def _(step: FellBack) -> str:
    if step.move is None:
        return ""
    return (
        f"Move {escape(step.squad.name)} {inches(step.move)} away from the nearest visible enemy."
    )


@describe.register
def _(step: MarkersChanged) -> str:
    name, markers = escape(step.squad.name), _markers(step.before, step.after, step.squad)
    match step.cause:
        case Cause.RAPID_FIRE:
            return f"{name} pays for Rapid Fire: {markers}."
        case Cause.RALLY:
            return f"{name} rallies: {markers}."
        case Cause.NOT_SHOT_AT:
            return f"{name} was not shot at: {markers} {ruling(Ruling.MARKERS)}"


@describe.register
def _(step: Suppressed) -> str:
    results = [_markers(step.before, step.after, step.squad)] if step.after > step.before else []
    if step.carried:
        which = "the next" if results else "a suppression marker"
        results.append(f"{step.carried} of {step.hits_per_marker} toward {which}")
    taken = f"{escape(step.squad.name)} took {counted(step.hits, 'hit')}"
    return f"{taken}: {', and '.join(results)}." if results else f"{taken}."


def _markers(before: int, after: int, squad: Ref) -> str:
    if squad.id is None and after > before:
        return f"add {counted(after - before, 'suppression marker')}"
    return f"suppression markers {change(before, after)}"


@describe.register
def _(step: TurnPassed) -> str:
    return f"WarStrike: it is team {escape(step.team)}'s turn."
