"""The turn and its phases. Nobody has to use phases: ending the turn does whatever is left."""

from enum import StrEnum

from pydantic import TypeAdapter

from rules.audience import EVERYONE
from rules.battletech.artillery.firing import awaits_tag
from rules.battletech.artillery.landing import land_due, shells_due
from rules.battletech.damage.collapse import burn_buildings
from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.heat import heat_phase
from rules.battletech.damage.piloting_rolls import make_rolls_owed
from rules.battletech.damage.warrior import try_to_wake
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import forget_marks
from rules.battletech.terrain.buildings import forget_damage
from rules.battletech.terrain.fire_spread import burn_out, spread_fires
from rules.battletech.turn import declarations
from rules.battletech.units.base import Piloted, ThisPhase, ThisTurn
from rules.battletech.units.phase_start import Stage
from rules.records import ONLY, Record, RecordKind
from rules.report import Step
from rules.system import Milestone


class Phase(StrEnum):
    TARGETING = "targeting"
    MOVEMENT = "movement"
    OFF_BOARD = "off-board attack"
    WEAPONS = "weapon attack"
    PHYSICAL = "physical attack"
    HEAT = "heat"


class Progress(Record):
    phase: Phase = Phase.TARGETING


PROGRESS = RecordKind("battletech.progress", TypeAdapter(Progress))


class TurnBegan(Step):
    turn: int
    shells_due: int  # of those that everyone knows of
    homing: bool


class HomingShellAtRisk(Step):
    """The actor's side would lose it, having tried no TAG."""


def warnings(battle: Battle, until: Milestone) -> list[Step]:
    lands = until is not Milestone.PHASE or current_phase(battle) is Phase.OFF_BOARD
    return [HomingShellAtRisk()] if lands and awaits_tag(battle) else []


def announce_turn(battle: Battle) -> None:
    """Report the new turn, with the shells that it is known to bring."""
    due = [shell for shell in shells_due(battle).values() if shell.audience == EVERYONE]
    homing = any(isinstance(shell.payload, Homing) and not shell.paper for shell in due)
    battle.report.add(TurnBegan(battle.turn, len(due), homing))


def current_phase(battle: Battle) -> Phase:
    return battle.game.records.table(PROGRESS).get(ONLY, Progress()).phase


def close_phase(battle: Battle) -> Phase | None:
    """Close this phase and return the next. The last is left for `finish_turn` to close."""
    phases, phase = list(Phase), current_phase(battle)
    if phase is phases[-1]:
        return None
    if phase is Phase.MOVEMENT:
        _burn_those_who_stayed(battle)
    elif phase is Phase.OFF_BOARD:
        land_due(battle)
    _resolve_attacks(battle)
    following = phases[phases.index(phase) + 1]
    battle.game.records.table(PROGRESS)[ONLY] = Progress(phase=following)
    return following


def finish_turn(battle: Battle) -> None:
    """Do all that is left of the turn. `rules.turn` then moves the clock on."""
    _burn_those_who_stayed(battle)
    land_due(battle)
    _resolve_attacks(battle)
    for unit in battle.survivors():
        with battle.discreetly(unit):
            heat_phase(battle, unit)
    _make_rolls_owed(battle)
    spread_fires(battle)
    burn_buildings(battle)
    burn_out(battle)
    forget_damage(battle)
    for unit in battle.units.values():
        if isinstance(unit, Piloted) and not unit.destroyed:
            with battle.discreetly(unit):
                try_to_wake(battle, unit)
        unit.turn = ThisTurn()
    forget_marks(battle)
    battle.game.records.table(PROGRESS).clear()


def _burn_those_who_stayed(battle: Battle) -> None:
    for unit in battle.survivors():
        with battle.discreetly(unit):
            roll_fire_survival(battle, unit, from_earlier_turn=True)


def _resolve_attacks(battle: Battle) -> None:
    """Whatever phase closes takes what was declared in it, with each stage's piloting rolls."""
    for stage in Stage:
        declarations.resolve(battle, stage)
        _make_rolls_owed(battle)


def _make_rolls_owed(battle: Battle) -> None:
    for unit in list(battle.units.values()):
        with battle.discreetly(unit):
            make_rolls_owed(battle, unit)
        unit.phase = ThisPhase()
    forget_damage(battle)
