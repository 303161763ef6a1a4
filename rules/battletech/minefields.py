"""Minefields: laying them, setting them off and clearing them."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from enum import StrEnum
from functools import partial, reduce

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Audience, Viewer
from rules.battletech.battle import Battle
from rules.battletech.damage.attack import SIDELESS, strike
from rules.battletech.damage.hits import Blow, HitTable, in_groups
from rules.battletech.damage.troops import exposure
from rules.battletech.damage.vehicle import roll_motive
from rules.battletech.designs import Kind
from rules.battletech.hexes import Hex
from rules.battletech.locations import Side
from rules.battletech.steps import UnitStep
from rules.battletech.units import Paper, Target, Unit, Vehicle
from rules.dice.checks import HIGHEST_ROLL, Check, Needed
from rules.names import listed
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Caution, Step


class Minefield(Record):
    """A hex has one field, but a record for each audience, so that a total betrays no secret."""

    hex: Hex
    strength: int
    team: str | None = None
    copy_of: str | None = None  # the key of the secret record of which this much has been seen


MINEFIELDS = RecordKind("battletech.minefield", TypeAdapter(Minefield))


class Clearer(StrEnum):
    INFANTRY = "infantry"
    MISSILES = "missiles"
    ARTILLERY = "artillery"
    ENGINEERS = "engineers"
    SWEEPERS = "sweepers"
    STRAY = "stray"  # a shell that was not aimed at the field


class MinesLaid(Step):
    hex: Hex | None  # None on a paper map
    laid: int
    strength: int
    at_sea: bool = False


class MinesSeen(Step):
    hex: Hex
    strength: int


class MinesTried(UnitStep):
    hex: Hex
    check: Check


class WearRolled(Step):
    hex: Hex
    check: Check
    strength: int


class ClearingRolled(Step):
    hex: Hex
    check: Check
    set_off: bool


def known_minefields(battle: Battle, viewer: Viewer) -> dict[Hex, int]:
    """The strength of each hex's field, as far as the viewer knows."""
    by_hex: dict[Hex, dict[str, Minefield]] = defaultdict(dict)
    for key, field in battle.game.records.table(MINEFIELDS).items():
        if viewer.sees(field.audience):
            by_hex[field.hex][key] = field
    return {hex_: _strength(battle, records) for hex_, records in by_hex.items()}


def lay(
    battle: Battle, hex_: Hex, strength: int, team: str | None, audience: Audience = EVERYONE
) -> None:
    table, key = battle.game.records.table(MINEFIELDS), f"{hex_} {audience}"
    own = _stacked(battle, table[key].strength if key in table else 0, strength)
    table[key] = Minefield(hex=hex_, strength=own, team=team, audience=audience)
    total, at_sea = _known_to(battle, hex_, audience), _in_water(battle, hex_)
    with battle.report.known_to(audience):
        battle.report.add(MinesLaid(hex_, strength, total, at_sea))
        if total != strength:
            battle.cite("mines.cap")
        if at_sea:
            battle.cite("mines.at_sea")


def lay_by_hand(
    battle: Battle, hex_: Hex, strength: int, team: str | None, audience: Audience
) -> None:
    if _drowned(battle, battle.board.checked(hex_)):
        raise Refusal(f"Hex {hex_} is open water, where mines do nothing; choose a hex on land.")
    lay(battle, hex_, strength, team, audience)
    battle.game.ask_in_play("lay a minefield by hand")


def show_laying(battle: Battle, hex_: Hex, strength: int, owner: Audience, to: Audience) -> None:
    """Let another side know of secret mines that have just been laid, and of no others."""
    origin = f"{hex_} {owner}"
    earlier = _records(battle, hex_).values()
    seen = (f.strength for f in earlier if f.copy_of == origin and f.audience in (EVERYONE, to))
    _copy(battle, origin, hex_, _stacked(battle, max(seen, default=0), strength), to)
    with battle.report.known_to(to):
        battle.report.add(MinesSeen(hex_, _known_to(battle, hex_, to)))


def make_public(battle: Battle, hex_: Hex) -> None:
    """Tell everyone as much of a field as the actor knows."""
    known = _layings(known_field(battle, hex_))
    if known == _layings(_seen_by(battle, hex_, EVERYONE)):
        raise Refusal(f"Everyone knows of the minefield in {hex_} already; choose a secret one.")
    for origin, strength in known.items():
        if origin != f"{hex_} {EVERYONE}":
            _copy(battle, origin, hex_, strength, EVERYONE)


def known_field(battle: Battle, hex_: Hex) -> dict[str, Minefield]:
    """The records of a field that the actor names."""
    known = {k: f for k, f in _records(battle, hex_).items() if battle.game.actor.sees(f.audience)}
    if not known:
        raise Refusal(f"You know of no minefield in hex {hex_}; /mines list shows them.")
    return known


def remove_known(battle: Battle, hex_: Hex) -> None:
    """Take away the mines that the actor knows of, for everyone."""
    known = _layings(known_field(battle, hex_))
    _remove(battle, [k for k, f in _records(battle, hex_).items() if (f.copy_of or k) in known])


def trigger(battle: Battle, target: Target, strength: int) -> int:
    figures = battle.rules.mines
    battle.cite("mines.trigger")
    skims = isinstance(target, Vehicle) and target.design.motion in ("hover", "wige")
    if skims and figures.hover_trigger:
        return figures.hover_trigger
    return figures.trigger.at(strength, HIGHEST_ROLL) + figures.troops * (target.kind in SIDELESS)


def tread(battle: Battle, unit: Unit) -> None:
    """Roll for a unit that has just entered its hex. A secret field that sleeps leaves no sign."""
    if unit.hex is None or unit.airborne or _drowned(battle, unit.hex):
        return
    fields = _records(battle, unit.hex)
    if not fields:
        return
    known_to = _who_is_told(battle, [field.audience for field in fields.values()])
    strength = _strength(battle, fields)
    with battle.dice.known_to(known_to), battle.report.known_to(known_to):
        check = battle.check("mine", trigger(battle, unit, strength))
    if check.passed:
        check.roll.audience = EVERYONE
    else:
        # The true number would tell of any secret mines that lie among the known ones.
        known = _known_to(battle, unit.hex, known_to)
        check = Check(Needed.of(trigger(battle, unit, known)), check.roll)
    with battle.report.known_to(check.roll.audience):
        battle.report.add(MinesTried(unit.name, unit.hex, check))
    if check.passed:
        _set_off(battle, unit.hex, unit)


def clear_on_purpose(battle: Battle, hex_: Hex, by: Clearer, unit: Unit | None) -> bool:
    """With no unit named, the work falls to any infantry that stand in the hex."""
    known_field(battle, hex_)
    figures = battle.rules.mines
    if by not in figures.clearing:
        ways = listed(list(figures.clearing), "or")
        raise Refusal(f"The {battle.rules.name} have no clearing by {by}; use {ways}.")
    if by not in figures.mishap:
        battle.game.ask_in_play(f"clear a minefield with {by}")
        return clear(battle, hex_, by)
    troops = [u for u in battle.roster().values() if u.kind in SIDELESS and not u.destroyed]
    troops = [platoon for platoon in troops if battle.game.commands(platoon.team)]
    if unit and unit not in troops:
        raise Refusal(
            f"{unit.name} is not living infantry of yours; name a platoon, or use by:missiles."
        )
    unit = unit or next((platoon for platoon in troops if platoon.hex == hex_), None)
    if unit is None or unit.hex != hex_:
        battle.game.ask_in_play("clear a minefield with no infantry in its hex")
    if unit:
        battle.reveal(unit)
    if unit and unit.hex != hex_:
        battle.report.add(Caution(f"{unit.name} should spend the turn in {hex_} to do this."))
    return clear(battle, hex_, by, unit)


def clear_by_shell(battle: Battle, hex_: Hex, aimed_by: Audience | None = None) -> None:
    """A blast may clear the field that it falls on. A secret field is rolled for in secret."""
    audiences = [field.audience for field in _records(battle, hex_).values()]
    on_purpose = aimed_by is not None and not {EVERYONE, aimed_by}.isdisjoint(audiences)
    by = Clearer.ARTILLERY if on_purpose else Clearer.STRAY
    if audiences and by in battle.rules.mines.clearing:
        told = _who_is_told(battle, audiences)
        with battle.dice.known_to(told), battle.report.known_to(told):
            clear(battle, hex_, by)


def clear(battle: Battle, hex_: Hex, by: Clearer, unit: Unit | None = None) -> bool:
    """Try to clear a field. Infantry who fail badly set it off."""
    figures = battle.rules.mines
    battle.cite(f"mines.clearing.{by}")
    check = battle.check("mine-clear", figures.clearing[by])
    set_off = check.roll.total <= figures.mishap.get(by, 0)
    battle.report.add(ClearingRolled(hex_, check, set_off))
    if check.passed:
        _remove(battle, _records(battle, hex_))
    elif set_off:
        _set_off(battle, hex_, unit or Paper(Kind.INFANTRY, "the infantry"))
    return check.passed


def _set_off(battle: Battle, hex_: Hex, victim: Target) -> None:
    """It strikes at full strength. The field stays, and is a secret no more."""
    records = _records(battle, hex_)
    strength = _strength(battle, records)
    _remove(battle, records)
    team = next(iter(records.values())).team
    field = Minefield(hex=hex_, strength=strength, team=team)
    battle.game.records.table(MINEFIELDS)[f"{hex_} {EVERYONE}"] = field
    battle.cite("mines.group")
    figures, factor = battle.rules.mines, exposure(battle, victim, hex_)
    blows = [Blow(points) for points in in_groups(strength, figures.group)]
    strike(battle, victim, blows, Side.FRONT, table=HitTable.KICK, factor=factor)
    rolls_on = victim.kind is Kind.VEHICLE and not victim.destroyed
    if isinstance(victim, Vehicle) and rolls_on and figures.motive is not None:
        roll_motive(battle, victim, Side.FRONT, figures.motive)
    _wear(battle, field)


def _wear(battle: Battle, field: Minefield) -> None:
    figures = battle.rules.mines
    if 0 < figures.wear < field.strength:
        check = battle.check("mine-wear", figures.trigger.at(field.strength, HIGHEST_ROLL))
        if check.passed:
            field.strength = max(figures.wear, field.strength - figures.wear)
        battle.report.add(WearRolled(field.hex, check, field.strength))


def _who_is_told(battle: Battle, audiences: list[Audience]) -> Audience:
    """Of a roll for a field that these know: the channel, or else the actor if that can be."""
    return EVERYONE if EVERYONE in audiences else max(audiences, key=battle.game.actor.sees)


def _records(battle: Battle, hex_: Hex) -> dict[str, Minefield]:
    table = battle.game.records.table(MINEFIELDS)
    return {key: table[key] for key in table if key.startswith(f"{hex_} ")}


def _seen_by(battle: Battle, hex_: Hex, audience: Audience) -> dict[str, Minefield]:
    return {k: f for k, f in _records(battle, hex_).items() if f.audience in (EVERYONE, audience)}


def _known_to(battle: Battle, hex_: Hex, audience: Audience) -> int:
    return _strength(battle, _seen_by(battle, hex_, audience))


def _copy(battle: Battle, origin: str, hex_: Hex, strength: int, to: Audience) -> None:
    copy = Minefield(hex=hex_, strength=strength, copy_of=origin, audience=to)
    battle.game.records.table(MINEFIELDS)[f"{origin} seen by {to}"] = copy


def _remove(battle: Battle, keys: Iterable[str]) -> None:
    for key in keys:
        del battle.game.records.table(MINEFIELDS)[key]


def _layings(records: Mapping[str, Minefield]) -> dict[str, int]:
    """The strength of each record that is no copy, as far as these tell of it."""
    weakest_first = sorted(records.items(), key=lambda item: item[1].strength)
    return {field.copy_of or key: field.strength for key, field in weakest_first}


def _strength(battle: Battle, records: Mapping[str, Minefield]) -> int:
    return reduce(partial(_stacked, battle), _layings(records).values())


def _stacked(battle: Battle, one: int, other: int) -> int:
    """Strengths add up to the cap, which never lowers a field that is stronger by itself."""
    return max(one, other, min(one + other, battle.rules.mines.cap))


def _in_water(battle: Battle, hex_: Hex) -> bool:
    return battle.board.terrain(hex_).depth > 0


def _drowned(battle: Battle, hex_: Hex) -> bool:
    return _in_water(battle, hex_) and not battle.rules.mines.at_sea
