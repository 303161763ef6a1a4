"""The figures of electronics, and of the equipment that is switched or triggered."""

from enum import StrEnum

from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen


class Guidance(StrEnum):
    """The kinds of missile guidance that ECM can jam."""

    ARTEMIS = "artemis"
    NARC = "narc"
    STREAK = "streak"


class NetworkKind(StrEnum):
    C3 = "c3"  # of masters and slaves, where the others are of equals
    C3I = "c3i"
    NOVA = "nova"

    @property
    def words(self) -> str:
        return self.capitalize()


class Jammable(Frozen):
    jammed_by: tuple[Trait, ...] | None = None  # None for every kind of ECM

    def yields_to(self, suite: Trait) -> bool:
        return self.jammed_by is None or suite in self.jammed_by


class Probe(Jammable):
    range: int
    finds_all: bool = False  # even platoons, and what eludes the others


class Probes(Frozen):
    kinds: dict[Trait, Probe]
    eluded_by: tuple[Trait, ...]
    woods: int  # to hit a target within range that is in or behind woods
    clears_smoke: bool  # that lies within range, between it and its target


class Computer(Jammable):
    network: NetworkKind
    master: bool = False


class C3(Frozen):
    computers: dict[Trait, Computer]
    ports: int  # the slaves, or else the masters, that one master computer links
    sizes: dict[NetworkKind, int]  # the most units in a network
    spotter_needs_sight: bool
    jammed_percent: int  # of the gain, that a jammed link still gives


class Switched(Frozen):
    """Equipment that is on or off for a whole turn."""

    name: str
    heat: int
    rests_from: int | None = None  # the heat at which the bot switches it off, if left to choose
    by_range: tuple[int, int, int] = (0, 0, 0)  # added to attacks on its unit
    by_hexes_moved: Scale[int] = Scale({})  # the same
    platoons_ignore: int = 0  # points of those
    own_attacks: int = 0
    takes_ecm: bool = False  # needs a suite, which then jams its own unit and no other
    first_target_only: bool = False


class Coolant(Frozen):
    names: dict[Trait, str]
    per_sink: int
    pod_explosion: int
    radical_rolls: tuple[int, ...]  # for turns in a row; the last stands for any more
    radical_risked: int  # the highest of them that the bot rolls against, if left to choose
    leak: int  # the heat of a turn's fire, once radical heat sinks are wrecked


class Electronics(Frozen):
    ecm: dict[Trait, int]  # the radius of a bubble
    jams_along_the_line: bool  # or else only at its ends
    guidance: dict[Guidance, Jammable]
    probes: Probes
    c3: C3
    switched: dict[Trait, Switched]
    coolant: Coolant
    console_initiative: int
