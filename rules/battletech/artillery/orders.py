"""From an order to a shell: every check and every number, before any die is rolled."""

import math
from bisect import bisect_left
from dataclasses import dataclass

from rules.battletech import aiming
from rules.battletech.artillery import ranging
from rules.battletech.artillery.guns import Piece, find_round
from rules.battletech.artillery.rounds.homing import beacons_for
from rules.battletech.artillery.shells import Shell
from rules.battletech.battle import Battle
from rules.battletech.damage.attack import SIDELESS
from rules.battletech.designs import Kind
from rules.battletech.distances import Offboard, parse_range
from rules.battletech.hexes import Hex
from rules.battletech.locations import Side
from rules.battletech.payloads import Blast, Cluster, Homing, Mines, Penetrator
from rules.battletech.tag import check_markable
from rules.battletech.targets import find_target
from rules.dice.checks import Needed
from rules.refusal import Refusal
from rules.report import Assumed, Caution


@dataclass(frozen=True)
class Order:
    """What a player asked for. Whatever is None, the bot works out."""

    ammo: str = "standard"
    hex: Hex | None = None
    target: str | None = None
    direct: bool | None = None
    range: str | None = None
    gunnery: int | None = None
    spotter: str | None = None
    side: Side | None = None
    modifier: int = 0
    to_hit: int | None = None
    team: str | None = None
    secret: bool = False


def prepare(battle: Battle, piece: Piece, order: Order) -> Shell:
    """The shell that this order would send. It changes nothing, so odds can be had from it too."""
    round_, unit = find_round(battle, piece.gun, order.ammo), piece.unit
    payload = battle.rules.payloads(piece.gun)[round_]
    team = battle.game.team_for(order.team or (unit.team if unit else None))
    shell = Shell(
        gun=piece.name,
        title=battle.rules.rounds[round_].title,
        payload=payload,
        team=team,
        lands=battle.turn,
        unit=unit.id if unit else None,
        weapon=piece.weapon if unit else None,
        source=ranging.source_of(unit) if unit else None,
        side=order.side,
        direct=isinstance(payload, Penetrator) if order.direct is None else order.direct,
        settings=battle.rules.settings,
    )
    secret = order.secret or shell.lands_in_secret(battle)
    shell.audience = battle.game.audience_of_plans(team, secret=secret)
    battle.cite("artillery")
    _aim(battle, shell, order)
    if isinstance(payload, Penetrator):
        _check_penetrator(battle, shell)
    hexes = _range(battle, piece, shell, order)
    if hexes is not None:
        _check_range(battle, piece, shell, order, hexes)
        shell.lands += max(flight_time(battle, hexes), 1 if _offboard(piece, order) else 0)
    if isinstance(payload, Homing):
        _check_homing(battle, shell)
        needed = Needed.of(payload.needs if order.to_hit is None else order.to_hit)
        shell.needed = needed.plus(("modifier", order.modifier))
    else:
        _work_out_number(battle, piece, shell, order, hexes)
    return shell


def flight_time(battle: Battle, hexes: int) -> int:
    figures = battle.rules.artillery
    return bisect_left(figures.flight, math.ceil(hexes / figures.sheet_hexes))


def _aim(battle: Battle, shell: Shell, order: Order) -> None:
    shell.hex = order.hex and battle.board.checked(order.hex)
    target = find_target(battle, order.target) if order.target else None
    if isinstance(target, list):
        shell.paper = target
    elif target:
        if target.id == shell.unit and (shell.direct or target.hex is None):
            raise Refusal(f"{target.name} cannot aim at itself; choose another target.")
        elsewhere = shell.hex and target.hex and shell.hex != target.hex
        if elsewhere and not isinstance(shell.payload, Homing):
            raise Refusal(f"{target.name} is in {target.hex}, not {shell.hex}; give hex or target.")
        shell.target, shell.hex = target.id, shell.hex or target.hex
        if shell.direct and isinstance(shell.payload, Blast | Penetrator):
            shell.height = target.elevation
        elif target.airborne and not isinstance(shell.payload, Homing):
            battle.report.add(
                Caution(f"{target.name} is in the air, so this is aimed at the ground.")
            )
    elif shell.hex is None and not isinstance(shell.payload, Mines):
        shell.paper = [Kind.MECH, *([Kind.INFANTRY] * isinstance(shell.payload, Cluster))]


def _check_penetrator(battle: Battle, shell: Shell) -> None:
    targets = shell.targets(battle)
    if not shell.direct:
        raise Refusal(f"{shell.title} is for direct fire only; leave out direct:false.")
    if len(targets) != 1:
        raise Refusal(
            f"{shell.title} is aimed at one unit, not at a hex or a group; name a target."
        )
    if targets[0].kind in SIDELESS:
        raise Refusal(
            f"{shell.title} cannot be fired at infantry or battle armor; "
            "aim at a 'Mech, vehicle, VTOL or fighter, or use cbu."
        )
    if targets[0].destroyed:
        raise Refusal(f"{targets[0].name} is destroyed; choose another target.")


def _check_homing(battle: Battle, shell: Shell) -> None:
    targets = shell.targets(battle)
    if targets:
        check_markable(battle, targets[0])
    elif shell.direct:
        shell.sought_hex = shell.hex
    marked = any(beacon.is_sought_by(shell) for beacon in beacons_for(battle, shell))
    if shell.direct and not (shell.paper or marked):
        raise Refusal("Direct homing fire needs a target marked this turn; use /tag on it first.")


def _offboard(piece: Piece, order: Order) -> Offboard | None:
    return piece.unit.offboard if piece.unit and order.range is None else None


def _range(battle: Battle, piece: Piece, shell: Shell, order: Order) -> int | None:
    if order.range:
        return parse_range(order.range, battle.rules.artillery.sheet_hexes)
    if offboard := _offboard(piece, order):
        return offboard.hexes
    if piece.unit and piece.unit.hex and shell.hex:
        return piece.unit.hex.distance(shell.hex)
    if piece.unit:
        battle.game.ask_in_play("fire at a range that the bot cannot measure")
    return None


def _check_range(battle: Battle, piece: Piece, shell: Shell, order: Order, hexes: int) -> None:
    figures, offboard = battle.rules.artillery, _offboard(piece, order)
    sheets = battle.rules.guns[piece.gun].range
    indirect = "" if isinstance(shell.payload, Penetrator) else ", or fire with direct:false"
    if shell.direct and (offboard or hexes > figures.direct_range):
        where = "the gun is off the board" if offboard else f"the range is {hexes}"
        raise Refusal(
            f"Direct fire reaches {figures.direct_range} hexes, and {where}; get closer{indirect}."
        )
    if hexes > sheets * figures.sheet_hexes:
        raise Refusal(
            f"{hexes:,} hexes is out of range; a {piece.gun} reaches {sheets} maps, "
            f"which is {sheets * figures.sheet_hexes} hexes."
        )
    levels_at_the_ground = shell.direct and not (shell.height or isinstance(shell.payload, Homing))
    if levels_at_the_ground and hexes < figures.direct_minimum:
        raise Refusal(
            f"Direct fire needs {figures.direct_minimum} hexes in {battle.rules.name}, "
            f"and the range is {hexes}; back away{indirect}."
        )


def _work_out_number(
    battle: Battle, piece: Piece, shell: Shell, order: Order, hexes: int | None
) -> None:
    if order.spotter and shell.direct:
        raise Refusal("Direct fire has no use for a spotter; leave it out, or use direct:false.")
    if order.spotter:
        shell.spotter = ranging.choose_spotter(battle, order.spotter, shell)
    if order.to_hit is not None:
        needed = Needed.of(order.to_hit)
        shell.spotter = shell.spotter and shell.spotter.model_copy(update={"modifier": 0})
    elif shell.direct:
        needed = _direct_number(battle, piece, shell, order, hexes)
    else:
        shell.certainty = _certainty(battle, shell)
        if shell.certainty:
            return
        close = hexes is not None and shell.lands == battle.turn
        needed = _indirect_number(battle, piece, shell, order, close=close)
    shell.needed = needed.plus(("modifier", order.modifier))


def _certainty(battle: Battle, shell: Shell) -> str | None:
    if shell.hex in ranging.registered(battle, shell.team):
        return "the hex is pre-designated"
    return "this gun has hit the hex before" if ranging.ranging_of(battle, shell).has_hit else None


def _indirect_number(
    battle: Battle, piece: Piece, shell: Shell, order: Order, *, close: bool
) -> Needed:
    figures, unit = battle.rules.artillery, piece.unit
    needed = Needed.of(aiming.gunnery(battle, order.gunnery, unit), "Gunnery")
    if close and figures.close_indirect is not None:
        moved = aiming.movement_modifiers(battle, unit) if unit else []
        needed = needed.plus(("close indirect fire", figures.close_indirect), *moved)
    else:
        needed = needed.plus(("indirect fire", figures.indirect))
    return needed.plus(
        ("adjustment", ranging.ranging_of(battle, shell).misses * figures.adjustment)
    )


def _target_modifiers(battle: Battle, shell: Shell, hexes: int | None) -> aiming.Modifiers:
    """Direct fire is aimed at a place, so little about what stands there counts."""
    targets, modifiers = shell.targets(battle), []
    if targets and targets[0].kind is Kind.FIGHTER:
        modifiers.append(("altitude", battle.rules.artillery.flak_altitude.at(shell.height, 0)))
    if isinstance(shell.payload, Penetrator) and battle.rules.rulings.apfs_aims_at_unit:
        battle.cite("rulings.apfs_aims_at_unit")
        modifiers += aiming.target_modifiers(battle, targets[0], hexes)
    return modifiers


def _direct_number(
    battle: Battle, piece: Piece, shell: Shell, order: Order, hexes: int | None
) -> Needed:
    figures, unit = battle.rules.artillery, piece.unit
    if shell.height and not figures.flak_adds_gunnery:
        needed = Needed.of(figures.flak, "flak")
    else:
        needed = Needed.of(aiming.gunnery(battle, order.gunnery, unit), "Gunnery").plus(
            ("flak", figures.flak) if shell.height else ("direct fire", figures.direct)
        )
    needed = needed.plus(*_target_modifiers(battle, shell, hexes))
    if unit is None:
        battle.report.add(Assumed("a standing gun with a clear view"))
        return needed
    needed = needed.plus(*aiming.attacker_modifiers(battle, unit, piece.weapon))
    over_the_trees = shell.height > 1 or unit.airborne
    return (
        needed if over_the_trees else needed.plus(aiming.line_of_fire(battle, unit.hex, shell.hex))
    )
