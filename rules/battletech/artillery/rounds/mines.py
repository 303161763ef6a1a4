"""Mines: a field in the hex struck, which spares whoever is there already."""

from rules.battletech.artillery.impact import Impact
from rules.battletech.artillery.steps import MinesWasted
from rules.battletech.battle import Battle
from rules.battletech.hexes import Hex
from rules.battletech.minefields import MinesLaid, lay
from rules.battletech.payloads import Mines


def burst(battle: Battle, impact: Impact, payload: Mines) -> None:
    sow(battle, impact.hex, payload.strength, impact.shell.team)


def sow(battle: Battle, hex_: Hex | None, strength: int, team: str | None) -> None:
    if hex_ is None:
        battle.report.add(MinesLaid(None, strength, strength))
    elif hex_ not in battle.board or battle.board.terrain(hex_).depth:
        battle.report.add(MinesWasted(in_water=hex_ in battle.board))
    else:
        lay(battle, hex_, strength, team)
