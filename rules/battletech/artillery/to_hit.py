"""The number that a shell needs to hit, or the reason why it cannot miss."""

from dataclasses import dataclass, replace

from rules.battletech.artillery import ranging
from rules.battletech.artillery.guns import ReadyGun
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.payloads import Homing, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.battletech.units.base import Modifiers
from rules.refusal import Refusal
from rules.report import Assumed


@dataclass(kw_only=True)
class _ShellAttack(to_hit.Attack):
    shell: Shell


def work_out_number(
    battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder, hexes: int | None
) -> None:
    """Give a shell its number and its spotter, whose help is added when it lands."""
    attack = _ShellAttack(
        battle=battle,
        attacker=ready.unit,
        target=shell.targets(battle)[0] if isinstance(shell.payload, Penetrator) else None,
        hex=shell.hex,
        distance=hexes,
        item=shell.weapon,
        target_key=shell.target_key,
        gunnery=order.gunnery,
        to_hit=order.to_hit,
        modifier=order.modifier,
        shell=shell,
    )
    if isinstance(shell.payload, Homing):
        shell.needed = to_hit.target_number(attack, _HOMING)
    elif shell.direct:
        if order.names_a_spotter:
            raise Refusal(
                "Direct fire has no use for a spotter", "leave it out, or use direct:false"
            )
        shell.needed = to_hit.target_number(attack, _DIRECT)
    else:
        spotters = ranging.choose_spotters(battle, order, shell)
        shell.spotter, shell.backups = next(iter(spotters), None), spotters[1:]
        shell.certainty = _certainty(battle, shell) if order.to_hit is None else None
        shell.needed = None if shell.certainty else to_hit.target_number(attack, _INDIRECT)


def _certainty(battle: Battle, shell: Shell) -> str | None:
    if shell.hex in ranging.registered(battle, shell.team):
        return "the hex is pre-designated"
    return "this gun has hit the hex before" if ranging.ranging_of(battle, shell).has_hit else None


def _homing(attack: _ShellAttack) -> Modifiers:
    assert isinstance(attack.shell.payload, Homing)
    return [("", attack.shell.payload.needs)]


def _indirect_fire(attack: _ShellAttack) -> Modifiers:
    figures = attack.battle.rules.artillery
    close = attack.distance is not None and attack.shell.lands == attack.battle.turn
    if close and figures.close_indirect is not None:
        return [("close indirect fire", figures.close_indirect), *to_hit.attacker_movement(attack)]
    return [("indirect fire", figures.indirect)]


def _adjustment(attack: _ShellAttack) -> Modifiers:
    misses = ranging.ranging_of(attack.battle, attack.shell).misses
    return [("adjustment", misses * attack.battle.rules.artillery.adjustment)]


def _direct_fire(attack: _ShellAttack) -> Modifiers:
    figures = attack.battle.rules.artillery
    if not attack.shell.height:
        return [*to_hit.gunnery(attack), ("direct fire", figures.direct)]
    return [*(to_hit.gunnery(attack) if figures.flak_adds_gunnery else []), ("flak", figures.flak)]


def _altitude(attack: _ShellAttack) -> Modifiers:
    targets = attack.shell.targets(attack.battle)
    if not (targets and targets[0].kind is Kind.FIGHTER):
        return []
    return [("altitude", attack.battle.rules.artillery.flak_altitude.at(attack.shell.height, 0))]


def _target_state(attack: _ShellAttack) -> Modifiers:
    """Direct fire is aimed at a place, so what stands there counts only by a ruling for APFS."""
    if not (attack.target and attack.battle.rules.rulings.apfs_aims_at_unit):
        return []
    attack.battle.cite("rulings.apfs_aims_at_unit")
    return [*to_hit.target_state(attack), *to_hit.partial_cover(attack)]


def _line_of_fire(attack: _ShellAttack) -> Modifiers:
    """APFS and flak need sight of the unit, and any other shell of its hex."""
    battle, shell = attack.battle, attack.shell
    if attack.attacker is None:
        battle.report.add(Assumed("a standing gun with a clear view"))
    at_a_unit = shell.target and (attack.target or shell.height)
    return to_hit.line_of_fire(
        replace(attack, target=shell.targets(battle)[0] if at_a_unit else None)
    )


_HOMING = (_homing,)
_INDIRECT = (to_hit.gunnery, _indirect_fire, _adjustment)
_DIRECT = (
    _direct_fire,
    _altitude,
    _target_state,
    to_hit.attacker_state,
    to_hit.second_target,
    _line_of_fire,
)
