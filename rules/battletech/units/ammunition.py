"""The part of a record sheet that counts ammunition: the bins, and what each of them holds."""

from typing import Self

from pydantic import Field, NonNegativeInt

from rules.battletech.design.designs import Part
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.equipment import Equipped
from rules.battletech.units.kept import Lasting
from rules.frozen import immutable


@immutable
class Loaded:
    """The round that was chosen for a bin."""

    round: str
    shells: bool = False  # artillery's, whose kind is their team's secret
    fits: NonNegativeInt | None = None  # how many the bin takes, of a round that must be loaded


class Supplied(Equipped):
    spent: Lasting[dict[int, int]] = Field(default_factory=dict)  # shots gone from each bin
    loads: Lasting[dict[int, Loaded]] = Field(default_factory=dict)  # by bin

    def bins_of(self, weapon: int) -> list[int]:
        """Those that feed one of its weapons. A one-shot launcher is its own bin."""
        item = self.design.items[weapon]
        return [weapon] if item.shots else self.bins(item.weapon)

    def shots_for(self, weapon: int) -> int:
        return sum(map(self.shots, self.bins_of(weapon)))

    def artillery_bins(self, rules: Ruleset) -> dict[int, str]:
        """The kind of gun that each of them feeds."""
        guns = self.guns(rules).items()
        fed = {bin_: gun for i, gun in guns for bin_ in self.bins(self.design.items[i].weapon)}
        return dict(sorted(fed.items()))

    def bins(self, weapon: str | None) -> list[int]:
        return list(self.design.bins.get(weapon, ()))

    def holds(self, bin_: int) -> str | None:
        """The special round in a bin: the one chosen for it, or else its design's."""
        load = self.loads.get(bin_)
        return load.round if load else self.design.items[bin_].munition

    def load(self, bin_: int, round_: str) -> None:
        self.loads[bin_] = Loaded(round_)

    def stow(self, rules: Ruleset) -> None:
        """Size each bin for its round, as the edition has it."""
        for bin_, item in self.items(Part.AMMO).items():
            held = self.holds(bin_) or ""
            if (round_ := rules.gunnery.rounds.get(held)) and round_.share:
                self.loads[bin_] = Loaded(held, fits=int(item.shots * round_.share))

    def capacity(self, bin_: int) -> int:
        load, full = self.loads.get(bin_), self.design.items[bin_].shots
        return full if load is None or load.fits is None else load.fits

    def set_shots(self, bin_: int, shots: int) -> None:
        """`spent` counts down from a full bin of standard rounds, whatever this one holds."""
        self.spent[bin_] = self.design.items[bin_].shots - shots

    @property
    def shell_loads(self) -> dict[int, str]:
        """The round in each artillery bin that has had one chosen."""
        return {bin_: load.round for bin_, load in self.loads.items() if load.shells}

    def load_shells(self, rounds: dict[int, str]) -> None:
        """Fix what the artillery bins hold. One that is left out may hold any round."""
        others = {bin_: load for bin_, load in self.loads.items() if not load.shells}
        self.loads = others | {bin_: Loaded(round_, shells=True) for bin_, round_ in rounds.items()}

    def unspent(self, bin_: int) -> int:
        left = self.design.items[bin_].shots - self.spent.get(bin_, 0)
        return min(left, self.capacity(bin_))

    def shots(self, bin_: int) -> int:
        return self.unspent(bin_) if self.works(bin_) else 0

    def spend(self, bin_: int, shots: int = 1) -> None:
        if shots:
            self.set_shots(bin_, self.unspent(bin_) - shots)

    def with_shells_concealed(self) -> Self:
        """A copy for an enemy, who knows how many shells are left but not their kind or bins."""
        spent = dict(self.spent)
        open_ = {bin_: load for bin_, load in self.loads.items() if not load.shells}
        for weapon in {item.weapon for item in self.items(Part.AMMO).values()}:
            bins = [bin_ for bin_ in self.bins(weapon) if self.works(bin_) and bin_ not in open_]
            gone = sum(spent.pop(bin_, 0) for bin_ in bins)
            for bin_ in bins:
                if share := min(gone, self.design.items[bin_].shots):
                    spent[bin_], gone = share, gone - share
        return self.model_copy(update={"loads": open_, "spent": dict(sorted(spent.items()))})
