"""A warrior leaves the cockpit, and joins the roster on foot."""

from rules.battletech.damage.warrior import destroy
from rules.battletech.design.designs import InfantryDesign
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import Terrain
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import enlist, numbered_name
from rules.battletech.state.steps import CheckKind, CheckRolled, UnitStep, Wounded
from rules.battletech.units import Fighter, Infantry, Mech
from rules.battletech.units.fates import Fate, Loss
from rules.dice.checks import Check, TargetNumber
from rules.names import MAX_NAME_LENGTH
from rules.report import Ref

ON_FOOT = InfantryDesign(chassis="Warrior on foot", troopers=1, mp=1)


class Ejected(UnitStep):
    warrior: Ref
    hex: Hex | None


def eject(battle: Battle, unit: Mech | Fighter, *, automatic: bool = False) -> Infantry:
    battle.reveal(unit)
    behind = unit.hex.step(unit.facing.turned(3)) if unit.hex else None
    landing = behind if behind and behind in battle.board else unit.hex
    name = numbered_name(battle, f"{unit.name[: MAX_NAME_LENGTH - len(' pilot 100')]} pilot")
    warrior = enlist(
        battle,
        ON_FOOT,
        name,
        team=unit.team,
        ticket=unit.ticket,
        hex=landing,
        offboard=unit.offboard,
        gunnery=unit.gunnery,
        piloting=unit.piloting,
        wounds=unit.wounds,
    )
    assert isinstance(warrior, Infantry)
    battle.report.add(Ejected(unit.ref, warrior.ref, landing))
    check = battle.check("piloting", _needed(battle, unit, landing, automatic=automatic), unit)
    battle.report.add(CheckRolled(warrior.ref, CheckKind.EJECTION, check))
    if wounds := _wounds(battle, check):
        warrior.wounds = min(unit.wounds + wounds, battle.rules.warrior.fatal_wounds)
        battle.report.add(Wounded(warrior.ref, unit.wounds, warrior.wounds, "hard landing"))
    if warrior.wounds >= battle.rules.warrior.fatal_wounds:
        warrior.troopers = 0
        destroy(battle, warrior, Fate(Loss.DIED_OF_WOUNDS))
    destroy(battle, unit, Fate(Loss.ABANDONED))
    return warrior


def _wounds(battle: Battle, landing: Check) -> int:
    if landing.passed:
        return 0
    battle.cite("warrior.bad_landing")
    rule = battle.rules.warrior.bad_landing
    return landing.margin_of_failure // rule.points if rule.kind == "by-margin" else 1


def _needed(
    battle: Battle, unit: Mech | Fighter, landing: Hex | None, *, automatic: bool
) -> TargetNumber:
    is_mech, figures = isinstance(unit, Mech), battle.rules.terrain
    ground = battle.board.ground(landing)
    underfoot = [Terrain.BRIDGE] if ground.bridge else ground.terrain
    terrain = max(underfoot, key=lambda each: figures[each].ejection)
    conditions = {
        "prone": unit.prone,
        "unconscious": unit.unconscious,
        "automatic": automatic,
    }
    return TargetNumber.of(unit.piloting, "Piloting").plus(
        *(
            (name, battle.rules.warrior.ejection[name])
            for name, holds in conditions.items()
            if holds
        ),
        ("head damage", unit.design.structure["HD"] - unit.structure["HD"] if is_mech else 0),
        (terrain.replace("-", " "), figures[terrain].ejection),
    )
