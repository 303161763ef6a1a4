"""The table has the last word: whatever the bot tracks of a squad can be set by hand."""

from rules.frozen import Frozen
from rules.game import Game
from rules.refusal import Refusal
from rules.warstrike.morale.activation import record_action
from rules.warstrike.ruleset.statlines import parse_stats
from rules.warstrike.ruleset.terms import Action, Visibility
from rules.warstrike.shooting.casualties import resize
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.fights import Ending, leave_fights
from rules.warstrike.state.roster import set_weapons, team_named
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import place


class Correction(Frozen):
    """None leaves a thing as it is."""

    models: int | None = None
    weapons: str | None = None
    stats: str | None = None
    team: str | None = None
    action: Action | None = None
    at: str | None = None
    elevation: float | None = None

    markers: int | None = None
    hits: int | None = None
    visibility: Visibility | None = None
    cover: bool | None = None
    gone_to_ground: bool | None = None
    leader: bool | None = None
    acted: bool | None = None
    stabilized: bool | None = None


_WORKED_OUT = {"models", "weapons", "stats", "team", "action", "at", "elevation"}


def correct(game: Game, squad: Squad, correction: Correction) -> None:
    limit = ruleset_of(game).hits_per_marker
    if correction.hits and correction.hits >= limit:
        raise Refusal(f"{limit} hits make a marker", f"give hits 0 to {limit - 1}, and set markers")
    if correction.models is not None:
        resize(squad, correction.models)
    if not squad.models:
        leave_fights(game, squad, Ending.WIPED_OUT)
    if correction.weapons:
        set_weapons(game, squad, correction.weapons)
    if correction.stats:
        squad.stats = parse_stats(correction.stats, squad.stats)
    if correction.team:
        squad.team = team_named(game, correction.team)
    if correction.action:
        record_action(squad, correction.action)
        may_move = correction.action in ruleset_of(game).moves
        squad.moved = correction.action if squad.moved and may_move else None
    if correction.acted is False:
        squad.renew_action()
    place(game, squad, correction.at, correction.elevation)
    for field, value in correction.model_dump(exclude=_WORKED_OUT, exclude_none=True).items():
        setattr(squad, field, value)
