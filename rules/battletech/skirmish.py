"""Two forces on a map, set up for `rules.turn.self_play`."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from functools import cache
from typing import NamedTuple

import data
import rules.battletech.system  # noqa: F401 - registers the game
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Design
from rules.battletech.editing.loading import load_map
from rules.battletech.forces.ready_made import Pair
from rules.battletech.grid.distances import parse_offboard
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.board_file import BOARD_SUFFIX, read_board
from rules.battletech.maps.generator import Recipe, generate, landscapes
from rules.battletech.maps.sheets import LaidSheet, join
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import SHEET
from rules.battletech.state.roster import add_unit, numbered_name
from rules.battletech.turn.deployment import choose_edge
from rules.frozen import immutable
from rules.house.adoption import refit_records
from rules.house.document import HouseRules
from rules.names import find
from rules.records import Records
from rules.refusal import Refusal
from rules.scenarios.files import ScenarioFile
from rules.teams.sides import USUAL_SIDES, in_colors
from rules.turn.self_play import seated_sides

_EDGES = (Edge.SOUTH, Edge.NORTH)


class Entrant(NamedTuple):
    design: Design
    offboard: str | None = None  # how far behind its team's edge, such as `2 maps`


@immutable
class Skirmish:
    """The first force is red's, which comes from the south, and the second is blue's."""

    forces: tuple[Sequence[Entrant], Sequence[Entrant]]
    map: str | LaidSheet = "mixed"  # a name is one of the bot's sheets, or a landscape to generate
    settings: Mapping[str, str] = field(default_factory=dict)
    house_rules: HouseRules | None = None
    scenario: ScenarioFile | None = None  # in which red attacks

    def set_up(self, seed: int) -> Records:
        """The seed draws a generated map. The units deploy when the battle begins."""
        sides = seated_sides(self.settings, self.house_rules, self.scenario)
        game = sides[0]
        load_map(Battle(game), _laid(self.map, seed) if isinstance(self.map, str) else self.map)
        for side, team, edge, force in zip(sides, USUAL_SIDES, _EDGES, self.forces, strict=True):
            _field(Battle(side), team, edge, force)
        refit_records(game)  # for the weapons that house rules add
        return game.records


def force_of(*designs: str) -> list[Entrant]:
    """From the catalog."""
    return [Entrant(find(name, catalog(), "design")) for name in designs]


def ready_made_force(pair: Pair, side: int) -> list[Entrant]:
    designs = pair.designs(side).items()
    return [Entrant(catalog()[design], pair.offboard.get(name)) for name, design in designs]


def _field(battle: Battle, team: str, edge: Edge, force: Sequence[Entrant]) -> None:
    choose_edge(battle, team, edge)
    sheet = battle.rules.artillery.sheet_hexes
    for design, behind in force:
        offboard = parse_offboard(f"{behind} {edge}", sheet) if behind else None
        name = numbered_name(battle, in_colors(design.name, team))
        add_unit(battle, design, name, offboard=offboard)


def _laid(name: str, seed: int) -> LaidSheet:
    return generate(Recipe(name, Hex(1, 1), SHEET, seed)) if name in landscapes() else _sheet(name)


@cache
def _sheet(name: str) -> LaidSheet:
    try:
        text = data.text(f"battletech/maps/{name}{BOARD_SUFFIX}")
    except OSError:
        remedy = f"name one of the bot's sheets, or one of {', '.join(landscapes())}"
        raise Refusal("There is no such map", remedy) from None
    return join(read_board(text.encode()))
