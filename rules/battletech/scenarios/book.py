"""BattleTech's scenarios, as shared code sees them. Importing this registers them."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.audience import BYSTANDER
from rules.battletech.scenarios import briefing, opening
from rules.battletech.scenarios.contest import Contest
from rules.battletech.scenarios.model import BattleScenario, Hunt, Markers, read_scenario
from rules.battletech.scenarios.scoring import quarry
from rules.battletech.state.battle import Battle
from rules.game import Game
from rules.house.entries import HouseEntry
from rules.refusal import Refusal
from rules.report import Step
from rules.scenarios.books import Engagement, Role, ScenarioBook, register

_Played = Engagement[BattleScenario]


@register
class BattleTechScenarios(ScenarioBook[BattleScenario]):
    game = "battletech"
    model = BattleScenario
    built_in = (
        "stand-up-fight",
        "objectives",
        "mined-valley",
        "battery-hunt",
        "breakthrough",
        "extraction",
        "hold-the-line",
        "hide-and-seek",
        "chase",
        "reconnaissance",
    )

    def read(self, fields: Mapping[str, HouseEntry], common: Mapping[str, Any]) -> BattleScenario:
        return read_scenario(fields, common)

    def check_playable(self, game: Game, engagement: _Played) -> None:
        contest, name = Contest(Battle(game), engagement), engagement.scenario.name
        board, goal, defender = contest.battle.board, contest.goal, contest.team(Role.DEFENDER)
        if board.layout.size is None:
            raise Refusal(f"{name} needs a map with edges", "load one with /map load")
        for hex_ in goal.hexes if isinstance(goal, Markers) else ():
            if hex_ not in board:
                raise Refusal(f"The marker in {hex_} is off this map", "load a larger one")
        # Only the defender can tell that it has hidden none.
        if (
            isinstance(goal, Hunt)
            and game.may_command(defender)
            and not quarry(contest, game.actor)
        ):
            cause = f"Team {defender} has no artillery on the map for {name}"
            raise Refusal(cause, "add a unit with a gun, or choose another scenario")
        in_view = (unit for role in Role for unit in contest.force(role, BYSTANDER))
        if not game.started and (lost := next((u for u in in_view if u.destroyed), None)):
            cause = f"{lost.name} is out of the game already, and would count as lost"
            raise Refusal(cause, "use /unit repair or /unit remove")

    def begin(self, game: Game, engagement: _Played) -> None:
        opening.begin(Contest(Battle(game), engagement))

    def deploy(self, game: Game, engagement: _Played) -> None:
        opening.deploy(Contest(Battle(game), engagement))

    def forget(self, game: Game) -> None:
        opening.forget(Battle(game))

    def terms(self, game: Game, engagement: _Played) -> Iterable[Step]:
        return briefing.terms(Contest(Battle(game), engagement))

    def briefing(self, game: Game, engagement: _Played) -> Iterable[Step]:
        return briefing.briefing(Contest(Battle(game), engagement))
