"""The Heat Phase."""

from rules.battletech.damage.by_kind.mech import explode
from rules.battletech.damage.by_kind.mech_effects import explosive_force
from rules.battletech.damage.fire import burn_under_gel
from rules.battletech.damage.piloting_rolls import fall_if_crippled, piloting_roll
from rules.battletech.damage.warrior import wound
from rules.battletech.design.designs import Part
from rules.battletech.ruleset.payloads import Incendiary
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent, UnitStep
from rules.battletech.terrain.ignition import in_fire
from rules.battletech.units import Fighter, Mech, Unit
from rules.battletech.units.base import Mode
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.conditions import ConditionKind

_OUTSIDE = (
    HeatSource.INFERNO,
    HeatSource.BURNING_HEX,
    HeatSource.LEAVING_FIRE,
    HeatSource.ENEMY_FIRE,
)


class Heated(UnitStep):
    before: int
    after: int
    sources: tuple[tuple[HeatSource, int], ...]
    cooling: int


def heat_phase(battle: Battle, unit: Unit) -> None:
    inferno = unit.burns.pop(0) if unit.burns else 0
    if not (isinstance(unit, Mech | Fighter) and unit.has_heat_scale):
        if inferno:
            burn_under_gel(battle, unit, inferno)
        return
    sources = {name: heat for name, heat in _sources(battle, unit, inferno).items() if heat}
    before, cooling = unit.heat, unit.cooling + _water_cooling(battle, unit)
    unit.heat = max(0, before + sum(sources.values()) - cooling)
    if not (before or unit.heat or unit.shut_down or sources.keys() - {HeatSource.MOVEMENT}):
        return
    with battle.report.under(Heated(unit.ref, before, unit.heat, tuple(sources.items()), cooling)):
        _run_reactor(battle, unit)
        if isinstance(unit, Mech):
            _cook_ammunition(battle, unit)
            if unit.hits(Part.LIFE_SUPPORT) and not unit.destroyed:
                wound(battle, unit, battle.rules.heat.life_support.at(unit.heat, 0), "heat")


def heat_to_come(battle: Battle, unit: Unit, more: int = 0) -> int | None:
    """The level that the Heat Phase would leave, as things stand. None without a heat scale."""
    if not (isinstance(unit, Mech | Fighter) and unit.has_heat_scale):
        return None
    made = sum(_sources(battle, unit, unit.burns[0] if unit.burns else 0).values()) + more
    return max(0, unit.heat + made - unit.cooling - _water_cooling(battle, unit))


def _sources(battle: Battle, unit: Mech | Fighter, inferno: int) -> dict[HeatSource, int]:
    figures, moved = battle.rules.heat, unit.turn
    sources = {}
    if isinstance(unit, Mech):
        least = figures.moving[moved.mode] if moved.mode else 0
        sources[HeatSource.MOVEMENT] = max(least, moved.hexes) if moved.mode is Mode.JUMP else least
        sources[HeatSource.ENGINE] = (
            0 if unit.shut_down else figures.engine_hit * unit.hits(Part.ENGINE)
        )
    standing = in_fire(battle, unit, from_earlier_turn=True) * battle.rules.fire.standing_heat
    sources |= moved.heat | {HeatSource.INFERNO: inferno, HeatSource.BURNING_HEX: standing}
    outside, most = sum(sources.get(source, 0) for source in _OUTSIDE), figures.most_from_outside
    if most is not None and outside > most:
        battle.cite("heat.most_from_outside")
        sources[HeatSource.OVER_THE_LIMIT] = most - outside
    return sources


def _water_cooling(battle: Battle, unit: Mech | Fighter) -> int:
    if not (isinstance(unit, Mech) and battle.board.depth_under(unit)):
        return 0
    sinks = unit.items(Part.HEAT_SINK).items()
    in_legs = sum(sink.location in unit.legs and unit.works(index) for index, sink in sinks)
    wet = unit.cooling if battle.submerged(unit) else in_legs * unit.cooling_per_sink
    return min(wet, battle.rules.heat.water_cooling)


def _run_reactor(battle: Battle, unit: Mech | Fighter) -> None:
    """The same number avoids a shutdown and ends one. An unconscious warrior fails it."""
    figures, was_down = battle.rules.heat, unit.shut_down
    needed = figures.shutdown.at(unit.heat, 0)
    blacked_out = unit.suffers(ConditionKind.BLACKOUT, battle.turn + 1)
    if blacked_out or unit.heat >= figures.certain_shutdown or (needed and unit.unconscious):
        runs = False
    elif needed:
        check = battle.check("shutdown", needed)
        battle.report.add(
            CheckRolled(unit.ref, CheckKind.RESTART if was_down else CheckKind.SHUTDOWN, check)
        )
        runs = check.passed
    else:
        runs = True
    if runs and was_down:
        battle.report.add(UnitEvent(unit.ref, Event.RESTARTED))
    elif not (runs or was_down):
        battle.report.add(UnitEvent(unit.ref, Event.SHUT_DOWN))
        if isinstance(unit, Mech) and not unit.prone:
            piloting_roll(battle, unit, "shutdown", battle.rules.piloting.shutdown)
    unit.shut_down = not runs


def _cook_ammunition(battle: Battle, mech: Mech) -> None:
    figures = battle.rules.heat
    for scale, only_infernos in ((figures.inferno_explosion, True), (figures.explosion, False)):
        needed = scale.at(mech.heat, 0)
        bin_ = _most_volatile(battle, mech, only_infernos=only_infernos) if needed else None
        if bin_ is None or mech.destroyed:
            continue
        check = battle.check("explosion", needed)
        battle.report.add(
            CheckRolled(mech.ref, CheckKind.AMMUNITION, check, ("inferno" if only_infernos else ""))
        )
        if not check.passed:
            explode(battle, mech, bin_, mech.design.items[bin_].location)
            fall_if_crippled(battle, mech)


def _most_volatile(battle: Battle, mech: Mech, *, only_infernos: bool) -> int | None:
    """The bin with the most damage in a shot and, among equals, the most shots."""
    ranks = {
        index: (force // mech.shots(index), force)
        for index in mech.items(Part.AMMO)
        if (force := explosive_force(battle.rules, mech, index))
        and (not only_infernos or _holds_gel(battle, mech, index))
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def _holds_gel(battle: Battle, mech: Mech, bin_: int) -> bool:
    """A gun's round counts by its effect, whatever a house rule has called it."""
    held = mech.holds(bin_)
    if gun := mech.artillery_bins(battle.rules).get(bin_):
        return isinstance(battle.rules.payloads(gun).get(held or ""), Incendiary)
    return held == "inferno"
