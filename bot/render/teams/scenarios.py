"""A table's scenario in words: what the teams consent to, and how it stands."""

from bot.base.markdown import counted, escape, sentence_case
from bot.render.report import describe
from bot.render.teams.requests import team_name
from rules.game import Game
from rules.scenarios.choosing import as_cast, chosen
from rules.teams.sides import sides_of_battle


def terms_lines(game: Game) -> list[str]:
    if (now := chosen(game)) is None:
        return []
    now = now if game.started else as_cast(now, sides_of_battle(game))
    scenario = now.file.scenario
    title = ". ".join(filter(None, [scenario.name, scenario.about]))
    length = counted(scenario.turns, "turn")
    return [
        f"**Scenario:** {escape(title)}.",
        sentence_case(f"{team_name(now.attacker)} attacks. It lasts {length} at most."),
        *map(describe, now.file.book.terms(game, now.engagement)),
    ]


def briefing_lines(game: Game) -> list[str]:
    """For the actor's eyes only."""
    if (now := chosen(game)) is None or not game.started:
        return []
    left = now.engagement.last_turn - game.turn
    time = f"{counted(left, 'turn')} after this one" if left > 0 else "the last turn"
    return [
        f"**{escape(now.file.scenario.name)}:** {time}.",
        *map(describe, now.file.book.briefing(game, now.engagement)),
    ]
