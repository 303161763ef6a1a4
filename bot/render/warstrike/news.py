"""A report as news: a line for each squad to which something happened, and the rest by topic."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from bot.base.markdown import counted, escape
from bot.render.colors import squares_of
from bot.render.summary import News, Topic, retold
from bot.render.warstrike.tabletop.words import spot
from rules.names import listed
from rules.report import Ref, Step
from rules.warstrike.assault.rounds import AssaultDeclared, RoundBegun
from rules.warstrike.morale.activation import FellBack
from rules.warstrike.morale.leadership import LeadershipTested
from rules.warstrike.morale.retreat import Retreated
from rules.warstrike.morale.suppression import MarkersChanged, Suppressed
from rules.warstrike.movement import Moved
from rules.warstrike.scenarios.scoring import MarkersScored
from rules.warstrike.shooting.action import VolleyAimed
from rules.warstrike.shooting.casualties import Losses
from rules.warstrike.state.fights import FightEnded
from rules.warstrike.state.squads import Squad
from rules.warstrike.turns import TurnPassed

_TOPICS: Mapping[type[Step], Topic] = {
    FightEnded: Topic.CRIPPLED,
    FellBack: Topic.WARNINGS,  # where the players must move it
    Retreated: Topic.MOVES,
    MarkersScored: Topic.TURN,
    TurnPassed: Topic.TURN,
}
_SquadStep = Losses | FellBack | LeadershipTested | Suppressed | MarkersChanged


def squad_news(steps: Sequence[Step], squads: Iterable[Squad]) -> list[News]:
    squares = squares_of({squad.ref: squad.team for squad in squads})
    by_squad: dict[Ref, list[_SquadStep]] = {}
    for step in steps:
        if isinstance(step, _SquadStep):
            by_squad.setdefault(step.squad, []).append(step)
    news = []
    for squad, own in by_squad.items():
        if told := list(_told(own)):
            square, verbs = squares.get(squad, ""), [verb for _, verb in told]
            topic = next(each for each in Topic if each in dict(told))
            news.append(
                News(topic, f"{square}**{escape(squad.name)}** {listed(verbs)}", squad.name)
            )
    return [*news, *retold(steps, _TOPICS)]


def deed(step: Step) -> str | None:
    """What a squad was ordered to do, where the step's own words leave the squad out."""
    match step:
        case Moved(squad, move):
            return f"{escape(squad.name)} moves to {spot(move.route.end)}"
        case VolleyAimed(squad, target):
            return f"{escape(squad.name)} fires at {escape(target.name)}"
        case AssaultDeclared(attacker, defender):
            return f"{escape(attacker.name)} assaults {escape(defender.name)}"
        case RoundBegun(squad, number):
            return f"{escape(squad.name)} fights round {number}"
    return None


def _told(steps: Sequence[_SquadStep]) -> Iterator[tuple[Topic, str]]:
    losses = [step for step in steps if isinstance(step, Losses) and step.killed]
    if losses and not losses[-1].left:
        yield Topic.LOST, "is wiped out"
        return
    if losses:
        killed = counted(sum(step.killed for step in losses), "model")
        yield Topic.HIT, f"loses {killed} ({losses[-1].left} left)"
    if any(isinstance(step, FellBack) for step in steps):
        yield Topic.CRIPPLED, "falls back"
    elif any(isinstance(step, LeadershipTested) and not step.successes for step in steps):
        yield Topic.MINOR, "fails a leadership test"
    markers = [step for step in steps if isinstance(step, Suppressed | MarkersChanged)]
    if markers and (gained := markers[-1].after - markers[0].before):
        now = counted(markers[-1].after, "suppression marker")
        yield Topic.MINOR, f"is {'up' if gained > 0 else 'down'} to {now}"
