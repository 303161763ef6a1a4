"""The even pairs of forces that come with the bot."""

from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import combinations

from pydantic import Field

import data
from rules.battletech.design.catalog import catalog
from rules.battletech.grid.distances import parse_offboard
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.scenarios.model import BattleScenario, Hunt
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit, numbered_name
from rules.battletech.turn.deployment import deploy_the_rest, edge_of
from rules.battletech.value.forces import recruit_value, regular
from rules.battletech.value.points import Value
from rules.battletech.value.teams import side_value
from rules.erasable import erasable
from rules.frozen import Frozen
from rules.house.document import CACHED_FILES
from rules.names import exact
from rules.teams.sides import in_colors

_NEAR_ENOUGH = 0.1  # to a scenario's ratio


class Pair(Frozen):
    about: str
    sides: tuple[dict[str, str], ...] = Field(min_length=1, max_length=2)  # designs, by unit
    offboard: dict[str, str] = Field(default_factory=dict)  # distances, by unit
    is_cut: bool = False  # down to a scenario's ratio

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
    return _read("battletech/forces.toml")


@erasable
@lru_cache(CACHED_FILES)
def pairs_for(scenario: BattleScenario) -> Mapping[str, Pair]:
    """Its own, and each usual pair that comes near its ratio once the weaker side is cut down."""
    own = _read("battletech/scenario-forces.toml")
    suited = {name: own[name] for name in [exact(scenario.forces or "", list(own))] if name}
    cut = ((name, _cut_down(pair, *scenario.ratio)) for name, pair in pairs().items())
    suited |= {name: pair for name, pair in cut if pair}
    needs_a_gun = isinstance(scenario.goal, Hunt)
    return {name: pair for name, pair in suited.items() if not needs_a_gun or _has_a_gun(pair)}


@cache
def _read(path: str) -> Mapping[str, Pair]:
    return {name: Pair.model_validate(entry) for name, entry in data.read(path).items()}


def _cut_down(pair: Pair, attacker: int, defender: int) -> Pair | None:
    """By the Master Rules' values, so that the units are the same in every edition."""
    if attacker == defender:
        return pair
    rules, weaker = ruleset_for({}), int(defender < attacker)
    wanted = (
        pair.value(1 - weaker, rules).points * min(attacker, defender) / max(attacker, defender)
    )
    designs = pair.designs(weaker)
    values = {name: recruit_value(catalog()[d], rules).points for name, d in designs.items()}

    def error(names: tuple[str, ...]) -> float:
        return abs(sum(values[name] for name in names) / wanted - 1)

    every = (names for size in range(len(designs)) for names in combinations(designs, size + 1))
    best = min((names for names in every if {*names} - pair.offboard.keys()), key=error)
    sides = [pair.designs(0), pair.designs(1)]
    sides[weaker] = {name: designs[name] for name in best}
    cut = pair.model_copy(update={"sides": tuple(sides), "is_cut": True})
    return cut if error(best) <= _NEAR_ENOUGH else None


def _has_a_gun(pair: Pair) -> bool:
    """On the map, on the defender's side."""
    units = (regular(catalog()[design], name) for name, design in pair.designs(1).items())
    return any(unit.guns(ruleset_for({})) and unit.name not in pair.offboard for unit in units)


def field(battle: Battle, pair: Pair, side: int, *, deployed: bool = True) -> None:
    """Give one side of a pair to the actor's team, along its edge or to be deployed later."""
    team = battle.game.actor.team
    assert team
    in_both = pair.designs(0).keys() & pair.designs(1).keys()
    for name, design in pair.designs(side).items():
        behind = pair.offboard.get(name)
        where = behind and f"{behind} {edge_of(battle, team)}"
        add_unit(
            battle,
            catalog()[design],
            numbered_name(battle, in_colors(name, team) if in_both else name),
            offboard=parse_offboard(where, battle.rules.artillery.sheet_hexes) if where else None,
        )
    if deployed:
        deploy_the_rest(battle, team)
