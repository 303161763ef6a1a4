"""A 'Mech's record sheet, and what follows from the damage on it."""

from collections.abc import Container
from typing import Annotated, Literal

from pydantic import Field

from rules.battletech.design.designs import Kind, MechDesign, Part
from rules.battletech.design.locations import INWARD, QUAD_LIMBS
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.damage import (
    STANDARD_COCKPIT,
    STANDARD_ENGINE,
    STANDARD_STRUCTURE,
    Cockpit,
    Engine,
    Gyro,
    Structure,
)
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import Modifiers
from rules.battletech.units.critical_hits import ItemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Lasting
from rules.battletech.units.legs import LEG_PARTS, AddingLegs, Legs
from rules.battletech.units.propulsion import Propelled
from rules.battletech.units.this_turn import Mode
from rules.records import AS_DIGEST, by_digest

FATAL_ENGINE_HITS = 3

_CANNOT_BE_HIT = (Part.FILLER, Part.CASE, Part.CASE_II)


class Mech(Propelled):
    kind: Literal[Kind.MECH] = Kind.MECH
    design: Annotated[MechDesign, by_digest(MechDesign), AS_DIGEST]
    prone: bool = False
    toppling: bool = Field(default=False, exclude=True)  # falls once the attack is resolved
    bore_torso_loss: bool | None = None  # whether its warrior fights on, once that is rolled
    auto_eject: Lasting[bool] = False
    # Slots that have shrugged off a hit, each a location and a number from 1.
    slots_dented: Lasting[list[tuple[str, int]]] = Field(default_factory=list)
    chipped_structure: Lasting[list[str]] = Field(default_factory=list)  # half a point is gone
    # Locations that water has got into, and for each whether it counts as a lost leg.
    flooded: Lasting[dict[str, bool]] = Field(default_factory=dict)

    @property
    def fatal_damage(self) -> Fate | None:
        for location in (self.cockpit_location, "CT"):
            if not self.intact(location):
                return Fate(Loss.LOCATION, location)
        if not self.warriors:
            return Fate(Loss.COCKPIT)
        return Fate(Loss.ENGINE) if self.hits(Part.ENGINE) >= FATAL_ENGINE_HITS else None

    @property
    def cockpit_location(self) -> str:
        return "CT" if Trait.TORSO_COCKPIT in self.design.built_with else "HD"

    @property
    def seats(self) -> int:
        return 2 if Trait.COMMAND_CONSOLE in self.design.built_with else 1

    @property
    def warriors(self) -> int:
        return max(0, self.seats - self.hits(Part.COCKPIT))

    def cockpits(self, rules: Ruleset) -> list[Cockpit]:
        """One cockpit can be of two kinds, such as primitive and industrial."""
        kinds = rules.damage.cockpits
        return [kinds[t] for t in self.design.built_with if t in kinds] or [STANDARD_COCKPIT]

    def kind_of_structure(self, rules: Ruleset) -> Structure:
        return self.built(rules.damage.structure, STANDARD_STRUCTURE)

    def kind_of_engine(self, rules: Ruleset) -> Engine:
        return self.built(rules.damage.engines, STANDARD_ENGINE)

    def kind_of_gyro(self, rules: Ruleset) -> Gyro:
        return self.built(rules.damage.gyros, rules.piloting.standard_gyro)

    def can_eject(self, rules: Ruleset) -> bool:
        lacks = self.kind_of_structure(rules).needs_ejection_seat and not self.has(
            Trait.EJECTION_SEAT
        )
        return not lacks and all(cockpit.ejects for cockpit in self.cockpits(rules))

    def blinding_hits(self, rules: Ruleset) -> int:
        return max(cockpit.blinding_hits for cockpit in self.cockpits(rules))

    @property
    def is_sound_within(self) -> bool:
        """Whether every item works, as on most sheets, which spares a search of the slots."""
        return not self.critical_hits and all(self.structure.values())

    def works(self, item: int) -> bool:
        if self.critical_hits and self.is_hit(item):
            return False
        return all(map(self.structure.get, self.design.locations_of[item]))

    @property
    def slots_hit(self) -> dict[tuple[str, int], int]:
        """The item in each, in the order of the hits."""
        hits = self.critical_hits
        return {hit.slot: hit.item for hit in hits if isinstance(hit, ItemCritical) and hit.slot}

    def hit_slot(self, location: str, number: int, *, incidental: bool = False) -> None:
        item = self.slots(location)[number]
        self.critical_hits.append(ItemCritical(item, (location, number), incidental))

    def wreck(self, item: int, *, incidental: bool = False) -> None:
        """Mark the first of its slots."""
        location = self.design.items[item].location
        first = min(n for n, at in self.slots(location).items() if at == item)
        if self.works(item):
            self.hit_slot(location, first, incidental=incidental)

    def mend_slots(self, location: str, numbers: Container[int]) -> None:
        mended = {slot for slot in self.slots_hit if slot[0] == location and slot[1] in numbers}
        self.critical_hits = [hit for hit in self.critical_hits if hit.slot not in mended]

    def forget_wear(self, location: str) -> None:
        super().forget_wear(location)
        self.chipped_structure[:] = [at for at in self.chipped_structure if at != location]
        self.slots_dented[:] = [slot for slot in self.slots_dented if slot[0] != location]
        self.flooded.pop(location, None)

    def size_of(self, item: int) -> int:
        """The slots that it fills."""
        return sum([*self.slots(at).values()].count(item) for at in self.design.locations_of[item])

    def intact(self, location: str) -> bool:
        return self.structure[location] > 0

    def inward_of(self, location: str) -> str | None:
        """Damage goes on from a head only if the 'Mech can live without one."""
        return "CT" if location == "HD" != self.cockpit_location else INWARD.get(location)

    def first_intact(self, location: str | None) -> str | None:
        """Where a hit on `location` ends up, moving inward past what is gone."""
        while location and not self.intact(location):
            location = self.inward_of(location)
        return location

    def slots(self, location: str) -> dict[int, int]:
        """The item in each slot that is not empty."""
        numbered = enumerate(self.design.slots[location], 1)
        return {number: slot.item for number, slot in numbered if slot}

    def open_slots(self, location: str) -> list[int]:
        hit = {*self.slots_hit, *filter(self._stays_hit, self.slots_dented)}
        return [
            number
            for number, item in self.slots(location).items()
            if self.design.items[item].part not in _CANNOT_BE_HIT and (location, number) not in hit
        ]

    def _stays_hit(self, dented: tuple[str, int]) -> bool:
        """A weapon's second hit must find another of its slots, if it has one."""
        slot = self.design.slots[dented[0]][dented[1] - 1]
        return slot is not None and not slot.armored and self.size_of(slot.item) > 1

    def hits(self, *parts: Part, location: str | None = None) -> int:
        """How many slots of these parts are hit, or gone with their location."""
        if self.is_sound_within:
            return 0
        count, items, structure = 0, self.design.items, self.structure
        for hit in self.critical_hits:
            if hit.slot and location in (None, hit.slot[0]) and structure[hit.slot[0]]:
                count += items[hit.item].part in parts
        for place in [location] if location else structure:
            if not structure[place]:
                count += sum(items[item].part in parts for item in self.slots(place).values())
        return count

    @property
    def legs(self) -> list[str]:
        return list(QUAD_LIMBS.values()) if self.design.quad else ["LL", "RL"]

    @property
    def sound_legs(self) -> list[str]:
        return [leg for leg in self.legs if self.intact(leg) and not self.flooded.get(leg)]

    @property
    def on_four_legs(self) -> bool:
        return len(self.sound_legs) == len(QUAD_LIMBS)

    @property
    def lame(self) -> bool:
        """Has half its legs or fewer."""
        return 2 * len(self.sound_legs) <= len(self.legs)

    def leg_damage(self, rules: Ruleset) -> Legs:
        hits: dict[str, list[Part]] = {leg: [] for leg in self.sound_legs}
        for (location, _), item in self.slots_hit.items():
            if location in hits and (part := self.design.items[item].part) in LEG_PARTS:
                hits[location].append(part)
        rule, built = rules.damage.legs, len(self.legs)
        return AddingLegs(built, hits, rule) if rule.kind == "adding" else Legs(built, hits)

    def gyro_hits(self, rules: Ruleset) -> int:
        """Those that matter."""
        return self.hits(Part.GYRO) * all(each.needs_gyro for each in self.cockpits(rules))

    def has_lost_gyro(self, rules: Ruleset) -> bool:
        return self.gyro_hits(rules) >= self.kind_of_gyro(rules).fatal_hits

    def able_to_stand(self, rules: Ruleset) -> bool:
        return self.leg_damage(rules).can_stand and not self.has_lost_gyro(rules)

    def lacks_to_stand(self, rules: Ruleset) -> str | None:
        """What it would need to get up, in words that follow "its"."""
        if not self.able_to_stand(rules):
            return "gyro" if self.has_lost_gyro(rules) else "legs"
        armless = not (self.design.quad or self.intact("LA") or self.intact("RA"))
        helpless = armless and self.lame and not rules.piloting.stands_without_arms
        return "arms or its other leg" if helpless else None

    def rolls_after(self, rules: Ruleset, mode: Mode, *, entered: bool) -> list[int]:
        """What each roll adds that its damage calls for after a move, which `entered` a hex."""
        if mode is Mode.WALK:
            return []
        gyro, hits = self.kind_of_gyro(rules), self.gyro_hits(rules)
        for_gyro = [0] if gyro.shaken_by(hits) else []
        if hits and mode is Mode.JUMP and gyro.jump is not None:
            for_gyro = [gyro.jump - self._gyro_modifier(rules)]
        return self.leg_damage(rules).rolls_after(mode, for_gyro, entered=entered)

    def walking_mp(self, rules: Ruleset) -> int:
        mp = self.leg_damage(rules).walking_mp(self.design.mp)
        added = self.walking_mp_added(rules) if mp else 0
        return max(0, mp + added - rules.heat.mp.at(self.heat, 0))

    def running_mp(self, rules: Ruleset) -> int:
        can_run = self.leg_damage(rules).can_run
        return super().running_mp(rules) if can_run else self.walking_mp(rules)

    @property
    def cooling(self) -> int:
        at_risk = () if self.is_sound_within else self.items(Part.HEAT_SINK)
        lost = sum(not self.works(sink) for sink in at_risk)
        return max(0, self.design.heat_sinks - lost) * self.cooling_per_sink

    @property
    def cooling_per_sink(self) -> int:
        return 2 if self.design.double_sinks else 1

    @property
    def stature(self) -> int:
        return 1 if self.prone else 2

    @property
    def survives_water(self) -> bool:
        return True

    def wades(self, depth: int) -> bool:
        return depth == 1 and not self.prone

    def submerges(self, depth: int) -> bool:
        return depth >= (1 if self.prone else 2)

    def cannot_fire(self, rules: Ruleset, turn: int) -> str | None:
        blind = (hits := self.hits(Part.SENSORS)) and hits >= self.blinding_hits(rules)
        return super().cannot_fire(rules, turn) or ("has lost its sensors" if blind else None)

    def cannot_fight(self, turn: int) -> str | None:
        return super().cannot_fight(turn) or ("is prone" if self.prone else None)

    def arm_of(self, weapon: int | None) -> str | None:
        """The arm that holds a weapon, or a part of one that is split."""
        places = () if weapon is None else self.design.locations_of[weapon]
        return next((arm for arm in ("LA", "RA") if arm in places), None)

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        modifiers = super().attack_modifiers(rules, weapon, depth)
        if self.prone and not self.on_four_legs:
            modifiers.append(("prone", rules.to_hit.attacker_prone))
        if self.wades(depth):
            modifiers.append(("wading", rules.to_hit.attacker_wading))
        modifiers += self._cockpit_modifiers(rules)
        return modifiers if self.is_sound_within else modifiers + self._arm_modifiers(rules, weapon)

    def _cockpit_modifiers(self, rules: Ruleset) -> Modifiers:
        modifiers = []
        if hits := self.hits(Part.SENSORS):
            counted = min(hits, self.blinding_hits(rules) - 1)
            modifiers.append(("sensors", rules.to_hit.sensors * counted))
        if built_with := self.design.built_with:
            industrial = Trait.INDUSTRIAL_STRUCTURE in built_with
            kinds = self.cockpits(rules)
            modifiers += [(c.name, c.to_hit + c.to_hit_if_industrial * industrial) for c in kinds]
        return modifiers

    def _arm_modifiers(self, rules: Ruleset, weapon: int | None) -> Modifiers:
        """A weapon that is not on the sheet counts as one in the center torso."""
        figures, arm = rules.to_hit, self.arm_of(weapon) or "CT"
        if shoulder := self.hits(Part.SHOULDER, location=arm):
            return [("shoulder", figures.shoulder * shoulder)]
        upper, lower = (self.hits(part, location=arm) for part in (Part.UPPER_ARM, Part.LOWER_ARM))
        return [("arm actuators", figures.upper_arm * upper + figures.lower_arm * lower)]

    def _gyro_modifier(self, rules: Ruleset) -> int:
        by_hits = (0, *self.kind_of_gyro(rules).piloting, rules.piloting.destroyed_gyro)
        return by_hits[: self.gyro_hits(rules) + 1][-1]

    def piloting_modifiers(self, rules: Ruleset) -> Modifiers:
        """Those that last."""
        return [
            ("gyro", self._gyro_modifier(rules)),
            *self.leg_damage(rules).modifiers(rules.piloting),
            *((each.name, each.piloting) for each in self.effects(rules)),
        ]
