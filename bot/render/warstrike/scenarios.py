"""The words for a scenario's terms, its objectives and its score."""

from bot.base.markdown import counted, escape
from bot.render.report import describe
from rules.warstrike.ruleset.terms import inches
from rules.warstrike.scenarios import book
from rules.warstrike.scenarios.contest import GoalStrip, Marker
from rules.warstrike.scenarios.scoring import MarkersScored


def marker_line(marker: Marker) -> str:
    """It is not escaped."""
    holder = f"held by team {marker.holder}" if marker.holder else "not held"
    return f"Marker M{marker.number} at {marker.point}, {holder}"


def goal_line(goal: GoalStrip) -> str:
    strip = f"{inches(abs(goal.edge - goal.line))} along the {_edge(north=goal.edge > 0)}"
    return f"Goal: {strip}, with {goal.reached} of {counted(goal.needed, 'model')} in it"


@describe.register
def _(step: book.HowToWin) -> str:
    scenario = step.scenario
    if scenario.goal_depth:
        return (
            f"It wins by ending a turn with {scenario.goal_percent}% of its models within "
            f"{inches(scenario.goal_depth)} of the far edge. Otherwise the defender wins."
        )
    markers = (
        f"Each turn, a marker gives {counted(scenario.marker_points, 'point')} to the side with "
        f"more models within {inches(scenario.marker_radius)} of it. "
    )
    kills = f"Each model killed gives {counted(scenario.kill_points, 'point')}. "
    return (
        f"{markers if scenario.markers else ''}{kills if scenario.kill_points else ''}"
        "The last side standing wins, or else the one with more points."
    )


@describe.register
def _(step: book.DeploysWithin) -> str:
    where = f"within {inches(step.zone)} of the {_edge(north=step.north)}"
    return f"Team {escape(step.team)} starts {where}."


@describe.register
def _(step: book.MarkerStands) -> str:
    return escape(marker_line(step.marker))


@describe.register
def _(step: book.GoalStands) -> str:
    return goal_line(step.goal)


@describe.register
def _(step: book.PointsStand) -> str:
    return f"Points: {', '.join(f'{escape(team)} {n}' for team, n in step.points.items())}"


@describe.register
def _(step: MarkersScored) -> str:
    held, total = counted(step.markers, "marker"), counted(step.points, "point")
    return f"Team {escape(step.team)} holds {held}, and has {total}"


def _edge(*, north: bool) -> str:
    return "north edge" if north else "south edge"
