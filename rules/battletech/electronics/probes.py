"""Active probes: finding hidden units, and seeing through woods and smoke."""

from rules.audience import EVERYONE
from rules.battletech.design.designs import Kind
from rules.battletech.electronics.ecm import Interference
from rules.battletech.electronics.power import carriers, is_in_the_field, running
from rules.battletech.electronics.steps import Probed
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.electronics import Probe
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.terrain.sight import is_in_sight
from rules.battletech.units import Unit


def probes_of(rules: Ruleset, unit: Unit) -> list[Probe]:
    """Those that are running, the longest first."""
    probes = running(unit, rules.electronics.probes.kinds).values()
    return sorted(probes, key=lambda probe: -probe.range) if is_in_the_field(unit) else []


def reaches(probe: Probe, unit: Unit, hex_: Hex | None) -> bool:
    return bool(unit.hex and hex_ and unit.hex.distance(hex_) <= probe.range)


def sweep(battle: Battle) -> None:
    """When the moving is over. A probe that finds nothing says nothing, even if it is jammed."""
    for unit in carriers(battle, battle.rules.electronics.probes.kinds):
        ecm = Interference(battle, unit.team)
        hidden = (each for each in battle.survivors() if each.audience != EVERYONE)
        if found := [each for each in hidden if _finds(battle, unit, each, ecm)]:
            with battle.report.under(Probed(unit.ref)):
                for each in found:
                    battle.reveal(each)


def _finds(battle: Battle, unit: Unit, hidden: Unit, ecm: Interference) -> bool:
    if friendly(unit.team, hidden.team):
        return False
    eluded_by = battle.rules.electronics.probes.eluded_by
    is_elusive = hidden.kind is Kind.INFANTRY or any(map(hidden.has, eluded_by))
    return any(
        reaches(probe, unit, hidden.hex)
        and (probe.finds_all or not is_elusive)
        and not ecm.on_line(unit, hidden, probe)
        and is_in_sight(battle.board, unit, hidden, battle.turn)
        for probe in probes_of(battle.rules, unit)
    )
