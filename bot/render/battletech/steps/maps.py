"""The words for a map that has just been laid."""

from collections import Counter
from collections.abc import Iterator

from bot.base.markdown import counted, escape, sentence_case
from rules.battletech.maps.places import dimensions, places
from rules.battletech.maps.sheets import LaidSheet, Unmodeled
from rules.battletech.state.battle import Battle
from rules.names import listed


def loading_notes(battle: Battle, laid: LaidSheet, unmodeled: Counter[Unmodeled]) -> Iterator[str]:
    board = battle.board
    yield f"The map is {dimensions(board.last)}, from 0101 to {board.last}."
    blank = [
        str(area.first)
        for area in places(laid.map, board.last)
        if not laid.area.holds(area.first) and laid.map.hexes.keys().isdisjoint(area.hexes())
    ]
    if blank:
        yield f"It is bare ground where a sheet could go `at` {listed(blank, 'or')}."
    if burning := sum(board.fire(hex_) is not None for hex_ in laid.fires):
        yield f"It has fire in {counted(burning, 'hex', 'hexes')}."
    if any(unit.hex and laid.area.holds(unit.hex) for unit in battle.roster().values()):
        yield "Units stay in their hexes."
    if laid.mislabeled:
        yield (
            f"⚠ The file has {counted(laid.mislabeled, 'hex', 'hexes')} out of place by label, "
            "and may lack a line. Its order counts, as in MegaMek."
        )
    if unmodeled:
        yield "⚠ Not modeled:"
        yield from (_unmodeled(*each) for each in unmodeled.most_common())


def _unmodeled(what: Unmodeled, hexes: int) -> str:
    fate = f"played as {what.played_as}" if what.played_as else "left out"
    return f"- {escape(sentence_case(what.name))} in {counted(hexes, 'hex', 'hexes')}: {fate}"
