"""WarStrike's part in the report of a battle."""

from bot.render.fates import Ending, PieceReport
from rules.warstrike.state.squads import Squad


def squad_report(squad: Squad) -> PieceReport:
    ref, team, left = squad.ref, squad.team, len(squad.models)
    if not left:
        killer = squad.wiped_out_by or ""
        return PieceReport(ref, team, Ending.DESTROYED, "wiped out", "", killer, squad.kills)
    state = f"has {left} of {left + len(squad.fallen)} left" if squad.fallen else "survives"
    return PieceReport(ref, team, Ending.SURVIVED, state, kills=squad.kills)
