"""Mines: a field in the hex struck, which spares whoever is there already."""

from rules.battletech.artillery.impact import Impact
from rules.battletech.artillery.steps import MinesWasted
from rules.battletech.battle import Battle
from rules.battletech.minefields import MinesLaid, lay
from rules.battletech.payloads import Mines


def burst(battle: Battle, impact: Impact, payload: Mines) -> None:
    if impact.hex is None:
        battle.report.add(MinesLaid(None, payload.strength, payload.strength))
    elif impact.hex not in battle.board or battle.board.terrain(impact.hex).depth:
        battle.report.add(MinesWasted(in_water=impact.hex in battle.board))
    else:
        lay(battle, impact.hex, payload.strength, impact.shell.team)
