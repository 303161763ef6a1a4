"""Rolling a physical attack, and what it does to both units."""

from rules.audience import BYSTANDER
from rules.battletech.artillery.ranging import lose_the_range
from rules.battletech.damage.fire import brave_fire
from rules.battletech.damage.hits import Blow, HitTable, in_groups
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.damage.troops import exposure
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.melee.planning import Bout
from rules.battletech.mines.minefields import tread
from rules.battletech.ruleset.attacks import Share
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import RollsOwed, UnitStep
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.terrain.ignition import wash_off
from rules.battletech.units import Infantry, Mech, Paper, Target, Unit
from rules.battletech.units.phase_start import Stage, under_attack
from rules.report import Caution


class Displaced(UnitStep):
    hex: Hex | None  # None where the bot does not know the place
    follows: bool = False  # the attacker, into the hex that the target left


def fight(battle: Battle, bout: Bout) -> None:
    attacker, target = battle.units[bout.attacker.id], bout.order.attacked(battle)
    kind = bout.order.kind.words
    battle.report.add(Engaged(attacker.name, target.name, kind))
    attacker.turn.fought, attacker.turn.twist = True, bout.attacker.turn.twist
    with under_attack(attacker, Stage.PHYSICAL), under_attack(target, Stage.PHYSICAL):
        for swing in bout.swings:
            check = battle.check("to-hit", swing.needed)
            battle.report.add(AttackRolled(kind, check, swing.details))
            if check.passed:
                _hit(battle, bout, attacker, target, swing.damage)
            else:
                _miss(battle, bout, attacker)


def _hit(battle: Battle, bout: Bout, attacker: Unit, target: Target, damage: int) -> None:
    maneuver, stood = bout.maneuver, bout.target
    if maneuver.damage:
        side = bout.order.side or side_facing(battle, stood, bout.attacker.hex)
        lying = isinstance(stood, Mech) and stood.prone
        table = bout.order.hit_table or (HitTable.NORMAL if lying else None)
        _deal(battle, target, maneuver.damage, damage, side, table)
    if maneuver.recoil:
        _deal(battle, attacker, maneuver.recoil, bout.recoil, Side.FRONT)
    if maneuver.displaces:
        _drive_back(battle, bout, attacker, target)
    _owe(battle, target, maneuver.target_rolls)
    _owe(battle, attacker, maneuver.attacker_rolls)


def _miss(battle: Battle, bout: Bout, attacker: Unit) -> None:
    _owe(battle, attacker, bout.maneuver.miss_rolls)
    levels = bout.maneuver.miss_falls
    if levels is not None and isinstance(attacker, Mech) and not attacker.destroyed:
        fall(battle, attacker, levels=levels, onto=Side.REAR)


def _deal(
    battle: Battle,
    target: Target,
    share: Share,
    points: int,
    side: Side,
    table: HitTable | None = None,
) -> None:
    if points:
        blows = [Blow(group) for group in in_groups(points, share.group)]
        factor = exposure(battle, target, target.hex)
        strike(battle, target, blows, side, table=table or HitTable(share.table), factor=factor)


def _owe(battle: Battle, target: Target, cause: str | None) -> None:
    if cause and isinstance(target, Mech):
        target.phase.owed.append(cause)
    elif cause and target.kind is Kind.MECH:
        battle.report.add(RollsOwed(target.name, (cause,), on_paper=True))


def _drive_back(battle: Battle, bout: Bout, attacker: Unit, target: Target) -> None:
    """The target gives way by a hex, and the attacker takes its place."""
    start, held = bout.attacker.hex, bout.target.hex
    if isinstance(target, Paper) or start is None or held is None:
        battle.report.add(Displaced(target.name, None))
        return
    if target.hex != held:
        return  # another attack of this phase has moved it
    if not target.destroyed:
        behind = held.step(start.direction_of(held) or bout.attacker.facing)
        taken = any(
            isinstance(unit, Mech) and unit.hex == behind and not unit.destroyed
            for unit in battle.units.seen_by(BYSTANDER)
        )
        if taken or behind not in battle.board:
            why = "another 'Mech stands there" if taken else "that is off the map"
            battle.report.add(Caution(f"{target.name} is driven back, but {why}; use /unit edit."))
            return
        _enter(battle, target, behind, follows=False)
    if attacker.hex == start != held and not attacker.destroyed:
        _enter(battle, attacker, held, follows=True)


def _enter(battle: Battle, unit: Unit, hex_: Hex, *, follows: bool) -> None:
    unit.hex = hex_
    lose_the_range(battle, unit)
    if isinstance(unit, Infantry):
        unit.dug_in = False
    battle.report.add(Displaced(unit.name, hex_, follows))
    if isinstance(unit, Mech):
        wash_off(battle, unit)
    tread(battle, unit)
    brave_fire(battle, unit)
