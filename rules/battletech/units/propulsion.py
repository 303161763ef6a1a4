"""What a 'Mech's myomer, jets, wing and shields do to the way that it moves."""

from abc import abstractmethod
from collections.abc import Collection
from typing import NamedTuple

from pydantic import Field

from rules.battletech.design.designs import MechDesign, Part
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.drive import Shield
from rules.battletech.ruleset.equipment import Effects
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import Modifiers, Piloted
from rules.battletech.units.kept import Lasting

# What a hit on each takes from both figures of a shield on its arm.
_SHIELD_BEARERS = {Part.SHOULDER: 2, Part.UPPER_ARM: 1, Part.LOWER_ARM: 1, Part.HAND: 1}


class Guard(NamedTuple):
    """What is left of a shield."""

    absorbs: int  # of the next hit
    capacity: int


class Propelled(Piloted):
    """The part of a 'Mech's sheet that equipment adds to. Damage to its legs is the rest's."""

    design: MechDesign
    shield_damage: Lasting[dict[str, int]] = Field(default_factory=dict)  # by arm

    @property
    @abstractmethod
    def legs(self) -> list[str]: ...

    @property
    @abstractmethod
    def sound_legs(self) -> list[str]: ...

    @property
    def limps(self) -> bool:
        """From a lost leg or a hip hit. A quad makes light of the first of each."""
        spare, legs = (1 if self.design.quad else 0), self.sound_legs
        hips = self.items(Part.HIP).items()
        hit = sum(hip.location in legs and self.is_hit(index) for index, hip in hips)
        return max(hit, len(self.legs) - len(legs)) > spare

    def is_immobile(self, rules: Ruleset) -> bool:
        lost = rules.movement.immobile_without
        limbs = self.legs if lost == "legs" else [*self.legs, "LA", "RA"]
        return self.immobile or (lost is not None and not any(map(self.structure.get, limbs)))

    def effects(self, rules: Ruleset) -> Collection[Effects]:
        return [
            each
            for trait, each in self.fitted(rules.equipment).items()
            if self.heat >= each.from_heat
            and (not each.in_every_leg or all(self.has(trait, leg) for leg in self.legs))
        ]

    def walking_mp_added(self, rules: Ruleset) -> int:
        """Nothing, once a leg is gone."""
        fitted: list[Effects | Shield] = [*self.effects(rules), *self.shields(rules).values()]
        added = sum(each.walking_mp for each in fitted)
        return added if added and self.sound_legs == self.legs else 0

    def running_mp(self, rules: Ruleset) -> int:
        added = sum(each.running_mp for each in self.effects(rules))
        return max(self.walking_mp(rules), super().running_mp(rules) + added)

    def jumping_mp(self, rules: Ruleset) -> int:
        jets, shields = super().jumping_mp(rules), self.shields(rules).values()
        if not jets or any(shield.grounds for shield in shields):
            return 0
        return max(0, jets + self._lift(rules) + sum(shield.jumping_mp for shield in shields))

    @property
    def swimming_mp(self) -> int:
        return len(self.working(Trait.UMU))

    def jumping_heat(self, rules: Ruleset) -> int:
        """Of this turn's jump, before the least that any makes. What a wing adds is free."""
        hexes = max(0, self.turn.hexes - self._lift(rules))
        kinds = (rules.drive.jets.get(trait) for trait in self.design.item_traits.values())
        return -(-hexes // max((jet.hexes_a_heat for jet in kinds if jet), default=1))

    def wing_cooling(self, rules: Ruleset) -> int:
        return rules.drive.wing.cooling if self._lift(rules) else 0

    def melee_modifiers(self, rules: Ruleset) -> Modifiers:
        fitted = ((each.name, each.physical) for each in self.effects(rules))
        return [*super().melee_modifiers(rules), *fitted]

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        modifiers = super().attack_modifiers(rules, weapon, depth)
        if weapon is not None and self.design.items[weapon].location in self.shields(rules):
            modifiers.append(("shield", rules.drive.shields.to_hit))
        return modifiers

    def shields(self, rules: Ruleset) -> dict[str, Shield]:
        """By arm. One that is spent weighs as much as a new one."""
        if not (kinds := self.installed(rules.drive.shields.kinds)):
            return {}
        items = self.design.items
        return {
            items[index].location: kinds[trait]
            for index, trait in self.design.item_traits.items()
            if trait in kinds and self.structure[items[index].location]
        }

    def guard(self, rules: Ruleset, arm: str) -> Guard:
        figures, shield = rules.drive.shields, self.shields(rules).get(arm)
        if shield is None:
            return Guard(0, 0)
        struck = (self.design.items[hit.item] for hit in self.critical_hits if hit.item is not None)
        in_arm = [item for item in struck if item.location == arm]
        slots = sum(item.trait in figures.kinds for item in in_arm)
        actuators = sum(_SHIELD_BEARERS.get(item.part, 0) for item in in_arm)
        worn = self.shield_damage.get(arm, 0) + slots * figures.capacity_a_slot + actuators
        capacity = max(0, shield.capacity - worn)
        return Guard(min(max(0, shield.absorbs - slots - actuators), capacity), capacity)

    def _lift(self, rules: Ruleset) -> int:
        """The jumping MP that a partial wing adds."""
        if Trait.PARTIAL_WING not in self.design.traits:
            return 0
        wings = [n for n, trait in self.design.item_traits.items() if trait is Trait.PARTIAL_WING]
        if not (wings and all(self.structure[self.design.items[n].location] for n in wings)):
            return 0
        hits = sum(hit.item in wings for hit in self.critical_hits)
        return max(0, rules.drive.wing.jumping_mp.at(int(self.design.tons), 0) - hits)
