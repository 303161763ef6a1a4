"""What is left pointing at a unit or a house rule that has gone."""

from rules.battletech.artillery.guns import artillery_bins
from rules.battletech.artillery.ranging import RANGING
from rules.battletech.artillery.shells import SHELLS
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import MARKS
from rules.battletech.turn import declarations
from rules.battletech.units import Troops, Unit
from rules.battletech.units.house_weapons import refit


def tie_up(battle: Battle) -> None:
    """After an undo, which passes over whatever another side has done since in secret."""
    forget_the_departed(battle)
    rearm(battle)


def forget_the_departed(battle: Battle) -> None:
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
    declarations.forget_the_departed(battle)


def rearm(battle: Battle) -> None:
    """Fit every sheet to the house rules that are in force."""
    for unit in battle.units.values():
        rearm_unit(battle, unit)


def rearm_unit(battle: Battle, unit: Unit) -> None:
    refit(unit, battle.rules.weapons)
    # A bin whose round is unknown at this table may hold any again, or it could never be fired.
    unit.loads = {
        bin_: unit.loads[bin_]
        for bin_, gun in artillery_bins(battle, unit).items()
        if unit.loads.get(bin_) in battle.rules.payloads(gun)
    }
