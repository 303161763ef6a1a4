"""One battle of many, and what is kept of it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import NamedTuple

from bot.commands.shared.playtests import Skirmish
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.refusal import Refusal
from rules.system import Style, all_pieces, systems
from rules.teams.sides import USUAL_SIDES
from rules.turn import self_play


class Matchup(NamedTuple):
    """Red against blue."""

    skirmish: Skirmish
    swapped: Skirmish  # the same, with blue's force first
    styles: tuple[Style, Style]
    turns: int


class Bout(NamedTuple):
    matchup: Matchup
    seed: int
    swapped: bool

    @property
    def sides(self) -> dict[str, str]:
        """By team. A swapped force plays as the other team, so that nothing but dice differs."""
        return dict(zip(USUAL_SIDES, USUAL_SIDES[:: -1 if self.swapped else 1], strict=True))


class Fought(NamedTuple):
    winner: str | None  # a side, or None for a draw
    turns: int
    taken: Mapping[str, float]  # damage, by the side that took it
    dealt: Mapping[str, float]  # the same damage, by what did it


def fight(bout: Bout, watch: Callable[[self_play.Played], None] | None = None) -> Fought:
    """`watch` is told of each decision, once it has been played."""
    matchup, sides = bout.matchup, bout.sides
    records = (matchup.swapped if bout.swapped else matchup.skirmish).set_up(bout.seed)
    styles = {team: matchup.styles[USUAL_SIDES.index(side)] for team, side in sides.items()}
    turns, dealings = 0, []
    try:
        for played in self_play.play(records, styles, bout.seed, matchup.turns):
            turns = played.turn
            dealings += [d for each in systems() for d in each.damage_dealt(played.game.report)]
            if watch:
                watch(played)
    except Refusal as refusal:
        raise refusal.after(f"The computer broke a rule after turn {turns}:") from None
    owners = {piece.ref: piece.team for piece in all_pieces(Game(records, Dice(), BYSTANDER))}
    taken, dealt = dict.fromkeys(USUAL_SIDES, 0.0), defaultdict[str, float](float)
    for cause, victim, amount in dealings:
        taken[sides[owners[victim] or ""]] += amount
        dealt[cause] += amount
    winner = self_play.outcome(records, styles, turns).winner
    return Fought(winner and sides[winner], turns, taken, dict(dealt))
