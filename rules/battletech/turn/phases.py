"""Closing a phase, and ending the turn, which does whatever is left of it."""

from rules.audience import EVERYONE
from rules.battletech.anti_mech.attacking import strike_from_swarms
from rules.battletech.artillery.landing import land_due, shells_due
from rules.battletech.damage.collapse import burn_buildings
from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.heat import heat_phase
from rules.battletech.damage.piloting_rolls import make_rolls_owed
from rules.battletech.damage.warrior import try_to_wake
from rules.battletech.electronics.linking import fix_networks
from rules.battletech.electronics.probes import sweep
from rules.battletech.electronics.switches import switch_over
from rules.battletech.gunnery.charging import hold_charges
from rules.battletech.gunnery.shocks import pass_shocks
from rules.battletech.ruleset.payloads import Homing
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.tag import forget_marks
from rules.battletech.terrain.buildings import forget_damage
from rules.battletech.terrain.fire_spread import burn_out, spread_fires
from rules.battletech.turn.declarations import DECLARATIONS, awaits_tag
from rules.battletech.turn.progress import PROGRESS, Phase, changing, current_phase
from rules.battletech.turn.queue import drop_unused
from rules.battletech.turn.resolution import resolve_physical_attacks, resolve_tags, resolve_weapons
from rules.battletech.turn.withdrawal import take_stock
from rules.battletech.units.base import Piloted
from rules.battletech.units.this_turn import ThisPhase, ThisTurn
from rules.report import Step
from rules.settings import is_in_sequence
from rules.system import Milestone


class TurnBegan(Step):
    turn: int
    shells_due: int  # of those that everyone knows of
    homing: bool


class HomingShellAtRisk(Step):
    """The actor's side would lose it, having tried no TAG."""


def warnings(battle: Battle, until: Milestone) -> list[Step]:
    landing = Phase.WEAPONS if is_in_sequence(battle.game) else Phase.OFF_BOARD
    lands = until is not Milestone.PHASE or current_phase(battle) is landing
    return [HomingShellAtRisk()] if lands and awaits_tag(battle) else []


def announce_turn(battle: Battle) -> None:
    """Report the new turn, with the shells that it is known to bring."""
    due = [shell for shell in shells_due(battle).values() if shell.audience == EVERYONE]
    homing = any(isinstance(shell.payload, Homing) and not shell.paper for shell in due)
    battle.report.add(TurnBegan(battle.turn, len(due), homing))


def close_phase(battle: Battle) -> Phase | None:
    """Without a sequence, whatever phase closes takes all that was declared in it.

    Returns the next phase. The last is left for `finish_turn` to close.
    """
    phase = current_phase(battle)
    if phase is Phase.HEAT:
        return None
    if phase is Phase.MOVEMENT:
        burn_those_who_stayed(battle)
        sweep(battle)
    elif phase is Phase.OFF_BOARD:
        land_shells(battle)
    if not Phase.WEAPONS.is_after(phase) or battle.game.records.table(DECLARATIONS):
        strike_from_swarms(battle)
    _resolve_attacks(battle)
    changing(battle).phase = phase.following
    return phase.following


def land_shells(battle: Battle) -> int:
    resolve_tags(battle)
    return land_due(battle)


def finish_turn(battle: Battle) -> None:
    """Do all that is left of the turn. `rules.turn` then moves the clock on."""
    burn_those_who_stayed(battle)
    if not current_phase(battle).is_after(Phase.MOVEMENT):
        sweep(battle)
    land_shells(battle)
    strike_from_swarms(battle)
    _resolve_attacks(battle)
    for unit in battle.survivors():
        with battle.discreetly(unit):
            heat_phase(battle, unit)
            switch_over(battle, unit)
    make_piloting_rolls(battle)
    spread_fires(battle)
    burn_buildings(battle)
    burn_out(battle)
    forget_damage(battle)
    for unit in battle.units.values():
        if isinstance(unit, Piloted) and not unit.destroyed:
            with battle.discreetly(unit):
                try_to_wake(battle, unit)
        with battle.discreetly(unit):
            take_stock(battle, unit)
        unit.turn = ThisTurn()
        hold_charges(battle, unit)
        pass_shocks(battle, unit)
    fix_networks(battle)
    forget_marks(battle)
    drop_unused(battle)
    battle.game.records.table(PROGRESS).clear()


def burn_those_who_stayed(battle: Battle) -> None:
    for unit in battle.survivors():
        with battle.discreetly(unit):
            roll_fire_survival(battle, unit, from_earlier_turn=True)


def make_piloting_rolls(battle: Battle) -> None:
    """Those that the phase owes. What it has done to a unit hinders it from now on."""
    for unit in list(battle.units.values()):
        with battle.discreetly(unit):
            make_rolls_owed(battle, unit)
        unit.phase = ThisPhase()
    forget_damage(battle)


def _resolve_attacks(battle: Battle) -> None:
    resolve_tags(battle)
    for resolve in (resolve_weapons, resolve_physical_attacks):
        resolve(battle)
        make_piloting_rolls(battle)
