"""A record sheet as plain data: the same few parts serve every kind of unit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.base.markdown import counted, sentence_case
from bot.render.battletech.names import place, spaced
from bot.render.battletech.sheet import words
from rules.battletech.design.designs import Part
from rules.battletech.design.locations import QUAD_LIMBS
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import known_passengers
from rules.battletech.units import BattleArmor, Fighter, Infantry, Mech, Unit
from rules.battletech.units.base import Piloted
from rules.battletech.units.mech import FATAL_ENGINE_HITS
from rules.battletech.value.forces import unit_value
from rules.frozen import immutable

_MOST_LINES = 14  # of a list; the reply's text has them all
_SI = "SI"

# Each body from above or behind, a column at a time, with how many half panels down each starts.
_BIPED = [(1, "LA"), (1, "LT LL"), (0, "HD CT"), (1, "RT RL"), (1, "RA")]
_VEHICLE = [
    (1, "left rear-left"),
    (0, "front front-turret turret rotor rear"),
    (1, "right rear-right"),
]
_FIGHTER = [(2, "left-wing"), (0, f"nose {_SI} aft"), (2, "right-wing")]
_SQUAD = [(0, "1 4"), (0, "2 5"), (0, "3 6")]


class Gauge(NamedTuple):
    name: str
    left: int
    full: int
    inner: bool = False  # structure, as against armor


class Panel(NamedTuple):
    name: str
    gauges: Sequence[Gauge]
    destroyed: bool = False


class Column(NamedTuple):
    drop: int
    panels: Sequence[Panel]


class Line(NamedTuple):
    name: str
    note: str = ""
    lost: bool = False


class HeatScale(NamedTuple):
    heat: int
    top: int
    thresholds: Sequence[int]  # where something gets worse


@immutable
class SheetView:
    name: str
    summary: str
    figures: str
    value: str
    state: str
    body: Sequence[Column]
    heat: HeatScale | None
    tracks: Sequence[Gauge]  # hits that it can still take
    weapons: Sequence[Line]
    ammunition: Sequence[Line]
    criticals: Sequence[Line]
    passengers: Sequence[Line]

    @property
    def description(self) -> str:
        """Alt text: the reply's own text has every figure, so this has only the damage."""
        damage = [
            f"{panel.name} {gauge.name.lower()} {gauge.left} of {gauge.full}"
            for column in self.body
            for panel in column.panels
            for gauge in panel.gauges
            if gauge.left < gauge.full
        ]
        hits = ", ".join(line.name for line in self.criticals)
        sentences = [f"Record sheet of {self.name}", self.summary, self.state]
        sentences += [", ".join(damage) or "No points lost", hits and f"Critical hits: {hits}"]
        return " ".join(f"{sentence}." for sentence in sentences if sentence)


def sheet_view(battle: Battle, unit: Unit) -> SheetView:
    """`unit` is as the caller may see it."""
    return SheetView(
        name=unit.name,
        summary=words.summary(battle, unit),
        figures="  ·  ".join(words.figures(battle, unit)),
        value=str(unit_value(unit, battle.rules)),
        state=words.state(battle, unit),
        body=_body(unit),
        heat=_heat(battle, unit) if isinstance(unit, Piloted) else None,
        tracks=list(_tracks(battle, unit)),
        weapons=_tallied(list(_weapons(unit))),
        ammunition=_tallied(list(_bins(battle, unit))),
        criticals=_tallied(_criticals(unit)),
        passengers=_tallied(list(_passengers(battle, unit))),
    )


def _body(unit: Unit) -> list[Column]:
    if isinstance(unit, Infantry):
        troopers = Gauge("Troopers", unit.troopers, unit.design.troopers)
        return [Column(0, [Panel("Platoon", [troopers], not unit.troopers)])]
    panels = {location: _panel(unit, location) for location in unit.structure or unit.armor}
    plan = _SQUAD if isinstance(unit, BattleArmor) else _VEHICLE
    if isinstance(unit, Mech):
        plan = _BIPED
        panels |= {limb: panels[leg] for limb, leg in QUAD_LIMBS.items() if leg in panels}
    elif isinstance(unit, Fighter):
        plan = _FIGHTER
        integrity = Gauge(_SI, unit.si, unit.design.si, inner=True)
        panels[_SI] = Panel("Airframe", [integrity], not unit.si)
    return [
        Column(drop, [panels[location] for location in locations.split() if location in panels])
        for drop, locations in plan
    ]


def _panel(unit: Unit, location: str) -> Panel:
    design, rear = unit.design, f"{location}R"
    gauges = [Gauge("Armor", unit.armor[location], design.armor[location])]
    if rear in unit.armor:
        gauges.append(Gauge("Rear", unit.armor[rear], design.armor[rear]))
    if location in unit.structure:
        gauges.append(Gauge("Inner", unit.structure[location], design.structure[location], True))
    return Panel(place(location), gauges, unit.structure.get(location) == 0)


def _heat(battle: Battle, unit: Piloted) -> HeatScale:
    heat = battle.rules.heat
    scales = (heat.mp, heat.to_hit, heat.shutdown, heat.explosion)
    levels = range(1, heat.certain_shutdown)
    worse = [n for n in levels if any(s.at(n, 0) != s.at(n - 1, 0) for s in scales)]
    return HeatScale(unit.heat, heat.certain_shutdown, [*worse, heat.certain_shutdown])


def _tracks(battle: Battle, unit: Unit) -> Iterator[Gauge]:
    if isinstance(unit, Piloted):
        fatal = battle.rules.warrior.fatal_wounds
        yield Gauge("Wounds", fatal - unit.wounds, fatal)
    if isinstance(unit, Mech):
        for part, most in (
            (Part.ENGINE, FATAL_ENGINE_HITS),
            (Part.GYRO, unit.kind_of_gyro(battle.rules).fatal_hits),
            (Part.SENSORS, unit.blinding_hits(battle.rules)),
        ):
            yield Gauge(sentence_case(part), max(0, most - unit.hits(part)), most)


def _weapons(unit: Unit) -> Iterator[Line]:
    for index, item in unit.items(Part.WEAPON).items():
        yield Line(
            item.name, spaced(item.location) + (" rear" if item.rear else ""), not unit.works(index)
        )


def _bins(battle: Battle, unit: Unit) -> Iterator[Line]:
    for index, item in unit.items(Part.AMMO).items():
        shots = f"{unit.shots(index)}/{unit.capacity(index)}  {spaced(item.location)}"
        yield Line(words.bin_name(battle, unit, index), shots, not unit.works(index))


def _criticals(unit: Unit) -> list[Line]:
    if isinstance(unit, Mech):
        return [Line(unit.design.items[item].name, at) for (at, _), item in unit.slots_hit.items()]
    return [Line(name) for name in unit.criticals]


def _passengers(battle: Battle, unit: Unit) -> Iterator[Line]:
    for troops in known_passengers(battle, unit):
        yield Line(troops.name, counted(troops.troopers, "trooper"))


def _tallied(lines: Sequence[Line]) -> list[Line]:
    tally = [
        line._replace(name=f"{count}× {line.name}") if count > 1 else line
        for line, count in Counter(lines).items()
    ]
    if len(tally) <= _MOST_LINES:
        return tally
    return [*tally[: _MOST_LINES - 1], Line(f"and {len(tally) - _MOST_LINES + 1} more")]
