"""Every figure that the rules use. An edition or a house rule is another ruleset.

Where editions play a rule in different ways, it is a union of variants, told apart by `kind`.
A figure is None only where an edition has no such rule.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Literal

from pydantic import Field

from rules.battletech.design.locations import Side
from rules.battletech.design.traits import Trait
from rules.battletech.design.weapons import Weapon
from rules.battletech.maps.ground import Terrain
from rules.battletech.ruleset.attacks import Gunnery, Melee
from rules.battletech.ruleset.buildings import Buildings
from rules.battletech.ruleset.damage import Damage, Gyro
from rules.battletech.ruleset.drive import Drive
from rules.battletech.ruleset.electronics import Electronics
from rules.battletech.ruleset.equipment import Effects
from rules.battletech.ruleset.hazards import Hazards
from rules.battletech.ruleset.movement import Movement
from rules.battletech.ruleset.payloads import Payload, Round
from rules.battletech.ruleset.scale import Scale
from rules.battletech.ruleset.terrain import TerrainFigures
from rules.battletech.ruleset.troops import TroopRules
from rules.battletech.ruleset.value import ValueFigures
from rules.battletech.ruleset.vehicles import Vehicles
from rules.frozen import Frozen


class Gun(Frozen):
    range: int  # in mapsheets
    fires_as: str | None = None  # the gun whose rounds it shares


class AnyLevel(Frozen):
    """A blast reaches whatever is on the ground in its hexes."""

    kind: Literal["any-level"]


class OneLevel(Frozen):
    """A blast lies flat at the level struck, with a column over its center."""

    kind: Literal["one-level"]
    fading: int  # the damage lost with each level up the column


class Artillery(Frozen):
    sheet_hexes: int
    direct_range: int
    direct_minimum: int
    direct: int
    indirect: int
    close_indirect: int | None = None  # within direct range, where the gun's movement counts too
    flak: int
    flak_adds_gunnery: bool
    flak_altitude: Scale[int]
    flight: tuple[int, ...]
    adjustment: int
    spotter: tuple[int, ...]
    spotter_helps_first_shell: bool
    shifting_ends_spotting: bool
    ranging_by_unit: bool
    registered_hexes: int
    registered_per_sheets: int | None = None  # a larger map earns that many hexes again
    scatter_by_margin: bool
    homing_reach: int
    homing_by_sheet: bool
    tag_is_an_attack: bool
    tag_marks_troops: bool
    tag_marks_hexes: bool
    group: int
    blast_reach: AnyLevel | OneLevel = Field(discriminator="kind")
    # How many times over a building takes it, by distance.
    blast_on_buildings: tuple[int, ...]
    small_blast_on_buildings: int  # from a blast of one hex
    blast_hits_every_suit: bool
    blast_on_woods: int  # how many times over they take it
    offboard_from_edge: bool  # a shot comes from the middle of the gun's edge, not from its bearing
    drawn_from: dict[str, str]  # rounds that are a way to fire another, and come from its bins


class Rulings(Frozen):
    """Where the rules are silent or offer a choice, and a table may decide otherwise."""

    cbu_shared_roll: bool
    cbu_table: str
    cbu_doubled: bool
    cbu_dice_for_suits: bool
    apfs_aims_at_unit: bool
    apfs_bores_inward: bool
    apfs_halved_on_fighters: bool
    hidden_mines: bool
    floating_criticals: bool


class ToHit(Frozen):
    attacker_moved: dict[str, int]
    attacker_prone: int
    attacker_wading: int
    range_bands: tuple[int, int, int]
    target_moved: Scale[int]
    target_jumped: int
    target_immobile: int
    target_prone_adjacent: int
    target_prone: int
    target_wading: int
    target_airborne: int
    target_battle_armor: int
    target_on_foot: int
    sensors: int
    shoulder: int
    upper_arm: int
    lower_arm: int
    smoke: int
    thick_smoke: int
    smoke_adds: bool  # to the woods of its hex, or else the denser counts
    sight_blocked_at: int


class SeenByAll(Frozen):
    """Everyone learns where a gun's mines fell."""

    kind: Literal["public"]


class SeenByWitnesses(Frozen):
    """A team learns where a gun's mines fell if it sees them land, or sees the gun and rolls."""

    kind: Literal["by-sight"]
    needed: int


class MineRules(Frozen):
    trigger: Scale[int]  # by strength
    troops: int  # added to the trigger
    hover_trigger: int | None = None
    group: int | None = None
    motive: int | None = None  # the modifier of a motive roll that a vehicle makes as well
    wear: int  # the strength that a field may lose by going off, down to that much
    cap: int
    at_sea: bool  # whether a field can be laid by hand in water
    sighting: SeenByAll | SeenByWitnesses = Field(discriminator="kind")
    clearing: dict[str, int]
    mishap: dict[str, int]  # at or below this, troops set off the field that they are clearing


class InfernoGel(Frozen):
    """Infernos coat a unit for some turns, in each of which it takes heat or rolls to survive."""

    kind: Literal["gel"]


class InfernoMissiles(Frozen):
    """Infernos act at once, missile by missile, and a shell's gel is counted in missiles."""

    kind: Literal["missiles"]
    heat: int
    critical: int  # the modifier of a vehicle's roll
    troopers: int
    per_suit: int
    per_si: int


class FireDestroys(Frozen):
    """A vehicle that fails its roll in a fire is destroyed, as troops are."""

    kind: Literal["destroyed"]


class FireCritical(Frozen):
    """A vehicle that fails its roll in a fire makes a critical roll."""

    kind: Literal["critical"]
    modifier: int


class FireRules(Frozen):
    survive: int
    leaving_heat: int
    standing_heat: int
    reach: int
    bare_ground_turns: int
    least_turns: int  # that a shell's gel burns on bare ground, however soon it leaves a unit
    building_damage: int
    spread: dict[str, int]
    burn_down: int | None = None  # to thin burning woods, each turn
    thick_smoke_cf: int  # above this, a burning building smokes as an inferno does
    smoke_drifts: bool  # or else it lies beside its fire, and ends with it
    smoke_speed: int  # in hexes a turn
    smoke_thins: int
    vehicles: FireDestroys | FireCritical = Field(discriminator="kind")
    infernos: InfernoGel | InfernoMissiles = Field(discriminator="kind")


class InfantryRules(Frozen):
    open_ground_factor: int
    on_paper: int
    blast_factor: int


class OneWound(Frozen):
    """A failed ejection roll wounds the warrior once."""

    kind: Literal["one-wound"]


class WoundsByMargin(Frozen):
    """A failed ejection roll wounds the warrior by how far it fell short."""

    kind: Literal["by-margin"]
    points: int  # for each wound


class WarriorRules(Frozen):
    consciousness: tuple[int, ...]
    explosion_wounds: int
    rolls_once_a_phase: bool = False  # to stay conscious, and not once for each wound
    ejection: dict[str, int]
    bad_landing: OneWound | WoundsByMargin = Field(discriminator="kind")

    @property
    def fatal_wounds(self) -> int:
        return len(self.consciousness) + 1


class Piloting(Frozen):
    heavy_damage: int
    heavy_damage_modifier: int
    shutdown: int
    actuator: int
    hip: int
    gyro: int
    destroyed_gyro: int
    lost_leg: int
    four_legs: int
    standing_mp: int
    events: dict[str, int]
    injury_per_level: int
    harmless_levels: int
    stands_without_arms: bool
    fall_sides: tuple[Side, ...]

    @cached_property
    def standard_gyro(self) -> Gyro:
        return Gyro(piloting=(self.gyro,))


class Heat(Frozen):
    moving: dict[str, int]
    standing_up: int
    engine_hit: int
    water_cooling: int
    most_from_outside: int | None = None
    mp: Scale[int]
    to_hit: Scale[int]
    shutdown: Scale[int]
    certain_shutdown: int
    explosion: Scale[int]
    inferno_explosion: Scale[int]
    life_support: Scale[int]


class Criticals(Frozen):
    hits: Scale[int]
    blows_off: int
    fighter: int
    fighter_fuel: int
    fighter_sensors: tuple[int, ...]
    fighter_fire_control: int
    fighter_engine_thrust: int


class Ruleset(Frozen):
    name: str
    guns: dict[str, Gun]
    rounds: dict[str, Round]
    weapons: Mapping[str, Weapon]
    equipment: dict[Trait, Effects]
    artillery: Artillery
    rulings: Rulings
    to_hit: ToHit
    gunnery: Gunnery
    melee: Melee
    mines: MineRules
    fire: FireRules
    infantry: InfantryRules
    troops: TroopRules
    warrior: WarriorRules
    piloting: Piloting
    heat: Heat
    criticals: Criticals
    damage: Damage
    vehicles: Vehicles
    terrain: dict[Terrain, TerrainFigures]
    buildings: Buildings
    movement: Movement
    drive: Drive
    hazards: Hazards
    electronics: Electronics
    value: ValueFigures
    locations: dict[str, dict[str, tuple[str, ...]]]
    cluster: dict[int, tuple[int, ...]]
    settings: dict[str, str]  # the settings that made this ruleset what it is
    set_by: dict[str, frozenset[str]]  # by setting: the figures that it set
    usual: "Ruleset | None" = None  # the same without its house rules, if it has any

    def payloads(self, gun: str) -> dict[str, Payload]:
        """What a gun can fire, by the name of the round."""
        family = self.guns[gun].fires_as or gun
        return {name: r.payloads[family] for name, r in self.rounds.items() if family in r.guns}
