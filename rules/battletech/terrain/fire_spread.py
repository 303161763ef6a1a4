"""Fire in the End Phase: it spreads downwind, thins woods, goes out, and leaves smoke."""

from collections.abc import Container

from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Fire
from rules.battletech.terrain.smoke import blow_smoke
from rules.battletech.terrain.woods import thin_woods
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import Step


class WindRolled(Step):
    roll: Roll
    toward: Direction


class SpreadRolled(Step):
    source: Hex
    hex: Hex
    check: Check


class BurnDownRolled(Step):
    hex: Hex
    check: Check
    terrain: str


class BurnedOut(Step):
    hex: Hex


def spread_fires(battle: Battle) -> None:
    board, fires = battle.board, battle.board.fires()
    if (fires or board.clouds) and board.layout.wind is None:
        roll = battle.dice.roll("wind", 1)
        board.lay_out(wind=battle.report.add(WindRolled(roll, Direction.of_die(roll.total))).toward)
    for hex_, fire in fires.items():
        if fire.lit_on < battle.turn:
            _spread(battle, hex_, already_burning=fires)
            _burn_down(battle, hex_)


def burn_out(battle: Battle) -> None:
    board = battle.board
    for hex_, fire in board.fires().items():
        if not board.terrain(hex_).burns and fire.until is not None and fire.until <= battle.turn:
            board.set_fire(hex_, None)
            battle.report.add(BurnedOut(hex_))
    blow_smoke(battle)


def _burn_down(battle: Battle, hex_: Hex) -> None:
    needed, thinner = battle.rules.fire.burn_down, battle.board.terrain(hex_).thins_to
    if needed and thinner:
        battle.cite("fire.burn_down")
        check = battle.check("burn-down", needed)
        battle.report.add(BurnDownRolled(hex_, check, thinner))
        if check.passed:
            thin_woods(battle, hex_)


def _spread(battle: Battle, source: Hex, already_burning: Container[Hex]) -> None:
    board, wind = battle.board, battle.board.layout.wind
    assert wind
    threatened = [
        (source.step(wind), "downwind"),
        (source.step(wind.turned(-1)), "beside"),
        (source.step(wind.turned(1)), "beside"),
    ]
    if source.step(wind) not in already_burning:
        threatened.append((source.step(wind, 2), "beyond"))
    for hex_, where in threatened:
        if hex_ in board and board.terrain(hex_).burns and not board.fire(hex_):
            battle.cite("fire.spread")
            check = battle.check("spread", battle.rules.fire.spread[where])
            battle.report.add(SpreadRolled(source, hex_, check))
            if check.passed:
                board.set_fire(hex_, Fire(lit_on=battle.turn, until=battle.turn))
