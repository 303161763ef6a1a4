"""Where a unit should head for now, by what its team knows."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.audience import Viewer
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.scenarios import markers, prize, scans
from rules.battletech.scenarios.contest import Contest, contest_of, in_the_field
from rules.battletech.scenarios.model import Breakthrough, Extraction, Hunt, Markers, Scan
from rules.battletech.scenarios.scoring import quarry
from rules.battletech.state.battle import Battle
from rules.battletech.turn.withdrawal import must_leave_by
from rules.battletech.units import Unit
from rules.scenarios.books import Role


class Heading(NamedTuple):
    """A hex to come within `radius` of and to hold, or else an edge to leave by."""

    hex: Hex | None = None
    radius: int = 0
    edge: Edge | None = None
    must: bool = False  # it is under forced withdrawal

    def hexes_to_go(self, start: Hex, last: Hex) -> int:
        """On a map that ends at `last`. A unit on its edge still has one to go."""
        if self.edge:
            return self.edge.depth_of(start, last)
        return max(0, start.distance(self.hex or start) - self.radius)


def heading_of(battle: Battle, unit: Unit) -> Heading | None:
    """None for a unit that has only to fight. It leaves by a `Move` with `leave`: see `way_off`."""
    if unit.hex is None or unit.destroyed:
        return None
    if edge := must_leave_by(battle, unit):
        return Heading(edge=edge, must=True)
    contest = contest_of(battle) if battle.game.started else None
    if contest is None or (role := contest.engagement.role_of(unit.team)) is None:
        return None
    team, here = Viewer("", unit.team), unit.hex
    match contest.goal, role:
        case Markers() as goal, _:
            return Heading(_marker_for(contest, goal, role, here), goal.radius)
        case Extraction(), _:
            return _for_the_prize(contest, role, unit, team)
        case Breakthrough(), Role.ATTACKER:
            return Heading(edge=contest.far_edge)
        case Hunt(), Role.ATTACKER:
            return _toward(contest, here, in_the_field(quarry(contest, team)), 1)
        case Scan() as goal, Role.ATTACKER:
            reach = scans.reach_of_scan(contest, goal, unit)
            return _toward(contest, here, scans.unscanned(contest), reach)
    return None


def _marker_for(contest: Contest, goal: Markers, role: Role, here: Hex) -> Hex:
    """The nearest at which it makes a difference."""

    def is_safe_without_it(marker: Hex) -> bool:
        own, enemies = (markers.around(contest, r, marker, goal.radius) for r in (role, role.other))
        return len(own) - (here.distance(marker) <= goal.radius) > len(enemies)

    hexes = markers.marker_hexes(contest, goal)
    return min(hexes, key=lambda marker: (is_safe_without_it(marker), here.distance(marker)))


def _for_the_prize(contest: Contest, role: Role, unit: Unit, team: Viewer) -> Heading | None:
    battle = contest.battle
    if (known := prize.known_prize(battle, team)) is None:
        return None
    bearer = prize.bearer_of(battle, known)
    if bearer and unit.id in (bearer.id, getattr(bearer, "carrier", None)):
        return Heading(edge=contest.near_edge)
    is_free = bearer is None and role is Role.ATTACKER
    return Heading(prize.whereabouts(battle, known), 0 if is_free else 1)


def _toward(contest: Contest, here: Hex, enemies: Iterable[Unit], radius: int) -> Heading:
    """The nearest of them or, with none in view, the middle of the enemy's half."""
    if hexes := [enemy.hex for enemy in enemies if enemy.hex]:
        return Heading(min(hexes, key=here.distance), radius)
    last, edge = contest.battle.board.last, contest.far_edge
    across = (Hex(column, (last.row + 1) // 2) for column in range(1, last.column + 1))
    down = (Hex((last.column + 1) // 2, row) for row in range(1, last.row + 1))
    depth = edge.map_depth(last) // 4
    return Heading(min((*across, *down), key=lambda h: abs(edge.depth_of(h, last) - depth)), depth)
