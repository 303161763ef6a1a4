"""Choosing the bin that a weapon or a gun fires from, and spending its ammunition."""

from collections.abc import Iterable

from rules.battletech.design.weapons import Weapon
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.readiness import CannotFire
from rules.battletech.units import Unit
from rules.frozen import immutable
from rules.names import listed
from rules.refusal import Refusal

STANDARD = "standard"


@immutable
class Load:
    round: str  # a word, or several, as in `srm artemis`
    shots: tuple[int, ...] | None = None  # the bin of each that is left; None if none are counted


def takes(battle: Battle, weapon: Weapon, round_: str) -> bool:
    family = battle.rules.gunnery.families[weapon.family]
    return round_ in (STANDARD, *family.rounds, *weapon.munitions)


def loads(
    battle: Battle, unit: Unit | None, item: int | None, weapon: Weapon, asked: str | None
) -> list[Load]:
    """What there is to fire. A full bin of no stated kind becomes whatever is first asked of it."""
    if asked and not takes(battle, weapon, asked):
        raise CannotFire(weapon.name, f"has no {asked} round", "leave that out")
    bins = unit.bins_of(item) if unit and item is not None else []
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
    if asked and battle.rules.gunnery.rounds[asked].share:
        raise CannotFire(weapon.name, f"has no {asked} rounds", "load them first, with /unit load")
    if full and asked in battle.rules.gunnery.families[weapon.family].rounds:
        return [Load(asked, (full[-1],) * unit.shots(full[-1]))]
    why = f"has only {listed(list(held))} rounds, and no full bin to load as {asked}"
    raise CannotFire(weapon.name, why, "fire those, or change a bin's round with /unit edit")


def shell_bin(unit: Unit, item: int, gun: str, round_: str) -> int | None:
    """The bin that a gun draws on, or None if it has none. An unfixed bin holds any round."""
    bins, fixed = unit.bins_of(item), unit.shell_loads
    if not bins:
        return None
    filled = [bin_ for bin_ in bins if unit.shots(bin_)]
    fitting = [bin_ for bin_ in filled if fixed.get(bin_, round_) == round_]
    if not filled:
        raise Refusal(f"{unit.name} is out of {gun} ammunition", "/unit repair rearms it")
    if not fitting:
        left = listed(list(dict.fromkeys(fixed[bin_] for bin_ in filled)), "or")
        raise Refusal(f"{unit.name} has no {round_} rounds left", f"fire {left}, or use /unit load")
    items = unit.design.items
    return min(fitting, key=lambda bin_: (items[bin_].munition or STANDARD) != round_)


def spend_rounds(battle: Battle, unit: Unit, bins: Iterable[int], round_: str) -> None:
    """A shot from each bin that `loads` gave, which holds that round from then on."""
    for bin_ in bins:
        refilled = round_ not in (STANDARD, unit.holds(bin_))
        if refilled and not battle.rules.gunnery.rounds[round_].setting:
            unit.load(bin_, round_)
        draw(unit, [bin_], 1)


def draw(unit: Unit, bins: Iterable[int], wanted: int) -> int:
    """Spend shots from each bin in turn, and say how many there were. A lost bin has none."""
    drawn = 0
    for bin_ in bins:
        shots = min(wanted - drawn, unit.shots(bin_))
        unit.spend(bin_, shots)
        drawn += shots
    return drawn


def _fits(battle: Battle, kind: str, asked: str | None) -> bool:
    """Guided rounds will do for standard ones."""
    if asked == STANDARD:
        round_ = battle.rules.gunnery.rounds.get(kind)
        return kind == STANDARD or bool(round_ and round_.seeks)
    return asked is None or asked in kind.split()
