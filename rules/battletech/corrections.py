"""The table has the last word: whatever a sheet tracks can be set by hand. Nothing is triggered."""

from collections.abc import Callable, Iterator, Mapping, MutableMapping
from dataclasses import dataclass
from typing import Any

from rules.battletech.battle import Battle
from rules.battletech.designs import Part
from rules.battletech.distances import parse_offboard
from rules.battletech.hexes import Direction, Hex
from rules.battletech.roster import check_placement, free_name
from rules.battletech.units import Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.base import Mode, Piloted, system_name
from rules.names import check_name, exact, find
from rules.refusal import Refusal, quote

MAX_SKILL = 8
MAX_HEAT = 99
NONE = "none"

_YES = {"true": True, "yes": True, "on": True, "1": True, "hit": True, "destroyed": True}
_NO = {"false": False, "no": False, "off": False, "0": False, "ok": False, "working": False}
_INFERNO_HEAT = 6


@dataclass(frozen=True)
class Field:
    """One thing on a sheet, read and written as text."""

    read: Callable[[], object]
    write: Callable[[str], None]
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        value = self.read()
        return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    found = dict(_general_fields(battle, unit))
    if isinstance(unit, Piloted):
        found |= _warrior_fields(battle, unit)
    found |= _kind_fields(battle, unit)
    for layer, most in (("armor", unit.design.armor), ("structure", unit.design.structure)):
        points = getattr(unit, layer)
        found |= {f"{layer} {at}": _entry(points, at, most[at]) for at in most}
    return found | dict(_item_fields(unit)) | dict(_round_fields(battle, unit))


def correct(battle: Battle, unit: Unit, edits: Mapping[str, str]) -> list[tuple[str, str, str]]:
    """Set fields, and return each one's name with its value before and after."""
    battle.game.ask_in_play("edit a unit")
    changes = []
    for typed, value in edits.items():
        name, field = find_field(battle, unit, typed)
        before = str(field)
        field.write(value)
        changes.append((name, before, str(field)))
    check_placement(battle, unit)
    reconcile(unit)
    return changes


def find_field(battle: Battle, unit: Unit, typed: str) -> tuple[str, Field]:
    known = fields(battle, unit)
    spelled = typed.lower().replace("armour", "armor").replace(".", " ").replace(":", " ")
    way_out = "type a few letters, such as armor, and pick from the suggestions"
    names = {name: name for name in known}
    # `slot CT 1` is the start of `slot CT 10 Engine` too, so whole words are tried first.
    words = spelled.split()
    whole = [name for name in known if name.lower().split()[: len(words)] == words]
    name = (
        whole[0]
        if len(whole) == 1
        else find(spelled, names, f"field on {unit.name} called", way_out)
    )
    return name, known[name]


def _number(read: Callable[[], int], write: Callable[[int], None], most: int) -> Field:
    def parse(text: str) -> None:
        if not (text.isascii() and text.isdigit() and int(text) <= most):
            raise Refusal(f"That cannot be {quote(text)}; give a whole number from 0 to {most}.")
        write(int(text))

    return Field(read, parse)


def _switch(read: Callable[[], bool], write: Callable[[bool], None]) -> Field:
    def parse(text: str) -> None:
        value = exact(text, _YES | _NO)
        if value is None:
            raise Refusal(f"That cannot be {quote(text)}; give true or false.")
        write(value)

    return Field(read, parse, ("true", "false"))


def _count(owner: object, name: str, most: int) -> Field:
    return _number(lambda: getattr(owner, name), lambda n: setattr(owner, name, n), most)


def _flag(owner: object, name: str) -> Field:
    return _switch(lambda: getattr(owner, name), lambda on: setattr(owner, name, on))


def _entry(points: MutableMapping[Any, int], key: object, most: int) -> Field:
    return _number(lambda: points[key], lambda n: points.__setitem__(key, n), most)


def _optional(owner: object, name: str, parse: Callable[[str], object], *choices: str) -> Field:
    def write(text: str) -> None:
        setattr(owner, name, None if text.lower() == NONE else parse(text))

    return Field(lambda: getattr(owner, name), write, (*choices, NONE))


def _general_fields(battle: Battle, unit: Unit) -> Iterator[tuple[str, Field]]:
    def place_offboard(text: str) -> object:
        unit.hex = None
        return parse_offboard(text, battle.rules.artillery.sheet_hexes)

    def place_in_hex(text: str) -> object:
        unit.offboard = None
        return Hex.parse(text)

    def face(text: str) -> None:
        unit.facing = find(text, {facing.value: facing for facing in Direction}, "facing")

    def set_destroyed(destroyed: bool) -> None:
        unit.fate = (unit.fate or "by the table's word") if destroyed else None

    def set_burning(turns: int) -> None:
        unit.burns = [*unit.burns, *[_INFERNO_HEAT] * turns][:turns]

    def set_pod(carries: bool) -> None:
        unit.pods = (unit.pods or [None]) if carries else []

    def keep_jams(keep: bool) -> None:
        unit.jams = unit.jams if keep else []

    def rename(text: str) -> None:
        unit.name = free_name(battle, text, unit)

    modes = {mode.value: mode for mode in Mode}
    yield "name", Field(lambda: unit.name, rename)
    yield "team", _optional(unit, "team", check_name)
    yield "gunnery", _count(unit, "gunnery", MAX_SKILL)
    yield "piloting", _count(unit, "piloting", MAX_SKILL)
    yield "hex", _optional(unit, "hex", place_in_hex)
    yield "facing", Field(lambda: unit.facing, face, tuple(Direction))
    yield "elevation", _count(unit, "elevation", 99)
    yield "offboard", _optional(unit, "offboard", place_offboard, "10 maps north")
    yield "destroyed", _switch(lambda: unit.destroyed, set_destroyed)
    yield "burning", _number(lambda: len(unit.burns), set_burning, 99)
    yield "movement mode", _optional(unit.turn, "mode", lambda t: find(t, modes, "mode"), *modes)
    yield "Narc pod", _switch(lambda: bool(unit.pods), set_pod)
    if unit.jams:
        yield "autocannon jammed", _switch(lambda: bool(unit.jams), keep_jams)
    yield "hexes moved", _count(unit.turn, "hexes", 99)
    yield "MP spent", _count(unit.turn, "mp", 99)


def _warrior_fields(battle: Battle, unit: Piloted) -> dict[str, Field]:
    def set_unconscious(out: bool) -> None:
        unit.knocked_out_on = battle.turn if out else None

    def set_owed(rolls: int) -> None:
        unit.phase.owed = [*unit.phase.owed, *["the table's word"] * rolls][:rolls]

    return {
        "wounds": _count(unit, "wounds", battle.rules.warrior.fatal_wounds),
        "unconscious": _switch(lambda: unit.unconscious, set_unconscious),
        "shut down": _flag(unit, "shut_down"),
        "heat": _count(unit, "heat", MAX_HEAT),
        "heat to come": _number(
            lambda: unit.turn.heat.get("other", 0),
            lambda n: unit.turn.heat.update(other=n),
            MAX_HEAT,
        ),
        "rolls owed": _number(lambda: len(unit.phase.owed), set_owed, 9),
    }


def _kind_fields(battle: Battle, unit: Unit) -> dict[str, Field]:
    match unit:
        case Mech():
            return {
                "prone": _flag(unit, "prone"),
                "auto-eject": _flag(unit, "auto_eject"),
                "damage this phase": _count(unit.phase, "damage", 999),
            }
        case Vehicle():
            return {
                "MP lost": _count(unit, "mp_lost", unit.design.mp),
                "immobilized": _flag(unit, "immobilized"),
                "turret locked": _flag(unit, "turret_locked"),
                "stunned through turn": _count(unit, "stunned_until", battle.turn + 9),
                "jammed": _switch(
                    lambda: unit.jammed(battle.turn), lambda on: _jam(battle, unit, on)
                ),
                **_system_fields(battle, unit),
            }
        case Fighter():
            cells = (
                cell for column in battle.rules.locations["fighter"].values() for cell in column
            )
            systems = {cell.split()[1].replace("-", " ") for cell in cells} - {"weapon"}
            hits = {f"{system} hits": _tally(unit, system.title()) for system in sorted(systems)}
            return {"SI": _count(unit, "si", unit.design.si), **hits}
        case Infantry():
            return {
                "troopers": _count(unit, "troopers", unit.design.troopers),
                "dug in": _flag(unit, "dug_in"),
            }
    return {}


def _system_fields(battle: Battle, vehicle: Vehicle) -> dict[str, Field]:
    tables, motive = battle.rules.vehicles.systems, battle.rules.vehicles.motive
    if tables is None or motive is None:
        return {}
    fields = {
        f"{system_name(system).lower()} hits": _tally(vehicle, system_name(system))
        for system in (*tables.to_hit, *tables.driving, "engine")
    }
    for penalty in filter(None, (result.driving for result in motive.results.root.values())):
        fields[f"motive damage {penalty}"] = _member(vehicle.motive_penalties, penalty)
    for location in vehicle.structure:
        fields[f"stabilizer {location} hit"] = _member(vehicle.unstable, location)
    for number, (index, item) in enumerate(vehicle.items(Part.WEAPON).items(), 1):
        fields[f"malfunction {number} {item.name}"] = _member(vehicle.malfunctions, index)
    return fields | {
        "turret jammed": _flag(vehicle, "turret_jammed"),
        "crew stunned this turn": _member(vehicle.dazed_on, battle.turn),
        "crew stunned next turn": _member(vehicle.dazed_on, battle.turn + 1),
    }


def _member(members: list[Any], member: object) -> Field:
    def write(belongs: bool) -> None:
        members[:] = [other for other in members if other != member] + [member] * belongs

    return _switch(lambda: member in members, write)


def _jam(battle: Battle, vehicle: Vehicle, jammed: bool) -> None:
    weapon = vehicle.main_weapon(battle.rules)
    vehicle.jammed_until = {weapon: battle.turn + 1} if jammed and weapon is not None else {}


def _tally(unit: Unit, critical: str) -> Field:
    def write(hits: int) -> None:
        unit.criticals = [name for name in unit.criticals if name != critical] + [critical] * hits

    return _number(lambda: unit.criticals.count(critical), write, 99)


def _item_fields(unit: Unit) -> Iterator[tuple[str, Field]]:
    for number, (index, item) in enumerate(unit.items(Part.AMMO).items(), 1):
        yield f"ammo {number} {item.name.removesuffix(' ammo')}", _shots(unit, index)
    if isinstance(unit, Mech):
        for location in unit.structure:
            for number, index in unit.slots(location).items():
                name = f"slot {location} {number} {unit.design.items[index].name} hit"
                yield name, _slot(unit, location, number)
        return
    for number, (index, item) in enumerate(unit.items(Part.WEAPON).items(), 1):
        yield f"weapon {number} {item.name} destroyed", _wrecked(unit, index)


def _round_fields(battle: Battle, unit: Unit) -> Iterator[tuple[str, Field]]:
    figures = battle.rules.gunnery
    for number, (index, item) in enumerate(unit.items(Part.AMMO).items(), 1):
        weapon = battle.rules.weapons.get(item.weapon or "")
        special = figures.families[weapon.family].rounds if weapon else ()
        if rounds := [name for name in special if not figures.rounds[name].setting]:
            name = f"round {number} {item.name.removesuffix(' ammo')}"
            yield name, _round(unit, index, ("standard", *rounds))


def _round(unit: Unit, bin_: int, rounds: tuple[str, ...]) -> Field:
    def write(text: str) -> None:
        unit.filled[bin_] = find(text, {name: name for name in rounds}, "round")

    return Field(lambda: unit.holds(bin_) or rounds[0], write, rounds)


def _shots(unit: Unit, bin_: int) -> Field:
    full = unit.design.items[bin_].shots
    return _number(
        lambda: full - unit.spent.get(bin_, 0), lambda n: unit.spent.update({bin_: full - n}), full
    )


def _wrecked(unit: Unit, index: int) -> Field:
    def write(wrecked: bool) -> None:
        if wrecked == unit.works(index):
            _note_critical(unit, index, wrecked)
        unit.wrecked = [item for item in unit.wrecked if item != index] + [index] * wrecked

    return _switch(lambda: not unit.works(index), write)


def _slot(mech: Mech, location: str, number: int) -> Field:
    place, index = (location, number), mech.slots(location)[number]

    def write(hit: bool) -> None:
        if hit != (place in mech.slots_hit):
            _note_critical(mech, index, hit)
            mech.slots_hit = [slot for slot in mech.slots_hit if slot != place] + [place] * hit

    return _switch(lambda: place in mech.slots_hit, write)


def _note_critical(unit: Unit, index: int, hit: bool) -> None:
    name = unit.design.items[index].name
    if hit:
        unit.criticals.append(name)
    elif name in unit.criticals:
        unit.criticals.remove(name)


def reconcile(unit: Unit) -> None:
    """After a correction, what is out of action on a 'Mech follows from its slots and structure."""
    if isinstance(unit, Mech):
        lost = [
            item
            for location in unit.structure
            for number, item in unit.slots(location).items()
            if (location, number) in unit.slots_hit or not unit.intact(location)
        ]
        unit.wrecked = list(dict.fromkeys(lost))
