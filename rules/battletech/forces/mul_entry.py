"""One unit's entry in a .mul, read against its design."""

from typing import Any

from rules.battletech.design.designs import (
    Design,
    FighterDesign,
    InfantryDesign,
    Item,
    MechDesign,
    Part,
    VehicleDesign,
)
from rules.battletech.design.equipment_names import is_a_bin
from rules.battletech.design.mounts import read_mount
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.forces import mul_terms, mul_vehicles
from rules.battletech.forces.mul import MOST_SYSTEM_HITS, Node
from rules.battletech.forces.mul_terms import motion_of, numbered_locations, numbered_slots, terms
from rules.battletech.forces.recruits import LastingDamage, Listed
from rules.battletech.grid.distances import Offboard
from rules.battletech.unit_files.fields import short_name
from rules.battletech.units.ammunition import Loaded
from rules.battletech.units.base import MAX_SKILL
from rules.battletech.units.critical_hits import CriticalHit, ItemCritical, System, SystemCritical
from rules.battletech.units.fates import Fate, Loss, read_fate
from rules.battletech.units.house_weapons import is_makeshift

_DEADLY_WOUNDS = 6
_FARTHEST = 99_999


def listed_motion(entity: Node) -> str | None:
    """The way that an entry's `type` says it moves. A word that we do not know says nothing."""
    motion = entity.text("type").lower()
    return motion if any(motion in motions for motions in terms().types.values()) else None


def could_be(entity: Node, design: Design) -> bool:
    """Whether it is the right kind of unit. A tank's drive may differ between libraries."""
    return listed_motion(entity) in (None, motion_of(design), *terms().types[design.kind])


def read_entry(entity: Node, design: Design) -> tuple[Listed, bool]:
    """The unit, and whether all of its entry fits the design. What does not is left out."""
    sheet = _Sheet(design)
    for location in entity.all("location"):
        sheet.read_location(location)
    crew = [member for path in ("pilot", "crew/crewMember", "crew") for member in entity.all(path)]
    details = _crew_state(crew, design) | sheet.read_systems(entity)
    if fate := short_name(entity.text(mul_terms.FATE)):
        details["fate"] = read_fate(fate, list(design.structure))
    listed = Listed(
        design=sheet.loaded_design(),
        name=short_name(entity.text(mul_terms.NAME)) or None,
        gunnery=crew[0].number("gunnery", MAX_SKILL) if crew else None,
        piloting=crew[0].number("piloting", MAX_SKILL) if crew else None,
        condition=sheet.condition.model_copy(update=details),
        offboard=_offboard(entity),
        hidden=entity.flag("hidden"),
    )
    return listed, sheet.fits and listed_motion(entity) in (None, motion_of(design))


def _crew_state(crew: list[Node], design: Design) -> dict[str, Any]:
    if not crew:
        return {}
    warrior, piloted = crew[0], isinstance(design, MechDesign | FighterDesign)
    dead = warrior.text("hits").lower() == "dead"
    wounds = _DEADLY_WOUNDS if dead else warrior.number("hits", _DEADLY_WOUNDS) or 0
    fate = Fate(Loss.CREW_KILLED) if wounds == _DEADLY_WOUNDS and not piloted else None
    if any(member.flag("ejected") for member in crew) and not isinstance(design, InfantryDesign):
        fate = Fate(Loss.ABANDONED)
    auto_eject = any(member.flag("autoeject") for member in crew)
    return {"wounds": wounds, "fate": fate, "auto_eject": auto_eject}


def _offboard(entity: Node) -> Offboard | None:
    hexes = entity.number("offboard_distance", _FARTHEST) if entity.flag("offboard") else None
    if not hexes:
        return None
    directions = dict[int | None, str](enumerate(terms().directions))
    return Offboard(hexes, directions.get(entity.number("offboard_direction", least=-1)))


class _Sheet:
    def __init__(self, design: Design) -> None:
        self.condition = LastingDamage()
        self.fits = True
        self._design = design
        self._items = list(design.items)
        self._unmodeled = list(design.unmodeled)
        self._claimed: set[int] = set()
        self._troopers: int | None = None

    def loaded_design(self) -> Design:
        """With the kinds of ammunition that were chosen for this battle."""
        figures = dict(self._design) | {
            "items": self._items,
            "unmodeled": tuple(dict.fromkeys(self._unmodeled)),
        }
        return type(self._design)(
            **{name: figures[name] for name in type(self._design).model_fields}
        )

    def read_location(self, node: Node) -> None:
        locations = dict[int | None, str](enumerate(numbered_locations(self._design)))
        locations.update(terms().quad_legs.items())
        location = locations.get(node.number("index"))
        if location is None or location not in (*self._design.armor, "body"):
            self.fits = False
            return
        for armor in node.all("armor"):
            gone = armor.text("points").lower() in ("destroyed", "doomed")
            if (points := 0 if gone else armor.number("points")) is not None:
                self._mark(node, location, armor.text("type").lower(), points)
        if node.flag("isDestroyed") or any(node.all("blownOff")):
            self._mark(node, location, "front", 0)
            self._mark(node, location, "internal", 0)
        if any(stabilizer.flag("isHit") for stabilizer in node.all("stabilizer")):
            self._hit_stabilizer(location)
        for slot in node.all("slot"):
            if slot.text("type") != "Empty":
                self._read_slot(slot, location)

    def read_systems(self, entity: Node) -> dict[str, Any]:
        """What lies outside the locations."""
        design, details = self._design, dict[str, Any](troopers=self._troopers)
        if isinstance(design, VehicleDesign):
            details |= mul_vehicles.read_drive(entity, design)
            self.condition.critical_hits.extend(
                map(SystemCritical, mul_vehicles.read_hits(entity, design))
            )
        if isinstance(design, FighterDesign):
            for node in entity.all("structural"):
                details["si"] = self._at_most(node.number("integrity"), design.si)
            hits = {
                system: node.number(key, MOST_SYSTEM_HITS) or 0
                for node in entity.all("acriticals")
                for key, system in terms().fighter_systems.items()
            }
            for node in entity.all("heat"):
                sinks = self._at_most(node.number("sinks"), design.heat_sinks)
                hits[System.HEAT_SINK] = design.heat_sinks - sinks
            self.condition.critical_hits.extend(
                SystemCritical(system) for system, n in hits.items() for _ in range(n)
            )
        return details

    def _at_most(self, number: int | None, full: int) -> int:
        self.fits &= number is None or number <= full
        return full if number is None else min(number, full)

    def _mark(self, node: Node, location: str, layer: str, points: int) -> None:
        design, condition = self._design, self.condition
        if isinstance(design, InfantryDesign):
            if layer == "internal" and node.number("index") == 0:
                self._troopers = self._at_most(points, design.troopers)
        elif layer == "internal":
            if location in design.structure:
                condition.structure[location] = self._at_most(points, design.structure[location])
        elif (face := f"{location}R" if layer == "rear" else location) in design.armor:
            condition.armor[face] = self._at_most(points, design.armor[face])

    def _hit_stabilizer(self, location: str) -> None:
        if not isinstance(self._design, VehicleDesign):
            self.fits = False
        elif location == "rotor":
            self._add(SystemCritical(System.FLIGHT_STABILIZER))
        elif location in self._design.structure:
            self._add(SystemCritical(System.STABILIZER, location))

    def _read_slot(self, node: Node, location: str) -> None:
        slots = numbered_slots(self._design, location)
        slot = slots.get(node.number("index") or 0)
        hit = node.flag("isHit") or node.flag("isDestroyed")
        shots = node.number("shots")
        mount = read_mount(node.text("type"), clan=self._design.clan)
        written = mount.equipment.at(location) if mount else None
        is_bin = written is not None and written.part is Part.AMMO
        # A slot's number is to be trusted for a 'Mech, but a bin's name is surer still.
        if written and written.part is not Part.UNKNOWN and (is_bin or not self._has_slots):
            choices = [each for each in (slot, *slots.values()) if each]
            slot = next((each for each in choices if self._is_free_for(each[1], written)), None)
        if slot is None:
            self.fits &= not (hit or is_a_bin(node.text("type")))
            return
        number, index = slot
        self._claimed.add(index)
        if written and is_bin:
            self._load(index, written)
        elif written and self._items[index].part is Part.AMMO:
            self._name_unknown_rounds(index, written)
        full = self._items[index].shots
        if full and (spent := full - self._at_most(shots, full)):
            self.condition.spent[index] = spent
        dents = self.condition.slots_dented
        if node.flag("armorHit") and self._has_slots and (location, number) not in dents:
            dents.append((location, number))
        if hit:
            self._add(ItemCritical(index, (location, number) if self._has_slots else None))

    @property
    def _has_slots(self) -> bool:
        return isinstance(self._design, MechDesign)

    def _is_free_for(self, index: int, written: Item) -> bool:
        return index not in self._claimed and self._items[index].name == written.name

    def _load(self, index: int, written: Item) -> None:
        """What an artillery bin holds is a secret of the unit's, so it stays out of the design."""
        bin_ = self._items[index]
        weapon = standard_weapons()[bin_.weapon or ""]
        if written.munition == bin_.munition:
            return
        if weapon.gun:
            self._load_shells(index, written)
            return
        tons = bin_.shots / weapon.loaded_with(bin_.munition).shots_per_ton
        shots = round(tons * weapon.loaded_with(written.munition).shots_per_ton)
        self._items[index] = bin_.model_copy(update={"munition": written.munition, "shots": shots})

    def _load_shells(self, index: int, written: Item) -> None:
        """Shells that have no rule leave the bin open, so naming them gives nothing away."""
        if round_ := terms().rounds.get(written.munition) if written.munition else "standard":
            self.condition.loads[index] = Loaded(round_, shells=True)
        else:
            self._unmodeled.append(short_name(f"{written.name} ({written.munition})"))

    def _name_unknown_rounds(self, index: int, written: Item) -> None:
        if is_a_bin(written.name) and not is_makeshift(self._items[index]):
            self._unmodeled.append(written.name)

    def _add(self, hit: CriticalHit) -> None:
        if hit not in self.condition.critical_hits:
            self.condition.critical_hits.append(hit)
