"""The map as one player knows it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import field

from bot.base.markdown import counted, signed
from bot.render.battletech.map.landscape import Landscape
from bot.render.battletech.map.tokens import Token
from bot.render.battletech.names import spaced
from rules.battletech.artillery.craters import Crater, last_barrage
from rules.battletech.artillery.firing import known_shells
from rules.battletech.artillery.ranging import known_registrations
from rules.battletech.electronics.ecm import bubbles
from rules.battletech.grid.areas import Area
from rules.battletech.grid.edges import Edge
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.scenarios.briefing import Objective, objectives, way_out
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import SHEET
from rules.battletech.targeting.tag import marked_hexes
from rules.battletech.units.this_turn import Mode
from rules.frozen import immutable

_MARGIN = 2  # hexes around the action
_LEAST_COLUMNS, _LEAST_ROWS = 9, 7
_COLUMNS_TO_A_ROW, _ROWS_TO_A_COLUMN = 0.8, 0.55  # the least, which keeps a crop from being a strip


@immutable
class SightLine:
    start: Hex
    end: Hex
    crossed: Sequence[Hex]
    screening: Sequence[Hex]  # those whose trees, smoke or cover count against aim
    blocked_at: Hex | None

    @property
    def description(self) -> str:
        verdict = f"blocked at {self.blocked_at}" if self.blocked_at else "not blocked"
        screens = f", screened in {_spelled(self.screening)}" if self.screening else ""
        return f"from {self.start} to {self.end}, {verdict}{screens}"


@immutable
class Path:
    """A move, as it is planned."""

    hexes: Sequence[Hex]  # from the one in which it starts
    facing: Direction | None  # at its end
    mode: Mode
    risky: Sequence[Hex]  # those that call for a roll, or hold known mines
    legal: bool

    @property
    def description(self) -> str:
        start, *entered = self.hexes
        parts = (
            not self.legal and "not legal",
            f"{self.mode} from {start} to {entered[-1]}" if entered else f"stay in {start}",
            entered[:-1] and f"through {_spelled(entered[:-1])}",
            self.facing and f"to face {self.facing}",
            self.risky and f"with a risk in {_spelled(self.risky)}",
        )
        return ", ".join(part for part in parts if part)


@immutable
class Reachable:
    """A hex in which a unit could end its move."""

    mode: Mode  # the slowest that gets there
    modifier: int  # to attacks on it there


@immutable
class EcmBubble:
    team: str
    center: Hex
    radius: int

    def covers(self, hex_: Hex) -> bool:
        return self.center.distance(hex_) <= self.radius


@immutable
class MapView:
    """All but the tokens, the line, the path and the reach are cut down to the area."""

    landscape: Landscape
    turn: int
    wind: Direction | None
    tokens: Sequence[Token]
    fires: Sequence[Hex]
    smoke: Sequence[Hex]
    heavy_smoke: Sequence[Hex]  # where the rules have two kinds
    tagged: Sequence[Hex]
    minefields: Mapping[Hex, int]
    registered: Sequence[Hex]
    shells: Mapping[Hex, int]  # the turn on which the next one lands
    craters: Sequence[Crater]
    crater_turn: int
    ecm: Sequence[EcmBubble] = ()
    objectives: Sequence[Objective] = ()
    way_out: Edge | None = None  # by which the attacker wins
    exits: Sequence[Hex] = ()  # on that edge
    line: SightLine | None = None
    path: Path | None = None
    reach: Mapping[Hex, Reachable] = field(default_factory=dict)

    @property
    def area(self) -> Area:
        return self.landscape.area

    @property
    def tokens_in_view(self) -> list[Token]:
        return [token for token in self.tokens if token.hex and self.area.holds(token.hex)]

    @property
    def title(self) -> str:
        return f"Turn {self.turn}, hexes {self.area.first} to {self.area.last}"

    @property
    def description(self) -> str:
        """Alt text, with what matters most first."""
        lowest, *higher = self.landscape.levels
        lists = {
            "Line of sight": [self.line.description] if self.line else [],
            "Planned move": [self.path.description] if self.path else [],
            "In reach": list(_reach_in_words(self.reach)),
            "Units": [token.description for token in self.tokens],
            "Objectives": list(map(_objective_in_words, self.objectives)),
            "Way out": [f"the {self.way_out} edge"] if self.way_out else [],
            "Shells due": [f"{hex_} on turn {turn}" for hex_, turn in self.shells.items()],
            "Marked by TAG": list(map(str, self.tagged)),
            "ECM": [f"within {each.radius} of {each.center}" for each in self.ecm],
            "Last impacts": [_fall_of(crater) for crater in self.craters],
            "Minefields": [f"{points} points in {at}" for at, points in self.minefields.items()],
            "Fire": list(map(str, self.fires)),
            "Smoke": list(map(str, self.smoke)),
            "Heavy smoke": list(map(str, self.heavy_smoke)),
            "Registered": list(map(str, self.registered)),
            "Terrain": list(map(spaced, self.landscape.terrain)),
            "Levels": [f"{lowest} to {higher[-1]}"] if higher else [],
        }
        sentences = [f"{name}: {'; '.join(words)}." for name, words in lists.items() if words]
        return " ".join([f"Hex map. {self.title}.", *sentences])


def map_view(battle: Battle, area: Area | None = None) -> MapView:
    """With no area, the map is cropped to the action."""
    board, barrage = battle.board, last_barrage(battle)
    area = area or _cropped(battle)
    smoke, light = board.all_smoke(battle.turn), battle.rules.to_hit.smoke
    smoky = sorted(filter(area.holds, smoke))
    units, mines = battle.roster().values(), known_minefields(battle, battle.game.actor)
    latest_first = sorted(known_shells(battle), key=lambda shell: -shell.lands)
    shells = {shell.hex: shell.lands for shell in latest_first if shell.hex}
    edge = way_out(battle)
    return MapView(
        landscape=Landscape.of(board, area),
        turn=battle.turn,
        wind=board.layout.wind,
        tokens=[Token.of(number, unit, battle.rules) for number, unit in enumerate(units, 1)],
        fires=sorted(filter(area.holds, board.fires())),
        smoke=[hex_ for hex_ in smoky if smoke[hex_] <= light],
        heavy_smoke=[hex_ for hex_ in smoky if smoke[hex_] > light],
        tagged=sorted(filter(area.holds, marked_hexes(battle))),
        minefields={at: mines[at] for at in sorted(filter(area.holds, mines))},
        registered=sorted({r.hex for r in known_registrations(battle) if area.holds(r.hex)}),
        shells={at: shells[at] for at in sorted(filter(area.holds, shells))},
        craters=[c for c in barrage.craters if area.holds(c.hex) or area.holds(c.aim)],
        crater_turn=barrage.turn,
        ecm=list(_ecm(battle, area)),
        objectives=objectives(battle),
        way_out=edge,
        exits=[at for at in area.hexes() if edge.depth_of(at, board.last) == 1] if edge else [],
    )


def whole_map(battle: Battle) -> Area:
    """A map without edges reaches as far as anything on it, and a mapsheet at least."""
    if size := battle.board.layout.size:
        return Area(Hex(1, 1), size)
    return Area.around([Hex(1, 1), SHEET, *_action(battle), *battle.board.all_ground()])


def surroundings(battle: Battle, hexes: Sequence[Hex]) -> Area:
    """The hexes with a margin, as far as the map goes."""
    core, edge = Area.around(hexes), battle.board.last
    columns = _widened(core.columns, _LEAST_COLUMNS, edge.column)
    rows = _widened(core.rows, _LEAST_ROWS, edge.row)
    columns = _widened(core.columns, max(len(columns), _COLUMNS_TO_A_ROW * len(rows)), edge.column)
    rows = _widened(core.rows, max(len(rows), _ROWS_TO_A_COLUMN * len(columns)), edge.row)
    return Area(Hex(columns[0], rows[0]), Hex(columns[-1], rows[-1]))


def _ecm(battle: Battle, area: Area) -> Iterator[EcmBubble]:
    for bubble in bubbles(battle):
        unit = bubble.carrier
        if unit.hex and bubble.radius is not None and any(map(bubble.covers, area.hexes())):
            yield EcmBubble(unit.team or "", unit.hex, bubble.radius)


def _cropped(battle: Battle) -> Area:
    action = _action(battle)
    return surroundings(battle, action) if action else whole_map(battle)


def _widened(span: range, least: float, edge: int) -> range:
    length = min(max(len(span) + 2 * _MARGIN, int(least)), edge)
    start = min(max(span.start - (length - len(span)) // 2, 1), edge - length + 1)
    return range(start, start + length)


def _action(battle: Battle) -> list[Hex]:
    def places() -> Iterator[Hex | None]:
        yield from (unit.hex for unit in battle.roster().values())
        yield from (shell.hex for shell in known_shells(battle))
        yield from (registration.hex for registration in known_registrations(battle))
        yield from known_minefields(battle, battle.game.actor)
        yield from battle.board.fires()
        yield from marked_hexes(battle)
        yield from (objective.hex for objective in objectives(battle))
        for crater in last_barrage(battle).craters:
            yield from (crater.aim, crater.hex)

    return [hex_ for hex_ in places() if hex_ and hex_ in battle.board]


def _spelled(hexes: Sequence[Hex]) -> str:
    return " ".join(map(str, hexes))


def _reach_in_words(reach: Mapping[Hex, Reachable]) -> Iterator[str]:
    for mode in Mode:
        if modifiers := [each.modifier for each in reach.values() if each.mode is mode]:
            hexes = counted(len(modifiers), "hex", "hexes")
            yield f"{hexes} by a {mode}, earning up to {signed(max(modifiers))}"


def _objective_in_words(objective: Objective) -> str:
    place = (
        f"within {objective.radius} of {objective.hex}" if objective.radius else str(objective.hex)
    )
    return f"{place}, held by team {objective.holder}" if objective.holder else place


def _fall_of(crater: Crater) -> str:
    if crater.hex == crater.aim:
        return f"{crater.shell} in {crater.hex}"
    place = f"to {crater.hex}" if min(crater.hex) > 0 else "off the map"
    return f"{crater.shell}, scattered from {crater.aim} {place}"
