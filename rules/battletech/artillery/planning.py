"""From an order to a shell: its aim, its flight and every check, before any die is rolled."""

import math
from bisect import bisect_left

from rules.battletech.artillery import ranging
from rules.battletech.artillery.guns import ReadyGun, check_round
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.rounds.homing import homing_targets
from rules.battletech.artillery.shells import Shell
from rules.battletech.artillery.to_hit import work_out_number
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.grid.distances import Offboard
from rules.battletech.ruleset.house import changes_to_shell
from rules.battletech.ruleset.payloads import Blast, Cluster, Homing, Mines, Penetrator
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import twist_torso
from rules.battletech.targeting.readiness import check_bears
from rules.battletech.targeting.tag import check_markable
from rules.battletech.units import Unit
from rules.refusal import Refusal
from rules.report import Caution


def prepare(battle: Battle, ready: ReadyGun, order: ArtilleryOrder) -> Shell:
    """The shell that this order would send. It changes nothing, so odds can be had from it too."""
    round_, unit = order.round, ready.unit
    check_round(battle, ready.gun, round_)
    payload = battle.rules.payloads(ready.gun)[round_]
    team = battle.game.team_for(order.team or (unit.team if unit else None))
    shell = Shell(
        gun=ready.ref.name,
        anonymous=ready.ref.id is None,
        title=battle.rules.rounds[round_].title,
        payload=payload,
        team=team,
        lands=battle.turn,
        unit=unit.id if unit else None,
        weapon=ready.weapon if unit else None,
        source=ranging.source_of(unit) if unit else None,
        side=order.side,
        direct=isinstance(payload, Penetrator) if order.direct is None else order.direct,
        settings=battle.rules.settings,
        house_rules=changes_to_shell(battle.rules, ready.gun, round_),
    )
    secret = order.secret or shell.lands_in_secret(battle)
    shell.audience = battle.game.audience_of_plans(team, secret=secret)
    battle.cite("artillery")
    _aim(battle, shell, order)
    if isinstance(payload, Penetrator):
        _check_penetrator(battle, shell)
    hexes = _range(battle, ready, shell, order)
    if hexes is not None:
        _check_range(battle, ready, shell, order, hexes)
        shell.lands += max(_flight_time(battle, hexes), 1 if _offboard(ready, order) else 0)
    if isinstance(payload, Homing):
        _check_homing(battle, shell)
    if unit:
        _check_bears(battle, unit, ready.weapon, shell, order)
    work_out_number(battle, ready, shell, order, hexes)
    return shell


def _check_bears(
    battle: Battle, unit: Unit, weapon: int, shell: Shell, order: ArtilleryOrder
) -> None:
    twisted = unit.model_copy(update={"turn": unit.turn.model_copy()})
    twist_torso(twisted, order.twist, battle.game)
    if order.to_hit is None:
        check_bears(battle, twisted, weapon, shell.hex)


def _flight_time(battle: Battle, hexes: int) -> int:
    figures = battle.rules.artillery
    return bisect_left(figures.flight, math.ceil(hexes / figures.sheet_hexes))


def _aim(battle: Battle, shell: Shell, order: ArtilleryOrder) -> None:
    shell.hex = order.hex and battle.board.checked(order.hex)
    if order.paper:
        shell.paper = list(order.paper)
    elif order.target:
        target = battle.units[order.target]
        if target.aboard:
            raise Refusal(f"{target.name} is aboard a vehicle", "aim at that instead")
        if target.id == shell.unit and (shell.direct or target.hex is None):
            raise Refusal(f"{target.name} cannot aim at itself", "choose another target")
        elsewhere = shell.hex and target.hex and shell.hex != target.hex
        if elsewhere and not isinstance(shell.payload, Homing):
            raise Refusal(
                f"{target.name} is in {target.hex}, not {shell.hex}", "give hex or target"
            )
        shell.target, shell.hex = target.id, shell.hex or target.hex
        if shell.direct and isinstance(shell.payload, Blast | Penetrator):
            shell.height = target.elevation
        elif target.airborne and not isinstance(shell.payload, Homing):
            battle.report.add(
                Caution(f"{target.name} is in the air, so this is aimed at the ground.")
            )
    elif shell.hex is None and not isinstance(shell.payload, Mines):
        shell.paper = [Kind.MECH, *([Kind.INFANTRY] if isinstance(shell.payload, Cluster) else [])]


def _check_penetrator(battle: Battle, shell: Shell) -> None:
    targets = shell.targets(battle)
    if not shell.direct:
        raise Refusal(f"{shell.title} is for direct fire only", "leave out direct:false")
    if len(targets) != 1:
        raise Refusal(
            f"{shell.title} is aimed at one unit, not at a hex or a group", "name a target"
        )
    if targets[0].kind in INFANTRY_KINDS:
        raise Refusal(
            f"{shell.title} cannot be fired at infantry or battle armor",
            "aim at a 'Mech, vehicle, VTOL or fighter, or use cbu",
        )
    if targets[0].destroyed:
        raise Refusal(f"{targets[0].name} is destroyed", "choose another target")


def _check_homing(battle: Battle, shell: Shell) -> None:
    targets = shell.targets(battle)
    if targets:
        check_markable(battle, targets[0])
    elif shell.direct:
        shell.sought_hex = shell.hex
    marked = any(beacon.is_sought_by(shell) for beacon in homing_targets(battle, shell))
    if shell.direct and not (shell.paper or marked):
        raise Refusal("Direct homing fire needs a target marked this turn", "use /tag on it first")


def _offboard(ready: ReadyGun, order: ArtilleryOrder) -> Offboard | None:
    return ready.unit.offboard if ready.unit and order.range is None else None


def _range(battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder) -> int | None:
    if order.range is not None:
        return order.range
    if offboard := _offboard(ready, order):
        return offboard.hexes
    if ready.unit and ready.unit.hex and shell.hex:
        return ready.unit.hex.distance(shell.hex)
    if ready.unit:
        battle.game.ask_in_play("fire at a range that the bot cannot measure")
    return None


def _check_range(
    battle: Battle, ready: ReadyGun, shell: Shell, order: ArtilleryOrder, hexes: int
) -> None:
    figures, offboard = battle.rules.artillery, _offboard(ready, order)
    sheets = battle.rules.guns[ready.gun].range
    indirect = "" if isinstance(shell.payload, Penetrator) else ", or fire with direct:false"
    if shell.direct and (offboard or hexes > figures.direct_range):
        where = "the gun is off the board" if offboard else f"the range is {hexes}"
        raise Refusal(
            f"Direct fire reaches {figures.direct_range} hexes, and {where}",
            f"get closer{indirect}",
        )
    if hexes > sheets * figures.sheet_hexes:
        raise Refusal(
            f"{hexes:,} hexes is out of range",
            f"a {ready.gun} reaches {sheets} maps, which is {sheets * figures.sheet_hexes} hexes",
        )
    levels_at_the_ground = shell.direct and not (shell.height or isinstance(shell.payload, Homing))
    if levels_at_the_ground and hexes < figures.direct_minimum:
        raise Refusal(
            f"Direct fire needs {figures.direct_minimum} hexes in {battle.rules.name}, and the "
            f"range is {hexes}",
            f"back away{indirect}",
        )
