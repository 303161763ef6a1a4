"""What killed the models in a report, at a distance or in close combat."""

from collections import Counter
from collections.abc import Iterator

from rules.report import Report
from rules.system import Dealt
from rules.warstrike.assault.strikes import StrikesAimed
from rules.warstrike.pools import KillsRolled
from rules.warstrike.shooting.action import GroupAimed
from rules.warstrike.shooting.casualties import Losses

STRIKES = "strikes"


def damage_dealt(report: Report) -> Iterator[Dealt]:
    """An attack may roll more kills than it has victims. Its weapons share those that it has."""
    weapon, kills = STRIKES, Counter[str]()
    for step, _, _ in report:
        match step:
            case GroupAimed():
                weapon = step.group.weapon.name
            case StrikesAimed():
                weapon = STRIKES
            case KillsRolled() if step.kills:
                kills[weapon] += step.kills
            case Losses():
                for cause, count in kills.items():
                    yield Dealt(cause, step.squad, step.killed * count / kills.total())
                kills.clear()
