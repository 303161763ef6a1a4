"""BattleTech's part in `/game new`."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar

import data
from bot.base.controls import Call
from bot.base.markdown import counted
from bot.base.reply import Reply
from bot.base.worker import offload
from bot.commands.battletech.library import LibraryFile, library, read_sheet
from bot.commands.battletech.shelves import shelves
from bot.commands.battletech.unit.files import ImportOptions, import_file
from bot.commands.shared.new_games import NewGame, Offers, register
from bot.commands.shared.panel import Panel, call
from bot.core.command import Context
from bot.core.options import Upload
from bot.render.battletech.map.view import MapView, map_view, whole_map
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import INFANTRY_KINDS, Design
from rules.battletech.editing.loading import load_map
from rules.battletech.forces import ready_made
from rules.battletech.grid.edges import Edge
from rules.battletech.maps.board_file import BOARD_SUFFIX
from rules.battletech.maps.hex_map import BLANK_MAP
from rules.battletech.maps.places import FIRST, Beside
from rules.battletech.maps.sheets import LaidSheet, join
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.scenarios.model import BattleScenario
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit
from rules.battletech.turn.deployment import choose_edge, deploy_the_rest
from rules.battletech.value.forces import recruit_value
from rules.game import Game
from rules.scenarios.books import Role, Scenario
from rules.scenarios.choosing import engagement_of
from rules.settings import Sequence as Order
from rules.settings import setting

_USUAL_MAP = "Rolling Hills"


@register
class NewBattleTech(NewGame):
    name = "battletech"
    title = "BattleTech"
    about = "'Mechs, tanks and artillery on a hex map"
    editions: ClassVar = {
        "core-2026": "Core 2026",
        "total-warfare": "Total Warfare",
        "master-rules": "Master Rules",
    }
    sequences: ClassVar = {
        Order.ALTERNATING: "The teams take turns to move a unit",
        Order.BY_SIDE: "A whole side at a time, with fewer waits",
        Order.FREE: "Orders in any order, as with miniatures",
    }
    ground = "Map"
    file_kinds = "A .mtf, .blk, .mul, .zip or roster file"

    def maps(self) -> Offers:
        return {name: _about_sheet(name) for name in (_USUAL_MAP, *library.own_sheets)}

    def forces(self, edition: str | None = None) -> Offers:
        rules = ruleset_for({"edition": edition} if edition else {})
        return {name: _about_pair(pair, rules) for name, pair in ready_made.pairs().items()}

    def forces_for(self, scenario: Scenario, edition: str | None) -> Offers:
        assert isinstance(scenario, BattleScenario)
        rules = ruleset_for({"edition": edition} if edition else {})
        suited = ready_made.pairs_for(scenario)
        return {name: _about_pair(pair, rules) for name, pair in suited.items()}

    def suits(self, forces: str, scenario: Scenario) -> bool:
        assert isinstance(scenario, BattleScenario)
        return forces in ready_made.pairs_for(scenario)

    def catalog(self) -> Mapping[str, Offers]:
        return {
            shelf: {name: _about_design(design) for name, design in designs.items()}
            for shelf, designs in shelves().items()
        }

    async def lay_map(self, game: Game, name: str, teams: Sequence[str]) -> None:
        battle, played = Battle(game), engagement_of(game, BattleScenario)
        is_long = played is not None and played.scenario.sheets > 1
        laid = await offload(_laid, library.find_board(name).file, is_long)
        for number, sheet in enumerate(laid):
            load_map(battle, sheet, joined=number > 0)
        for team, edge in zip(teams, (Edge.SOUTH, Edge.NORTH), strict=True):
            choose_edge(battle, team, edge)

    def has_map(self, game: Game) -> bool:
        return Battle(game).board.layout.size is not None

    def field(self, game: Game, forces: str, side: int) -> None:
        played = engagement_of(game, BattleScenario)
        pairs = ready_made.pairs_for(played.scenario) if played else ready_made.pairs()
        is_usual = not played or played.scenario.side(list(Role)[side]).comes_on_as_usual
        ready_made.field(Battle(game), pairs[forces], side, deployed=is_usual)

    def recruit(self, game: Game, names: Sequence[str]) -> None:
        battle = Battle(game)
        for name in names:
            add_unit(battle, catalog()[name], None)
        deploy_if_free(game)

    async def upload(self, context: Context, file: Upload) -> Reply:
        reply = await import_file(context, ImportOptions(file=file))
        deploy_if_free(context.game)
        return reply

    def offer_forces(self, panel: Panel) -> None:
        if Campaign(panel.game).company_of(panel.game.actor.player):
            panel.button("From your company", call("company lineup"), primary=True)

    def removal(self, name: str) -> Call:
        return call("unit remove", unit=name)

    def view(self, game: Game) -> MapView:
        battle = Battle(game)
        return map_view(battle, whole_map(battle))


def deploy_if_free(game: Game) -> None:
    """A free order has no deployment phase."""
    if setting(game, "sequence") == Order.FREE:
        deploy_the_rest(Battle(game), game.actor.team)


@cache
def _about_sheet(name: str) -> str:
    """Each of the bot's own sheets opens with a comment."""
    text = data.text(f"battletech/maps/{name}{BOARD_SUFFIX}")
    return text.partition("\n")[0].strip("#. ")


def _about_pair(pair: ready_made.Pair, rules: Ruleset) -> str:
    first, second = pair.value(0, rules), pair.value(1, rules)
    shown = replace(first, approximate=first.approximate or second.approximate)
    about = _line_up(pair) if pair.is_cut else pair.about
    return f"{about}. {shown} {'each' if pair.is_mirrored else f'against {second.points:,}'}"


def _line_up(pair: ready_made.Pair) -> str:
    return f"Cut down to {counted(len(pair.designs(0)), 'unit')} against {len(pair.designs(1))}"


def _about_design(design: Design) -> str:
    size = "" if design.kind in INFANTRY_KINDS else f"{design.tons:g} tons, "
    return f"{size}{recruit_value(design, ruleset_for({}))}"


def _laid(file: LibraryFile, is_long: bool) -> list[LaidSheet]:
    """A long map has the sheet again to the south, turned round."""
    sheet = read_sheet(file)
    first = join(sheet, FIRST, BLANK_MAP, None)
    if not is_long:
        return [first]
    return [first, join(sheet.half_turned(), Beside.SOUTH, first.map, first.area.last)]
