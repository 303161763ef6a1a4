"""A unit's record sheet, in words."""

from collections import Counter
from collections.abc import Iterator

from bot.base.markdown import counted, escape, sentence_case
from bot.render.battletech.drive import drive_facts
from bot.render.battletech.names import CRIPPLINGS, perch_words, place
from bot.render.battletech.sheet.electronics import electronics_lines
from bot.render.battletech.sheet.wear import wear_conditions, wear_line
from rules.audience import EVERYONE
from rules.battletech.damage.crippling import crippled_by
from rules.battletech.damage.piloting_rolls import rolls_owed
from rules.battletech.design.designs import Part
from rules.battletech.ruleset.unmodeled import counted_as_standard
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import (
    as_slowed,
    carrier_of,
    known_passengers,
    riders_of,
    swarmers_of,
)
from rules.battletech.targeting.tag import MARKS
from rules.battletech.terrain.perches import perch_of
from rules.battletech.turn.withdrawal import must_leave_by
from rules.battletech.units import Fighter, Infantry, Mech, Troops, Unit, Vehicle
from rules.battletech.units.base import Piloted
from rules.battletech.units.conditions import ConditionKind
from rules.battletech.units.fates import Fate, Loss
from rules.battletech.units.paper import KIND_NAMES
from rules.battletech.value.forces import unit_value
from rules.names import listed


def whereabouts(unit: Unit) -> str:
    if isinstance(unit, Troops) and unit.aboard:
        return unit.how_carried
    if unit.offboard:
        return f"off the board, {unit.offboard}"
    facing = "" if isinstance(unit, Troops) else f", facing {unit.facing}"
    height = (
        f", at elevation {unit.elevation}" if unit.airborne else (", landed" if unit.flies else "")
    )
    return f"in {unit.hex}{facing}{height}" if unit.hex else f"not on the map{height}"


def position(battle: Battle, unit: Unit) -> str:
    """Its whereabouts, naming any carrier, in words that are not escaped."""
    if carrier := carrier_of(battle, unit):
        how = unit.berth if isinstance(unit, Troops) and (unit.rides or unit.swarms) else "aboard"
        return f"{how} {carrier.name}{f' in {carrier.hex}' if carrier.hex else ''}"
    perch = perch_words(perch_of(battle.board, unit), unit.story)
    return ", ".join(filter(None, [whereabouts(unit), perch]))


def description(unit: Unit) -> str:
    """`100-ton 'Mech`, or `infantry, 28 troopers`."""
    if isinstance(unit, Troops):
        return f"{KIND_NAMES[unit.kind]}, {counted(unit.troopers, 'trooper')}"
    return f"{unit.design.tons:g}-ton {KIND_NAMES[unit.kind]}"


def roster_line(battle: Battle, unit: Unit) -> str:
    if unit.fate:
        return f"~~{escape(unit.name)}~~, {escape(str(unit.fate))}"
    full = sum(unit.design.armor.values())
    armor = [f"armor {sum(unit.armor.values())}/{full}"] if full else []
    facts = [description(unit), position(battle, unit), *armor, *_conditions(battle, unit)]
    if passengers := known_passengers(battle, unit):
        facts.append(f"carrying {listed([troops.name for troops in passengers])}")
    return f"**{escape(unit.name)}**: {escape(', '.join(facts))}"


def cautions(battle: Battle, unit: Unit) -> list[str]:
    """What the unit's file holds that the bot does not model."""
    lists = {
        "Without effect, so counted as standard": counted_as_standard(unit.design, battle.rules),
        "Unknown equipment, which keeps its place": unit.design.unknown,
    }
    return [
        *(f"⚠ {escape(warning)}" for warning in unit.design.warnings),
        *(f"{heading}: {escape(', '.join(names))}" for heading, names in lists.items() if names),
    ]


def sheet_lines(battle: Battle, unit: Unit, *, slots: bool) -> list[str]:
    words = escape(state(battle, unit))
    lines = [
        escape(summary(battle, unit)),
        words and f"**{words}**",
        " · ".join([*figures(battle, unit), str(unit_value(unit, battle.rules))]),
        *_armor_table(unit),
        wear_line(unit),
        _listing("Passengers", Counter(escape(t.name) for t in known_passengers(battle, unit))),
        _listing("Critical hits", Counter(map(escape, unit.criticals))),
        _listing("Weapons", Counter(_weapon_names(unit))),
        _listing("Ammunition", Counter(_bins(battle, unit))),
        *electronics_lines(battle, unit),
        *(_slot_lines(unit) if slots and isinstance(unit, Mech) else []),
        *cautions(battle, unit),
    ]
    return [line for line in lines if line]


def summary(battle: Battle, unit: Unit) -> str:
    """What it is, whose and where, in words that are not escaped."""
    design = [unit.design.name] if unit.design.name != unit.name else []
    team = [f"team {unit.team}"] if unit.team else []
    return sentence_case(", ".join([*design, description(unit), *team, position(battle, unit)]))


def state(battle: Battle, unit: Unit) -> str:
    """What ails it, in words that are not escaped."""
    if unit.withdrew:
        return f"Withdrawn ({unit.fate})"
    if unit.fate == Fate(Loss.LEFT_THE_MAP):
        return f"Out of play ({unit.fate})"
    if unit.destroyed:
        return f"Destroyed ({unit.fate})"
    return sentence_case(", ".join(_conditions(battle, unit)))


def _fitness(battle: Battle, unit: Unit) -> Iterator[str]:
    if unit.absence:
        yield unit.absence
    if cause := crippled_by(battle.rules, unit):
        yield f"crippled ({CRIPPLINGS[cause]})"
    if edge := must_leave_by(battle, unit):
        yield f"withdrawing {edge}"


def _conditions(battle: Battle, unit: Unit) -> Iterator[str]:
    stance = {
        "hidden": unit.audience != EVERYONE,
        "prone": unit.prone,
        "stuck": unit.stuck,
        "skidded": unit.turn.skidded,
    }
    yield from _fitness(battle, unit)
    yield from filter(stance.get, stance)
    if isinstance(unit, Piloted):
        states = {"shut down": unit.shut_down, "warrior unconscious": unit.unconscious}
        yield from filter(states.get, states)
    if isinstance(unit, Vehicle):
        yield from _system_conditions(battle, unit)
    if isinstance(unit, Infantry) and unit.dug_in:
        yield "dug in"
    yield from wear_conditions(battle, unit)
    yield from _jams(unit, ConditionKind.AUTOCANNON_JAM)
    yield from _on_its_outside(battle, unit)
    yield from _shocks_and_charges(battle, unit)
    if unit.pods:
        yield "carrying a Narc pod"
    if unit.burns:
        yield f"burning for {counted(len(unit.burns), 'turn')}"
    if any(mark.target == unit.id for mark in battle.game.records.table(MARKS).values()):
        yield "marked by TAG"
    if owed := rolls_owed(battle, unit):
        yield f"owes {counted(len(owed), 'piloting roll')}"


def _on_its_outside(battle: Battle, unit: Unit) -> Iterator[str]:
    if riders := riders_of(battle, unit):
        yield f"ridden by {riders.name}"
    if swarmers := swarmers_of(battle, unit):
        yield f"swarmed by {swarmers.name}"
    if fired := unit.jammed_weapons(ConditionKind.POD_FIRED):
        yield f"{counted(len(fired), 'pod')} fired"


def _system_conditions(battle: Battle, vehicle: Vehicle) -> Iterator[str]:
    if vehicle.immobilized:
        yield "immobilized"
    if vehicle.turret_locked:
        yield "turret locked"
    if vehicle.suffers(ConditionKind.MAIN_WEAPON_JAM, battle.turn):
        yield "main weapon jammed"
    if vehicle.suffers(ConditionKind.STUNNED, battle.turn):
        yield f"stunned through turn {vehicle.last_turn_of(ConditionKind.STUNNED)}"
    if vehicle.turret_jammed:
        yield "turret jammed"
    yield from _jams(vehicle, ConditionKind.MALFUNCTION)
    yield from (f"{location} stabilizer hit" for location in vehicle.stabilizers_hit)
    dazed = (each.since for each in vehicle.conditions if each.kind is ConditionKind.DAZED)
    yield from (f"stunned on turn {turn}" for turn in dazed if turn >= battle.turn)
    if to_hit := sum(vehicle.attack_penalties(battle.rules).values()):
        yield f"+{to_hit} to its attacks"
    if driving := sum(modifier for _, modifier in vehicle.driving_modifiers(battle.rules)):
        yield f"+{driving} to driving rolls"


def _shocks_and_charges(battle: Battle, unit: Unit) -> Iterator[str]:
    for kind in (ConditionKind.INTERFERENCE, ConditionKind.BLACKOUT):
        if unit.suffers(kind, battle.turn):
            yield f"{kind} through turn {unit.last_turn_of(kind)}"
    for ppc, turn in unit.charges.items():
        yield f"{unit.design.items[ppc].name} {'charging' if turn == battle.turn else 'charged'}"


def _jams(unit: Unit, kind: ConditionKind) -> Iterator[str]:
    return (f"{unit.design.items[weapon].name} jammed" for weapon in unit.jammed_weapons(kind))


def figures(battle: Battle, unit: Unit) -> Iterator[str]:
    unit = as_slowed(battle, unit)
    speeds = [unit.walking_mp(battle.rules), unit.running_mp(battle.rules)]
    speeds = speeds[:1] if isinstance(unit, Troops) else speeds
    jump = f", jump {unit.jumping_mp(battle.rules)}" if unit.design.jump_mp else ""
    yield f"{'Thrust' if isinstance(unit, Fighter) else 'MP'} {'/'.join(map(str, speeds))}{jump}"
    yield from drive_facts(battle, unit)
    yield f"Gunnery {unit.gunnery}, Piloting {unit.piloting}"
    if isinstance(unit, Fighter):
        yield f"SI {unit.si}/{unit.design.si}"
    if isinstance(unit, Mech | Fighter):
        yield f"Heat {unit.heat}, sinks {unit.cooling}"
    if isinstance(unit, Piloted) or (isinstance(unit, Infantry) and unit.wounds):
        yield f"Wounds {unit.wounds}"


def _armor_table(unit: Unit) -> list[str]:
    def cell(points: dict[str, int], full: dict[str, int], location: str) -> str:
        return f"{points[location]:>3}/{full[location]:<3}" if location in full else " " * 7

    design, is_mech = unit.design, isinstance(unit, Mech)
    locations = list(design.structure or design.armor)
    if not locations:
        return []
    width = max(map(len, locations))
    rows = [
        f"{'':{width}}  Armor {'  Rear  ' if is_mech else ''}{' Inner' if design.structure else ''}"
    ]
    for location in locations:
        rear = f" {cell(unit.armor, design.armor, f'{location}R')}" if is_mech else ""
        inner = cell(unit.structure, design.structure, location)
        rows.append(f"{location:{width}} {cell(unit.armor, design.armor, location)}{rear} {inner}")
    return ["```", *(row.rstrip() for row in rows), "```"]


def _listing(title: str, entries: Counter[str]) -> str:
    words = [name if count == 1 else f"{count}× {name}" for name, count in entries.items()]
    return f"**{title}:** {', '.join(words)}" if words else ""


def _weapon_names(unit: Unit) -> Iterator[str]:
    for index, item in unit.items(Part.WEAPON).items():
        mount = [item.location, item.rear and "rear", item.turreted and "turret"]
        words = f"{escape(item.name)} ({', '.join(part for part in mount if part)})"
        yield words if unit.works(index) else f"~~{words}~~"


def bin_name(battle: Battle, unit: Unit, bin_: int) -> str:
    """Its weapon, and any special round. An artillery bin has one only once it is loaded."""
    item = unit.design.items[bin_]
    round_ = unit.shell_loads.get(bin_) if item.weapon in battle.rules.guns else unit.holds(bin_)
    return f"{item.name.removesuffix(' ammo')} {round_ or ''}".strip()


def bin_line(battle: Battle, unit: Unit, bin_: int) -> str:
    """In words that are not escaped."""
    shots = f"{unit.shots(bin_)}/{unit.capacity(bin_)}"
    return f"{bin_name(battle, unit, bin_)} {shots} ({unit.design.items[bin_].location})"


def loaded_rounds(battle: Battle, unit: Unit) -> list[str]:
    """A line on the rounds that had to be chosen before the battle, if it has any."""
    chosen = (bin_ for bin_, load in unit.loads.items() if load.fits is not None)
    line = _listing("Special rounds", Counter(escape(bin_name(battle, unit, n)) for n in chosen))
    return [line] if line else []


def _bins(battle: Battle, unit: Unit) -> Iterator[str]:
    return (escape(bin_line(battle, unit, bin_)) for bin_ in unit.items(Part.AMMO))


def _slot_lines(mech: Mech) -> Iterator[str]:
    for location in mech.structure:
        slots = []
        for number, index in mech.slots(location).items():
            words = f"{number} {escape(mech.design.items[index].name)}"
            gone = (location, number) in mech.slots_hit or not mech.intact(location)
            slots.append(f"~~{words}~~" if gone else words)
        yield f"**{place(location)}:** {', '.join(slots) or 'empty'}"
