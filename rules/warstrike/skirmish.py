"""Two forces on a tabletop, set up for `rules.turn.self_play`."""

from collections.abc import Mapping, Sequence
from dataclasses import field
from random import Random
from typing import NamedTuple

import rules.warstrike.system  # noqa: F401 - registers the game
from rules.frozen import immutable
from rules.house.document import HouseRules
from rules.names import find
from rules.records import Records
from rules.scenarios import choosing
from rules.scenarios.files import ScenarioFile
from rules.teams.sides import USUAL_SIDES
from rules.turn.self_play import seated_sides
from rules.warstrike.files.ready_made import ReadySquad, enlist, ready_made
from rules.warstrike.ground.geometry import Point
from rules.warstrike.ground.layouts import layouts
from rules.warstrike.state.deployment import line_up
from rules.warstrike.table_setup import use_layout

MIXED = "mixed"  # in place of a layout
_ASIDE, _AHEAD = 12, 2  # inches that a side may then start from its usual place


class Entrant(NamedTuple):
    name: str
    squad: ReadySquad


@immutable
class Skirmish:
    """The first force is red's, which is in the south and plays first. The second is blue's."""

    forces: tuple[Sequence[Entrant], Sequence[Entrant]]
    map: str | None = MIXED  # or one of the layouts, or None to play with no tabletop
    settings: Mapping[str, str] = field(default_factory=dict)
    house_rules: HouseRules | None = None
    scenario: ScenarioFile | None = None  # in which red attacks

    def set_up(self, seed: int) -> Records:
        """On `MIXED` ground the seed draws the layout and where each side starts.

        Otherwise every battle opens alike, and what decides that opening seems to decide them all.
        """
        chance = Random(f"ground {seed}")  # noqa: S311 - it must repeat
        is_mixed = self.map == MIXED
        sides = seated_sides(self.settings, self.house_rules, self.scenario)
        game = sides[0]
        if self.map:
            name = chance.choice(list(layouts())) if is_mixed else self.map
            use_layout(game, find(name, layouts(), "layout"))
        for side, force in zip(sides, self.forces, strict=True):
            for name, squad in force:
                enlist(side, name, squad)
            if is_mixed:
                line_up(side, Point(*(chance.randint(-most, most) for most in (_ASIDE, _AHEAD))))
            elif self.map:
                line_up(side)
        choosing.check_playable(game, USUAL_SIDES)
        return game.records


def force_of(*kinds: str) -> list[Entrant]:
    """From the catalog."""
    catalog = {name: Entrant(name, squad) for name, squad in ready_made().squads.items()}
    return [find(kind, catalog, "squad") for kind in kinds]


def ready_made_force(name: str) -> list[Entrant]:
    return force_of(*find(name, ready_made().forces, "force").squads)
