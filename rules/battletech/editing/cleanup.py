"""What is left pointing at a unit or a house rule that has gone."""

from rules.battletech.editing.references import dangling_references
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.house_weapons import refit


def clean_up_after_undo(battle: Battle) -> None:
    """After an undo, which passes over whatever another side has done since in secret."""
    drop_references_to_removed_units(battle)
    apply_house_weapons(battle)


def drop_references_to_removed_units(battle: Battle) -> None:
    """Nothing may refer to a unit that has left the roster, since a later one can get its id."""
    for reference in dangling_references(battle):
        reference.drop()


def apply_house_weapons(battle: Battle) -> None:
    """Fit every sheet to the house rules that are in force."""
    for unit in battle.units.values():
        apply_house_weapons_to(battle, unit)


def apply_house_weapons_to(battle: Battle, unit: Unit) -> None:
    refit(unit, battle.rules.weapons)
    unit.stow(battle.rules)
    # A bin whose round is unknown at this table may hold any again, or it could never be fired.
    unit.load_shells(
        {
            bin_: unit.shell_loads[bin_]
            for bin_, gun in unit.artillery_bins(battle.rules).items()
            if unit.shell_loads.get(bin_) in battle.rules.payloads(gun)
        }
    )
