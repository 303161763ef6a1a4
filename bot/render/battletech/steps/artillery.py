"""The words for artillery."""

from bot.base.markdown import checked, counted, escape, rolled, ruling, sentence_case, signed
from bot.render.report import describe
from rules.battletech.artillery import steps
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.delivery import MinesWasted
from rules.battletech.ruleset.payloads import Blast, Cluster, Incendiary, Payload
from rules.battletech.targeting.scatter import Scattered
from rules.battletech.turn.phases import TurnBegan
from rules.names import listed

_MOST_NAMED = 2


def aim_words(aim: steps.AimPoint) -> str:
    if isinstance(aim, Hex):
        return str(aim)
    return listed([target.name for target in aim]) if 1 <= len(aim) <= _MOST_NAMED else "its hex"


def fall_of_shot(step: steps.Arrived) -> str:
    """Where a shell went, as a headline."""
    shell, aim = escape(f"{step.gun.name} {step.title}"), escape(aim_words(step.aimed_at))
    if step.lost:
        return f"{shell} finds no mark"
    if step.hit:
        return f"{shell} hits {aim}"
    elsewhere = step.hex and step.scattered
    return f"{shell} misses {aim}{f' and lands in {step.hex}' if elsewhere else ''}"


def _heading(title: str) -> str:
    return escape(sentence_case(title))


def _effect(payload: Payload) -> str:
    match payload:
        case Blast(damage=(center, *rings)):
            around = [f"{n} at {counted(away, 'hex', 'hexes')}" for away, n in enumerate(rings, 1)]
            return ", ".join([f"{center} in the hex", *around])
        case Cluster():
            area = f"within {counted(payload.radius, 'hex', 'hexes')}"
            return f"{payload.infantry_dice}D6 to infantry and {payload.damage} to others {area}"
        case Incendiary():
            area = (
                f"within {counted(payload.radius, 'hex', 'hexes')}"
                if payload.radius
                else "in the hex"
            )
            return f"all {area} burns for {counted(payload.turns, 'turn')}"
    raise NotImplementedError(payload.effect)


@describe.register
def _(step: steps.Fired) -> str:  # noqa: ARG001
    return ""


@describe.register
def _(step: steps.Aimed) -> str:
    needs = f"needing {step.needed}+" if step.needed is not None else "and cannot miss"
    shell = escape(f"{step.gun.name} {step.title}")
    return f"{shell} at {escape(aim_words(step.at))}: lands on turn **{step.lands}**, {needs}"


@describe.register
def _(step: steps.AmmunitionSpent) -> str:
    return f"{escape(step.unit.name)} has {counted(step.left, f'{step.gun} round')} left"


@describe.register
def _(step: steps.Arrived) -> str:
    return f"**{fall_of_shot(step)}**"


@describe.register
def _(step: steps.CameDownUnseen) -> str:
    return f"A shell from {escape(step.gun.name)} comes down unseen {ruling('M7')}"


@describe.register
def _(step: steps.ToHitRolled) -> str:
    return checked("To hit", step.check, "hit", "miss")


@describe.register
def _(step: steps.CouldNotMiss) -> str:
    return f"Automatic hit: {step.reason}"


@describe.register
def _(step: Scattered) -> str:
    figure = (
        rolled(step.distance_roll)
        if step.distance_roll
        else f"missed by {step.distance}, so {step.distance}"
    )
    distance = f"{figure} {'hex' if step.distance == 1 else 'hexes'}"
    where = ", off the map" if step.off_the_map else f", to {step.hex}" if step.hex else ""
    return f"Scatter: direction {rolled(step.direction_roll)}, {step.direction}; {distance}{where}"


@describe.register
def _(step: steps.Ranged) -> str:
    gun = escape(step.gun.name)
    if step.adjustment is None:
        return f"{gun} cannot miss {step.hex} again until it moves"
    return f"The spotter saw it: {gun} now has {signed(step.adjustment)} at {step.hex}"


@describe.register
def _(step: steps.SpotterLost) -> str:  # noqa: ARG001
    return "The spotter can no longer see the fall of shot"


@describe.register
def _(step: steps.Burst) -> str:
    kind = f"Flak at elevation {step.height}" if step.height else "Burst"
    return f"{kind}: {_effect(step.payload)}{'' if step.caught else '. It catches no unit'}"


@describe.register
def _(step: steps.CbuRolled) -> str:
    return f"{_heading(step.title)} on {escape(step.unit.name)}: {rolled(step.roll)} {ruling('C5')}"


@describe.register
def _(step: steps.HomingRolled) -> str:
    missed = f"it only splashes {ruling('H4')}"
    return checked(_heading(step.title), step.check, "direct hit", missed)


@describe.register
def _(step: steps.Unguided) -> str:  # noqa: ARG001
    lost = f"Nothing within its reach is marked by TAG this turn, so it is lost {ruling('H5')}"
    return f"{lost}. Next time, mark a target with `/tag` in the turn that the shell lands"


@describe.register
def _(step: steps.Penetrated) -> str:
    if times := step.result.times:
        result = "penetrates" + (f", with {times} × the internal damage" if times > 1 else "")
    else:
        result = "no penetration" if step.result.damage else "it bounces off"
    return f"{_heading(step.title)}: {rolled(step.roll)}, {result}"


@describe.register
def _(step: MinesWasted) -> str:
    return (
        f"The mines are wasted {'in the water' if step.in_water else 'off the map'} {ruling('M8')}"
    )


@describe.register
def _(step: TurnBegan) -> str:
    homing = ". A homing shell needs `/tag` first" if step.homing else ""
    due = f", with {counted(step.shells_due, 'shell')} due" if step.shells_due else ""
    return f"Turn {step.turn} begins{due}{homing}"
