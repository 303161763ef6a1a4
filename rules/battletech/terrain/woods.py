"""Woods under a blast, which thins them and at last clears them."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.refusal import Refusal
from rules.report import Step


class Stand(NamedTuple):
    """What a blast has left of the woods in one hex."""

    tf: int
    became: str | None


class WoodsBlasted(Step):
    stands: Mapping[Hex, Stand]


def blast_woods(battle: Battle, figures: Mapping[Hex, int]) -> None:
    """`figures` is the blast's damage in each hex that it covers."""
    times = battle.rules.artillery.blast_on_woods
    stands = {
        hex_: _wear(battle, hex_, points * times)
        for hex_, points in figures.items()
        if points * times and battle.board.tf(hex_)
    }
    if stands:
        battle.cite("artillery.blast_on_woods")
        battle.report.add(WoodsBlasted(stands))


def set_tf(battle: Battle, hex_: Hex, tf: int) -> None:
    terrain = battle.board.terrain(hex_)
    if not battle.rules.artillery.blast_on_woods:
        raise Refusal(f"In the {battle.rules.name} woods have no terrain factor", "leave out tf")
    if not (terrain.tf and terrain.thins_to):
        raise Refusal(f"Hex {hex_} has no woods to give a TF", "add terrain:light-woods")
    least = battle.rules.terrain[terrain.thins_to].tf + 1
    if not least <= tf <= terrain.tf:
        raise Refusal(
            f"The woods in {hex_} cannot have a TF of {tf}",
            f"give {least} to {terrain.tf}, or another terrain",
        )
    battle.board.set_tf(hex_, tf)


def thin_woods(battle: Battle, hex_: Hex) -> None:
    """Make the trees of a hex the next thinner kind, whole."""
    board, ground = battle.board, battle.board.ground(hex_)
    thinner = {each: to for each in ground.surface if (to := battle.rules.terrain[each].thins_to)}
    board.reshape(hex_, ground.with_surface(add=thinner.values(), remove=thinner))
    board.set_tf(hex_, board.terrain(hex_).tf)


def _wear(battle: Battle, hex_: Hex, points: int) -> Stand:
    """Woods become the next thinner kind once they are down to its terrain factor."""
    board, became = battle.board, None
    left = max(0, board.tf(hex_) - points)
    while (thinner := board.terrain(hex_).thins_to) and left <= battle.rules.terrain[thinner].tf:
        thin_woods(battle, hex_)
        became = thinner
    board.set_tf(hex_, left)
    return Stand(left, became)
