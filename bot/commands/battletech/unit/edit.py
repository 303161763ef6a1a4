"""`/unit`: changing a sheet by hand."""

from collections.abc import Mapping
from typing import Annotated, Any

from bot.base.markdown import change, escape, sentence_case
from bot.base.reply import Message, Reply
from bot.commands.battletech.options import (
    Elevation,
    Facing,
    MaybeHex,
    OwnUnit,
    UnitName,
    as_list,
    offer,
    offer_for_unit,
    offer_units,
)
from bot.commands.battletech.replies import battle_reply, unit_reply
from bot.commands.battletech.unit.group import group
from bot.commands.shared.replies import private_reply
from bot.core.command import Context
from bot.core.options import Option, Options, Rolling
from bot.render.battletech.sheet.words import bin_line
from bot.render.battletech.steps.headlines import with_outcome
from rules.battletech.artillery import guns
from rules.battletech.design.locations import Side, location_name
from rules.battletech.editing import by_hand, corrections
from rules.battletech.gunnery.notation import round_names
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.targeting.loading import (
    check_loadable,
    load_rounds,
    loadable_bins,
    stored_rounds,
)
from rules.battletech.turn import other_moves
from rules.battletech.units import Unit
from rules.battletech.units.base import MAX_HEAT
from rules.game import Game
from rules.names import exact, find, matching
from rules.refusal import Refusal


def _field_values(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
    battle = Battle(game)
    unit = battle.find_unit(typed.get("unit") or "")
    _, field = corrections.find_field(battle, unit, typed.get("field") or "")
    return matching(start, dict.fromkeys([str(field), *field.choices]))


Location = Annotated[
    str | None, Option("A location, like CT or front", suggest=offer_for_unit(lambda _, u: u.armor))
]


class EditOptions(Options):
    unit: OwnUnit
    hex: MaybeHex = None
    facing: Facing = None
    elevation: Elevation = None
    heat: Annotated[int | None, Option("Its heat level", 0, MAX_HEAT)] = None
    field: Annotated[
        str | None,
        Option("Anything else, like armor CT", suggest=offer_for_unit(corrections.fields_of)),
    ] = None
    value: Annotated[str | None, Option("The field's new value", suggest=_field_values)] = None


class DamageOptions(Rolling):
    unit: UnitName
    amount: Annotated[int, Option("Points of damage, dealt as given", 1, 999)]
    location: Location = None
    side: Annotated[Side | None, Option("The side that is struck")] = None
    groups: Annotated[int | None, Option("Split it into hits of this size", 1, 999)] = None


class RepairOptions(Options):
    unit: OwnUnit
    location: Location = None


_LOADS = offer(lambda battle: dict.fromkeys([*battle.rules.rounds, *stored_rounds(battle)]))


class LoadOptions(Options):
    unit: Annotated[
        str,
        Option(
            "A unit with a gun, or with bins that take special rounds",
            suggest=offer_units(
                lambda b, unit: unit.artillery_bins(b.rules) or loadable_bins(b, unit)
            ),
        ),
    ]
    ammo: Annotated[
        str,
        Option(
            "Like precision; for a gun a round for each bin, like 2 standard, cbu; or any",
            suggest=as_list(_LOADS),
        ),
    ]
    bin: Annotated[int | None, Option("One bin that is not a gun's, by its number", 1, 999)] = None


class EjectOptions(Rolling):
    unit: OwnUnit


@group.command("edit")
async def edit(context: Context, options: EditOptions) -> Reply:
    """Correct a sheet by hand; nothing is triggered."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    named = options.model_dump(include={"facing", "elevation", "heat"}, exclude_none=True)
    edits = {name: str(value) for name, value in named.items()}
    edits |= {"hex": str(options.hex)} if options.hex else {}
    if options.field and options.value:
        edits[options.field] = options.value
    elif options.field or options.value or not edits:
        raise Refusal("Say what to change: hex, facing, elevation, heat, or both field and value")
    name = unit.name
    changes = corrections.correct(battle, unit, edits)
    lines = [escape(f"{sentence_case(field)}: {change(old, new)}") for field, old, new in changes]
    if fate := unit.fatal_damage:
        state = (
            "is out of the game" if unit.destroyed else "plays on until you set `field:destroyed`"
        )
        lines.append(f"⚠ Its damage is fatal ({fate}), and it {state}.")
    return unit_reply(unit, Message(headline=f"{escape(name)} is corrected by hand", lines=lines))


@group.command("damage")
async def damage(context: Context, options: DamageOptions) -> Reply:
    """Deal damage from anything that the bot does not model."""
    battle = Battle(context.game)
    unit = battle.find_unit(options.unit)
    by_hand.deal_damage(
        battle, unit, options.amount, options.location, options.side, options.groups
    )
    return battle_reply(
        battle, lambda steps: with_outcome(f"{escape(unit.name)} is hit", steps, unit.name)
    )


@group.command("repair")
async def repair(context: Context, options: RepairOptions) -> Reply:
    """Repair and rearm a unit, or restore one location."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    location = by_hand.repair(battle, unit, options.location)
    done = f"has its {location_name(location)} repaired" if location else "is repaired and rearmed"
    return unit_reply(unit, Message(headline=f"{escape(unit.name)} {done}"))


@group.command("load")
async def load(context: Context, options: LoadOptions) -> Reply:
    """Fix which round each bin holds."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    if options.bin or not _is_for_a_gun(battle, unit, options.ammo):
        return _load_rounds(battle, unit, options)
    guns.load(battle, unit, options.ammo)
    lines = [
        f"Bin {number}: {gun}, {unit.shell_loads.get(bin_, 'any round')}, {unit.shots(bin_)} left"
        for number, (bin_, gun) in enumerate(unit.artillery_bins(battle.rules).items(), 1)
    ]
    bins = {"bins": list(unit.shell_loads.values())}
    return private_reply(f"{escape(unit.name)} loads its bins", *lines, data=bins)


def _is_for_a_gun(battle: Battle, unit: Unit, typed: str) -> bool:
    """A round that both a gun and a launcher have, such as inferno, is the gun's."""
    if not unit.artillery_bins(battle.rules):
        return False
    return bool(exact(typed, battle.rules.rounds) or not exact(typed, round_names(battle.rules)))


def _load_rounds(battle: Battle, unit: Unit, options: LoadOptions) -> Reply:
    check_loadable(battle, unit)
    load_rounds(battle, unit, find(options.ammo, round_names(battle.rules), "round"), options.bin)
    bins = loadable_bins(battle, unit)
    lines = [f"Bin {n}: {escape(bin_line(battle, unit, bin_))}" for n, bin_ in bins.items()]
    held = {"bins": [unit.holds(bin_) or STANDARD for bin_ in bins.values()]}
    return unit_reply(
        unit, Message(headline=f"{escape(unit.name)} loads its bins", lines=lines), held
    )


@group.command("eject")
async def eject(context: Context, options: EjectOptions) -> Reply:
    """The warrior ejects, and joins the roster on foot."""
    battle = Battle(context.game)
    unit = battle.own_unit(options.unit)
    other_moves.eject(battle, unit)
    lead = f"The warrior ejects from {escape(unit.name)}"
    return battle_reply(battle, lambda steps: with_outcome(lead, steps, unit.name))
