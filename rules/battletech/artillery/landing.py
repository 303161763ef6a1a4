"""Shells arriving: the roll to hit, scatter, and the round's effect."""

from functools import partial

from rules.audience import EVERYONE
from rules.battletech.artillery import ranging
from rules.battletech.artillery.craters import leave_crater
from rules.battletech.artillery.impact import Impact
from rules.battletech.artillery.rounds import apfs, cbu, homing, inferno, standard
from rules.battletech.artillery.shells import SHELLS, Shell, Spotter
from rules.battletech.artillery.steps import (
    AimPoint,
    Arrived,
    CameDownUnseen,
    CouldNotMiss,
    SpotterLost,
    ToHitRolled,
)
from rules.battletech.mines import delivery
from rules.battletech.mines.sighting import Witnesses, witnessed
from rules.battletech.ruleset.editions import ruleset_of
from rules.battletech.ruleset.payloads import Blast, Cluster, Homing, Incendiary, Mines, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by
from rules.battletech.targeting.scatter import ImpactRoll, roll_impact
from rules.dice.checks import TargetNumber
from rules.report import HouseRuled


def shells_due(battle: Battle) -> dict[str, Shell]:
    shells = battle.game.records.table(SHELLS)
    return {key: shell for key, shell in shells.items() if shell.lands <= battle.turn}


def land_due(battle: Battle) -> int:
    """Land this turn's shells in the order they were fired, and say how many there were."""
    due = shells_due(battle)
    for key, shell in due.items():
        del battle.game.records.table(SHELLS)[key]
        land_shell(battle, shell)
    return len(due)


def land_shell(battle: Battle, shell: Shell) -> None:
    if shell.settings != battle.rules.settings:
        battle = battle.played_by(ruleset_of(battle.game, shell.settings))
    battle.cite("artillery")
    if not isinstance(shell.payload, Mines):  # which may come down unseen
        cite_house_rules(battle, shell)
    with battle.dice.rolled_by(shell.team), attack_by(battle, shell.attacker):
        match payload := shell.payload:
            case Homing():
                homing.arrive(battle, shell, payload)
            case Penetrator():
                apfs.arrive(battle, shell, payload)
            case Blast():
                standard.burst(battle, _come_down(battle, shell), payload)
            case Cluster():
                cbu.burst(battle, _come_down(battle, shell), payload)
            case Incendiary():
                inferno.burst(battle, _come_down(battle, shell), payload)
            case Mines():
                _deliver_mines(battle, shell, payload)


def cite_house_rules(battle: Battle, shell: Shell) -> None:
    for name in shell.house_rules:
        battle.report.add(HouseRuled(name))


def aimed_at(battle: Battle, shell: Shell) -> AimPoint:
    if shell.hex and not shell.height:
        return shell.hex
    return tuple(target.ref for target in shell.targets(battle) if target.audience == EVERYONE)


def _come_down(battle: Battle, shell: Shell) -> Impact:
    observer = ranging.observer(battle, shell)
    fall = roll_impact(battle, shell.hex, _final_number(shell, observer))
    _report_fall(battle, shell, fall, observed=observer is not None)
    leave_crater(battle, shell, fall.hex, fall.aim)
    return Impact(shell, fall.hex, fall.scatter.distance if fall.scatter else 0)


def _deliver_mines(battle: Battle, shell: Shell, payload: Mines) -> None:
    observer = ranging.observer(battle, shell)
    roll = partial(roll_impact, battle, shell.hex, _final_number(shell, observer))
    if shell.lands_in_secret(battle):
        with battle.dice.known_to(shell.audience):
            fall, witnesses = roll(), Witnesses(shell.audience)
    else:
        firer = battle.units.get(shell.unit or "")
        fall, witnesses = witnessed(battle, roll, shell.audience, firer)
    if witnesses.audience == EVERYONE:
        leave_crater(battle, shell, fall.hex, fall.aim)
    else:
        battle.report.add(CameDownUnseen(shell.gun_ref))
        battle.cite("rulings.hidden_mines")
    with battle.report.known_to(witnesses.audience):
        _report_fall(battle, shell, fall, observed=observer is not None)
        cite_house_rules(battle, shell)
    delivery.lay_delivered_mines(battle, fall.hex, payload.strength, shell.team, witnesses)


def _final_number(shell: Shell, observer: Spotter | None) -> TargetNumber | None:
    if shell.needed and observer:
        return shell.needed.plus(("spotter", observer.modifier))
    return shell.needed


def _report_fall(battle: Battle, shell: Shell, fall: ImpactRoll, *, observed: bool) -> None:
    aim, check, scatter = aimed_at(battle, shell), fall.check, fall.scatter
    if check is None:
        battle.report.add(Arrived(shell.gun_ref, shell.title, aim, None, hit=True, hex=fall.hex))
        battle.report.add(CouldNotMiss(shell.certainty or ""))
        return
    on_the_map = None if scatter and scatter.off_the_map else fall.hex
    needed, hit = check.needed.value, check.passed
    battle.report.add(
        Arrived(shell.gun_ref, shell.title, aim, needed, hit, on_the_map, scattered=not hit)
    )
    if shell.spotter and not observed:
        with battle.report.known_to(shell.audience):
            battle.report.add(SpotterLost())
    battle.report.add(ToHitRolled(check))
    if scatter:
        battle.report.add(scatter)
    ranging.learn(battle, shell, hit=hit, observed=observed)
