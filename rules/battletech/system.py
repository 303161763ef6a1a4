"""BattleTech, as shared code sees it. Importing this registers the game."""

from collections.abc import Iterable
from random import Random

import rules.battletech.scenarios.book
import rules.battletech.upgrades  # noqa: F401 - these two declare the scenarios and the steps
from rules.battletech.campaign import fielding, homecoming, settlement
from rules.battletech.computer import deciding, orders, worth
from rules.battletech.editing import cleanup
from rules.battletech.electronics.command import initiative_bonus
from rules.battletech.integrity import check_battle
from rules.battletech.ruleset.differences import differences
from rules.battletech.ruleset.editions import ruleset_for, ruleset_of
from rules.battletech.ruleset.topics import topics
from rules.battletech.scenarios import judging, opening
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import LAST_HITS
from rules.battletech.turn import moves, pending, phases, replay, sequence, set_up
from rules.battletech.turn.damage_dealt import damage_dealt
from rules.battletech.turn.progress import current_phase
from rules.battletech.units.base import UNIT_KIND
from rules.battletech.value.teams import public_value
from rules.dice.entered import ONE_DIE, ONE_OR_TWO_DICE, TWO_DICE, DiceLabel
from rules.game import Game
from rules.house.document import house_rules
from rules.refusal import Refusal
from rules.replay import Frame
from rules.report import Ref, Report, Step
from rules.settings import all_settings, changed_settings
from rules.system import (
    Awaited,
    Dealt,
    Decision,
    Differences,
    GameSystem,
    Milestone,
    Piece,
    Secret,
    Stake,
    Style,
    register,
)
from rules.topics import Topic
from rules.victory import BattleResult, Score

_DICE_LABELS = {
    "to-hit": TWO_DICE,
    "direction": ONE_DIE,
    "distance": ONE_DIE,
    "tag": TWO_DICE,
    "homing": TWO_DICE,
    "apfs": TWO_DICE,
    "cbu": DiceLabel(range(1, 601)),
    "location": ONE_OR_TWO_DICE,
    "critical": TWO_DICE,
    "slot": DiceLabel(range(1, 13), is_pick=True),
    "vehicle-critical": ONE_DIE,
    "motive": TWO_DICE,
    "case": TWO_DICE,
    "breach": TWO_DICE,
    "trooper": ONE_DIE,
    "escape": ONE_DIE,
    "rider": ONE_DIE,
    "side": ONE_DIE,
    "pod": ONE_DIE,
    "piloting": TWO_DICE,
    "consciousness": TWO_DICE,
    "fall": ONE_DIE,
    "fall-location": TWO_DICE,
    "fall-damage": ONE_DIE,
    "boost": TWO_DICE,
    "leg": DiceLabel(range(1, 5), is_pick=True),
    "lance": TWO_DICE,
    "spikes": ONE_OR_TWO_DICE,
    "mine": TWO_DICE,
    "mine-wear": TWO_DICE,
    "mine-clear": TWO_DICE,
    "mine-sighting": TWO_DICE,
    "survive": TWO_DICE,
    "wind": ONE_DIE,
    "spread": TWO_DICE,
    "burn-down": TWO_DICE,
    "smoke": TWO_DICE,
    "cluster": TWO_DICE,
    "ams": ONE_OR_TWO_DICE,
    "aim": ONE_OR_TWO_DICE,
    "shock": TWO_DICE,
    "unjam": TWO_DICE,
    "burst": DiceLabel(range(1, 145)),
    "plasma": DiceLabel(range(1, 19)),
    "radical": TWO_DICE,
    "shutdown": TWO_DICE,
    "crippling": TWO_DICE,
    "scan": TWO_DICE,
    "explosion": TWO_DICE,
}


@register
class BattleTech(GameSystem):
    name = "battletech"
    roster_kind = UNIT_KIND
    dice_labels = _DICE_LABELS
    house_sections = ("guns", "weapons", "rounds", "campaign")
    default_house_section = "rounds"

    def topics(self, game: Game) -> Iterable[Topic]:
        return topics(ruleset_of(game))

    def pieces(self, game: Game) -> Iterable[Piece]:
        return set_up.pieces(game)

    def worth(self, game: Game, team: str) -> str | None:
        value = public_value(Battle(game), team)
        return str(value) if value.points else None

    def secrets(self, game: Game) -> Iterable[Secret]:
        return set_up.secrets(game)

    def check_imported(self, game: Game) -> None:
        check_battle(Battle(game))

    def clean_up_after_undo(self, game: Game) -> None:
        cleanup.clean_up_after_undo(Battle(game))

    def check_house_rules(self, game: Game) -> None:
        """They must hold under every edition, as the table may change to another."""
        if house := house_rules(game):
            ruleset_of(game)
            for edition in all_settings()["edition"].choices:
                try:
                    ruleset_for({**changed_settings(game), "edition": edition}, house)
                except Refusal as refusal:
                    raise refusal.after(f"A file must suit {edition} too.") from None

    def apply_house_rules(self, game: Game) -> None:
        cleanup.apply_house_weapons(Battle(game))

    def house_differences(self, game: Game) -> Differences:
        return differences(ruleset_of(game))

    def initiative_bonus(self, game: Game, team: str) -> int:
        return initiative_bonus(Battle(game), team)

    def phase(self, game: Game) -> str:
        return current_phase(Battle(game))

    def pending(self, game: Game) -> Iterable[Step]:
        return pending.pending(Battle(game))

    def warnings(self, game: Game, until: Milestone) -> Iterable[Step]:
        return phases.warnings(Battle(game), until)

    def land_shells(self, game: Game) -> int:
        return phases.land_shells(Battle(game))

    def close_phase(self, game: Game) -> str | None:
        return phases.close_phase(Battle(game))

    def finish_turn(self, game: Game) -> None:
        phases.finish_turn(battle := Battle(game))
        judging.end_phase(battle)

    def begin_turn(self, game: Game) -> None:
        phases.announce_turn(battle := Battle(game))
        opening.bring_on(battle)

    def proceed(self, game: Game) -> bool:
        return sequence.proceed(Battle(game))

    def awaited(self, game: Game) -> Awaited | None:
        return sequence.awaited(Battle(game))

    def damage_dealt(self, report: Report) -> Iterable[Dealt]:
        return damage_dealt(report)

    def has_acted(self, game: Game) -> bool:
        return moves.anyone_has_moved(Battle(game))

    def yet_to_act(self, game: Game) -> Iterable[Ref]:
        return [unit.ref for unit in sequence.yet_to_act(Battle(game))]

    def takes_early_word(self, game: Game, team: str) -> bool:
        return sequence.takes_early_word(Battle(game), team)

    def end_part(self, game: Game, team: str, *, late: bool) -> None:
        sequence.end_part(Battle(game), team, late=late)

    def forget_last_battle(self, game: Game) -> None:
        game.records.table(LAST_HITS).clear()

    def frame(self, game: Game, turn: int) -> Frame:
        return replay.frame(Battle(game), self.name, turn)

    def result(self, game: Game) -> BattleResult | None:
        return judging.result(Battle(game))

    def scores(self, game: Game) -> dict[str, Score]:
        return judging.scores(Battle(game))

    def start(self, game: Game) -> None:
        fielding.commit_to_battle(Battle(game))

    def is_for_keeps(self, game: Game) -> bool:
        return fielding.has_tickets(game)

    def conclude(self, game: Game, result: BattleResult) -> None:
        opening.release(Battle(game))
        settlement.settle(Battle(game), result)

    def abandon(self, game: Game) -> None:
        homecoming.abandon(game)

    def decide(self, view: Game, style: Style, chance: Random) -> Decision:
        return deciding.decide(Battle(view), style, chance)

    def give(self, game: Game, order: object) -> None:
        orders.give(Battle(game), order)

    def stakes(self, game: Game) -> Iterable[Stake]:
        return worth.stakes(Battle(game))
