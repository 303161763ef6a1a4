"""WarStrike, as shared code sees it. Importing this registers the game."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import ClassVar

import rules.warstrike.scenarios.book  # registers them
import rules.warstrike.upgrades  # noqa: F401 - declares the steps
from rules.audience import BYSTANDER
from rules.dice.entered import ONE_DIE, DiceLabel
from rules.game import Game
from rules.house.differences import new_or_changed
from rules.house.document import house_rules
from rules.names import exact
from rules.replay import Frame, Pose
from rules.report import Ref, Report, Step
from rules.system import (
    Awaited,
    Dealt,
    Decision,
    Differences,
    GameSystem,
    Piece,
    Stake,
    Style,
    register,
)
from rules.topics import Topic
from rules.victory import BattleResult, Score
from rules.warstrike import sequence, turns
from rules.warstrike.assault.damage_dealt import damage_dealt
from rules.warstrike.computer import deciding, orders
from rules.warstrike.integrity import check_squads
from rules.warstrike.ruleset.house import with_house_rules
from rules.warstrike.ruleset.topics import topics
from rules.warstrike.scenarios import scoring
from rules.warstrike.state.armory import own_weapons, ruleset_of
from rules.warstrike.state.player_turn import opening_team, player_turn
from rules.warstrike.state.roster import SQUADS, check_armed


class OwnWeaponPrevails(Step):
    """A weapon that `/weapon add` made has the name of one in the house rules."""

    weapon: str


@register
class WarStrike(GameSystem):
    name = "warstrike"
    roster_kind = SQUADS.name
    dice_labels: ClassVar[Mapping[str, DiceLabel]] = dict.fromkeys(
        ("hit", "confirm", "save", "kill", "leadership"), ONE_DIE
    )
    house_sections = ("warstrike",)

    def topics(self, game: Game) -> Iterable[Topic]:
        return topics(ruleset_of(game))

    def pieces(self, game: Game) -> Iterable[Piece]:
        squads = game.records.table(SQUADS).values()
        return [Piece(squad.ref, squad.team, squad.audience) for squad in squads]

    def check_imported(self, game: Game) -> None:
        check_squads(game)

    def check_house_rules(self, game: Game) -> None:
        check_armed(game)  # by the ruleset, whose making refuses any mistake in the file

    def apply_house_rules(self, game: Game) -> None:
        changed = self.house_differences(game)["warstrike_weapons"]
        for name in own_weapons(game):
            if exact(name, changed):
                game.report.add(OwnWeaponPrevails(name))

    def house_differences(self, game: Game) -> Differences:
        housed, samples = with_house_rules(house_rules(game)), with_house_rules(None)
        return {
            "warstrike_weapons": new_or_changed(housed.weapons, samples.weapons),
            "profiles": new_or_changed(housed.profiles, samples.profiles),
        }

    def decide(self, view: Game, style: Style, chance: Random) -> Decision:
        return deciding.decide(view, style, chance)

    def give(self, game: Game, order: object) -> None:
        orders.give(game, order)

    def stakes(self, game: Game) -> Iterable[Stake]:
        return deciding.stakes(game)

    def pending(self, game: Game) -> Iterable[Step]:
        return turns.pending(game)

    def pass_turn(self, game: Game) -> bool:
        if turns.closes_game_turn(game):
            return False
        turns.end_player_turn(game)
        return True

    def begin_turn(self, game: Game) -> None:
        turns.end_player_turn(game)  # the last team's, which starts that of the first

    def proceed(self, game: Game) -> bool:
        return sequence.proceed(game)

    def awaited(self, game: Game) -> Awaited | None:
        return sequence.awaited(game)

    def player_turn(self, game: Game) -> str | None:
        turn = player_turn(game)
        return turn.team if turn else opening_team(game)

    def damage_dealt(self, report: Report) -> Iterable[Dealt]:
        return damage_dealt(report)

    def has_acted(self, game: Game) -> bool:
        return any(squad.acted for squad in game.records.table(SQUADS).values())

    def yet_to_act(self, game: Game) -> Iterable[Ref]:
        return [squad.ref for squad in sequence.yet_to_act(game)]

    def end_part(self, game: Game, team: str, *, late: bool) -> None:
        sequence.end_part(game, team, late=late)

    def forget_last_battle(self, game: Game) -> None:
        for squad in game.records.table(SQUADS).values():
            squad.kills, squad.wiped_out_by = 0, None

    def frame(self, game: Game, turn: int) -> Frame:
        poses = {
            squad.id: Pose(squad.position.point, lost=not squad.models)
            for squad in game.records.table(SQUADS).seen_by(BYSTANDER)
            if squad.id and squad.position
        }
        return Frame(system=self.name, turn=turn, poses=poses)

    def finish_turn(self, game: Game) -> None:
        scoring.score_markers(game)

    def result(self, game: Game) -> BattleResult | None:
        return scoring.result(game)

    def scores(self, game: Game) -> dict[str, Score]:
        return scoring.scores(game)
