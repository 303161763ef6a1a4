"""A 'Mech's record sheet, and what follows from the damage on it."""

from collections.abc import Container
from typing import Annotated, Literal

from pydantic import Field

from rules.battletech.design.designs import Kind, MechDesign, Part
from rules.battletech.design.locations import INWARD, QUAD_LIMBS
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units.base import Modifiers
from rules.battletech.units.critical_hits import ItemCritical
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.kept import Lasting
from rules.battletech.units.propulsion import Propelled
from rules.records import AS_DIGEST, by_digest

LEG_ACTUATORS = (Part.UPPER_LEG, Part.LOWER_LEG, Part.FOOT)
FATAL_ENGINE_HITS = 3
FATAL_GYRO_HITS = 2
BLINDING_SENSOR_HITS = 2

_CANNOT_BE_HIT = (Part.FILLER, Part.CASE, Part.CASE_II)


class Mech(Propelled):
    kind: Literal[Kind.MECH] = Kind.MECH
    design: Annotated[MechDesign, by_digest(MechDesign), AS_DIGEST]
    prone: bool = False
    toppling: bool = Field(default=False, exclude=True)  # falls once the attack is resolved
    bore_torso_loss: bool | None = None  # whether its warrior fights on, once that is rolled
    auto_eject: Lasting[bool] = False
    # Armored slots that have shrugged off a hit, each a location and a number from 1.
    slots_dented: Lasting[list[tuple[str, int]]] = Field(default_factory=list)

    @property
    def fatal_damage(self) -> Fate | None:
        for location in ("HD", "CT"):
            if not self.intact(location):
                return Fate(Loss.LOCATION, location)
        if self.hits(Part.COCKPIT):
            return Fate(Loss.COCKPIT)
        return Fate(Loss.ENGINE) if self.hits(Part.ENGINE) >= FATAL_ENGINE_HITS else None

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

    def break_item(self, item: int) -> None:
        """Mark the first of its slots."""
        location = self.design.items[item].location
        self.hit_slot(location, min(n for n, at in self.slots(location).items() if at == item))

    def mend_slots(self, location: str, numbers: Container[int]) -> None:
        mended = {slot for slot in self.slots_hit if slot[0] == location and slot[1] in numbers}
        self.critical_hits = [hit for hit in self.critical_hits if hit.slot not in mended]

    def intact(self, location: str) -> bool:
        return self.structure[location] > 0

    def first_intact(self, location: str | None) -> str | None:
        """Where a hit on `location` ends up, moving inward past what is gone."""
        while location and not self.intact(location):
            location = INWARD.get(location)
        return location

    def slots(self, location: str) -> dict[int, int]:
        """The item in each slot that is not empty."""
        numbered = enumerate(self.design.slots[location], 1)
        return {number: slot.item for number, slot in numbered if slot}

    def open_slots(self, location: str) -> list[int]:
        hit = self.slots_hit
        return [
            number
            for number, item in self.slots(location).items()
            if self.design.items[item].part not in _CANNOT_BE_HIT and (location, number) not in hit
        ]

    def hits(self, *parts: Part, location: str | None = None) -> int:
        """How many slots of these parts are hit, or gone with their location."""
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
        return [leg for leg in self.legs if self.intact(leg)]

    @property
    def on_four_legs(self) -> bool:
        return len(self.sound_legs) == len(QUAD_LIMBS)

    @property
    def lame(self) -> bool:
        """Has half its legs or fewer."""
        return 2 * len(self.sound_legs) <= len(self.legs)

    @property
    def legless(self) -> bool:
        return 2 * len(self.sound_legs) < len(self.legs)

    @property
    def gyro_destroyed(self) -> bool:
        return self.hits(Part.GYRO) >= FATAL_GYRO_HITS

    @property
    def can_stand(self) -> bool:
        return not (self.gyro_destroyed or self.legless)

    def lacks_to_stand(self, rules: Ruleset) -> str | None:
        """What it would need to get up, in words that follow "its"."""
        if not self.can_stand:
            return "gyro" if self.gyro_destroyed else "legs"
        armless = not (self.design.quad or self.intact("LA") or self.intact("RA"))
        helpless = armless and self.lame and not rules.piloting.stands_without_arms
        return "arms or its other leg" if helpless else None

    def leg_hits(self) -> tuple[int, int]:
        """Hips, and the other actuators. A hip hit stands in for all else in its leg."""
        hips = [leg for leg in self.sound_legs if self.hits(Part.HIP, location=leg)]
        others = (leg for leg in self.sound_legs if leg not in hips)
        return len(hips), sum(self.hits(*LEG_ACTUATORS, location=leg) for leg in others)

    def walking_mp(self, rules: Ruleset) -> int:
        hips, actuators = self.leg_hits()
        if self.legless or hips == len(self.legs):
            return 0
        mp = 1 if self.lame else self.design.mp - (len(self.legs) - len(self.sound_legs))
        for _ in range(hips):
            mp = -(-mp // 2)
        mp += self.walking_mp_added(rules)
        return max(0, mp - actuators - rules.heat.mp.at(self.heat, 0))

    def running_mp(self, rules: Ruleset) -> int:
        return self.walking_mp(rules) if self.lame else super().running_mp(rules)

    @property
    def cooling(self) -> int:
        lost = sum(not self.works(sink) for sink in self.items(Part.HEAT_SINK))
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
        blind = self.hits(Part.SENSORS) >= BLINDING_SENSOR_HITS
        return super().cannot_fire(rules, turn) or ("has lost its sensors" if blind else None)

    def cannot_fight(self, turn: int) -> str | None:
        return super().cannot_fight(turn) or ("is prone" if self.prone else None)

    def attack_modifiers(self, rules: Ruleset, weapon: int | None, depth: int) -> Modifiers:
        """A weapon that is not on the sheet counts as one in the center torso."""
        figures = rules.to_hit
        location = "CT" if weapon is None else self.design.items[weapon].location
        shoulder = self.hits(Part.SHOULDER, location=location)
        actuators = 0 if shoulder else self.hits(Part.UPPER_ARM, Part.LOWER_ARM, location=location)
        return [
            *super().attack_modifiers(rules, weapon, depth),
            ("prone", figures.attacker_prone if self.prone and not self.on_four_legs else 0),
            ("wading", figures.attacker_wading if self.wades(depth) else 0),
            ("sensors", figures.sensors if self.hits(Part.SENSORS) else 0),
            ("shoulder", figures.shoulder * shoulder),
            ("arm actuators", figures.arm_actuator * actuators),
        ]

    def piloting_modifiers(self, rules: Ruleset) -> Modifiers:
        """Those that last."""
        figures = rules.piloting
        hips, actuators = self.leg_hits()
        gyro = figures.destroyed_gyro if self.gyro_destroyed else figures.gyro
        lost_legs = 1 if self.design.quad else len(self.legs) - len(self.sound_legs)
        return [
            ("gyro", gyro if self.hits(Part.GYRO) else 0),
            ("hip", figures.hip * hips),
            ("leg actuators", figures.actuator * actuators),
            ("lost leg", figures.lost_leg * lost_legs if self.lame else 0),
            ("four legs", figures.four_legs if self.on_four_legs else 0),
            *((each.name, each.piloting) for each in self.effects(rules)),
        ]
