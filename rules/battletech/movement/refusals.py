"""Why a step cannot be taken, with the hex and the terrain that are to blame."""

from functools import cached_property

from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.ground import WATER_BY_DEPTH, Ground, Terrain
from rules.battletech.movement.costs import flight
from rules.battletech.movement.costs.ground import entry_mp, has_paving
from rules.battletech.movement.costs.jumps import Leap
from rules.battletech.movement.costs.places import Illegal, Place
from rules.battletech.movement.mobility import Flight, Mobility
from rules.battletech.movement.step_costs import Action, Jump, Position, Walk, closed_terrain
from rules.battletech.ruleset.movement import Motive
from rules.battletech.state.board import Board
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal

_GO_ROUND = "go round, or let the bot find a way with to"

# A cause and a remedy. The fields are those of `_Scene`.
_WORDS = {
    Illegal.OFF_THE_MAP: ("That path leaves the map", "stop short of the edge"),
    Illegal.NOT_IN_LINE: ("That path does not lead on from where {0.name} is", "give it again"),
    Illegal.CLOSED: (
        "{0.name} cannot enter the {0.closed} in {0.hex}",
        "choose another hex or another way",
    ),
    Illegal.TOO_STEEP: (
        "The step from {0.start.hex} to {0.hex} ({0.ground}) is too steep for {0.name}",
        "it can go {0.levels} up or down at a time",
    ),
    Illegal.BACKING_ON_A_SLOPE: (
        "{0.name} cannot change level while backing into {0.hex} ({0.ground})",
        "turn round and go forward",
    ),
    Illegal.OFF_THE_ROAD: (
        "The {0.closed_here} in {0.start.hex} would keep {0.name} on the road",
        "leave the hex along the road",
    ),
    Illegal.OFF_THE_BRIDGE: (
        "{0.name} cannot leave the bridge in {0.start.hex} by its side",
        "go on to one of its ends",
    ),
    Illegal.NO_WAY_ONTO_BRIDGE: (
        "{0.name} cannot get onto the bridge in {0.hex} from {0.start.hex}",
        "come at it from one of its ends",
    ),
    Illegal.BRIDGE_TOO_LOW: (
        "{0.name} does not fit under the bridge in {0.hex}",
        "go round, or cross it from one of its ends",
    ),
    Illegal.NO_WAY_ONTO_ROOF: (
        "{0.name} cannot climb onto the building in {0.hex}",
        "only 'Mechs and troops can",
    ),
    Illegal.CANNOT_CHANGE_STORY: (
        "{0.name} cannot change story in the building in {0.hex}",
        "only troops take the stairs, and a 'Mech climbs to a roof from outside",
    ),
    Illegal.NO_SUCH_STORY: (
        "Hex {0.hex} ({0.ground}) has no such story",
        "a building's stories run from 0 to its height, which is the roof",
    ),
    Illegal.CANNOT_FLY: ("{0.name} cannot fly", "leave out elevation, and U and D in its path"),
    Illegal.LANDED: ("{0.name} has landed", "take off with elevation, or begin its path with U"),
    Illegal.FLYING_TOO_LOW: (
        "{0.name} would be too low in {0.hex} ({0.ground})",
        "{0.way_over}",
    ),
    Illegal.FLYING_TOO_HIGH: (
        "{0.name} cannot fly above elevation {0.highest}",
        "keep it lower",
    ),
    Illegal.CANNOT_LAND: (
        "{0.name} cannot land in {0.hex} ({0.ground})",
        "choose open ground or a roof",
    ),
    Illegal.CANNOT_JUMP: (
        "{0.name} cannot jump, as it has no working jump jets",
        "use mode:walk or mode:run, or leave out mode",
    ),
    Illegal.JUMP_FROM_WATER: (
        "{0.name} cannot jump, as its jets are under the water in {0.start.hex}",
        "wade out first",
    ),
    Illegal.JUMP_ON_THE_SPOT: ("A jump goes at least one hex", "name the hex to land in"),
    Illegal.JUMP_TOO_HIGH: (
        "{0.name} cannot jump as high as {0.obstacle}",
        "its jets lift it {0.mobility.jump_mp} above where it stands",
    ),
    Illegal.TOO_SHALLOW: (
        "{0.name} cannot swim to {0.hex} without breaking the surface",
        "keep to water of depth 2 or more, or walk",
    ),
    Illegal.JUMP_WHILE_PRONE: ("{0.name} is prone and cannot jump", "stand up this turn"),
    Illegal.PRONE: ("{0.name} is prone", "stand up first"),
    Illegal.CANNOT_STAND: (
        "{0.name} cannot stand without its {0.mobility.mech.lacks_to_stand}",
        "it can only turn, with facing",
    ),
    Illegal.NOT_A_MECH: ("Only a 'Mech can go prone", "leave out prone for {0.name}"),
}


def refusal_of(
    illegal: Illegal, name: str, board: Board, mobility: Mobility, start: Position, action: Action
) -> Refusal:
    scene = _Scene(name, board, mobility, start, action)
    cause, remedy = _WORDS[illegal]
    return Refusal(cause.format(scene), remedy.format(scene))


def no_way(name: str, board: Board, mobility: Mobility, start: Position, goal: Hex) -> Refusal:
    """Why the search found no way to a hex, however many MP it took."""
    there, walk = board.ground(goal), Walk(goal)
    if goal not in board:
        return Refusal(f"Hex {goal} is off the map, which ends at {board.last}", "see /map size")
    if start.prone and mobility.mech and mobility.mech.lacks_to_stand:
        return refusal_of(Illegal.CANNOT_STAND, name, board, mobility, start, walk)
    on_the_ground = not (start.elevation or mobility.moves_only_aloft)
    by_other_means = has_paving(there) or there.building
    if on_the_ground and not by_other_means and closed_terrain(board, mobility, goal):
        return refusal_of(Illegal.CLOSED, name, board, mobility, start, walk)
    how = "run" if mobility.mode is Mode.RUN else "get"
    return Refusal(
        f"The bot finds no way for {name} to {how} to {goal} ({ground_words(there)})",
        "/unit reach shows where it can go",
    )


class _Scene:
    """The words for a step that failed, each worked out only if it is wanted."""

    def __init__(
        self, name: str, board: Board, mobility: Mobility, start: Position, action: Action
    ) -> None:
        self.name, self.board, self.mobility, self.start = name, board, mobility, start
        self.hex = action.hex if isinstance(action, Walk | Jump) else start.hex

    @cached_property
    def ground(self) -> str:
        return ground_words(self.board.ground(self.hex))

    @cached_property
    def closed(self) -> str:
        return self._closed_in(self.hex)

    @cached_property
    def closed_here(self) -> str:
        return self._closed_in(self.start.hex)

    @cached_property
    def levels(self) -> str:
        most = self.mobility.most_levels
        return "1 level" if most == 1 else f"{most} levels"

    @cached_property
    def highest(self) -> int:
        return flight.SKIMMING if self.mobility.flight is Flight.WIGE else flight.HIGHEST

    @cached_property
    def way_over(self) -> str:
        if self.mobility.flight is Flight.WIGE:
            return _GO_ROUND
        return "stay above trees and roofs; U in a path climbs, and to finds a way"

    @cached_property
    def obstacle(self) -> str:
        assert self.hex
        hex_ = Leap(self.board, self.mobility, self.start.place).obstacle(self.hex)
        return f"{hex_} ({ground_words(self.board.ground(hex_))})"

    def _closed_in(self, hex_: Hex | None) -> str:
        assert hex_
        below = Place(hex_, under_bridge=True)
        terrain = entry_mp(self.board.rules, self.mobility, below, self.board.ground(hex_))
        if self.mobility.motive is Motive.NAVAL and not self.board.ground(hex_).depth:
            return "dry ground"
        return _spaced(terrain if isinstance(terrain, Terrain) else Terrain.BUILDING)


def ground_words(ground: Ground) -> str:
    parts = [f"level {ground.level}"]
    for terrain in ground.terrain:
        if terrain in WATER_BY_DEPTH:
            parts.append(f"water of depth {ground.depth}")
        elif terrain is Terrain.BUILDING and ground.building:
            parts.append(f"a building {ground.building.height} high")
        elif terrain is not Terrain.CLEAR:
            parts.append(_spaced(terrain))
    return ", ".join(parts)


def _spaced(terrain: Terrain) -> str:
    return "impassable ground" if terrain is Terrain.IMPASSABLE else terrain.replace("-", " ")
