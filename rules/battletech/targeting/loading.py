"""Choosing the special rounds that a unit's bins carry into battle."""

from rules.battletech.design.designs import Part
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.units import Unit
from rules.names import listed
from rules.refusal import Refusal


def stored_rounds(battle: Battle) -> list[str]:
    """Those that a bin holds, as opposed to ways of firing."""
    return [name for name, round_ in battle.rules.gunnery.rounds.items() if not round_.setting]


def rounds_for(battle: Battle, unit: Unit, bin_: int) -> tuple[str, ...]:
    """All that a bin can hold, or nothing where there is no choice."""
    figures = battle.rules.gunnery
    weapon = battle.rules.weapons.get(unit.design.items[bin_].weapon or "")
    taken = figures.families[weapon.family].rounds if weapon else ()
    special = [round_ for round_ in taken if not figures.rounds[round_].setting]
    return (STANDARD, *special) if special else ()


def loadable_bins(battle: Battle, unit: Unit) -> dict[int, int]:
    """Those that have a choice, by their number among all of the unit's bins.

    A bin of an MML's short missiles is of another size, and keeps them.
    """
    rounds = battle.rules.gunnery.rounds

    def is_short(bin_: int) -> bool:
        words = (unit.holds(bin_) or "").split()
        return any(rounds[word].direct_only for word in words if word in rounds)

    numbered = enumerate(unit.items(Part.AMMO), 1)
    return {
        n: bin_ for n, bin_ in numbered if rounds_for(battle, unit, bin_) and not is_short(bin_)
    }


def check_loadable(battle: Battle, unit: Unit) -> None:
    if not loadable_bins(battle, unit):
        cause = f"{unit.name} has no artillery bins, and none that takes special rounds"
        raise Refusal(cause, "name another unit")


def load_rounds(battle: Battle, unit: Unit, round_: str, number: int | None = None) -> None:
    """Into one bin, or into each that takes the round. What has been fired stays spent."""
    bins = loadable_bins(battle, unit)
    if number is not None and number not in bins:
        choices = listed(list(map(str, bins)), "or")
        raise Refusal(f"{unit.name} has no bin {number} with a choice of rounds", f"give {choices}")
    named = [bins[number]] if number else list(bins.values())
    fitting = [bin_ for bin_ in named if round_ in rounds_for(battle, unit, bin_)]
    if not fitting:
        taken = dict.fromkeys(each for bin_ in named for each in rounds_for(battle, unit, bin_))
        raise Refusal(
            f"{'That bin' if number else unit.name} takes no {round_} rounds",
            f"load {listed(list(taken), 'or')}",
        )
    battle.game.ask_in_play("change what a unit's bins hold")
    for bin_ in fitting:
        if unit.unspent(bin_) == unit.capacity(bin_):
            unit.spent.pop(bin_, None)
        unit.load(bin_, round_)
    unit.stow(battle.rules)
