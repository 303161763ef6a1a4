"""What players do to the map by hand."""

from collections.abc import Sequence
from functools import cache

from rules.battletech.editing.brush import Brush
from rules.battletech.grid.hexes import Hex
from rules.battletech.maps.exits import linked
from rules.battletech.maps.ground import Ground, Terrain
from rules.battletech.mines.minefields import known_minefields
from rules.battletech.state.battle import Battle
from rules.battletech.state.board import Fire
from rules.battletech.terrain.woods import set_tf
from rules.refusal import Refusal


def set_hexes(
    battle: Battle,
    hexes: Sequence[Hex],
    brush: Brush | None = None,
    *,
    burning: bool | None = None,
    tf: int | None = None,
) -> None:
    battle.game.ask_in_play("change the terrain")
    board = battle.board
    for hex_ in hexes:
        board.checked(hex_)
    if brush:
        _paint(battle, hexes, brush)
    for hex_ in hexes:
        if tf is not None:
            set_tf(battle, hex_, tf)
        if burning:
            light(battle, hex_)
        elif burning is not None:
            board.set_fire(hex_, None)


def light(battle: Battle, hex_: Hex) -> None:
    """With fuel a fire lasts as long as that does, and on bare ground until it is put out."""
    board = battle.board
    if not board.fire(hex_):
        until = battle.turn if board.terrain(hex_).burns else None
        board.set_fire(hex_, Fire(lit_on=battle.turn, until=until))


def resize(battle: Battle, last: Hex) -> None:
    battle.game.ask_in_play("change the map")
    battle.board.lay_out(size=last)
    check_all_on_map(battle)


def check_all_on_map(battle: Battle) -> None:
    """Of what the actor knows. Another side's secrets may be left outside, and stay secret."""
    placed = {
        f"{unit.name} in {unit.hex}": unit.hex for unit in battle.roster().values() if unit.hex
    }
    placed |= {f"the minefield in {at}": at for at in known_minefields(battle, battle.game.actor)}
    for what, hex_ in placed.items():
        if hex_ not in battle.board:
            raise Refusal(f"That would leave {what} off the map", "move it, or make the map larger")


def _paint(battle: Battle, hexes: Sequence[Hex], brush: Brush) -> None:
    board = battle.board

    @cache  # most hexes are like many others
    def stroke(before: Ground) -> tuple[Ground, list[Terrain]]:
        after = brush.over(before, battle.rules)
        return after, brush.touches(before, after)

    painted, touched = {}, []
    for hex_ in hexes:
        try:
            painted[hex_], touches = stroke(board.ground(hex_))
        except Refusal as refusal:
            raise refusal.after(f"Hex {hex_}") from None
        touched += [(hex_, terrain) for terrain in touches]
    relinked = linked(board.all_ground() | painted, touched, brush.exits)
    board.paint({hex_: relinked.pop(hex_, ground) for hex_, ground in painted.items()})
    board.amend(relinked)
