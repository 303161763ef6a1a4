"""Options that several commands share, and what autocomplete offers for them."""

from collections.abc import Callable, Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator

from bot.core.options import Option, Suggest
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.boosts import Boost
from rules.battletech.state.battle import Battle
from rules.battletech.targeting.arcs import Twist
from rules.battletech.units import Mech, Unit, Vehicle
from rules.battletech.units.base import MAX_SKILL
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, check_name, exact, matching
from rules.seats import same_team

_ATTACKERS = ("attacker", "unit", "gun")  # the options that name one


def offer(names: Callable[[Battle], Iterable[str]]) -> Suggest:
    return lambda game, start, _: matching(start, dict.fromkeys(names(Battle(game))))


def offer_units(wanted: Callable[[Battle, Unit], object] = lambda *_: True) -> Suggest:
    return offer(lambda battle: (name for name, u in battle.roster().items() if wanted(battle, u)))


def offer_for_unit(names: Callable[[Battle, Unit], Iterable[str]]) -> Suggest:
    """Suggestions that depend on the `unit` option."""

    def suggest(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
        battle = Battle(game)
        return matching(start, names(battle, battle.find_unit(typed.get("unit") or "")))

    return suggest


def as_list(suggest: Suggest) -> Suggest:
    """Suggest the last entry of a list that is separated by commas."""

    def extended(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
        before, comma, last = start.rpartition(",")
        return [f"{before}{comma and ', '}{name}" for name in suggest(game, last, typed)]

    return extended


def _offer_targets(*on_paper: str) -> Suggest:
    """The attacker's own side comes last. Until an attacker is named, that is the actor's team."""

    def suggest(game: Game, start: str, typed: Mapping[str, Any]) -> list[str]:
        roster = Battle(game).roster()
        attacker = exact(str(next(filter(None, map(typed.get, _ATTACKERS)), "")), roster)
        team = (attacker and attacker.team) or game.actor.team
        units = {name: unit for name, unit in roster.items() if not (unit.destroyed or unit.aboard)}
        own = {name for name, u in units.items() if u is attacker or same_team(u.team, team)}
        return sorted(matching(start, dict.fromkeys([*units, *on_paper])), key=own.__contains__)

    return suggest


def _guns(battle: Battle) -> list[str]:
    armed = (unit for unit in battle.roster().values() if unit.guns(battle.rules))
    armed = (unit for unit in armed if battle.game.may_command(unit.team))
    return [*(unit.name for unit in armed if not unit.destroyed), *battle.rules.guns]


def _can_carry(battle: Battle, unit: Unit) -> bool:
    return (
        isinstance(unit, Mech | Vehicle)
        and not unit.destroyed
        and battle.game.may_command(unit.team)
    )


def _teams(battle: Battle) -> list[str]:
    return [*battle.game.teams, *(unit.team for unit in battle.roster().values() if unit.team)]


TARGETS = _offer_targets(*Kind)
ROSTER_TARGETS = _offer_targets()
GUNS = as_list(offer(_guns))
ROUNDS = offer(lambda battle: battle.rules.rounds)
LIVING_UNITS = offer_units(lambda _, unit: not unit.destroyed)
AS_HEX = BeforeValidator(Hex.parse)

UnitName = Annotated[str, Option("A unit on the roster", suggest=offer_units())]
OwnUnit = Annotated[
    str,
    Option("One of your units", suggest=offer_units(lambda b, unit: b.game.may_command(unit.team))),
]
Carrier = Annotated[
    str | None, Option("A vehicle or a 'Mech for troops to ride", suggest=offer_units(_can_carry))
]
HexOption = Annotated[Hex, AS_HEX, Option("A hex, like 0808")]
MaybeHex = Annotated[Hex | None, AS_HEX, Option("A hex, like 0808")]
Facing = Annotated[Direction | None, Option("The way it faces")]
Elevation = Annotated[int | None, Option("Height of a flyer; 0 is landed", 0, 99)]
Gunnery = Annotated[int | None, Option("Gunnery skill", 0, MAX_SKILL, overrides=True)]
SideStruck = Annotated[Side | None, Option("The side of the target that is struck", overrides=True)]
TorsoTwist = Annotated[Twist | None, Option("Twist the torso for this turn")]
Modifier = Annotated[int, Option("Added to the number needed", -20, 20, overrides=True)]
ToHit = Annotated[
    int | None, Option("The number needed, in place of the bot's", -20, 40, overrides=True)
]
Team = Annotated[
    str | None,
    AfterValidator(check_name),
    Option("Whose it is", suggest=offer(_teams), max_length=MAX_NAME_LENGTH),
]
Boosting = Annotated[Boost | None, Option("Run further with MASC or the like, at its risk")]
