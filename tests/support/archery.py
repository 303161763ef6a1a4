"""A whole third game, made as docs/adding-a-game.md says. Run it as `firemission` is run.

It needs a process of its own, since a game that has registered stays registered.
"""

import sys
from typing import Annotated

from pydantic import TypeAdapter

from bot.base.markdown import escape
from bot.cli import main
from bot.commands.shared import games
from bot.commands.shared.replies import report_reply
from bot.core.command import Group
from bot.core.options import Option, Rolling
from bot.render.report import describe
from rules import system
from rules.dice.entered import TWO_DICE
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.teams.archive import require
from rules.topics import Topic


class Archer(Record):
    team: str | None
    score: int = 0
    has_shot: bool = False


ARCHERS = RecordKind("archery.archer", TypeAdapter(Archer))


class Scored(Step):
    archer: str
    score: int


def shoot(game, name):
    archer = game.records.table(ARCHERS).setdefault(name, Archer(team=game.owner_for(None)))
    game.check_may_command(archer.team, name)
    if archer.has_shot:
        raise Refusal(f"{name} has shot in this turn", "end the turn")
    archer.score += game.dice.roll("arrow").total
    archer.has_shot = True
    return game.report.add(Scored(name, archer.score)).score


@system.register
class Archery(system.GameSystem):
    name = "archery"
    dice_labels = {"arrow": TWO_DICE}  # noqa: RUF012

    def topics(self, game):
        return [Topic(name="archery", title="Archery", lines=("An arrow a turn scores 2D6.",))]

    def pieces(self, game):
        return [
            system.Piece(Ref(ARCHERS.name, name, name), archer.team, archer.audience)
            for name, archer in game.records.table(ARCHERS).items()
        ]

    def check_imported(self, game):
        require(all(a.score >= 0 for a in game.records.table(ARCHERS).values()), "a score")

    def pending(self, game):
        return [Scored(name, archer.score) for name, archer in game.records.table(ARCHERS).items()]

    def finish_turn(self, game):
        for archer in game.records.table(ARCHERS).values():
            archer.has_shot = False


@describe.register
def _(step: Scored):
    return f"{escape(step.archer)} has {step.score} points"


group = Group("arrow", "Shoot an arrow")


class ArrowOptions(Rolling):
    archer: Annotated[str, Option("Who shoots")]


@group.command()
async def arrow(context, options: ArrowOptions):
    score = shoot(context.game, options.archer)
    return report_reply(context.game, "An arrow flies", data={"score": score})


@games.register
class ArcheryCommands(games.GameCommands):
    groups = (group,)


if __name__ == "__main__":
    sys.exit(main())
