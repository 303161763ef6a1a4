"""What a scenario does as a turn ends, and the result that it calls."""

from rules.battletech.scenarios import markers, prize, scans
from rules.battletech.scenarios.contest import JUDGE, Contest, contest_of, in_the_field
from rules.battletech.scenarios.model import Attrition, BattleScenario, Extraction, Markers, Scan
from rules.battletech.scenarios.scoring import points, quota, score
from rules.battletech.state.battle import Battle
from rules.game import FIRST_TURN
from rules.scenarios.books import Engagement, Role
from rules.teams.sides import sides_of_battle
from rules.victory import BattleResult, EndedBy, Score

_Verdict = tuple[Role | None, EndedBy]

_OPEN_BATTLE = BattleScenario(name="")


def end_phase(battle: Battle) -> None:
    if not (battle.game.started and (contest := contest_of(battle))):
        return
    match contest.goal:
        case Extraction() as goal:
            prize.pass_on(contest, goal)
        case Scan() as goal:
            scans.scan(contest, goal)
        case Markers() as goal:
            markers.score_markers(contest, goal)
            if len(left := _sides_left(contest)) == 1:  # it would hold them all from now on
                turns = max(0, contest.engagement.last_turn - battle.turn)
                markers.award(contest, left[0], turns * len(markers.marker_hexes(contest, goal)))


def result(battle: Battle) -> BattleResult | None:
    contest = contest_of(battle)
    if contest is None or (verdict := _verdict(contest)) is None:
        return None
    winner, ended_by = verdict
    return BattleResult(
        winner=contest.team(winner) if winner else None,
        ended_by=ended_by,
        turn=battle.turn,
        scores=_scores(contest, winner),
    )


def scores(battle: Battle) -> dict[str, Score]:
    """Of a battle that is cut short. Two sides with no scenario score as in a stand-up fight."""
    contest, sides = contest_of(battle), sides_of_battle(battle.game)
    if contest is None and battle.units and len(sides) == len(Role):
        teams = dict(zip(Role, sides, strict=True))
        contest = Contest(battle, Engagement(_OPEN_BATTLE, teams, FIRST_TURN))
    return _scores(contest, None) if contest else {}


def _scores(contest: Contest, winner: Role | None) -> dict[str, Score]:
    return {contest.team(r): score(contest, r, JUDGE, has_won=r is winner) for r in Role}


def _verdict(contest: Contest) -> _Verdict | None:
    left = _sides_left(contest)
    is_time_up = contest.battle.turn >= contest.engagement.last_turn
    if isinstance(contest.goal, Attrition | Markers):
        if len(left) < len(Role):
            return _ahead(contest), EndedBy.LAST_SIDE
        return (_ahead(contest), EndedBy.TURN_LIMIT) if is_time_up else None
    to_do = quota(contest, JUDGE)
    if to_do.is_met if to_do else prize.is_home(contest):
        return Role.ATTACKER, EndedBy.OBJECTIVE
    if Role.ATTACKER not in left:
        return Role.DEFENDER, EndedBy.LAST_SIDE
    if to_do and to_do.is_out_of_reach:
        return Role.DEFENDER, EndedBy.OBJECTIVE
    if Role.DEFENDER not in left:
        return Role.ATTACKER, EndedBy.LAST_SIDE
    return (Role.DEFENDER, EndedBy.TURN_LIMIT) if is_time_up else None


def _sides_left(contest: Contest) -> list[Role]:
    """A side that has yet to field anything is not gone."""
    forces = {role: contest.force(role, JUDGE) for role in Role}
    return [role for role, units in forces.items() if in_the_field(units) or not units]


def _ahead(contest: Contest) -> Role | None:
    earned = {role: points(contest, role, JUDGE) for role in Role}
    return next((role for role in Role if earned[role] > earned[role.other]), None)
