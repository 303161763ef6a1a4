"""Markers on the map, each held by the side with more units around it."""

from rules.audience import BYSTANDER
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.scenarios.contest import Contest
from rules.battletech.scenarios.model import Markers
from rules.battletech.units import Unit
from rules.report import Step
from rules.scenarios.books import Role


class MarkersHeld(Step):
    holders: dict[Hex, str | None]  # teams


def marker_hexes(contest: Contest, goal: Markers) -> list[Hex]:
    if goal.hexes:
        return list(goal.hexes)
    columns, rows = contest.battle.board.last
    shares = [(number + 1) / (goal.count + 1) for number in range(goal.count)]
    if contest.near_edge in (Edge.NORTH, Edge.SOUTH):
        hexes = (Hex(_along(columns, share), (rows + 1) // 2) for share in shares)
    else:
        hexes = (Hex((columns + 1) // 2, _along(rows, share)) for share in shares)
    return list(dict.fromkeys(hexes))


def around(contest: Contest, role: Role, marker: Hex, radius: int) -> list[Unit]:
    """A unit that is hidden, carried or flying holds nothing."""
    standing = (u for u in contest.force(role, BYSTANDER) if not (u.destroyed or u.airborne))
    return [unit for unit in standing if unit.hex and unit.hex.distance(marker) <= radius]


def holders(contest: Contest, goal: Markers) -> dict[Hex, Role | None]:
    def holder(marker: Hex) -> Role | None:
        near = {role: len(around(contest, role, marker, goal.radius)) for role in Role}
        return next((role for role in Role if near[role] > near[role.other]), None)

    return {marker: holder(marker) for marker in marker_hexes(contest, goal)}


def as_they_stand(contest: Contest, goal: Markers) -> MarkersHeld:
    held = holders(contest, goal).items()
    return MarkersHeld({marker: contest.team(role) if role else None for marker, role in held})


def score_markers(contest: Contest, goal: Markers) -> None:
    """In the End Phase."""
    for role in filter(None, holders(contest, goal).values()):
        award(contest, role, 1)
    contest.battle.report.add(as_they_stand(contest, goal))


def award(contest: Contest, role: Role, points: int) -> None:
    held = contest.counting().held
    held[role] = held.get(role, 0) + points


def _along(length: int, share: float) -> int:
    return min(length, max(1, round((length + 1) * share)))
