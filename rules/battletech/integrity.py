"""Checks that a game from a file hangs together, so that no later command trips over it."""

from rules.audience import EVERYONE
from rules.battletech.editing.references import dangling_references
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.soundness import damage_faults, design_faults
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import LAST, Hex
from rules.battletech.maps.ground import CLEAR_GROUND, SURFACES, Ground
from rules.battletech.scenarios.prize import PRIZE
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import HEX_CHANGES
from rules.battletech.state.passengers import carrier_of
from rules.battletech.units import BattleArmor, Mech, Troops, Unit
from rules.battletech.units.phase_start import Stage, as_it_stood
from rules.names import check_name
from rules.refusal import quote
from rules.teams.archive import require
from rules.upgrades import DAMAGE


def check_battle(battle: Battle) -> None:
    for key, unit in battle.units.items():
        require(unit.id == key and check_name(unit.name) == unit.name, "the name of a unit")
        require(_has_a_label(unit.hex), f"the hex of {quote(unit.name)}")
        require(_rides_soundly(battle, unit), f"the carrier of {quote(unit.name)}")
        require(_always_fitted(unit), f"the sheet of {quote(unit.name)}")
        has_an_edge = not unit.withdrew or any(map(unit.withdrew_by, Edge))
        require(has_an_edge, f"the fate of {quote(unit.name)}")
    _check_board(battle)
    for reference in dangling_references(battle):
        require(not reference.essential, reference.holder)


def _check_board(battle: Battle) -> None:
    layout = battle.board.layout
    require(_has_a_label(layout.size), "the size of the map")
    if hex_map := layout.map:
        require(_has_a_label(hex_map.sheet) and all(map(_is_sound, hex_map.grounds)), "the map")
    for label, change in battle.game.records.table(HEX_CHANGES).items():
        sound = change.tf_lost >= 0 and _is_sound(change.ground or CLEAR_GROUND)
        require(str(Hex.parse(label)) == label and sound, f"hex {quote(label)}")
    require(all(_has_a_label(hex_) for c in battle.board.clouds for hex_ in c.hexes), "the smoke")
    require(
        all(_has_a_label(p.hex) for p in battle.game.records.table(PRIZE).values()), "the prize"
    )


def _is_sound(ground: Ground) -> bool:
    lists = (ground.surface, ground.open_ended, *ground.exits.values())
    return SURFACES.issuperset(ground.surface) and all(len({*each}) == len(each) for each in lists)


def _has_a_label(hex_: Hex | None) -> bool:
    """It may be off the map, which the other side can shrink from under a hidden unit."""
    return all(1 <= number <= LAST for number in hex_ or ())


def _rides_soundly(battle: Battle, unit: Unit) -> bool:
    if unit.aboard and (unit.hex or unit.offboard or unit.elevation):
        return False
    carrier = carrier_of(battle, unit)
    if carrier and isinstance(unit, Troops) and (unit.rides or unit.swarms):
        can_sit = unit.swarms or isinstance(unit, BattleArmor)
        return carrier.laden and can_sit and carrier.audience == unit.audience
    if isinstance(carrier, Mech):
        return False
    return carrier is None or carrier.audience in (EVERYONE, unit.audience)


def _always_fitted(unit: Unit) -> bool:
    """Now, and before this phase's attacks."""
    if any(design_faults(unit.design)):
        return False
    try:
        return all(map(_fits_its_design, [unit, *(as_it_stood(unit, stage) for stage in Stage)]))
    except DAMAGE:
        return False


def _fits_its_design(unit: Unit) -> bool:
    if isinstance(unit, Troops) and not (unit.troopers or unit.destroyed):
        return False
    design = unit.design
    return (
        (unit.armor.keys(), unit.structure.keys()) == (design.armor.keys(), design.structure.keys())
        and all(0 <= item < len(design.items) for item in unit.items_in_play)
        and not any(damage_faults(LastingDamage.of(unit), design))
    )
