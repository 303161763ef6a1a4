"""Where the last shells came down, for the map. It holds only what their landing announced."""

from pydantic import TypeAdapter

from rules.battletech.artillery.shells import Shell
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.frozen import Frozen
from rules.records import ONLY, Record, RecordKind

MOST_CRATERS = 12


class Crater(Frozen):
    shell: str
    hex: Hex  # off the map, if scatter took it there
    aim: Hex


class Barrage(Record):
    """The impacts of the latest turn that had any."""

    turn: int = 0
    craters: tuple[Crater, ...] = ()


BARRAGE = RecordKind("battletech.barrage", TypeAdapter(Barrage))


def last_barrage(battle: Battle) -> Barrage:
    return battle.game.records.only(BARRAGE) or Barrage()


def leave_crater(battle: Battle, shell: Shell, hex_: Hex | None, aim: Hex | None = None) -> None:
    if hex_ is None:
        return
    last = last_barrage(battle)
    earlier = last.craters if last.turn == battle.turn else ()
    craters = (*earlier, Crater(shell=shell.name, hex=hex_, aim=aim or hex_))[-MOST_CRATERS:]
    battle.game.records.table(BARRAGE)[ONLY] = Barrage(turn=battle.turn, craters=craters)
