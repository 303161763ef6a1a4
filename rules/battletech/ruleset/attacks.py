"""The part of a ruleset that weapon fire and physical attacks use."""

from enum import StrEnum
from typing import Literal

from pydantic import Field

from rules.battletech.design.designs import Kind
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
    BLAST = "blast"  # a shell bursts in the target's hex, or where it scatters to


class Aid(Frozen):
    """What equipment beside a launcher adds to its rolls."""

    to_hit: int = 0
    cluster: int = 0


class Susceptibility(Frozen):
    """The rolls from which a shock interferes with a kind of unit, and shuts it down."""

    interference: int
    shutdown: int
    turns: int  # that either lasts, after this one


class Shock(Frozen):
    """What a weapon does to electronics. A kind of unit that is not listed is immune."""

    targets: dict[Kind, Susceptibility]
    industrial: Susceptibility  # in place of a 'Mech's
    most_tons: int
    by_tons: Scale[int] = Scale({})  # this and the next two add to the roll
    by_trait: dict[Trait, int] = Field(default_factory=dict)
    most_for_earlier_hits: int = 0  # each of the turn adds 1
    feedback: bool = False  # interferes with its own firer, through the next turn


class Family(Frozen):
    """How one kind of weapon behaves."""

    effect: Effect = Effect.DAMAGE
    group: int | None = None  # damage is totaled and split so; otherwise each projectile is a hit
    missile: bool = False  # can be shot down, and cannot be aimed
    streak: bool = False  # fires only when it will hit, and then every missile lands
    indirect: bool = False
    flame: bool = False  # harmless to fire-resistant armor
    unspotted: int | None = None  # to hit, where it can fire indirectly with no spotter
    direct: int = 0  # to hit, when it does not fire indirectly
    cluster: tuple[int, int, int] = (0, 0, 0)  # added to the cluster roll, by range
    rate: int = 1  # the most shots in a turn
    jams: Scale[int] = Scale({})  # by shots fired: the highest natural roll that jams it
    unjams: bool = False
    rounds: tuple[str, ...] = ()  # that it may fire besides standard ones
    # For special armor, where neither `missile` nor the weapon's need of ammunition tells.
    harm: Literal["energy", "ballistic", "missile", "other"] | None = None
    computer: bool = True  # a targeting computer helps it, unless it fires missiles or pellets
    pellets: bool = False  # as for a round
    flak: int = 0  # to hit a unit in the air
    dry: bool = False  # an energy weapon that does not work under water
    torpedo: bool = False  # works only in water
    recoils: bool = False  # a 'Mech that has moved makes a piloting roll
    halved_inside_minimum: bool = False
    blunted: int = 0  # damage that modern armor takes off a hit
    cuts: bool = False  # special armor stops it no better than standard armor does
    also_heats: bool = False  # a hit for damage adds a flamer's heat too
    takes_capacitor: bool = False
    rests: bool = False  # for a turn after it fires
    shock: str | None = None  # among `Gunnery.shocks`
    aids: dict[Trait, Aid] = Field(default_factory=dict)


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
    direct_only: bool = False  # whatever the launcher's habit
    setting: bool = False  # a way to fire the weapon, and nothing that a bin holds
    flak: int = 0
    links: int = 0  # how many weapons of one location fire as one, for each piece that it `needs`
    share: float | None = None  # of a bin's shots. Such a round must be loaded before it is fired.
    pierces: Scale[int] | None = None  # by damage: the modifier of a check though armor remains
    seeks_tag: bool = False  # is standard unless friendly TAG has marked the target
    unguided_cluster: int = 0  # when it has nothing to seek
    cancels_movement: int = 0  # the most, of the target's modifier
    cancels_terrain: int = 0  # the most, of woods and smoke
    cancels_cover: bool = False
    cancels_indirect: bool = False  # and with it the spotter's modifiers and all terrain

    @property
    def seeks(self) -> bool:
        """Whether it is a standard round with guidance."""
        return bool(self.needs or self.seeks_pod or self.seeks_tag) and not self.setting

    def joined(self, other: "SpecialRound") -> "SpecialRound":
        """One that is of both kinds. Their modifiers add up, and the better cluster counts."""
        habits = {name: own or getattr(other, name) for name, own in self}
        sums = {"to_hit": self.to_hit + other.to_hit, "flak": self.flak + other.flak}
        return self.model_copy(update=habits | sums | {"cluster": max(self.cluster, other.cluster)})


class ShootsDown(Frozen):
    """An anti-missile system rolls its own dice for the missiles that it destroys."""

    kind: Literal["shoots-down"]


class WorsensCluster(Frozen):
    """An anti-missile system modifies the salvo's cluster roll."""

    kind: Literal["worsens-cluster"]
    cluster: int
    shots: int
    streak_roll: int  # what a salvo that would land whole counts as having rolled
    lone_missile: int  # the highest 1D6 that shoots down a missile which flies alone
    stops_salvos: bool  # when it takes the roll below the table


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


class Capacitor(Frozen):
    damage: int
    heat: int  # in each turn from the one that charges it to the one that fires it
    explosion: int  # of a hit on it or on its PPC, while it is charged
    burns_out: int  # the highest natural roll to hit that wrecks the PPC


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
    underwater_bands: int  # how many range bands farther a target counts as
    surface_blocks_sight: bool
    indirect_by_pod: bool  # Narc rounds need no spotter for a target that carries a pod
    pods_on_troops: bool
    prone_arms: int  # that a prone 'Mech needs, to fire at all
    aes: int
    recoil: Scale[int]  # the modifier of its piloting roll, by tons
    interference: int  # to hit and to piloting, after a shock
    cannon_falloff: int  # of an artillery cannon's blast, for each hex
    salvos_met: int  # by one anti-missile system in a turn
    unjam_takes_the_turn: bool
    capacitor: Capacitor
    shocks: dict[str, Shock]
    aim_dice: int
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
