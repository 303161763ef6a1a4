"""What BattleTech brings to the summary that the teams consent to."""

from rules.battletech.artillery.ranging import REGISTRATIONS
from rules.battletech.artillery.shells import SHELLS
from rules.battletech.mines.mined_hex import MINEFIELDS
from rules.battletech.units import UNITS
from rules.game import Game
from rules.system import Piece, Secret


def pieces(game: Game) -> list[Piece]:
    return [Piece(u.ref, u.team, u.audience) for u in game.records.table(UNITS).values()]


def secrets(game: Game) -> list[Secret]:
    table = game.records.table
    fields = (field for field in table(MINEFIELDS).values() if not field.copy_of)
    return [
        *(Secret(unit.audience, "hidden unit") for unit in table(UNITS).values()),
        *(Secret(field.audience, "secret mine point", field.strength) for field in fields),
        *(Secret(hex_.audience, "registered hex") for hex_ in table(REGISTRATIONS).values()),
        *(Secret(shell.audience, "secret shell") for shell in table(SHELLS).values()),
    ]
