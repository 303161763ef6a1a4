"""One roll on one table, for players who keep their sheets on paper."""

from enum import StrEnum

from rules.battletech import cluster
from rules.battletech.artillery.landing import roll_scatter
from rules.battletech.battle import Battle
from rules.battletech.damage import vehicle
from rules.battletech.damage.fighter import system_name
from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.damage.steps import SystemAtRisk
from rules.battletech.designs import Kind
from rules.battletech.hexes import Hex
from rules.battletech.locations import Side
from rules.battletech.steps import Happened
from rules.battletech.units.paper import Paper, paper_targets
from rules.dice.source import Roll
from rules.names import listed
from rules.refusal import Refusal
from rules.report import Step


class Chart(StrEnum):
    LOCATION = "location"
    PUNCH = "punch"
    KICK = "kick"
    CRITICAL = "critical"
    CLUSTER = "cluster"
    FALL = "fall"
    MINE = "mine"
    SURVIVE = "survive"
    SCATTER = "scatter"


class Consulted(Step):
    """A roll whose result is a number: hits, missiles, hexsides, or 1 and 0 for yes and no."""

    chart: Chart
    roll: Roll
    modifier: int
    result: int
    size: int = 0
    side: Side | None = None


_HIT_TABLES = {
    Chart.LOCATION: HitTable.NORMAL,
    Chart.PUNCH: HitTable.PUNCH,
    Chart.KICK: HitTable.KICK,
}
_UNMODIFIED = (*_HIT_TABLES, Chart.FALL, Chart.SCATTER)


def consult(
    battle: Battle,
    chart: Chart,
    *,
    side: Side,
    kind: Kind,
    modifier: int,
    size: int | None,
    hex_: Hex | None,
    margin: int | None,
) -> None:
    rules, (target,) = battle.rules, paper_targets([kind])
    if modifier and chart in _UNMODIFIED:
        raise Refusal(f"Nothing modifies a roll on the {chart} table; leave out modifier.")
    if chart in _HIT_TABLES:
        _location(battle, target, side, _HIT_TABLES[chart])
    elif chart is Chart.CRITICAL:
        _critical(battle, target, modifier)
    elif chart is Chart.CLUSTER:
        _cluster(battle, size, modifier)
    elif chart is Chart.SCATTER:
        _scatter(battle, hex_, margin)
    elif chart is Chart.FALL:
        roll = battle.dice.roll("fall", 1)
        side = rules.piloting.fall_sides[roll.total - 1]
        battle.report.add(Consulted(chart, roll, 0, roll.total - 1, side=side))
    else:
        needed = rules.mines.trigger if chart is Chart.MINE else rules.fire.survive
        roll = battle.dice.roll(chart.value)
        battle.report.add(Consulted(chart, roll, modifier, roll.total + modifier >= needed, needed))


def _scatter(battle: Battle, hex_: Hex | None, margin: int | None) -> None:
    edition, by_margin = battle.rules.name, battle.rules.artillery.scatter_by_margin
    if by_margin and margin is None:
        raise Refusal(f"In {edition} a shell scatters as far as its roll fell short; give margin.")
    if margin and not by_margin:
        raise Refusal(f"In the {edition} the distance is rolled; leave out margin.")
    battle.report.add(roll_scatter(battle, hex_ and battle.board.checked(hex_), margin or 0))


def _location(battle: Battle, target: Paper, side: Side, table: HitTable) -> None:
    if target.kind is Kind.INFANTRY:
        raise Refusal("Infantry have no locations; each point of damage removes a trooper.")
    spot = locate(battle, target, side, table)
    if target.kind is Kind.FIGHTER:
        system = system_name(spot.effects[0])
        battle.report.add(SystemAtRisk(target.name, system, battle.rules.criticals.fighter))
    elif target.kind in (Kind.VEHICLE, Kind.VTOL):
        for event in vehicle.table_events(spot):
            battle.report.add(Happened(target.name, event))


def _critical(battle: Battle, target: Paper, modifier: int) -> None:
    if target.kind in (Kind.INFANTRY, Kind.BATTLE_ARMOR):
        raise Refusal("Infantry and battle armor take no critical hits; choose another kind.")
    figures = battle.rules.criticals
    roll = battle.dice.roll("critical")
    total = roll.total + modifier
    hits = total >= figures.fighter if target.kind is Kind.FIGHTER else figures.hits.at(total, 0)
    battle.report.add(Consulted(Chart.CRITICAL, roll, modifier, int(hits)))
    if target.kind in (Kind.VEHICLE, Kind.VTOL):
        vehicle.roll_criticals(battle, target, hits)


def _cluster(battle: Battle, size: int | None, modifier: int) -> None:
    """A salvo too large for the table is rolled as two halves."""
    table = battle.rules.cluster
    doubled = [2 * half for half in table if 2 * half > max(table) and half % 5 == 0]
    if size is None or size not in (*table, *doubled):
        sizes = listed([str(size) for size in (*table, *doubled)], "or")
        raise Refusal(f"The cluster table needs the size of the salvo; give size {sizes}.")
    for part in cluster.columns(battle.rules, size):
        roll = battle.dice.roll("cluster")
        hits = cluster.landing(battle.rules, part, roll.total + modifier)
        battle.report.add(Consulted(Chart.CLUSTER, roll, modifier, hits, part))
