"""The words for a scenario's terms, its objectives and its score."""

from bot.base.markdown import checked, counted, escape, sentence_case
from bot.render.report import describe
from rules.battletech.scenarios import briefing, markers, prize, scans
from rules.battletech.scenarios.model import Breakthrough, Extraction, Hunt, Markers, Scan
from rules.battletech.turn.postings import Zone
from rules.names import listed
from rules.scenarios.books import Role

_ZONES = {Zone.EDGE: "by its edge", Zone.HALF: "in its half", Zone.ANYWHERE: "anywhere"}
_UNEVEN = 0.15  # how far the forces may be from the ratio before that is pointed out
_LEADS = {
    None: "The attacker must",
    Role.ATTACKER: "You must",
    Role.DEFENDER: "Hold out. The enemy must",
}


@describe.register
def _(step: briefing.Mission) -> str:
    match goal := step.goal:
        case Breakthrough():
            task = f"get {goal.percent}% of the force, by BV, off the {step.far} edge"
        case Extraction():
            task = (
                f"end a turn on the prize, within {goal.depth} hexes of the {step.far} edge, "
                f"and carry it off the {step.near} edge"
            )
        case Hunt():
            task = "destroy or drive off every gun on the map"
        case Scan():
            task = f"scan {goal.percent}% of the defenders, from {goal.reach} hexes or by probe"
        case Markers():
            near = f"within {counted(goal.radius, 'hex', 'hexes')}"
            return f"Each turn, a marker scores for the side with more units {near}."
        case _:
            return "Score the BV that you destroy or drive off. The higher score wins."
    return f"{_LEADS[step.role]} {task}."


@describe.register
def _(step: briefing.ForcesCompared) -> str:
    (first, second), (attacker, defender) = step.ratio, step.values
    is_off = abs(attacker * second / (defender * first) - 1) > _UNEVEN
    if first == second and not is_off:
        return "The forces in view are even."
    real = f"{attacker / defender * second:.1f} to {second}"
    return f"{'⚠ ' if is_off else ''}It is meant for {first} to {second} in BV; in view is {real}."


@describe.register
def _(step: briefing.Posted) -> str:
    side = step.side
    facts = (
        side.hidden and f"hides {_ZONES[side.deploys]}",
        not side.hidden and side.deploys is not Zone.EDGE and f"deploys {_ZONES[side.deploys]}",
        step.follows and "follows by the same edge",
        side.arrives > 1 and f"arrives in turn {side.arrives}",
        side.stands_fast and "is never forced to withdraw",
        side.score_times > 1 and f"scores {side.score_times} times over",
    )
    return f"Team {escape(step.team)} {listed([fact for fact in facts if fact])}."


@describe.register
def _(step: briefing.MinesPromised) -> str:
    fields = counted(step.mines.fields, "secret minefield")
    return f"Team {escape(step.team)} gets {fields} of {step.mines.strength}, across the middle."


@describe.register
def _(step: briefing.Standing) -> str:
    return f"Score: {', '.join(f'{escape(team)} {n:,}' for team, n in step.points.items())}"


@describe.register
def _(step: briefing.QuotaReached) -> str:
    if isinstance(step.goal, Breakthrough):
        return f"Through: {step.done:,} of {step.needed:,} BV"
    what = "Guns silenced" if isinstance(step.goal, Hunt) else "Scanned or gone"
    return f"{what}: {step.done} of the {step.needed} that you know of"


@describe.register
def _(step: briefing.PrizeSeen) -> str:
    if step.bearer:
        return f"{escape(step.bearer.name)} has the prize, in {step.hex}."
    secret = ", which the defender does not know" if step.is_secret else ""
    return f"The prize is in {step.hex}{secret}."


@describe.register
def _(step: markers.MarkersHeld) -> str:
    held = (f"{hex_} {escape(team or 'open')}" for hex_, team in step.holders.items())
    return sentence_case(f"markers: {', '.join(held)}")


@describe.register
def _(step: prize.PickedUp) -> str:
    return f"**{escape(step.unit.name)} picks up the prize** in {step.hex}"


@describe.register
def _(step: prize.Dropped) -> str:
    return f"**{escape(step.unit.name)} drops the prize** in {step.hex}"


@describe.register
def _(step: scans.ScanRolled) -> str:
    what = escape(f"{step.unit.name} scans {step.target.name} on")
    return checked(what, step.check, "**scanned**", "fails")
