"""Bringing the units that have no hex onto the map, each near its team's edge."""

from collections.abc import Iterator

from pydantic import TypeAdapter

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.entering import meet_hazards
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.mover import Mover, stranded_by
from rules.battletech.movement.step_costs import MoveStep, Position, Walk, step, turning_mp
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import carried_by
from rules.battletech.state.stacking import crowded_by
from rules.battletech.state.steps import UnitStep
from rules.battletech.turn.postings import Zone, deploying_as
from rules.battletech.turn.progress import Phase, current_phase
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import Mode
from rules.names import fold
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.seats import same_team
from rules.settings import is_in_sequence
from rules.teams.readiness import sides

ZONE_DEPTH = 3  # hexes from the edge


_INWARD = {
    Edge.NORTH: Direction.SOUTH,
    Edge.SOUTH: Direction.NORTH,
    Edge.WEST: Direction.SOUTHEAST,
    Edge.EAST: Direction.NORTHWEST,
}


class HomeEdge(Record):
    edge: Edge


HOME_EDGES = RecordKind("battletech.edge", TypeAdapter(HomeEdge))  # by team


class Deployed(UnitStep):
    hex: Hex
    facing: Direction


class Hid(UnitStep):
    """It has deployed where only its team knows."""


def choose_edge(battle: Battle, team: str | None, edge: Edge) -> None:
    if team is None:
        raise Refusal("An edge is a team's", "add team, or use /game join")
    battle.game.ask_in_play(f"deploy from the {edge} edge")
    battle.game.records.table(HOME_EDGES)[fold(team)] = HomeEdge(edge=edge)


def deal_edges(battle: Battle) -> None:
    """A team that has chosen none gets the one nearest to its units, or else one across the map."""
    table, in_view = battle.game.records.table(HOME_EDGES), battle.units.seen_by(BYSTANDER)
    placed = {
        team: [unit.hex for unit in in_view if unit.hex and same_team(unit.team, team)]
        for team in (sides(battle.game) if in_view and battle.board.layout.size else ())
    }
    for team in sorted(placed, key=lambda team: not placed[team]):
        if fold(team) not in table:
            taken = [home.edge for home in table.values()]
            table[fold(team)] = HomeEdge(edge=_best_edge(battle, placed[team], taken))


def edge_of(battle: Battle, team: str | None) -> Edge | None:
    home = battle.game.records.table(HOME_EDGES).get(fold(team or ""))
    return home.edge if home and battle.board.layout.size else None


def awaits_deployment(battle: Battle, unit: Unit) -> bool:
    has_place = unit.hex or unit.offboard or unit.aboard or unit.absence
    return not has_place and edge_of(battle, unit.team) is not None


def is_deploying(battle: Battle, unit: Unit) -> bool:
    """Whether a move that is given to the unit just now is its deployment."""
    in_phase = is_in_sequence(battle.game) and current_phase(battle) is Phase.DEPLOYMENT
    return in_phase and awaits_deployment(battle, unit)


def deploy(battle: Battle, unit: Unit, hex_: Hex, facing: Direction | None = None) -> None:
    """A hidden unit stays hidden."""
    edge = edge_of(battle, unit.team)
    assert edge
    if refusal := _objection(
        battle, unit, battle.board.checked(hex_), edge, _depth(battle, unit, edge)
    ):
        raise refusal
    unit.facing = facing or _INWARD[edge]
    if deploying_as(battle, unit.team).hides:
        _hide(battle, unit)
    if walks_on(battle, unit.team):
        _walk_on(battle, unit, hex_, _INWARD[edge])
    unit.place(hex_)
    with battle.discreetly(unit):
        battle.report.add(Deployed(unit.ref, hex_, unit.facing))
    meet_hazards(battle, unit)


def deploy_the_rest(battle: Battle, team: str | None = None) -> None:
    """Those of one team or of all, from the middle of their edge outward."""
    for unit in list(battle.units.values()):
        if awaits_deployment(battle, unit) and (team is None or same_team(unit.team, team)):
            side = battle.acting_for(unit.team)
            if hex_ := _place_for(side, unit):
                deploy(side, unit, hex_)


def open_hexes(battle: Battle, unit: Unit) -> Iterator[Hex]:
    """Where a unit may deploy, with the hexes that are empty first."""
    edge, held = edge_of(battle, unit.team), {other.hex for other in battle.roster().values()}
    assert edge
    depth = _depth(battle, unit, edge)
    zone = sorted(_zone(battle, edge, depth), key=lambda hex_: hex_ in held)
    return (hex_ for hex_ in zone if not _objection(battle, unit, hex_, edge, depth))


def walks_on(battle: Battle, team: str | None) -> bool:
    posting = deploying_as(battle, team)
    return battle.rules.movement.walks_on and posting.zone is Zone.EDGE and not posting.hides


def zone_depth(battle: Battle, zone: Zone, edge: Edge) -> int:
    whole = edge.map_depth(battle.board.last)
    return {Zone.EDGE: ZONE_DEPTH, Zone.HALF: max(1, whole // 2), Zone.ANYWHERE: whole}[zone]


def where_it_deploys(battle: Battle, team: str | None) -> str:
    """In words that follow "deploy"."""
    posting, edge = deploying_as(battle, team), edge_of(battle, team)
    places = {Zone.EDGE: f"along the {edge} edge", Zone.HALF: f"in the {edge} half"}
    return f"{'hidden ' if posting.hides else ''}{places.get(posting.zone, 'anywhere')}"


def _place_for(battle: Battle, unit: Unit) -> Hex | None:
    """A hiding place is drawn by lot in the team's half, or the enemy could work it out."""
    posting, edge = deploying_as(battle, unit.team), edge_of(battle, unit.team)
    if posting.zone is Zone.EDGE and not posting.hides:
        return next(open_hexes(battle, unit), None)
    assert edge
    last, hexes = battle.board.last, list(open_hexes(battle, unit))
    held = {other.hex for other in battle.roster().values()}
    line = zone_depth(battle, Zone.HALF, edge)
    hexes = [h for h in hexes if h not in held and edge.depth_of(h, last) <= line] or hexes
    if not (hexes and posting.hides):
        return min(hexes, key=lambda h: abs(2 * edge.depth_of(h, last) - line), default=None)
    with battle.dice.known_to(battle.game.secrets_of(unit.team)):
        return hexes[battle.dice.roll("lot", 1, len(hexes)).total - 1]


def _hide(battle: Battle, unit: Unit) -> None:
    if unit.audience == EVERYONE:
        battle.report.add(Hid(unit.ref))
    for each in (unit, *carried_by(battle, unit)):
        each.audience = battle.game.secrets_of(unit.team)


def _depth(battle: Battle, unit: Unit, edge: Edge) -> int:
    """A unit that walks on begins on the edge itself, unless all of that is closed to it."""
    entrances = _zone(battle, edge, 1) if walks_on(battle, unit.team) else []
    is_open = any(not _objection(battle, unit, hex_, edge, 1) for hex_ in entrances)
    return 1 if is_open else zone_depth(battle, deploying_as(battle, unit.team).zone, edge)


def _walk_on(battle: Battle, unit: Unit, hex_: Hex, inward: Direction) -> None:
    """The hex is the first of this turn's move, and is paid for, as is turning back in it."""
    mover = Mover(battle, unit)
    mobility = mover.mobility(Mode.WALK)
    entry = step(battle.board, mobility, mover.start, Walk(hex_))
    turn = unit.turn
    turn.mode, turn.hexes, turn.walked_on = Mode.WALK, 1, True
    turn.mp = entry.mp if isinstance(entry, MoveStep) else 1  # a flyer has yet to take off
    turn.mp += max(0, turning_mp(mobility, inward, unit.facing) - 1)
    battle.cite("movement.walks_on")


def _best_edge(battle: Battle, hexes: list[Hex], taken: list[Edge]) -> Edge:
    def rank(edge: Edge) -> tuple[int, int, bool]:
        depth = sum(edge.depth_of(hex_, battle.board.last) for hex_ in hexes)
        return taken.count(edge), depth, edge.opposite not in taken

    return min(Edge, key=rank)


def _zone(battle: Battle, edge: Edge, depth: int) -> list[Hex]:
    last = battle.board.last
    middle = Hex((last.column + 1) // 2, (last.row + 1) // 2)
    every = (Hex(c, r) for c in range(1, last.column + 1) for r in range(1, last.row + 1))
    zone = (hex_ for hex_ in every if edge.depth_of(hex_, last) <= depth)
    return sorted(zone, key=lambda hex_: (edge.depth_of(hex_, last), middle.distance(hex_)))


def _objection(battle: Battle, unit: Unit, hex_: Hex, edge: Edge, depth: int) -> Refusal | None:
    if edge.depth_of(hex_, battle.board.last) > depth:
        how = f"deploys within {depth} hexes of" if depth > 1 else "walks on by a hex on"
        return Refusal(f"Team {unit.team} {how} the {edge} edge", "choose a hex there")
    there = unit.model_copy(update={"hex": hex_})
    if terrain := stranded_by(battle, there):
        cause = f"{unit.name} cannot stand in the {terrain.replace('-', ' ')} in {hex_}"
        return Refusal(cause, "choose another hex")
    if other := crowded_by(there, Mover(battle, there).meets(Position.of(there).place)):
        return Refusal(f"{other.name} leaves no room for {unit.name} in {hex_}", "choose another")
    return None
