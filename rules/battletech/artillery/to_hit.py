"""The number that a shell needs to hit, or the reason why it cannot miss."""

from rules.battletech.artillery import ranging
from rules.battletech.artillery.guns import ReadyGun
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.payloads import Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.dice.checks import TargetNumber
from rules.refusal import Refusal
from rules.report import Assumed


def work_out_number(
    battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder, hexes: int | None
) -> None:
    if order.spotter and shell.direct:
        raise Refusal("Direct fire has no use for a spotter", "leave it out, or use direct:false")
    if order.spotter:
        shell.spotter = ranging.choose_spotter(battle, order.spotter, shell)
    if order.to_hit is not None:
        needed = TargetNumber.of(order.to_hit)
        shell.spotter = shell.spotter and shell.spotter.model_copy(update={"modifier": 0})
    elif shell.direct:
        needed = _direct_number(battle, ready, shell, order, hexes)
    else:
        shell.certainty = _certainty(battle, shell)
        if shell.certainty:
            return
        close = hexes is not None and shell.lands == battle.turn
        needed = _indirect_number(battle, ready, shell, order, close=close)
    shell.needed = needed.plus(("modifier", order.modifier))


def _certainty(battle: Battle, shell: Shell) -> str | None:
    if shell.hex in ranging.registered(battle, shell.team):
        return "the hex is pre-designated"
    return "this gun has hit the hex before" if ranging.ranging_of(battle, shell).has_hit else None


def _indirect_number(
    battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder, *, close: bool
) -> TargetNumber:
    figures, unit = battle.rules.artillery, ready.unit
    needed = TargetNumber.of(to_hit.gunnery(battle, order.gunnery, unit), "Gunnery")
    if close and figures.close_indirect is not None:
        moved = to_hit.movement_modifiers(battle, unit) if unit else []
        needed = needed.plus(("close indirect fire", figures.close_indirect), *moved)
    else:
        needed = needed.plus(("indirect fire", figures.indirect))
    return needed.plus(
        ("adjustment", ranging.ranging_of(battle, shell).misses * figures.adjustment)
    )


def _target_modifiers(battle: Battle, shell: Shell, hexes: int | None) -> to_hit.Modifiers:
    """Direct fire is aimed at a place, so little about what stands there counts."""
    targets, modifiers = shell.targets(battle), []
    if targets and targets[0].kind is Kind.FIGHTER:
        modifiers.append(("altitude", battle.rules.artillery.flak_altitude.at(shell.height, 0)))
    if isinstance(shell.payload, Penetrator) and battle.rules.rulings.apfs_aims_at_unit:
        battle.cite("rulings.apfs_aims_at_unit")
        modifiers += to_hit.target_modifiers(battle, targets[0], hexes)
    return modifiers


def _direct_number(
    battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder, hexes: int | None
) -> TargetNumber:
    figures, unit = battle.rules.artillery, ready.unit
    if shell.height and not figures.flak_adds_gunnery:
        needed = TargetNumber.of(figures.flak, "flak")
    else:
        needed = TargetNumber.of(to_hit.gunnery(battle, order.gunnery, unit), "Gunnery").plus(
            ("flak", figures.flak) if shell.height else ("direct fire", figures.direct)
        )
    needed = needed.plus(*_target_modifiers(battle, shell, hexes))
    if unit is None:
        battle.report.add(Assumed("a standing gun with a clear view"))
        return needed
    needed = needed.plus(
        *to_hit.attacker_modifiers(battle, unit, ready.weapon),
        *to_hit.secondary_target_modifier(battle, unit, shell.target_key, shell.hex),
    )
    over_the_trees = shell.height > 1 or unit.airborne
    return (
        needed if over_the_trees else needed.plus(to_hit.line_of_fire(battle, unit.hex, shell.hex))
    )
