"""The words for whose move it is."""

from bot.base.markdown import counted, escape, sentence_case
from bot.render.report import describe
from bot.render.teams.requests import team_name, team_names
from rules.system import Awaited
from rules.teams.readiness import ReadinessLapsed
from rules.turn.computer_seat import SeatTakenBack


@describe.register
def _(step: ReadinessLapsed) -> str:
    must = "must say `/turn ready` again"
    return f"⚠ The board has changed, so {team_names(step.teams)} {must}."


@describe.register
def _(step: SeatTakenBack) -> str:
    return f"The computer gives {team_name(step.team)} back to its player."


def awaited_words(awaited: Awaited) -> str:
    """Such as "team red to move 2 units", with the teams that have one duty named together."""
    by_duty: dict[str, list[str]] = {}
    for team, duty in awaited.duties.items():
        by_duty.setdefault(duty, []).append(team)
    return "; ".join(f"{team_names(teams)} to {escape(duty)}" for duty, teams in by_duty.items())


def next_line(awaited: Awaited) -> str:
    return f"**Next:** {awaited_words(awaited)}."


def waiting_line(awaited: Awaited) -> str:
    return sentence_case(f"waiting for {awaited_words(awaited)}")


def duration(minutes: int) -> str:
    """In the largest unit of which there are two, rounded down."""
    for unit, length in (("day", 24 * 60), ("hour", 60)):
        if minutes >= 2 * length or minutes == length:
            return counted(minutes // length, unit)
    return counted(minutes, "minute")
