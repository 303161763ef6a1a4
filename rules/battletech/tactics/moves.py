"""Where a unit might go, and how it can end its move there."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cache
from itertools import islice

from rules.battletech.damage.crippling import is_crippled
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.gunnery.armament import carried
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import MovePlan, bars_moving, draft, draft_slowest
from rules.battletech.movement.ways.finding import find_way
from rules.battletech.movement.ways.reach import Reach, reach_of
from rules.battletech.scenarios.headings import Heading, heading_of
from rules.battletech.state.battle import Battle
from rules.battletech.tactics.units import own_units
from rules.battletech.terrain.sight import line_of_sight, standing_in, viewpoint_of
from rules.battletech.turn.choices import nearest_enemies
from rules.battletech.turn.moves import can_move, check_may_move
from rules.battletech.turn.withdrawal import retreat_of
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_ENEMIES_WEIGHED = 3  # the nearest
_MOST_LOOKS = 40  # hexes from which sight is judged, for each kind of suggestion
_OUT_OF_RANGE = 99


class Merit(Enum):
    OBJECTIVE = auto()
    HOMEWARD = auto()
    CLEAR_SHOT = auto()
    CLOSEST = auto()
    COVER = auto()
    HARDEST_TO_HIT = auto()
    OUT_OF_SIGHT = auto()
    FURTHEST = auto()


def free_to_move(battle: Battle) -> dict[str, Unit]:
    """The actor's units that may be given a move just now."""
    return {name: unit for name, unit in able_to_move(battle).items() if _may_move(battle, unit)}


def able_to_move(battle: Battle) -> dict[str, Unit]:
    """Those that could move, were it their place."""
    return {name: unit for name, unit in own_units(battle).items() if can_move(battle, unit)}


def good_hexes(mover: Mover, reach: Reach) -> dict[Hex, list[Merit]]:
    """The best hex for each merit, leaving out known mines and fire."""
    battle, unit = mover.battle, mover.unit
    perils = {*known_minefields(battle, mover.viewer), *battle.board.fires()}
    hexes = sorted(reach.hexes.keys() - perils)
    enemies = [enemy for enemy in nearest_enemies(battle, unit) if enemy.hex][:_ENEMIES_WEIGHED]

    @cache
    def distance(hex_: Hex) -> int:
        return min((hex_.distance(enemy.hex) for enemy in enemies if enemy.hex), default=0)

    def woods(hex_: Hex) -> int:
        return battle.board.terrain(hex_).woods

    def safest(hex_: Hex) -> tuple[int, int]:
        return -reach.hexes[hex_].modifier - woods(hex_), distance(hex_)

    @cache
    def is_seen(hex_: Hex) -> bool:
        return any(_is_in_sight(battle, unit, hex_, enemy) for enemy in enemies)

    incurred, penalty = cache(mover.modifier_incurred), _range_penalty(battle, unit)

    def best_aim(hex_: Hex) -> tuple[int, int, int]:
        return penalty(distance(hex_)) + incurred(reach.hexes[hex_].mode), *safest(hex_)

    in_range = (hex_ for hex_ in hexes if penalty(distance(hex_)) < _OUT_OF_RANGE)
    by_distance = sorted(hexes, key=lambda hex_: (distance(hex_), safest(hex_))) if enemies else []
    ranked: dict[Merit, Iterable[Hex]] = {
        **_by_heading(mover, hexes, safest),
        Merit.CLEAR_SHOT: _first_where(is_seen, sorted(in_range, key=best_aim)),
        Merit.CLOSEST: by_distance,
        Merit.COVER: sorted(filter(woods, hexes), key=safest),
        Merit.HARDEST_TO_HIT: sorted(hexes, key=safest),
        Merit.OUT_OF_SIGHT: _first_where(lambda hex_: not is_seen(hex_), by_distance),
        Merit.FURTHEST: reversed(by_distance),
    }
    found: dict[Hex, list[Merit]] = {}
    for merit, best_first in ranked.items():
        for hex_ in islice(best_first, 1):
            found.setdefault(hex_, []).append(merit)
    return found


def _by_heading(
    mover: Mover, hexes: list[Hex], safest: Callable[[Hex], tuple[int, int]]
) -> dict[Merit, list[Hex]]:
    """A crippled unit that need not withdraw is shown the way home all the same."""
    battle, unit = mover.battle, mover.unit
    heading, home = heading_of(battle, unit), retreat_of(battle, unit.team)
    headings = {Merit.OBJECTIVE: heading} if heading and not heading.must else {}
    if home and is_crippled(battle, unit):
        headings[Merit.HOMEWARD] = Heading(edge=home)

    def nearest_first(to: Heading) -> list[Hex]:
        return sorted(hexes, key=lambda h: (to.hexes_to_go(h, battle.board.last), safest(h)))

    return {merit: nearest_first(each) for merit, each in headings.items()}


def gained_by_boost(mover: Mover) -> Reach:
    """The hexes that it can run to only with its boost."""
    plain, boosted = reach_of(Mover(mover.battle, mover.unit), Mode.RUN), reach_of(mover)
    further = {hex_: way for hex_, way in boosted.hexes.items() if hex_ not in plain.hexes}
    return Reach(further, boosted.complete)


def endings(mover: Mover, goal: Hex, *, jump: bool = False) -> list[MovePlan]:
    """A legal plan for each way that it can face there. The first keeps the enemy before it."""
    still = Move(mover.unit.id)
    if goal == mover.start.hex:
        way = draft_slowest(mover, still)
    else:
        way = find_way(mover, still, goal, Mode.JUMP if jump else None)
    facings = () if way.mobility.troops or bars_moving(mover) else Direction
    turned = (_facing(mover, way, facing) for facing in facings if facing is not way.end.facing)
    plans = [plan for plan in (way, *turned) if plan.legal and plan.end.hex == goal]
    enemy = next((each.hex for each in nearest_enemies(mover.battle, mover.unit, goal)), None)
    toward = min(Direction, key=lambda way: goal.step(way).distance(enemy)) if enemy else None

    def preference(plan: MovePlan) -> tuple[bool, bool, int, int]:
        off = plan.end.facing.turns_to(toward) if toward else 0
        return off > 1, plan.order.mode is not way.order.mode, off, plan.mp

    return sorted(plans, key=preference)


def _facing(mover: Mover, way: MovePlan, facing: Direction) -> MovePlan:
    order = replace(way.order, facing=facing)
    return draft_slowest(mover, order) if order.mode is Mode.WALK else draft(mover, order)


def _may_move(battle: Battle, unit: Unit) -> bool:
    try:
        check_may_move(battle, unit)
    except Refusal:
        return False
    return battle.game.started or not unit.turn.mp


def _first_where(holds: Callable[[Hex], bool], hexes: Iterable[Hex]) -> Iterator[Hex]:
    return filter(holds, islice(hexes, _MOST_LOOKS))


def _is_in_sight(battle: Battle, unit: Unit, hex_: Hex, enemy: Unit) -> bool:
    board = battle.board
    there = standing_in(board, hex_, Kind.MECH if unit.kind is Kind.MECH else Kind.VEHICLE)
    there = there._replace(footing=there.footing + unit.elevation)
    return line_of_sight(board, there, viewpoint_of(board, enemy), battle.turn).blocked_by is None


def _range_penalty(battle: Battle, unit: Unit) -> Callable[[int], int]:
    """For its heaviest weapon, at each distance."""
    weapons = [each.weapon for each in carried(battle, unit)]
    heaviest = max(weapons, key=lambda weapon: weapon.damage * weapon.rack, default=None)

    def penalty(distance: int) -> int:
        if heaviest is None or (band := heaviest.band(distance)) is None:
            return _OUT_OF_RANGE
        return battle.rules.to_hit.range_bands[band] + heaviest.inside_minimum(distance)

    return penalty
