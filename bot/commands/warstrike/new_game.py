"""WarStrike's part in `/game new`."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from bot.base.controls import Call
from bot.base.markdown import sentence_case
from bot.base.reply import Reply
from bot.commands.shared.new_games import NewGame, Offers, register
from bot.commands.shared.panel import call
from bot.commands.warstrike.squad import ImportOptions, import_file
from bot.core.command import Context
from bot.core.options import Upload
from bot.render.warstrike.tabletop.view import TabletopView, Token, tabletop_view
from rules.game import Game
from rules.settings import Sequence as Order
from rules.warstrike.files.ready_made import enlist, ready_made
from rules.warstrike.ground.layouts import layouts
from rules.warstrike.scenarios.contest import objectives_of
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.deployment import line_up
from rules.warstrike.state.tabletop import TABLETOP, standing, tabletop_of
from rules.warstrike.table_setup import use_layout


@register
class NewWarStrike(NewGame):
    name = "warstrike"
    title = "WarStrike"
    about = "Infantry squads on a tabletop, in inches"
    sequences: ClassVar = {
        Order.ALTERNATING: "Each team has a turn of its own",
        Order.FREE: "Orders in any order, as with miniatures",
    }
    ground = "Tabletop"
    file_kinds = "A CSV or TOML file of squads and weapons"

    def maps(self) -> Offers:
        return {name: sentence_case(layout.about) for name, layout in layouts().items()}

    def forces(self, edition: str | None = None) -> Offers:  # noqa: ARG002
        return {name: f"{force.about}. Mirrored" for name, force in ready_made().forces.items()}

    def catalog(self) -> Mapping[str, Offers]:
        return {"Squads": {name: squad.shows for name, squad in ready_made().squads.items()}}

    async def lay_map(self, game: Game, name: str, teams: Sequence[str]) -> None:  # noqa: ARG002
        use_layout(game, layouts()[name])

    def has_map(self, game: Game) -> bool:
        return game.records.only(TABLETOP) is not None

    def field(self, game: Game, forces: str, side: int) -> None:  # noqa: ARG002
        self.recruit(game, ready_made().forces[forces].squads)

    def recruit(self, game: Game, names: Sequence[str]) -> None:
        for name in names:
            enlist(game, name)
        line_up(game)

    async def upload(self, context: Context, file: Upload) -> Reply:
        reply = await import_file(context, ImportOptions(file=file))
        line_up(context.game)
        return reply

    def removal(self, name: str) -> Call:
        return call("squad remove", squad=name)

    def view(self, game: Game) -> TabletopView:
        tokens = [Token(number, *each) for number, each in enumerate(standing(game), 1)]
        return tabletop_view(ruleset_of(game), tabletop_of(game), tokens, objectives_of(game), None)
