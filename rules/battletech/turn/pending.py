"""What is still to happen in this turn, as far as the actor may know."""

from collections.abc import Iterator

from rules.audience import EVERYONE
from rules.battletech.anti_mech.orders import AntiMechOrder, SwatOrder
from rules.battletech.artillery.firing import known_shells
from rules.battletech.artillery.landing import aimed_at
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import AimPoint
from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.movement.orders import Move
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.targeting.orders import hex_ref
from rules.battletech.turn.declarations import AttackOrder, awaits_tag, known_declarations
from rules.battletech.turn.queue import Queued, known_queue
from rules.battletech.turn.withdrawal import withdrawals
from rules.report import Ref, Step
from rules.settings import is_in_sequence


class ShellInTheAir(Step):
    gun: Ref
    title: str  # of the round
    aimed_at: AimPoint
    lands: int
    is_due: bool


class AttackDeclared(Step):
    attacker: Ref | None
    target: Ref
    order: AttackOrder
    names: dict[str | int, str]  # of its weapons by key, as the attacker's sheet has them


class OrderQueued(UnitStep):
    turn: int
    order: Move | ArtilleryOrder
    aim: Ref | None  # where the move ends, or what the gun fires at
    lapsed: str | None


class NeverAwaited(Step):
    """Hidden units, whose orders are best given ahead."""

    units: tuple[Ref, ...]


class TagAwaited(Step):
    """A homing shell of the actor's side is due, and that side has tried no TAG."""


class PilotingRollPending(UnitStep):
    causes: tuple[str, ...]


class StillBurning(UnitStep):
    turns: int


class HexesBurning(Step):
    hexes: tuple[Hex, ...]
    wind: Direction | None


def pending(battle: Battle) -> Iterator[Step]:
    for shell in known_shells(battle):
        yield in_the_air(battle, shell)
    for order in (each.order for each in known_declarations(battle)):
        attacker = order.attacking(battle)
        carried = attacker.weapons(battle.rules).values() if attacker else ()
        yield AttackDeclared(
            attacker.ref if attacker else None,
            _aim(battle, order),
            order,
            {weapon.key: weapon.name for weapon in carried},
        )
    for queued in known_queue(battle):
        yield in_the_queue(battle, queued)
    hidden = [u.ref for u in battle.roster().values() if u.audience != EVERYONE and not u.destroyed]
    if hidden and is_in_sequence(battle.game):
        yield NeverAwaited(tuple(hidden))
    yield from withdrawals(battle)
    if awaits_tag(battle):
        yield TagAwaited()
    for unit in battle.roster().values():
        if causes := rolls_owed(battle, unit):
            yield PilotingRollPending(unit.ref, tuple(map(str, causes)))
        if unit.burns:
            yield StillBurning(unit.ref, len(unit.burns))
    if fires := tuple(battle.board.fires()):
        yield HexesBurning(fires, battle.board.layout.wind)


def in_the_air(battle: Battle, shell: Shell) -> ShellInTheAir:
    is_due = shell.lands <= battle.turn
    return ShellInTheAir(shell.gun_ref, shell.title, aimed_at(battle, shell), shell.lands, is_due)


def in_the_queue(battle: Battle, queued: Queued) -> OrderQueued:
    order = queued.order
    if isinstance(order, Move):
        aim = next((hex_ref(leg.hex) for leg in reversed(order.legs) if leg.hex), None)
    else:
        aim = _aim(battle, order)
    return OrderQueued(battle.units[queued.unit].ref, queued.turn, order, aim, queued.lapsed)


def _aim(battle: Battle, order: AttackOrder) -> Ref:
    if isinstance(order, ArtilleryOrder):
        return battle.units[order.target].ref if order.target else hex_ref(order.hex)
    hex_ = None if isinstance(order, MeleeOrder | AntiMechOrder | SwatOrder) else order.hex
    return hex_ref(hex_) if hex_ else order.attacked(battle).ref
