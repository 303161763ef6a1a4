"""The Heat Phase."""

import math

from rules.battletech.damage.by_kind import fighter as fighter_damage
from rules.battletech.damage.by_kind import mech as mech_damage
from rules.battletech.damage.explosives import explosive_force, set_off
from rules.battletech.damage.fire import burn_under_gel
from rules.battletech.damage.piloting_rolls import fall_if_crippled, piloting_roll
from rules.battletech.damage.warrior import wound
from rules.battletech.design.designs import Part
from rules.battletech.electronics.coolant import relief, use_coolant
from rules.battletech.electronics.switches import equipment_heat
from rules.battletech.ruleset.payloads import Incendiary
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, CheckRolled, Event, UnitEvent, UnitStep
from rules.battletech.terrain.ignition import in_fire
from rules.battletech.units import Fighter, Mech, Unit
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.conditions import ConditionKind
from rules.battletech.units.critical_hits import System
from rules.battletech.units.this_turn import Mode

_OUTSIDE = (
    HeatSource.INFERNO,
    HeatSource.BURNING_HEX,
    HeatSource.LEAVING_FIRE,
    HeatSource.ENEMY_FIRE,
    HeatSource.ARMOR,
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
    before, cooling = unit.heat, unit.cooling + _outside_cooling(battle, unit)
    cooling += use_coolant(battle, unit, before + sum(sources.values()) - cooling)
    unit.heat = max(0, before + sum(sources.values()) - cooling)
    if not (before or unit.heat or unit.shut_down or sources.keys() - {HeatSource.MOVEMENT}):
        return
    with battle.report.under(Heated(unit.ref, before, unit.heat, tuple(sources.items()), cooling)):
        _run_reactor(battle, unit)
        _cook_ammunition(battle, unit)
        if unit.destroyed:
            return
        if isinstance(unit, Mech):
            _fail_life_support(battle, unit)
        else:
            _strain_pilot(battle, unit)


def heat_to_come(battle: Battle, unit: Unit, more: int = 0, *, thrifty: bool = False) -> int | None:
    """The level that the Heat Phase would leave, as things stand. None without a heat scale.

    A `thrifty` forecast counts only the coolant that has been triggered.
    """
    if not (isinstance(unit, Mech | Fighter) and unit.has_heat_scale):
        return None
    made = sum(_sources(battle, unit, unit.burns[0] if unit.burns else 0, more).values()) + more
    level = unit.heat + made - unit.cooling - _outside_cooling(battle, unit)
    return max(0, level - relief(battle, unit, 0 if thrifty else level))


def _sources(
    battle: Battle, unit: Mech | Fighter, inferno: int, more: int = 0
) -> dict[HeatSource, int]:
    figures, moved = battle.rules.heat, unit.turn
    sources = {}
    if isinstance(unit, Mech):
        least = figures.moving[moved.mode] if moved.mode else 0
        jets = unit.jumping_heat(battle.rules) if moved.mode is Mode.JUMP else 0
        usual = battle.rules.drive.swimming_heat if moved.swam else max(least, jets)
        sources[HeatSource.MOVEMENT] = _by_engine(battle, unit, usual)
    sources[HeatSource.ENGINE] = 0 if unit.shut_down else _from_engine_hits(battle, unit)
    sources[HeatSource.EQUIPMENT] = equipment_heat(battle.rules, unit, fires=more > 0)
    standing = in_fire(battle, unit, from_earlier_turn=True) * battle.rules.fire.standing_heat
    sources |= moved.heat | {HeatSource.INFERNO: inferno, HeatSource.BURNING_HEX: standing}
    sources[HeatSource.ARMOR] = -_shed_by_armor(battle, unit, sources)
    most = figures.most_from_outside
    if most is not None and (outside := sum(sources.get(each, 0) for each in _OUTSIDE)) > most:
        battle.cite("heat.most_from_outside")
        sources[HeatSource.OVER_THE_LIMIT] = most - outside
    return sources


def _by_engine(battle: Battle, mech: Mech, usual: int) -> int:
    """The heat of its move, or of standing still, given what a standard engine would make."""
    engine, mode = mech.kind_of_engine(battle.rules), mech.turn.mode
    if mode is Mode.JUMP:
        return usual * engine.jump_heat_factor
    return usual if mech.shut_down else engine.heat.get(mode or "still", usual)


def _from_engine_hits(battle: Battle, unit: Mech | Fighter) -> int:
    if isinstance(unit, Fighter):
        return battle.rules.damage.fighters.engine_heat * unit.system_hits(System.ENGINE)
    if not (hits := unit.hits(Part.ENGINE)):
        return 0
    each = unit.kind_of_engine(battle.rules).hit_heat
    return (battle.rules.heat.engine_hit if each is None else each) * hits


def _shed_by_armor(battle: Battle, unit: Mech | Fighter, sources: dict[HeatSource, int]) -> int:
    heat = sources.get(HeatSource.ENEMY_FIRE, 0) + sources[HeatSource.INFERNO]
    if not (heat and any(unit.armor.values())):
        return 0
    return heat - math.floor(heat * unit.kind_of_armor(battle.rules).takes_heat)


def _outside_cooling(battle: Battle, unit: Mech | Fighter) -> int:
    wing = unit.wing_cooling(battle.rules) if isinstance(unit, Mech) else 0
    return wing + _water_cooling(battle, unit)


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


def _fail_life_support(battle: Battle, mech: Mech) -> None:
    if mech.hits(Part.LIFE_SUPPORT):
        battle.cite("heat.life_support")
        own = (each.life_support for each in mech.cockpits(battle.rules) if each.life_support)
        wound(battle, mech, next(own, battle.rules.heat.life_support).at(mech.heat, 0), "heat")


def _strain_pilot(battle: Battle, fighter: Fighter) -> None:
    figures = battle.rules.damage.fighters
    if fighter.airborne and (needed := figures.control_in_heat.at(fighter.heat, 0)):
        check = battle.check("piloting", needed, fighter)
        battle.report.add(CheckRolled(fighter.ref, CheckKind.CONTROL, check, "heat"))
        if not check.passed:
            battle.report.add(UnitEvent(fighter.ref, Event.LOST_CONTROL))
    if needed := figures.unhurt_in_heat.at(fighter.heat, 0):
        check = battle.check("survive", needed, fighter)
        battle.report.add(CheckRolled(fighter.ref, CheckKind.INJURY, check))
        if not check.passed:
            wound(battle, fighter, 1, "heat")


def _cook_ammunition(battle: Battle, unit: Mech | Fighter) -> None:
    figures = battle.rules.heat
    for scale, only_infernos in ((figures.inferno_explosion, True), (figures.explosion, False)):
        needed = scale.at(unit.heat, 0)
        bin_ = _most_volatile(battle, unit, only_infernos=only_infernos) if needed else None
        if bin_ is None or unit.destroyed:
            continue
        check = battle.check("explosion", needed)
        battle.report.add(
            CheckRolled(unit.ref, CheckKind.AMMUNITION, check, ("inferno" if only_infernos else ""))
        )
        if not check.passed:
            _explode(battle, unit, bin_)


def _explode(battle: Battle, unit: Mech | Fighter, bin_: int) -> None:
    explosion = set_off(battle.rules, unit, bin_)
    if isinstance(unit, Fighter):
        fighter_damage.explode(battle, unit, explosion)
    else:
        mech_damage.explode(battle, unit, explosion, unit.design.items[bin_].location)
        fall_if_crippled(battle, unit)


def _most_volatile(battle: Battle, unit: Mech | Fighter, *, only_infernos: bool) -> int | None:
    """The bin with the most damage in a shot and, among equals, the most shots."""
    ranks = {
        index: (force // unit.shots(index), force)
        for index in unit.items(Part.AMMO)
        if (force := explosive_force(battle.rules, unit, index))
        and (not only_infernos or _holds_gel(battle, unit, index))
    }
    return max(ranks, key=ranks.__getitem__, default=None)


def _holds_gel(battle: Battle, unit: Mech | Fighter, bin_: int) -> bool:
    """A gun's round counts by its effect, whatever a house rule has called it."""
    held = unit.holds(bin_)
    if gun := unit.artillery_bins(battle.rules).get(bin_):
        return isinstance(battle.rules.payloads(gun).get(held or ""), Incendiary)
    return held == "inferno"
