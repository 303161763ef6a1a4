"""One roll on one table, for players who keep their sheets on paper."""

from enum import StrEnum

from rules.battletech.damage.by_kind import vehicle
from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.damage.piloting_rolls import way_of_falling
from rules.battletech.damage.steps import SystemAtRisk
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import trigger_number
from rules.battletech.ruleset import cluster
from rules.battletech.ruleset.model import FireCritical
from rules.battletech.ruleset.vehicles import SystemTables
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.scatter import roll_scatter
from rules.battletech.units.critical_hits import System
from rules.battletech.units.paper import PaperTarget, paper_targets
from rules.dice.source import Roll
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Assumed, Step

LARGEST_SALVO = 40


class RuleTable(StrEnum):
    LOCATION = "location"
    PUNCH = "punch"
    KICK = "kick"
    CRITICAL = "critical"
    CLUSTER = "cluster"
    FALL = "fall"
    MINE = "mine"
    SURVIVE = "survive"
    SCATTER = "scatter"


class TableRolled(Step):
    """A roll whose result is a number: hits, missiles, hexsides, or 1 and 0 for yes and no."""

    chart: RuleTable
    roll: Roll
    modifier: int
    result: int
    size: int = 0
    side: Side | None = None


_HIT_TABLES = {
    RuleTable.LOCATION: HitTable.NORMAL,
    RuleTable.PUNCH: HitTable.PUNCH,
    RuleTable.KICK: HitTable.KICK,
}
_UNMODIFIED = (*_HIT_TABLES, RuleTable.FALL, RuleTable.SCATTER)


def roll_on_table(
    battle: Battle,
    chart: RuleTable,
    *,
    side: Side,
    kind: Kind,
    modifier: int,
    size: int | None,
    hex_: Hex | None,
    margin: int | None,
    top: bool,
) -> None:
    rules, (target,) = battle.rules, paper_targets([kind])
    if modifier and chart in _UNMODIFIED:
        raise Refusal(f"Nothing modifies a roll on the {chart} table", "leave out modifier")
    if chart in _HIT_TABLES:
        _location(battle, target, side, _HIT_TABLES[chart])
    elif chart is RuleTable.CRITICAL:
        _critical(battle, target, side, modifier, top=top)
    elif chart is RuleTable.CLUSTER:
        _cluster(battle, size, modifier)
    elif chart is RuleTable.SCATTER:
        _scatter(battle, hex_, margin)
    elif chart is RuleTable.FALL:
        roll = battle.dice.roll("fall", 1)
        turns, side = way_of_falling(rules, kind, roll.total)
        battle.report.add(TableRolled(chart, roll, 0, turns, side=side))
    else:
        needed = _trigger(battle, target, size) if chart is RuleTable.MINE else rules.fire.survive
        roll = battle.dice.roll(chart.value)
        passed = roll.total + modifier >= needed
        battle.report.add(TableRolled(chart, roll, modifier, passed, needed))
        if chart is RuleTable.SURVIVE and isinstance(rules.fire.vehicles, FireCritical):
            battle.cite("fire.vehicles")
            battle.report.add(
                Assumed("troops (a vehicle that fails makes a critical roll instead)")
            )


def _trigger(battle: Battle, target: PaperTarget, strength: int | None) -> int:
    if strength is None and len(battle.rules.mines.trigger.root) > 1:
        raise Refusal(
            f"In {battle.rules.name} the number goes by the field's strength", "give size"
        )
    return trigger_number(battle, target, strength or 0)


def _scatter(battle: Battle, hex_: Hex | None, margin: int | None) -> None:
    edition, by_margin = battle.rules.name, battle.rules.artillery.scatter_by_margin
    if by_margin and margin is None:
        raise Refusal(f"In {edition} a shell scatters as far as its roll fell short", "give margin")
    if margin and not by_margin:
        raise Refusal(f"In the {edition} the distance is rolled", "leave out margin")
    battle.report.add(roll_scatter(battle, hex_ and battle.board.checked(hex_), margin or 0))


def _location(battle: Battle, target: PaperTarget, side: Side, table: HitTable) -> None:
    if target.kind is Kind.INFANTRY:
        raise Refusal("Infantry have no locations", "each point of damage removes a trooper")
    spot = locate(battle, target, side, table)
    if target.kind is Kind.FIGHTER:
        system = System(spot.effects[0]).words
        battle.report.add(SystemAtRisk(target.ref, system, battle.rules.criticals.fighter))
    elif target.kind in (Kind.VEHICLE, Kind.VTOL):
        vehicle.suffer_table(battle, target, spot)


def _critical(battle: Battle, target: PaperTarget, side: Side, modifier: int, *, top: bool) -> None:
    if target.kind in INFANTRY_KINDS:
        raise Refusal("Infantry and battle armor take no critical hits", "choose another kind")
    by_location = isinstance(battle.rules.vehicles.criticals, SystemTables)
    if target.kind in (Kind.VEHICLE, Kind.VTOL) and by_location:
        face = Side.FRONT if side is Side.ABOVE else side
        location = ("rotor" if target.kind is Kind.VTOL else "turret") if top else face.value
        vehicle.check_criticals(battle, target, location, modifier)
        return
    figures = battle.rules.criticals
    roll = battle.dice.roll("critical")
    total = roll.total + modifier
    hits = total >= figures.fighter if target.kind is Kind.FIGHTER else figures.hits.at(total, 0)
    battle.report.add(TableRolled(RuleTable.CRITICAL, roll, modifier, int(hits)))
    if target.kind in (Kind.VEHICLE, Kind.VTOL):
        vehicle.roll_criticals(battle, target, hits)


def _cluster(battle: Battle, size: int | None, modifier: int) -> None:
    """A salvo too large for the table is rolled as two halves."""
    table = battle.rules.cluster
    doubled = [
        2 * half for half in table if max(table) < 2 * half <= LARGEST_SALVO and half % 5 == 0
    ]
    if size is None or size not in (*table, *doubled):
        sizes = listed([str(size) for size in sorted([*table, *doubled])], "or")
        raise Refusal("The cluster table needs the size of the salvo", f"give size {sizes}")
    for part in cluster.columns(battle.rules, size):
        roll = battle.dice.roll("cluster")
        hits = cluster.landing(battle.rules, part, roll.total + modifier)
        battle.report.add(TableRolled(RuleTable.CLUSTER, roll, modifier, hits, part))
