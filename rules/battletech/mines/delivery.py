"""Mines: a field in the hex struck, which spares whoever is there already."""

from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.minefields import MinesLaid, lay
from rules.battletech.mines.sighting import IN_THE_OPEN, Witnesses, tell_witnesses
from rules.battletech.state.battle import Battle
from rules.report import Step


def lay_delivered_mines(
    battle: Battle,
    hex_: Hex | None,
    strength: int,
    team: str | None,
    witnesses: Witnesses = IN_THE_OPEN,
) -> None:
    """No shell holds sea mines."""
    with battle.report.known_to(witnesses.audience):
        if hex_ is None:
            battle.report.add(MinesLaid(None, strength, strength))
            return
        if hex_ not in battle.board or battle.board.ground(hex_).is_open_water:
            battle.report.add(MinesWasted(in_water=hex_ in battle.board))
            return
    lay(battle, hex_, strength, team, witnesses.audience)
    tell_witnesses(battle, hex_, strength, witnesses)


class MinesWasted(Step):
    in_water: bool
