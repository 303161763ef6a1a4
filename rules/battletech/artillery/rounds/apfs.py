"""APFS: one dart at one unit, which bounces, scratches or goes through the armor."""

from rules.battletech.artillery.craters import leave_crater
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import Arrived, Penetrated, ToHitRolled
from rules.battletech.damage.blow import Blow, Harm
from rules.battletech.damage.hits import locate
from rules.battletech.damage.strike import apply_hit, finish_attack, side_facing
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.payloads import Penetrator
from rules.battletech.state.battle import Battle
from rules.dice.checks import HIGHEST_ROLL


def arrive(battle: Battle, shell: Shell, payload: Penetrator) -> None:
    """A miss does nothing at all: there is no scatter and no blast."""
    assert shell.needed
    (target,) = shell.targets(battle)
    battle.reveal(target)
    check = battle.check("to-hit", shell.needed)
    struck = shell.hex if check.passed else None
    battle.report.add(
        Arrived(shell.gun_ref, shell.title, (target.ref,), shell.needed.value, check.passed, struck)
    )
    battle.report.add(ToHitRolled(check))
    leave_crater(battle, shell, struck)
    if not check.passed:
        return
    side = shell.side or side_facing(battle, target, shell.source)
    spot = locate(battle, target, side)
    roll = battle.dice.roll("apfs")
    result = payload.result(roll.total)
    internal = payload.internal * result.times
    rulings = battle.rules.rulings
    if internal and target.kind is Kind.FIGHTER and rulings.apfs_halved_on_fighters:
        battle.cite("rulings.apfs_halved_on_fighters")
        internal //= 2
    twelve = check.roll.total == HIGHEST_ROLL
    blow = Blow(
        result.damage,
        internal,
        result.critical_rolls,
        bores=rulings.apfs_bores_inward,
        natural_twelve=twelve,
        exact=True,
        harm=Harm.BALLISTIC,
    )
    battle.report.add(Penetrated(target.ref, shell.title, roll, result, blow, side))
    if result.damage or internal:
        apply_hit(battle, target, spot, blow)
        finish_attack(battle, target)
