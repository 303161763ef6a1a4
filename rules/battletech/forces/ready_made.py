"""The even pairs of forces that come with the bot."""

from collections.abc import Mapping
from functools import cache

from pydantic import Field

import data
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.distances import parse_offboard
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit, numbered_name
from rules.battletech.turn.deployment import deploy_the_rest, edge_of
from rules.battletech.value.forces import regular
from rules.battletech.value.points import Value
from rules.battletech.value.teams import side_value
from rules.frozen import Frozen
from rules.teams.sides import in_colors


class Pair(Frozen):
    about: str
    sides: tuple[dict[str, str], ...] = Field(min_length=1, max_length=2)  # designs, by unit
    offboard: dict[str, str] = Field(default_factory=dict)  # distances, by unit

    @property
    def is_mirrored(self) -> bool:
        return len(self.sides) == 1

    def designs(self, side: int) -> Mapping[str, str]:
        return self.sides[0 if self.is_mirrored else side]

    def value(self, side: int, rules: Ruleset) -> Value:
        designs = self.designs(side).items()
        return side_value([regular(catalog()[design], name) for name, design in designs], rules)


@cache
def pairs() -> Mapping[str, Pair]:
    entries = data.read("battletech/forces.toml")
    return {name: Pair.model_validate(entry) for name, entry in entries.items()}


def field(battle: Battle, pair: Pair, side: int) -> None:
    """Give one side of a pair to the actor's team, deployed along its edge."""
    team = battle.game.actor.team
    assert team
    for name, design in pair.designs(side).items():
        behind = pair.offboard.get(name)
        where = behind and f"{behind} {edge_of(battle, team)}"
        add_unit(
            battle,
            catalog()[design],
            numbered_name(battle, in_colors(name, team) if pair.is_mirrored else name),
            offboard=parse_offboard(where, battle.rules.artillery.sheet_hexes) if where else None,
        )
    deploy_the_rest(battle, team)
