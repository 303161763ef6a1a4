"""The part of a ruleset that weapon fire and physical attacks use."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.electronics import Guidance
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class Effect(StrEnum):
    """What a hit does."""

    DAMAGE = "damage"
    HEAT = "heat"
    INFERNO = "inferno"
    MINES = "mines"
    POD = "pod"


class Family(Frozen):
    """How one kind of weapon behaves."""

    effect: Effect = Effect.DAMAGE
    group: int | None = None  # damage is totaled and split so; otherwise each projectile is a hit
    missile: bool = False  # can be shot down, and cannot be aimed
    streak: bool = False  # fires only when it will hit, and then every missile lands
    indirect: bool = False
    flame: bool = False  # harmless to fire-resistant armor
    cluster: tuple[int, int, int] = (0, 0, 0)  # added to the cluster roll, by range
    rate: int = 1  # the most shots in a turn
    jams: Scale[int] = Scale({})  # by shots fired: the highest natural roll that jams it
    unjams: bool = False
    rounds: tuple[str, ...] = ()  # that it may fire besides standard ones


class SpecialRound(Frozen):
    also: tuple[str, ...] = ()  # other names for it
    effect: Effect | None = None
    to_hit: int = 0
    cluster: int = 0
    needs: Trait | None = None  # the equipment beside the launcher, without which it is standard
    seeks_pod: bool = False  # is standard unless the target carries a friendly Narc pod
    guidance: Guidance | None = None  # is standard while ECM jams this
    pellets: bool = False  # splits into one projectile for each point of damage
    singly: bool = False  # each missile is a hit, whatever the launcher's habit
    setting: bool = False  # a way to fire the weapon, and nothing that a bin holds


class ShootsDown(Frozen):
    """An anti-missile system rolls its own dice for the missiles that it destroys."""

    kind: Literal["shoots-down"]


class WorsensCluster(Frozen):
    """An anti-missile system modifies the salvo's cluster roll."""

    kind: Literal["worsens-cluster"]
    cluster: int
    shots: int
    streak_roll: int  # what a salvo that would land whole counts as having rolled


class FullDamage(Frozen):
    """A weapon harms a platoon as it does any other unit."""

    kind: Literal["full"]


class DividedDamage(Frozen):
    """Against a platoon, damage is divided and rounded up, unless the weapon has dice for it."""

    kind: Literal["divided"]
    direct: int
    missile: int
    cluster: int  # added for pellets and rapid fire
    pulse: int
    mechanized: int  # multiplies what is divided, and divides the dice


class Gunnery(Frozen):
    partial_cover: int
    cover_table: str
    cover_stops_legs: bool
    second_target: int
    second_target_aside: int
    hex_target: int
    indirect: int
    spotter_attacking: int | None = None  # to its attacks and to those that it spots for
    underwater_range: float  # the share that is left
    computer: int
    computer_aimed: int
    computer_aim_is_sure: bool
    computer_aims_bursts: bool
    aimed_hits: tuple[int, ...]
    aimed_head: int
    unjam: int
    flamer_heat: int
    inferno_heat: int  # of gel on a unit, from a missile or set by hand
    inferno_turns: int  # that gel burns, on a unit or in a hex
    plasma_extra_dice: int
    plasma_group: int
    anti_missile: ShootsDown | WorsensCluster = Field(discriminator="kind")
    against_platoons: FullDamage | DividedDamage = Field(discriminator="kind")
    families: dict[str, Family]
    rounds: dict[str, SpecialRound]


class Share(Frozen):
    """Damage that follows from tonnage, and how it falls."""

    tons: int | None = None  # for each point; None if the tonnage does not count
    times: int = 1
    plus: int = 0
    table: str = "mech"
    group: int | None = None


class Reach(Frozen):
    """The location table, by how many levels higher the target stands. No other is in reach."""

    tall: dict[int, str]  # a standing 'Mech
    low: dict[int, str]


class PhysicalWeapon(Frozen):
    """What a piece of equipment changes about an attack that is made with its limb."""

    to_hit: int = 0
    damage: Share | None = None  # its points, in place of the attack's own
    plus: int = 0
    times: float = 1
    bashes: bool = False  # adds what it absorbs, being a shield
    platoon_dice: int = 0  # against a platoon, in place of all that
    heat: int = 0
    handless: bool = False  # it needs no hand
    pierces: int | None = None  # the roll that takes it through armor
    limbs: int = 1  # that must have it, for an attack with the whole body


class Piercing(Frozen):
    points: int  # of structure
    critical: int
    stopped_by: tuple[Trait, ...]


class Spikes(Frozen):
    """On a location that a physical attack strikes."""

    stop: int  # points, though one always gets past
    prick: int  # points, to the attacker
    dice: int
    break_on: tuple[int, ...]


class Maneuver(Frozen):
    """One kind of physical attack."""

    base: int
    reach: str | None = None  # among `Melee.reach`; None for an attack with the whole body
    damage: Share | None = None
    recoil: Share | None = None  # what a hit does to the attacker
    weapons: dict[Trait, PhysicalWeapon] = Field(default_factory=dict)
    wielded: bool = False  # it cannot be made without one of them
    muscular: bool = False  # stronger myomer adds to its damage
    by_movement_modifier: bool = False  # a charge counts 1 and that, in place of its hexes
    miss_veers: bool = False
    compares_piloting: bool = False
    displaces: bool = False
    # The cause of the piloting roll that each owes.
    target_rolls: str | None = None
    attacker_rolls: str | None = None
    miss_rolls: str | None = None
    miss_falls: int | None = None  # levels


class Melee(Frozen):
    actuator: int
    hand: int
    foot: int
    push_shoulder: int
    target_wading: int
    adds_piloting: bool
    aes: int  # in each limb that makes the attack
    twists_late: bool  # a 'Mech that has fired straight ahead may still twist
    clubs_in_rubble: bool
    immobile_piloting: int | None = None  # stands in for the skill of an immobile target
    piercing: Piercing
    spikes: Spikes
    backward_kick: int | None = None  # the modifier, where a quad may
    reach: dict[str, Reach]
    kinds: dict[str, Maneuver]
