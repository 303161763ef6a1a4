"""What is still to happen in this turn, as far as the actor may know."""

from collections.abc import Iterator

from rules.battletech.artillery.firing import awaits_tag, known_shells
from rules.battletech.artillery.landing import aimed_at
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.steps import AimPoint
from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.turn.declarations import known_declarations
from rules.report import Ref, Step


class ShellInTheAir(Step):
    gun: Ref
    title: str  # of the round
    aimed_at: AimPoint
    lands: int
    is_due: bool


class AttackDeclared(Step):
    attacker: Ref | None
    target: Ref
    order: FireOrder | MeleeOrder
    names: dict[str | int, str]  # of its weapons by key, as the attacker's sheet has them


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
            order.attacked(battle).ref,
            order,
            {weapon.key: weapon.name for weapon in carried},
        )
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
