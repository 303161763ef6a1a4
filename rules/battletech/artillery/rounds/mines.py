"""Mines: a field in the hex struck, which spares whoever is there already."""

from rules.audience import EVERYONE, Audience
from rules.battletech.artillery.impact import Impact
from rules.battletech.artillery.steps import MinesWasted
from rules.battletech.battle import Battle
from rules.battletech.hexes import Hex
from rules.battletech.minefields import MinesLaid, lay
from rules.battletech.payloads import Mines


def burst(battle: Battle, impact: Impact, payload: Mines) -> None:
    shell = impact.shell
    audience = shell.audience if shell.lands_in_secret(battle) else EVERYONE
    sow(battle, impact.hex, payload.strength, shell.team, audience)


def sow(
    battle: Battle, hex_: Hex | None, strength: int, team: str | None, audience: Audience = EVERYONE
) -> None:
    if hex_ is None:
        battle.report.add(MinesLaid(None, strength, strength))
    elif hex_ not in battle.board or battle.board.terrain(hex_).depth:
        battle.report.add(MinesWasted(in_water=hex_ in battle.board))
    else:
        lay(battle, hex_, strength, team, audience)
