"""Machine guns that an array fires as one."""

from dataclasses import replace

from rules.battletech.gunnery.shots import Shot
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit


def linked(battle: Battle, unit: Unit | None, shots: list[Shot]) -> list[Shot]:
    """The same shots, with those that share an array joined. Each array fires once."""
    joined: list[Shot] = []
    arrays: dict[tuple[str, str], list[int]] = {}  # by location and weapon: places in `joined`
    for shot in shots:
        round_ = battle.rules.gunnery.rounds.get(shot.round)
        if not (round_ and round_.links and round_.needs):
            joined.append(shot)
            continue
        location = unit.design.items[shot.item].location if unit and shot.item is not None else ""
        used = arrays.setdefault((location, shot.weapon.key), [])
        if used and joined[used[-1]].mounts < round_.links:
            joined[used[-1]] = _with(joined[used[-1]], shot, round_.cluster)
            continue
        if len(used) < (len(unit.working(round_.needs, location)) if unit else len(shots)):
            used.append(len(joined))
        joined.append(shot)
    return joined


def _with(array: Shot, gun: Shot, bonus: int) -> Shot:
    """Against a platoon every gun rolls its own dice, and none misses."""
    salvo = replace(
        array.salvo,
        size=array.salvo.size + gun.salvo.size,
        bonus=None if array.salvo.dice else bonus,
        together=True,
    )
    return replace(array, mounts=array.mounts + 1, bins=array.bins + gun.bins, salvo=salvo)
