"""Artillery cannons, which are aimed like any weapon and burst like a shell."""

from contextlib import ExitStack

from rules.battletech.artillery.impact import Caught, Impact, blast_total
from rules.battletech.artillery.rounds.standard import burst, damage_to
from rules.battletech.artillery.shells import Shell
from rules.battletech.grid.hexes import Direction
from rules.battletech.gunnery.shots import Shot
from rules.battletech.gunnery.situation import Situation
from rules.battletech.ruleset.payloads import Blast
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.scatter import scatter_by
from rules.battletech.units import PaperTarget
from rules.battletech.units.phase_start import Stage, under_attack
from rules.dice.checks import Check
from rules.dice.distribution import Distribution


def shell_lands(
    battle: Battle, situation: Situation, shot: Shot, check: Check, team: str | None
) -> None:
    hex_, drift = situation.hex, _drift(check.margin_of_failure if not check.passed else 0)
    if drift:
        scattered = battle.report.add(scatter_by(battle, hex_, drift))
        if scattered.off_the_map:
            return
        hex_ = scattered.hex
    payload = _blast(battle, shot)
    with ExitStack() as stack:
        for unit in battle.survivors():
            if unit.id != situation.order.target:  # which is under attack already
                stack.enter_context(under_attack(unit, Stage.WEAPONS))
        burst(battle, Impact(_shell(battle, situation, payload, team), hex_, drift), payload)


def blast_odds(
    battle: Battle, situation: Situation, shot: Shot, rolls: Distribution
) -> Distribution:
    """The damage to the target, a miss that still reaches it included."""
    payload = _blast(battle, shot)
    shell, target, aim = _shell(battle, situation, payload, None), situation.target, situation.hex

    def points(drift: int, direction: Direction) -> int:
        hex_ = aim and aim.step(direction, drift)
        if drift >= len(payload.damage) or (hex_ and hex_ not in battle.board):
            return 0
        if target is None:
            return payload.damage[drift]
        victim = Caught(target, drift, aim)
        reaching = damage_to(battle, Impact(shell, hex_, drift), payload, victim)
        return blast_total(battle, victim, max(0, reaching))

    drifts = rolls.map(lambda roll: _drift(shot.needed.value - int(roll)))
    return Distribution.mixture(
        (Distribution.even([points(int(drift), direction)]), weight)
        for drift, weight in drifts.weights.items()
        for direction in Direction
    )


def _drift(margin: int) -> int:
    """A miss scatters half as far as its roll fell short."""
    return max(0, -(-margin // 2))


def _blast(battle: Battle, shot: Shot) -> Blast:
    return Blast(damage=tuple(range(shot.weapon.damage, 0, -battle.rules.gunnery.cannon_falloff)))


def _shell(battle: Battle, situation: Situation, payload: Blast, team: str | None) -> Shell:
    attacker, target = situation.attacker, situation.target
    return Shell(
        gun=attacker.name if attacker else "Cannon",
        anonymous=attacker is None,
        title="shell",
        payload=payload,
        team=team,
        lands=battle.turn,
        source=attacker.hex if attacker else None,
        hex=situation.hex,
        target=situation.order.target,
        paper=[target.kind] if isinstance(target, PaperTarget) else [],
        side=situation.order.side,
        direct=True,
    )
