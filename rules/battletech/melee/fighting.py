"""Rolling a physical attack, and what it does to both units."""

from rules.audience import BYSTANDER
from rules.battletech.damage.blow import Blow, in_groups
from rules.battletech.damage.by_kind.troops import exposure
from rules.battletech.damage.hits import HitTable
from rules.battletech.damage.piloting_rolls import fall
from rules.battletech.damage.strike import side_facing, strike
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.entering import enter_hex
from rules.battletech.grid.hexes import Hex
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.ruleset.attacks import Share
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import RollsOwed, UnitStep
from rules.battletech.targeting.orders import AttackRolled, Engaged
from rules.battletech.units import Mech, PaperTarget, Target, Unit
from rules.battletech.units.causes import OwedRoll, RollCause
from rules.battletech.units.phase_start import Stage, under_attack
from rules.report import Caution


class Displaced(UnitStep):
    hex: Hex | None  # None where the bot does not know the place
    follows: bool = False  # the attacker, into the hex that the target left


def fight(battle: Battle, plan: MeleePlan) -> None:
    attacker, target = battle.units[plan.attacker.id], plan.order.attacked(battle)
    kind = plan.order.kind.words
    battle.report.add(Engaged(attacker.ref, target.ref, kind))
    attacker.turn.fought, attacker.turn.twist = True, plan.attacker.turn.twist
    with under_attack(attacker, Stage.PHYSICAL), under_attack(target, Stage.PHYSICAL):
        for swing in plan.swings:
            check = battle.check("to-hit", swing.needed)
            battle.report.add(AttackRolled(kind, check, swing.details))
            if check.passed:
                _hit(battle, plan, attacker, target, swing.damage)
            else:
                _miss(battle, plan, attacker)


def _hit(battle: Battle, plan: MeleePlan, attacker: Unit, target: Target, damage: int) -> None:
    maneuver, stood = plan.maneuver, plan.target
    if maneuver.damage:
        side = plan.order.side or side_facing(battle, stood, plan.attacker.hex)
        table = plan.order.table or (HitTable.NORMAL if stood.prone else None)
        _deal(battle, target, maneuver.damage, damage, side, table)
    if maneuver.recoil:
        _deal(battle, attacker, maneuver.recoil, plan.recoil, Side.FRONT)
    if maneuver.displaces:
        _drive_back(battle, plan, attacker, target)
    _owe(battle, target, maneuver.target_rolls)
    _owe(battle, attacker, maneuver.attacker_rolls)


def _miss(battle: Battle, plan: MeleePlan, attacker: Unit) -> None:
    _owe(battle, attacker, plan.maneuver.miss_rolls)
    levels = plan.maneuver.miss_falls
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
        strike(
            battle, target, blows, side, table=table or HitTable.keyed(share.table), factor=factor
        )


def _owe(battle: Battle, target: Target, event: str | None) -> None:
    if event is None:
        return
    roll = OwedRoll(RollCause.PHYSICAL_ATTACK, event)
    if isinstance(target, Mech):
        target.phase.owed.append(roll)
    elif target.kind is Kind.MECH:
        battle.report.add(RollsOwed(target.ref, (roll,), on_paper=True))


def _drive_back(battle: Battle, plan: MeleePlan, attacker: Unit, target: Target) -> None:
    """The target gives way by a hex, and the attacker takes its place."""
    start, held = plan.attacker.hex, plan.target.hex
    if isinstance(target, PaperTarget) or start is None or held is None:
        battle.report.add(Displaced(target.ref, None))
        return
    if target.hex != held:
        return  # another attack of this phase has moved it
    if not target.destroyed:
        behind = held.step(start.direction_of(held) or plan.attacker.facing)
        taken = any(
            isinstance(unit, Mech) and unit.hex == behind and not unit.destroyed
            for unit in battle.units.seen_by(BYSTANDER)
        )
        if taken or behind not in battle.board:
            why = "another 'Mech stands there" if taken else "that is off the map"
            battle.report.add(Caution(f"{target.name} is driven back, but {why}; use /unit edit."))
            return
        _displace(battle, target, behind, follows=False)
    if attacker.hex == start != held and not attacker.destroyed:
        _displace(battle, attacker, held, follows=True)


def _displace(battle: Battle, unit: Unit, hex_: Hex, *, follows: bool) -> None:
    battle.report.add(Displaced(unit.ref, hex_, follows))
    enter_hex(battle, unit, hex_)
