"""The part of a ruleset that Battle Value uses."""

from typing import Literal

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Document, Frozen


class Price(Frozen):
    weapon: float
    ammo: float = 0  # for a ton
    shots: int | None = None  # in that ton, for a launcher whose bins are smaller
    capacitor: float = 0  # what one adds to it
    defensive: bool = False  # as an anti-missile system is
    explosive: bool = False  # besides those that have an explosion of their own
    machine_gun: bool = False  # can join an array, and gains nothing from a targeting computer


class Blow(Frozen):
    """A physical weapon that is priced by its damage, which grows with the 'Mech's weight."""

    tons: int  # for each point of damage
    plus: int = 0
    worth: float = 1  # of each point
    once: bool = False  # however many limbs have it


class TraitValue(Frozen):
    # For each item
    defense: float = 0
    offense: float = 0
    blow: Blow | None = None
    heat: int = 0  # with any, it takes its turn among the weapons
    explosive: bool = False
    hinders: int = 0  # the walking and jumping MP that it costs

    # Added once
    evasion: int = 0  # to the target movement modifier
    cooling: int = 0
    walking_mp: int = 0
    running_mp: int = 0  # of a 'Mech
    chassis: float = 0  # to the factor for a vehicle's way of moving
    boosts: bool = False  # running MP
    grounds: bool = False  # the unit cannot jump

    # Factors
    armor: float = 1
    suit_armor: float = 1
    structure: float = 1
    gyro: float = 1
    tonnage: float = 1
    blows: float = 1
    running_heat: float = 1
    jumping_heat: float = 1
    fire_control: float = 1  # on all of the offense
    whole: float = 1


class Guidance(Frozen):
    factor: float
    families: tuple[str, ...]  # of the launchers that it serves


class ArmamentValues(Frozen):
    one_shot: float  # the share of the usual launcher's price
    one_shot_heat: float
    streak_heat: float
    capacitor_heat: int
    computer: float
    unaimed: tuple[str, ...]  # the families, besides missiles, that a computer does not help
    array: float  # the share of its machine guns' price that an array adds
    array_size: int
    enhanced_arm: float
    guidance: dict[Trait, Guidance]


class Estimate(Frozen):
    """How the price of a weapon follows from the damage to expect at each hex of its range."""

    needed: tuple[int, int, int]  # to hit, by range
    energy: float
    with_ammo: float
    beheading_damage: int
    beheading: float
    ammo: float  # a ton's share of the weapon's price


class MechValues(Frozen):
    gyro: float  # for each ton of the 'Mech
    side_engine_slots: Scale[float]  # the factor on its structure
    fatal_engine_slots: int  # with these in a side torso, CASE there does not save it
    armored_share: float  # of an item's price, for each armored slot
    armored_slot: float  # of an item that has no price
    running_heat: int
    least_jumping_heat: int
    wing_jump: Scale[int]  # by tons
    void_evasion: int
    coolant_pod: float  # cooling for each heat sink
    radical_sinks: float
    enhanced_limb: float  # the share of its tonnage that each adds


class VehicleValues(Frozen):
    motion: dict[str, float]
    other_motion: float
    flying: tuple[str, ...]
    tonnage: float
    towed_mp: int  # of a trailer


class FighterValues(Frozen):
    integrity: float
    aerospace: float
    conventional: float
    stealth: float


class TroopValues(Frozen):
    squad: tuple[float, ...]  # times one suit, by their number
    suit_evasion: int
    suit_electronics: float  # for an ECM suite or a probe
    mechanized: tuple[str, ...]  # the platoons that cannot attack a 'Mech hand to hand
    untrained_piloting: int  # what the skill of such troops counts as


class TagByTon(Frozen):
    """Each TAG costs as much as all of its side's guided ammunition."""

    kind: Literal["by-ton"]


class TagByLauncher(Frozen):
    """Each TAG costs so much for every gun on its side that has homing rounds."""

    kind: Literal["by-launcher"]
    each: int


class ShareOfNetwork(Frozen):
    """Each member of a C3 network adds a share of the whole network's value."""

    kind: Literal["of-network"]
    share: float
    boosted: float  # in its place


class ShareOfMember(Frozen):
    """Each member adds a share of its own value for every member."""

    kind: Literal["of-member"]
    share: float
    most: float
    boosted: float  # on top


class NovaCost(Frozen):
    """Units with Nova CEWS divide a share of the whole force's value, for each of them."""

    share: float
    most: float


class ValueFigures(Document):
    skills: tuple[tuple[float, ...], ...]
    armor: float
    structure: float
    evasion: Scale[int]  # the target movement modifier, by MP
    boosted_run: tuple[float, ...]  # times walking MP, by the number of boosters
    usual_speed: int
    speed_power: float
    heat_allowance: int  # on top of what the heat sinks take away
    explosive_bin: int
    tag: TagByTon | TagByLauncher = Field(discriminator="kind")
    c3: ShareOfNetwork | ShareOfMember = Field(discriminator="kind")
    nova: NovaCost
    guided_rounds: tuple[str, ...]  # that a TAG leads to their target, besides homing shells
    armament: ArmamentValues
    estimate: Estimate
    mech: MechValues
    vehicle: VehicleValues
    fighter: FighterValues
    troops: TroopValues
    traits: dict[Trait, TraitValue]
    weapons: dict[str, Price]
    suit_weapons: dict[str, Price]
