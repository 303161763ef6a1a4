"""The words for weapon fire and physical attacks."""

from collections.abc import Mapping, Sequence

from bot.base.markdown import checked, counted, escape, rolled, sentence_case, signed
from bot.render.battletech.names import subject
from bot.render.battletech.steps.headlines import with_outcome
from bot.render.report import StepHeadline, Tail, describe
from rules.battletech.damage.steps import Damaged
from rules.battletech.design.locations import location_name
from rules.battletech.gunnery import steps
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.turn.resolution import Lapsed
from rules.battletech.turn.summary import Tallied, tallies
from rules.report import Step, steps_of

_VERBS = {
    None: "fires at",
    "punch": "punches",
    "kick": "kicks",
    "push": "pushes",
    "charge": "charges",
    "death from above": "drops on",
    "leg attack": "attacks the legs of",
    "swarm attack": "tries to swarm",
    "swarming": "tears at",
    "swat": "swats at",
}


def engagement(step: Engaged) -> str:
    verb = _VERBS.get(step.maneuver, f"swings a {step.maneuver} at")
    attacker = f"{escape(step.attacker.name)} {verb}" if step.attacker else "Fire at"
    return f"{attacker} {escape(step.target.name)}"


def attack_headline(steps_: Sequence[Step]) -> str:
    """Who attacked, how many hits, the total by location, and what came of it."""
    engaged = next(step for step in steps_ if isinstance(step, Engaged))
    rolls = [step.check.passed for step in steps_ if isinstance(step, AttackRolled)]
    if not rolls:  # mines that fell unseen, or a swarm
        return StepHeadline(with_outcome(engagement(engaged), steps_, engaged.target.name), engaged)
    score = "hits" if any(rolls) else "misses"
    if any(rolls) and len(rolls) > 1:
        score = f"hits with {sum(rolls)} of {len(rolls)}"
    totals = tallies(steps_of(Damaged, steps_))
    where = "".join(f" ({_by_location(t.damage)})" for t in totals if t.unit == engaged.target)
    lead = f"{engagement(engaged)} {'and ' if engaged.attacker else ''}{score}{where}"
    return StepHeadline(with_outcome(lead, steps_, about=engaged.target.name), engaged)


def titled(weapon: str, details: Sequence[str]) -> str:
    """`LB 10-X AC (cluster)`, as a list of weapons would have it."""
    return escape(sentence_case(weapon) + (f" ({', '.join(details)})" if details else ""))


def _by_location(damage: Mapping[str, int]) -> str:
    ranked = sorted(damage.items(), key=lambda entry: -entry[1])
    names = {
        at: at if at.isupper() else location_name(at) + (":" if at.isdigit() else "")
        for at in damage
    }
    return ", ".join(f"{names[at]} {points}" for at, points in ranked)


@describe.register
def _(step: Engaged) -> str:
    return f"**{engagement(step)}**"


@describe.register
def _(step: steps.Spotted) -> str:
    return f"Indirect fire, spotted by {escape(step.unit.name)}"


@describe.register
def _(step: AttackRolled) -> str:
    missed = "no lock, so it holds its fire" if step.held else "miss"
    return checked(titled(step.weapon, step.details), step.check, "**hit**", missed)


@describe.register
def _(step: Tallied) -> str:
    return f"**{escape(step.unit.name)} in all:** {_by_location(step.damage)}"


@describe.register
def _(step: Lapsed) -> str:
    by = f" by {escape(step.attacker.name)}" if step.attacker else ""
    return f"⚠ A declared attack{by} cannot be made. {escape(step.reason)}."


@describe.register
def _(step: steps.Clustered) -> str:
    bonus = f" {signed(step.bonus)}" if step.bonus else ""
    dice = " and ".join(f"{rolled(roll)}{bonus}" for roll in step.rolls)
    dice = dice or signed(step.bonus)
    return Tail(f"Cluster {dice}: {step.landed} of {step.size}")


@describe.register
def _(step: steps.Intercepted) -> str:
    return Tail(f"Anti-missile system {rolled(step.roll)}: {step.downed} shot down")


@describe.register
def _(step: steps.Disrupted) -> str:  # noqa: ARG001
    return Tail("The anti-missile system fires")


@describe.register
def _(step: steps.BurstRolled) -> str:
    share = f", which counts as {step.points}" if step.points != step.roll.total else ""
    return Tail(f"Burst: {rolled(step.roll)}{share}")


@describe.register
def _(step: steps.AimRolled) -> str:
    result = f"on the {location_name(step.location)}" if step.held else "it strays"
    return Tail(f"Aim {rolled(step.roll)}: {result}")


@describe.register
def _(step: steps.Jammed) -> str:
    return Tail(f"**It jams** {'for good' if step.for_good else 'until `unjam:true` clears it'}")


@describe.register
def _(step: steps.Unjammed) -> str:
    return checked(f"Clear the {escape(step.weapon)} on", step.check, "**cleared**", "still jammed")


@describe.register
def _(step: steps.PodAttached) -> str:
    return Tail(f"The pod sticks to {escape(step.unit.name)}")


@describe.register
def _(step: steps.HeatAdded) -> str:
    return Tail(
        f"{subject(step.unit.name)} gains {rolled(step.roll) if step.roll else step.heat} heat"
    )


@describe.register
def _(step: steps.PlasmaBurned) -> str:
    return Tail(f"Plasma: {rolled(step.roll)} more damage")


@describe.register
def _(step: steps.Shocked) -> str:
    results = {
        steps.ShockResult.NONE: "no effect",
        steps.ShockResult.INTERFERENCE: f"**interference** through turn {step.through}",
        steps.ShockResult.SHUTDOWN: f"**shut down** through turn {step.through}",
    }
    modifier = f" {signed(step.modifier)}" if step.modifier else ""
    result = "**a suit is lost**" if step.through is None else results[step.result]
    return Tail(f"Shock {rolled(step.roll)}{modifier}: {result}")


@describe.register
def _(step: steps.LoneMissileMet) -> str:
    result = "shot down" if step.downed else "it gets through"
    return Tail(f"Anti-missile system {rolled(step.roll)}: {result}")


@describe.register
def _(step: steps.BurnedOut) -> str:  # noqa: ARG001
    return Tail("**The capacitor wrecks it**")


@describe.register
def _(step: steps.Expended) -> str:
    heat = (
        [f"{step.heat} heat, for {step.level} at the turn's end"] if step.level is not None else []
    )
    left = [f"{counted(n, f'{name} shot')} left" for name, n in step.ammunition.items()]
    return f"{escape(step.unit.name)}: {escape('; '.join([*heat, *left]))}" if heat or left else ""
