"""Setting a scenario going: the edges, the mines, and who comes on where and when."""

from rules.audience import BYSTANDER, EVERYONE, team_only
from rules.battletech.grid.areas import Area
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import lay
from rules.battletech.scenarios import prize
from rules.battletech.scenarios.contest import JUDGE, TALLY, Contest, in_the_field
from rules.battletech.scenarios.model import Attrition, Breakthrough, Extraction
from rules.battletech.state.battle import Battle
from rules.battletech.turn import deployment
from rules.battletech.turn.deployment import HOME_EDGES, HomeEdge
from rules.battletech.turn.moves import anyone_has_moved
from rules.battletech.turn.postings import POSTINGS, Posting
from rules.battletech.turn.progress import Phase, current_phase
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import ThisTurn
from rules.names import fold
from rules.scenarios.books import Role
from rules.settings import is_in_sequence
from rules.teams.standing_orders import allow_for_hidden_pieces


def begin(contest: Contest) -> None:
    records, goal = contest.battle.game.records, contest.goal
    records.table(TALLY).clear()
    _fix_edges(contest)
    for role in Role:
        breaks_out = role is Role.ATTACKER and isinstance(goal, Breakthrough)
        records.table(POSTINGS)[fold(contest.team(role))] = Posting(
            stands_fast=contest.scenario.side(role).stands_fast,
            retreats_by=contest.far_edge if breaks_out else None,
        )
    if isinstance(goal, Extraction):
        prize.settle(contest, goal)


def deploy(contest: Contest) -> None:
    """At the start of the game, after `begin`."""
    battle = contest.battle
    for role in Role:
        side, team = contest.scenario.side(role), contest.team(role)
        posting = battle.game.records.table(POSTINGS)[fold(team)]
        posting.zone, posting.hides = side.deploys, side.hidden
        posting.turn = battle.turn + side.arrives - 1
        for unit in contest.force(role, JUDGE):
            unit.arrives_on = posting.turn if side.arrives > 1 else None
            if _is_misplaced(contest, role, unit):
                unit.place()
                unit.turn, unit.elevation = ThisTurn(), 0
        if side.hidden:
            allow_for_hidden_pieces(battle.game, [team])
    is_under_way = current_phase(battle) is not Phase.TARGETING or anyone_has_moved(battle)
    if is_under_way or not is_in_sequence(battle.game):
        deployment.deploy_the_rest(battle)
    _lay_mines(contest)


def bring_on(battle: Battle) -> None:
    """Those whose turn has come. Only a sequence has a phase in which to deploy them."""
    is_posted = bool(battle.game.records.table(POSTINGS))
    due = [u for u in battle.units.values() if u.arrives_on] if is_posted else []
    due = [unit for unit in due if (unit.arrives_on or 0) <= battle.turn]
    for unit in due:
        unit.arrives_on = None
    if due and not is_in_sequence(battle.game):
        deployment.deploy_the_rest(battle)


def release(battle: Battle) -> None:
    """No scenario holds any unit back now."""
    for unit in battle.units.values():
        unit.arrives_on = None


def forget(battle: Battle) -> None:
    release(battle)
    table = battle.game.records.table
    for records in (table(TALLY), table(prize.PRIZE), table(POSTINGS)):
        records.clear()


def _fix_edges(contest: Contest) -> None:
    deployment.deal_edges(contest.battle)
    near, edges = contest.near_edge, contest.battle.game.records.table(HOME_EDGES)
    chosen = deployment.edge_of(contest.battle, contest.team(Role.DEFENDER))
    apart = chosen if chosen and chosen is not near else near.opposite
    for role, edge in zip(Role, (near, near if contest.scenario.same_edge else apart), strict=True):
        edges[fold(contest.team(role))] = HomeEdge(edge=edge)


def _is_misplaced(contest: Contest, role: Role, unit: Unit) -> bool:
    """The teams have agreed to where all else stands, since they could see it."""
    battle, side = contest.battle, contest.scenario.side(role)
    if unit.hex is None:
        return False
    if side.arrives > 1:
        return True
    if unit.audience == EVERYONE:
        return side.hidden
    if role is Role.DEFENDER or isinstance(contest.goal, Attrition):
        return False
    edge = contest.near_edge
    depth = edge.depth_of(unit.hex, battle.board.last)
    return depth > deployment.zone_depth(battle, side.deploys, edge)


def _lay_mines(contest: Contest) -> None:
    battle, mines, team = contest.battle, contest.scenario.mines, contest.team(Role.DEFENDER)
    board, edge, secret = battle.board, contest.near_edge, team_only(team)
    first = (edge.map_depth(board.last) - mines.depth) // 2 + 1
    held = {unit.hex for role in Role for unit in in_the_field(contest.force(role, BYSTANDER))}
    belt = [
        hex_
        for hex_ in (Area(Hex(1, 1), board.last).hexes() if mines.fields else ())
        if first <= edge.depth_of(hex_, board.last) < first + mines.depth
        and not (hex_ in held or board.ground(hex_).is_open_water)
    ]
    with battle.dice.known_to(secret):
        for _ in range(min(mines.fields, len(belt))):
            hex_ = belt.pop(battle.dice.roll("lot", 1, len(belt)).total - 1)
            lay(battle, hex_, mines.strength, team, secret)
