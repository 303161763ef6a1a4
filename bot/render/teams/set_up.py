"""The summary of a set-up, to which the teams consent."""

from bot.base.markdown import counted, escape, sentence_case
from bot.render.teams.requests import team_name
from bot.render.teams.scenarios import terms_lines
from rules.audience import EVERYONE
from rules.game import Game
from rules.house.document import house_rules
from rules.names import listed
from rules.seats import Totals, same_team
from rules.settings import Sequence, changed_settings, setting
from rules.system import systems
from rules.teams.sides import open_sides, sides_of_battle, sides_without_force
from rules.teams.starting import NO_TEAM, SetUp
from rules.turn.waiting import player_turn

NEEDS_A_SEQUENCE = "The computer cannot play in a free order, so `sequence` is now alternating."

_MOST_NAMED = 12
_PLURALS = {"registered hex": "registered hexes"}


def force_lines(game: Game, set_up: SetUp) -> list[str]:
    """What stands in the open, and the rules that it plays by."""
    pieces = [piece for piece in set_up.pieces if piece.audience == EVERYONE]
    unseated = [p.team for p in pieces if not any(same_team(p.team, t) for t in game.teams)]
    lines = []
    for team in dict.fromkeys([*game.teams, *filter(None, unseated)]):
        names = [escape(piece.name) for piece in pieces if same_team(piece.team, team)]
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [f"{len(names) - _MOST_NAMED} more"]
        worths = filter(None, (system.worth(game, team) for system in systems()))
        force = " · ".join([listed(names) or "nothing in view", *worths])
        lines.append(f"**{sentence_case(team_name(team))}:** {force}")
    lines += terms_lines(game)
    if setting(game, "sequence") != Sequence.FREE and (first := player_turn(game)):
        lines.append(f"{sentence_case(team_name(first))} takes its turn first.")
    rules = [f"`{name}` {value}" for name, value in changed_settings(game).items()]
    if house_rules(game):
        rules.append("house rules")
    return [*lines, f"**Rules:** {listed(rules)}"] if rules else lines


def wanting_lines(game: Game) -> list[str]:
    """What the sides of a battle still lack."""
    lacking = {"a player": open_sides(game), "a force": sides_without_force(game)}
    wants = {
        team: listed([what for what, teams in lacking.items() if team in teams])
        for team in sides_of_battle(game)
    }
    return [sentence_case(f"{team_name(t)} needs {what}.") for t, what in wants.items() if what]


def secret_lines(totals: Totals) -> list[str]:
    lines = [
        f"{_side(side)} has {listed([_total(what, amount) for what, amount in hidden.items()])}."
        for side, hidden in totals.items()
    ]
    return lines or ["No side has hidden anything."]


def _side(side: str) -> str:
    return "Someone on no team" if side == NO_TEAM else sentence_case(team_name(side))


def _total(what: str, amount: int) -> str:
    return counted(amount, what, _PLURALS.get(what, ""))
