"""Units joining the roster."""

from typing import Any

from rules.audience import EVERYONE
from rules.battletech.design.designs import BattleArmorDesign, Design, InfantryDesign, Kind
from rules.battletech.state.battle import Battle
from rules.battletech.state.limits import check_table_holds
from rules.battletech.units import Unit, fresh_unit
from rules.names import MAX_NAME_LENGTH, check_name, exact, numbered
from rules.refusal import Refusal

MAX_UNITS = 200
MAX_SUITS = 6

REGULAR_SKILLS = {False: (4, 5), True: (3, 4)}  # by whether the design is Clan


def add_unit(
    battle: Battle,
    design: Design,
    name: str | None,
    *,
    team: str | None = None,
    hidden: bool = False,
    **particulars: Any,
) -> Unit:
    """Add a unit that a player asked for. A particular that is None takes its default."""
    team = battle.game.owner_for(team)
    audience = battle.game.secrets_of(team) if hidden else EVERYONE
    battle.game.ask_in_play("add a hidden unit" if hidden else "add to the roster")
    if len(battle.roster()) >= MAX_UNITS:
        raise Refusal(f"The roster is full at {MAX_UNITS} units", "make room with /unit remove")
    check_table_holds(len(battle.units) + 1, MAX_UNITS, "units", "make room with /unit remove")
    name = free_name(battle, name) if name else numbered_name(battle, design.name)
    unit = enlist(battle, design, name, team=team, audience=audience, **particulars)
    check_placement(battle, unit)
    ground = battle.board.ground(unit.hex)
    if unit.kind is Kind.VTOL and ground.building and not unit.airborne:
        unit.story = ground.building.height
    return unit


def enlist(battle: Battle, design: Design, name: str, **particulars: Any) -> Unit:
    gunnery, piloting = REGULAR_SKILLS[design.clan]
    given = {key: value for key, value in particulars.items() if value is not None}
    key = battle.units.next_key(given.get("audience", EVERYONE))
    unit = fresh_unit(
        design, id=key, name=name, **{"gunnery": gunnery, "piloting": piloting} | given
    )
    unit.stow(battle.rules)
    battle.units[unit.id] = unit
    return unit


def check_placement(battle: Battle, unit: Unit) -> None:
    if unit.hex and unit.offboard:
        raise Refusal(
            "A unit is either in a hex or off the board", "give hex or offboard, not both"
        )
    if unit.aboard and unit.elevation:
        raise Refusal(
            f"{unit.name} is aboard a vehicle, and goes where it does", "leave out elevation"
        )
    if unit.hex:
        battle.board.checked(unit.hex)
    if unit.elevation and not unit.flies:
        raise Refusal(f"{unit.name} cannot fly", "leave out elevation")


def free_name(battle: Battle, name: str, keeper: Unit | None = None) -> str:
    name = check_name(name)
    if (holder := exact(name, battle.roster())) and holder is not keeper:
        raise Refusal(f"There is already a unit called {holder.name}", "choose another name")
    return name


def numbered_name(battle: Battle, name: str) -> str:
    """`Atlas AS7-D`, then `Atlas AS7-D 2`."""
    return numbered(check_name(name[:MAX_NAME_LENGTH]), battle.roster())


def with_troopers(design: Design, troopers: int) -> Design:
    """The design of a platoon or a squad of another size."""
    figures = design.model_dump()
    if isinstance(design, InfantryDesign):
        return InfantryDesign(**figures | {"troopers": troopers})
    if not isinstance(design, BattleArmorDesign):
        raise Refusal(f"{design.name} is not infantry or battle armor", "leave out troopers")
    if troopers > MAX_SUITS:
        raise Refusal(f"Battle armor has {MAX_SUITS} troopers at most", "add a second unit")
    suits = [str(number) for number in range(1, troopers + 1)]
    points = {"armor": design.armor["1"], "structure": design.structure["1"]}
    return BattleArmorDesign(**figures | {k: dict.fromkeys(suits, n) for k, n in points.items()})
