"""Which rounds a weapon can fire, and the bins that they come from."""

from dataclasses import dataclass

from rules.battletech.design.weapons import Weapon
from rules.battletech.gunnery.armament import Armament, CannotFire
from rules.battletech.gunnery.orders import STANDARD
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.names import listed


@dataclass(frozen=True)
class Load:
    round: str  # a word, or several, as in `srm artemis`
    shots: tuple[int, ...] | None = None  # the bin of each that is left; None if none are counted


def takes(battle: Battle, weapon: Weapon, round_: str) -> bool:
    family = battle.rules.gunnery.families[weapon.family]
    return round_ in (STANDARD, *family.rounds, *weapon.munitions)


def bins_of(unit: Unit, index: int) -> list[int]:
    """A one-shot launcher is its own bin."""
    item = unit.design.items[index]
    return [index] if item.shots else unit.bins(item.weapon)


def loads(battle: Battle, unit: Unit | None, armament: Armament, asked: str | None) -> list[Load]:
    """What there is to fire. A full bin of no stated kind becomes whatever is first asked of it."""
    weapon = armament.weapon
    if asked and not takes(battle, weapon, asked):
        raise CannotFire(weapon.name, f"has no {asked} round", "leave that out")
    bins = bins_of(unit, armament.item) if unit and armament.item is not None else []
    if unit is None or not bins:
        return [Load(asked or STANDARD)]
    held: dict[str, tuple[int, ...]] = {}
    for bin_ in filter(unit.shots, bins):
        kind = unit.holds(bin_) or STANDARD
        held[kind] = held.get(kind, ()) + (bin_,) * unit.shots(bin_)
    if not held:
        raise CannotFire(weapon.name, "is out of ammunition", "/unit repair rearms it")
    if asked and battle.rules.gunnery.rounds[asked].setting:
        return [Load(asked, shots) for shots in held.values()]
    if fitting := [Load(kind, shots) for kind, shots in held.items() if _fits(battle, kind, asked)]:
        return fitting
    full = [bin_ for bin_ in held.get(STANDARD, ()) if not unit.spent.get(bin_)]
    if full and asked in battle.rules.gunnery.families[weapon.family].rounds:
        return [Load(asked, (full[-1],) * unit.shots(full[-1]))]
    why = f"has only {listed(list(held))} rounds, and no full bin to load as {asked}"
    raise CannotFire(weapon.name, why, "fire those, or change a bin's round with /unit edit")


def _fits(battle: Battle, kind: str, asked: str | None) -> bool:
    """Guided rounds will do for standard ones."""
    if asked == STANDARD:
        round_ = battle.rules.gunnery.rounds.get(kind)
        return kind == STANDARD or bool(round_ and round_.cluster)
    return asked is None or asked in kind.split()
