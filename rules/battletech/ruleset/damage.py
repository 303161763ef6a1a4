"""The figures of special armor, structure, gyros, cockpits and engines, and of explosions.

The defaults of each class are those of the standard kind.
"""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from rules.battletech.design.locations import Side
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class Armor(Frozen):
    """What dealt a hit is named as in `Harm`."""

    name: str = "standard"
    takes: dict[str, Fraction] = Field(default_factory=dict)  # the share of a hit, or of `any`
    rounds_up: tuple[str, ...] = ()
    least: int = 1
    toughness: int = 1  # the damage that each point stops
    brittle_to: tuple[str, ...] = ()  # each point of these costs it two, unless it is a suit's
    checks: int = 0  # added to every critical check
    checks_through: int = 0  # and to those made while some of it is left
    barrier: int | None = None  # a greater hit earns a critical check
    piercing: int = 0  # added to the check of an armor-piercing round
    stops_piercing: bool = False
    pierced_in_full: bool = False  # such a round harms it as it would standard armor
    stops_lucky_hits: bool = False  # the checks that a location table gives
    breaches: int = 0  # how much likelier a hit under water is to flood the location
    takes_heat: Fraction = Fraction(1)  # the share of what enemy fire and infernos add
    holds_on: int | None = None  # or else a critical hit on one of its slots sets it off


class Structure(Frozen):
    toughness: int = 1
    brittle: bool = False
    checks: int = 0
    extra_hit_from: int | None = None  # the critical roll that is one hit more than any other
    needs_ejection_seat: bool = False


class Gyro(Frozen):
    piloting: tuple[int, ...]  # by hits, from 1. One hit more destroys it.
    rolls_from: int = 1  # the hits from which another, a run or a jump calls for a roll
    jump: int | None = None  # after any hit a jump calls for a roll, with this for `piloting`

    @property
    def fatal_hits(self) -> int:
        return len(self.piloting) + 1

    def shaken_by(self, hits: int) -> bool:
        return hits >= self.rolls_from


class Cockpit(Frozen):
    name: str = "cockpit"
    to_hit: int = 0
    to_hit_if_industrial: int = 0
    checks: int = 0  # for a 'Mech whose structure adds nothing to them
    ejects: bool = True
    needs_gyro: bool = True
    blinding_hits: int = 2  # on the sensors
    life_support: Scale[int] | None = None  # in place of the heat scale's


class Engine(Frozen):
    heat: dict[str, int] = Field(default_factory=dict)  # where it differs: `still`, or by mode
    jump_heat_factor: int = 1
    hit_heat: int | None = None  # in place of the usual heat for each hit
    explodes_on: tuple[int, ...] = ()  # by hits, from 1


class Containment(Frozen):
    """What becomes of an explosion in a location. What is over the cap blows armor out."""

    cap: int | None = None
    transfers: bool = False
    strips_armor: bool = False  # all of it goes, however little was over the cap
    most_armor: int | None = None
    limb_share: Fraction | None = None  # the most that goes from a limb or head, of its full armor
    checks: int = 0
    ignores_hit_on: int | None = None  # each critical hit that the explosion causes


class Explosions(Frozen):
    per_slot: int | None = None  # what a 'Mech's equipment does, in place of its own figure
    jammed_rotary: bool  # explodes for one shot
    equipment: dict[Trait, int]  # until it has been used
    most_inferno_heat: int
    unprotected: Containment
    case: Containment
    case_ii: Containment


class HalvingHips(Frozen):
    """A hip hit halves MP and hides the other hits in its leg. Each hit calls for a roll."""

    kind: Literal["halving"]


class AddingHits(Frozen):
    """Every hit in a leg costs 1 MP, and each leg calls for one roll at most."""

    kind: Literal["adding"]
    least_mp: int
    quad_lost: tuple[int, ...]  # to piloting, by legs lost from 1, until it is down to one


class Falls(Frozen):
    """How a 'Mech's fall differs from the way that every other unit falls."""

    sides: tuple[Side, ...] | None = None  # by 1D6, and then its facing does not change
    plain_injury_roll: bool = False  # nothing but the height modifies it
    one_splash: bool = False  # a fall into water is one, and not one more to the bottom


class Breaches(Frozen):
    rolls: tuple[int, int]  # the lowest and the highest that flood a location
    leg_is_lost: bool  # or else it has every actuator hit


class Fighters(Frozen):
    engine_heat: int  # for each hit
    avionics: tuple[int, ...]  # to control rolls, by hits taken
    control_in_heat: Scale[int]
    unhurt_in_heat: Scale[int]
    explosion_share: Fraction  # that comes off its SI
    case_share: Fraction  # of that
    explosion_wounds: int


class Damage(Frozen):
    armor: dict[Trait, Armor]
    structure: dict[Trait, Structure]
    gyros: dict[Trait, Gyro]
    cockpits: dict[Trait, Cockpit]
    engines: dict[Trait, Engine]
    motive: dict[Trait, int]  # added to a vehicle's motive rolls
    sturdy_families: tuple[str, ...]  # of weapons that a 'Mech loses only to a second hit
    explosions: Explosions
    legs: HalvingHips | AddingHits = Field(discriminator="kind")
    falls: Falls
    breaches: Breaches
    fighters: Fighters

    def alters_hits(self, trait: Trait) -> bool:
        """Whether a unit that is built with it may lose other points, or make other checks."""
        return any(trait in kinds for kinds in (self.armor, self.structure, self.cockpits))


STANDARD_ARMOR = Armor()
STANDARD_STRUCTURE = Structure()
STANDARD_COCKPIT = Cockpit()
STANDARD_ENGINE = Engine()
