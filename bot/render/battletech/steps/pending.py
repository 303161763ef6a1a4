"""The words for what is still to happen in a turn."""

from collections.abc import Mapping

from bot.base.markdown import counted, escape
from bot.render.battletech.steps.artillery import aim_words
from bot.render.report import describe
from rules.battletech.anti_mech.orders import AntiMechOrder, SwatOrder
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.gunnery.notation import ALL
from rules.battletech.gunnery.orders import FireOrder, Pick
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.targeting.tag import TagOrder
from rules.battletech.turn import pending
from rules.battletech.turn.phases import HomingShellAtRisk
from rules.names import listed


@describe.register
def _(step: pending.ShellInTheAir) -> str:
    when = "due now" if step.is_due else f"lands on turn {step.lands}"
    return escape(f"{step.gun.name} {step.title} at {aim_words(step.aimed_at)}: {when}")


def _entry(pick: Pick, names: Mapping[str | int, str]) -> str:
    """As a player would write it."""
    count = f"{pick.count}x " if pick.count > 1 else ""
    notes = ", ".join(str(note) for note in (pick.place, pick.round, pick.shots) if note)
    return f"{count}{names.get(pick.weapon, pick.weapon)}{f' ({notes})' if notes else ''}"


@describe.register
def _(step: pending.AttackDeclared) -> str:
    order, target = step.order, step.target.name
    match order:
        case FireOrder():
            weapons = ", ".join(_entry(pick, step.names) for pick in order.weapons) or ALL
            what = f"{weapons} at {target}"
        case SwatOrder():
            what = f"a swat at {target}"
        case MeleeOrder() | AntiMechOrder():
            what = f"{order.kind.words} on {target}"
        case TagOrder():
            what = f"TAG on {target}"
        case ArtilleryOrder():
            what = f"a {order.round} round at {target}"
    return escape(f"Declared{f' by {step.attacker.name}' if step.attacker else ''}: {what}")


@describe.register
def _(step: pending.OrderQueued) -> str:
    order, aim = step.order, step.aim.name if step.aim else None
    if isinstance(order, ArtilleryOrder):
        what = f"a {order.round} round at {aim}"
    elif order.leave:
        what = f"leave by the {order.leave} edge"
    else:
        what = f"{order.mode} to {aim}" if aim else "stay in its hex"
    if step.lapsed:
        return escape(f"⚠ {step.unit.name} could not {what} as queued. {step.lapsed}.")
    return escape(f"Queued for {step.unit.name} in turn {step.turn}: {what}")


@describe.register
def _(step: pending.NeverAwaited) -> str:
    names = escape(listed([unit.name for unit in step.units]))
    return f"Hidden, and so not waited for: {names}. `queue:true` gives a move or a shell ahead."


@describe.register
def _(step: pending.TagAwaited) -> str:  # noqa: ARG001
    return "⚠ A homing shell is due, and no TAG has been tried"


@describe.register
def _(step: HomingShellAtRisk) -> str:  # noqa: ARG001
    return "⚠ Your homing shell is due, and your side has tried no TAG; without a mark it is lost."


@describe.register
def _(step: pending.PilotingRollPending) -> str:
    return f"{escape(step.unit.name)} owes a piloting roll for {listed(step.causes)}"


@describe.register
def _(step: pending.StillBurning) -> str:
    return f"{escape(step.unit.name)} burns for {counted(step.turns, 'more turn')}"


@describe.register
def _(step: pending.HexesBurning) -> str:
    wind = f", with the wind toward the {step.wind}" if step.wind else ""
    return f"Burning: {listed([str(hex_) for hex_ in step.hexes])}{wind}"
