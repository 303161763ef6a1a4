"""The words for boosts, shields, spikes and lances at work."""

from bot.base.markdown import checked, counted, escape, rolled
from bot.render.report import describe
from rules.battletech.damage.shields import Shielded
from rules.battletech.design.locations import location_name
from rules.battletech.melee.contact import PiercingRolled, Spiked
from rules.battletech.movement.mishaps.overstrain import BoosterBlown, BoostTried, LegSeized


@describe.register
def _(step: BoostTried) -> str:
    what = f"{escape(step.unit.name)} engages its {step.device}"
    return checked(f"{what} on", step.check, "it holds", "**it fails**") if step.check else what


@describe.register
def _(step: LegSeized) -> str:
    return f"Its {location_name(step.leg)} seizes"


@describe.register
def _(step: BoosterBlown) -> str:
    harm = counted(step.hits, "engine hit" if step.on_engine else "motive hit")
    return f"It is wrecked, {rolled(step.roll)}: {f'**{harm}**' if step.hits else 'no other harm'}"


@describe.register
def _(step: Shielded) -> str:
    return f"The shield takes {step.points}, and has {step.capacity} left"


@describe.register
def _(step: Spiked) -> str:
    fate = "break" if step.broken else "hold"
    return f"Spikes stop {step.stopped}, {rolled(step.roll)}: they {fate}"


@describe.register
def _(step: PiercingRolled) -> str:
    return checked("The lance pierces on", step.check, "**it does**", "the armor holds")
