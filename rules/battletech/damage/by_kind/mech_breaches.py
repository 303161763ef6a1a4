"""Hull breaches: water gets into a 'Mech, and whatever it reaches stops working."""

from rules.battletech.damage.by_kind.mech_effects import check_engine, suffer_critical
from rules.battletech.damage.steps import BreachRolled, Flooded
from rules.battletech.damage.warrior import kill_warrior
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech
from rules.battletech.units.fates import Fate, Loss


def check_hull(battle: Battle, mech: Mech, location: str, face: str) -> None:
    """After a hit. A face that has no armor left needs no roll."""
    if location not in _at_risk(battle, mech):
        return
    battle.cite("damage.breaches")
    if mech.armor[face]:
        lowest, highest = battle.rules.damage.breaches.rolls
        lowest -= mech.kind_of_armor(battle.rules).breaches
        roll = battle.dice.roll("breach")
        breached = lowest <= roll.total <= highest
        battle.report.add(BreachRolled(mech.ref, roll, (lowest, highest), breached))
        if not breached:
            return
    _flood(battle, mech, location)


def flood_bare_locations(battle: Battle, mech: Mech) -> None:
    """As a 'Mech enters water, or lies down in it."""
    for location in _at_risk(battle, mech):
        if not (mech.destroyed or all(mech.armor[face] for face in mech.faces(location))):
            _flood(battle, mech, location)


def _at_risk(battle: Battle, mech: Mech) -> list[str]:
    depth = battle.board.depth_under(mech)
    if not depth or mech.destroyed or mech.airborne:
        return []
    wet = mech.structure if mech.submerges(depth) else mech.legs
    return [location for location in wet if mech.intact(location) and location not in mech.flooded]


def _flood(battle: Battle, mech: Mech, location: str) -> None:
    """Nothing in it explodes, and it keeps its armor and structure."""
    is_lost = location in mech.legs and battle.rules.damage.breaches.leg_is_lost
    mech.flooded[location] = is_lost
    mech.toppling |= is_lost
    battle.report.add(Flooded(mech.ref, location))
    if location == mech.cockpit_location:
        kill_warrior(battle, mech, Fate(Loss.DROWNED))
    for number in mech.open_slots(location):
        mech.hit_slot(location, number, incidental=True)
        if location in mech.sound_legs:
            suffer_critical(battle, mech, mech.slots(location)[number])
    check_engine(battle, mech)
