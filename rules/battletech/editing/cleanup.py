"""What is left pointing at a unit or a house rule that has gone."""

from rules.battletech.artillery.shells import SHELLS
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.adjustments import RANGING
from rules.battletech.targeting.tag import MARKS
from rules.battletech.turn import declarations
from rules.battletech.units import Troops, Unit
from rules.battletech.units.house_weapons import refit


def clean_up_after_undo(battle: Battle) -> None:
    """After an undo, which passes over whatever another side has done since in secret."""
    drop_references_to_removed_units(battle)
    apply_house_weapons(battle)


def drop_references_to_removed_units(battle: Battle) -> None:
    """Nothing may refer to a unit that has left the roster, since a later one can get its id."""

    def kept(unit: str | None) -> str | None:
        return unit if unit in battle.units else None

    records = battle.game.records
    rangings, marks = records.table(RANGING), records.table(MARKS)
    for key in [key for key in rangings if not kept(key.partition(" ")[0])]:
        del rangings[key]
    for key in [key for key, mark in marks.items() if not kept(mark.target)]:
        del marks[key]
    for shell in records.table(SHELLS).values():
        shell.unit, shell.target = kept(shell.unit), kept(shell.target)
        if shell.spotter and shell.spotter.unit and not kept(shell.spotter.unit):
            shell.spotter = None
    for unit in battle.units.values():
        if isinstance(unit, Troops):
            unit.carrier = kept(unit.carrier)
    declarations.drop_those_of_removed_units(battle)


def apply_house_weapons(battle: Battle) -> None:
    """Fit every sheet to the house rules that are in force."""
    for unit in battle.units.values():
        apply_house_weapons_to(battle, unit)


def apply_house_weapons_to(battle: Battle, unit: Unit) -> None:
    refit(unit, battle.rules.weapons)
    # A bin whose round is unknown at this table may hold any again, or it could never be fired.
    unit.loads = {
        bin_: unit.loads[bin_]
        for bin_, gun in unit.artillery_bins(battle.rules).items()
        if unit.loads.get(bin_) in battle.rules.payloads(gun)
    }
