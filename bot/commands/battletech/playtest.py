"""BattleTech's part in `firemission playtest`."""

from collections.abc import Iterator, Sequence

from bot.commands.battletech.library import library, read_sheet
from bot.commands.shared.playtests import FileReader, Playtested, Terms, register
from rules.battletech.design.designs import Design
from rules.battletech.forces.archive import UNIT_SUFFIXES, suffix
from rules.battletech.forces.ready_made import pairs
from rules.battletech.grid.distances import parse_range
from rules.battletech.maps.board_file import BOARD_SUFFIX, read_board
from rules.battletech.maps.generator import landscapes
from rules.battletech.maps.sheets import LaidSheet, join
from rules.battletech.ruleset.unmodeled import without_effect
from rules.battletech.skirmish import Entrant, Skirmish, ready_made_force
from rules.battletech.state.battle import Battle
from rules.battletech.unit_files import read_design
from rules.game import Game
from rules.house.document import HouseRules
from rules.names import exact, listed, unknown
from rules.refusal import Refusal, quote


@register
class PlaytestedBattleTech(Playtested[Entrant]):
    title = "BattleTech"
    damage = "Damage taken"
    suffixes = tuple(UNIT_SUFFIXES)

    async def names(self, house_rules: HouseRules | None) -> list[str]:  # noqa: ARG002
        await library.indexed()
        return [*pairs(), *library.matching("")]

    def name_in(self, typed: str) -> str:
        """`Thumper @ 2 maps` stands off the map. A path may hold that sign too."""
        name, at, _ = typed.rpartition("@")
        return name.strip() if at and suffix(typed) not in UNIT_SUFFIXES else typed

    async def enlist(
        self, typed: str, side: int, house_rules: HouseRules | None, read: FileReader
    ) -> list[Entrant]:
        name = self.name_in(typed)
        if pair := exact(name, pairs()):
            if name != typed:
                raise Refusal(f"All of {quote(name)} cannot stand off the map", "name a gun")
            return ready_made_force(pair, side)
        behind = None if name == typed else typed.rpartition("@")[2].strip()
        if behind is not None:
            parse_range(behind, sheet_hexes=1)  # the set-up adds the direction
        if suffix(name) in UNIT_SUFFIXES:
            return [Entrant(_from_file(name, read), behind)]
        try:
            return [Entrant(await library.find(name), behind)]
        except Refusal:
            if library.matching(name):
                raise  # which says what it could mean, or why that does not load
            remedy = "name one that /unit add offers, a ready-made force, or a .mtf or .blk file"
            raise unknown(name, await self.names(house_rules), "design", remedy) from None

    async def skirmish(
        self, first: Sequence[Entrant], second: Sequence[Entrant], terms: Terms, read: FileReader
    ) -> Skirmish:
        ground = _ground(terms.map, read) if terms.map else Skirmish.map
        return Skirmish((first, second), ground, terms.settings, terms.house_rules)

    def caveats(self, game: Game) -> Iterator[str]:
        battle = Battle(game)
        for unit in battle.units.values():
            if idle := without_effect(unit.design, battle.rules):
                yield f"On the {unit.design.name}, no rule gives an effect to {listed(idle)}."
            if unit.offboard and not unit.guns(battle.rules):
                yield f"The {unit.design.name} is off the map, and has no gun to fire from there."


def _from_file(path: str, read: FileReader) -> Design:
    content = read(path).content
    try:
        return read_design(content)
    except Refusal as refusal:
        raise refusal.after(f"{quote(path, 200)} does not load:") from None


def _ground(typed: str, read: FileReader) -> str | LaidSheet:
    if landscape := exact(typed, list(landscapes())):
        return landscape
    if suffix(typed) == BOARD_SUFFIX:
        return join(read_board(read(typed).content))
    if not library.boards_matching(typed):
        raise unknown(typed, [*landscapes(), *library.boards_matching("")], "map")
    return join(read_sheet(library.find_board(typed).file))
