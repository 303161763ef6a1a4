"""How far each side has come, as one viewer can tell."""

from typing import NamedTuple

from rules.audience import Viewer
from rules.battletech.scenarios.contest import Contest, in_the_field
from rules.battletech.scenarios.model import Breakthrough, Hunt, Markers, Scan
from rules.battletech.units import Unit
from rules.scenarios.books import Role
from rules.victory import Score

_OBJECTIVES = 3  # first blood, half of the enemy's value, and the victory


class Quota(NamedTuple):
    """What the attacker must get to: in Battle Value for a breakthrough, and else in units."""

    done: int
    needed: int
    within_reach: int  # that could still be added

    @property
    def is_met(self) -> bool:
        return self.done >= self.needed

    @property
    def is_out_of_reach(self) -> bool:
        return self.done + self.within_reach < self.needed


def quota(contest: Contest, viewer: Viewer) -> Quota | None:
    match contest.goal:
        case Breakthrough(percent=percent):
            own = [unit for unit in contest.force(Role.ATTACKER, viewer) if not unit.offboard]
            through = [unit for unit in own if has_done_its_job(contest, unit)]
            needed = max(1, _share(contest.value(own), percent))
            return Quota(contest.value(through), needed, contest.value(in_the_field(own)))
        case Hunt():
            guns = quarry(contest, viewer)
            left = len(in_the_field(guns))
            return Quota(len(guns) - left, len(guns), left)
        case Scan(percent=percent):
            # One that has run away counts, or the defender could win by leaving.
            enemies = [unit for unit in contest.force(Role.DEFENDER, viewer) if not unit.offboard]
            left = sum(u.id not in contest.tally.scanned for u in in_the_field(enemies))
            return Quota(len(enemies) - left, _share(len(enemies), percent), left)
    return None


def quarry(contest: Contest, viewer: Viewer) -> list[Unit]:
    enemies = contest.force(Role.DEFENDER, viewer)
    return [unit for unit in enemies if unit.guns(contest.battle.rules) and not unit.offboard]


def has_done_its_job(contest: Contest, unit: Unit) -> bool:
    """It has broken through, and so gives the enemy nothing for having left."""
    attacks = contest.engagement.role_of(unit.team) is Role.ATTACKER
    return attacks and isinstance(contest.goal, Breakthrough) and unit.withdrew_by(contest.far_edge)


def points(contest: Contest, role: Role, viewer: Viewer) -> int:
    scenario = contest.scenario
    if isinstance(contest.goal, Markers):
        earned = contest.tally.held.get(role, 0)
    else:
        beaten = _beaten(contest, role.other, viewer)
        fled = contest.value([unit for unit in beaten if unit.withdrew])
        earned = contest.value(beaten) - fled + fled * scenario.withdrawn_percent // 100
    return earned * scenario.side(role).score_times


def score(contest: Contest, role: Role, viewer: Viewer, *, has_won: bool) -> Score:
    beaten, whole = _beaten(contest, role.other, viewer), contest.force(role.other, viewer)
    has_broken_them = bool(beaten) and 2 * contest.value(beaten) >= contest.value(whole)
    met = bool(beaten) + has_broken_them + has_won
    return Score(points=points(contest, role, viewer), objectives=_OBJECTIVES, objectives_met=met)


def _beaten(contest: Contest, role: Role, viewer: Viewer) -> list[Unit]:
    """Destroyed or driven off."""
    gone = (unit for unit in contest.force(role, viewer) if unit.destroyed)
    return [unit for unit in gone if not has_done_its_job(contest, unit)]


def _share(whole: int, percent: int) -> int:
    return -(-whole * percent // 100)
