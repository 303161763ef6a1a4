"""Troops that are in or on another unit, and have no place of their own on the map."""

from rules.audience import EVERYONE
from rules.battletech.design.traits import Trait
from rules.battletech.design.troop_gear import can_hold_on
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import BattleArmor, Infantry, Mech, Troops, Unit, Vehicle
from rules.battletech.units.base import BaseUnit
from rules.battletech.units.this_turn import Mode
from rules.battletech.units.troops import Berth
from rules.dice.source import Roll
from rules.refusal import Refusal
from rules.seats import same_team


class LeftWreck(UnitStep):
    pass


class EscapeRolled(UnitStep):
    roll: Roll
    at_most: int

    @property
    def escaped(self) -> bool:
        return self.roll.total <= self.at_most


def carrier_of(battle: Battle, unit: Unit) -> Mech | Vehicle | None:
    carrier = battle.units.get(unit.carrier or "") if isinstance(unit, Troops) else None
    return carrier if isinstance(carrier, Mech | Vehicle) else None


def passengers_of(battle: Battle, carrier: BaseUnit) -> list[Troops]:
    """Those inside it."""
    return [troops for troops in carried_by(battle, carrier) if troops.berth is Berth.INSIDE]


def riders_of(battle: Battle, carrier: BaseUnit) -> BattleArmor | None:
    outside = carried_by(battle, carrier) if carrier.laden else ()
    return next((each for each in outside if each.rides and isinstance(each, BattleArmor)), None)


def swarmers_of(battle: Battle, unit: BaseUnit) -> Troops | None:
    outside = carried_by(battle, unit) if unit.laden else ()
    return next((troops for troops in outside if troops.swarms), None)


def carried_by(battle: Battle, carrier: BaseUnit) -> list[Troops]:
    """The living, hidden or not, wherever they are on it."""
    return [troops for troops in _aboard(battle, carrier) if not troops.destroyed]


def suits_on(battle: Battle, carrier: Unit, armor: str) -> list[int]:
    """The living riders who sit on that armor."""
    riders, figures = riders_of(battle, carrier), battle.rules.troops.riders
    seats = figures.mech if isinstance(carrier, Mech) else figures.vehicle
    return [suit for suit in riders.suits if seats[suit - 1] == armor] if riders else []


def is_blocked_by_riders(battle: Battle, carrier: Unit, weapon: int) -> bool:
    if not carrier.laden:
        return False
    item = carrier.design.items[weapon]
    behind = item.rear and isinstance(carrier, Mech)
    return bool(suits_on(battle, carrier, f"{item.location}R" if behind else item.location))


def as_slowed(battle: Battle, carrier: Unit) -> Unit:
    """Riders who are clamped on cost it MP. Then this is a copy, of a slower design."""
    if not riders_of(battle, carrier) or carrier.has(Trait.OMNI):
        return carrier
    mp = max(0, carrier.design.mp - battle.rules.troops.riders.clamps_mp)
    return carrier.model_copy(update={"design": carrier.design.model_copy(update={"mp": mp})})


def known_passengers(battle: Battle, carrier: Unit) -> list[Troops]:
    sees = battle.game.actor.sees
    return [troops for troops in passengers_of(battle, carrier) if sees(troops.audience)]


def check_fit(battle: Battle, unit: Unit, carrier: Unit, *, outside: bool = False) -> Berth:
    """Designs do not say how much room they have inside, so that is left to the table."""
    if not isinstance(unit, Troops):
        raise Refusal(f"{unit.name} is not infantry or battle armor", "leave out carrier")
    rides = outside or (isinstance(carrier, Mech) and isinstance(unit, BattleArmor))
    if not isinstance(carrier, Mech | Vehicle if rides else Vehicle):
        raise Refusal(f"{carrier.name} cannot carry troops", "name a vehicle or a VTOL")
    if carrier.destroyed:
        raise Refusal(f"{carrier.name} is destroyed", "name another carrier")
    if not friendly(unit.team, carrier.team):
        raise Refusal(f"{carrier.name} is on another team", f"name a carrier of team {unit.team}")
    if rides:
        _check_hold(battle, unit, carrier)
    return Berth.RIDING if rides else Berth.INSIDE


def seat(battle: Battle, unit: Unit, carrier: Unit, *, outside: bool = False) -> None:
    """Put a unit aboard, from wherever it is."""
    berth = check_fit(battle, unit, carrier, outside=outside)
    assert isinstance(unit, Troops)
    if carrier.audience not in (EVERYONE, unit.audience):
        raise Refusal(
            f"{carrier.name} is hidden, and a passenger in the open would give it away",
            "add the troops with hidden:true, or use /unit reveal first",
        )
    if berth is Berth.RIDING and carrier.audience != unit.audience:
        raise Refusal(
            f"{unit.name} cannot hide on the outside of {carrier.name}", "reveal it first"
        )
    _put_aboard(unit, carrier, berth)


def check_can_be_swarmed(battle: Battle, troops: Troops, enemy: Unit) -> None:
    if not isinstance(enemy, Mech | Vehicle) or enemy.destroyed:
        raise Refusal(f"{enemy.name} cannot be swarmed", "name a 'Mech or a vehicle in play")
    if same_team(troops.team, enemy.team):
        raise Refusal(f"{enemy.name} is on the same team", "to ride it, use /unit move carrier")
    if swarmers := swarmers_of(battle, enemy):
        raise Refusal(f"{swarmers.name} is swarming {enemy.name} already", "choose another target")


def swarm(battle: Battle, troops: Troops, enemy: Unit) -> None:
    check_can_be_swarmed(battle, troops, enemy)
    battle.reveal(troops)
    battle.reveal(enemy)
    _put_aboard(troops, enemy, Berth.SWARMING)


def check_boarding(
    battle: Battle, unit: Unit, carrier: Unit, end: Hex | None, *, outside: bool = False
) -> None:
    """`end` is where the unit's path ends. Troops that are not on the map board anywhere."""
    berth = check_fit(battle, unit, carrier, outside=outside)
    placed, beside = end or unit.offboard, carrier.hex or carrier.offboard
    if placed and placed != beside:
        where = f"in {carrier.hex}" if carrier.hex else "not on the map"
        raise Refusal(f"{carrier.name} is {where}", f"bring it and {unit.name} into one hex first")
    _check_halts(battle, carrier, berth)


def board(battle: Battle, unit: Unit, carrier: Unit, *, outside: bool = False) -> None:
    """Climb in or on at the end of a move that `check_boarding` allowed."""
    battle.reveal(carrier)
    seat(battle, unit, carrier, outside=outside)
    if isinstance(unit, Troops) and unit.rides:
        _halt(battle, carrier)


def as_it_sets_out(battle: Battle, unit: Unit, boarding: Unit | None = None) -> Unit:
    """A unit as it begins a move. For a passenger that is a copy, set down by its carrier."""
    if not (isinstance(unit, Troops) and unit.aboard) or unit.destroyed:
        return as_slowed(battle, unit)
    if boarding and boarding.id == unit.carrier:
        raise Refusal(
            f"{unit.name} is aboard {boarding.name} already", "to get off, leave out carrier"
        )
    if carrier := carrier_of(battle, unit):
        _check_halts(battle, carrier, unit.berth)
    copy = unit.model_copy()
    set_down(battle, copy)
    return copy


def get_off(battle: Battle, unit: Unit) -> Mech | Vehicle | None:
    """Climb out at the start of a move that `as_it_sets_out` allowed, and return any carrier."""
    if carrier := carrier_of(battle, unit):
        battle.reveal(carrier)
    if isinstance(unit, Troops):
        if carrier and unit.rides:
            _halt(battle, carrier)
        set_down(battle, unit)
    return carrier


def set_down(battle: Battle, troops: Troops) -> None:
    """Put a passenger where its carrier is. Nothing is triggered."""
    if carrier := carrier_of(battle, troops):
        troops.place(carrier.hex, carrier.offboard)
        troops.facing = carrier.facing
        troops.story, troops.under_bridge = carrier.story, carrier.under_bridge
    troops.carrier, troops.berth = None, Berth.INSIDE


def unload(battle: Battle, carrier: Unit) -> None:
    """Set down everyone, dead or alive, from a unit that is leaving the roster."""
    for troops in _aboard(battle, carrier):
        set_down(battle, troops)


def expose(battle: Battle, troops: Troops, carrier: BaseUnit) -> None:
    """What befalls a passenger is as well known as its carrier."""
    if carrier.audience == EVERYONE:
        battle.reveal(troops)


def escapes(battle: Battle, troops: Troops) -> bool:
    """Try to get out of a wreck."""
    at_most = battle.rules.vehicles.escape
    if at_most is None:
        battle.report.add(LeftWreck(troops.ref))
        return True
    battle.cite("vehicles.escape")
    with battle.dice.rolled_by(troops.team):
        roll = battle.dice.roll("escape", 1)
    return battle.report.add(EscapeRolled(troops.ref, roll, at_most)).escaped


def _aboard(battle: Battle, carrier: BaseUnit) -> list[Troops]:
    units = battle.units.values() if carrier.laden or isinstance(carrier, Vehicle) else ()
    return [unit for unit in units if isinstance(unit, Troops) and unit.carrier == carrier.id]


def _put_aboard(troops: Troops, carrier: Unit, berth: Berth) -> None:
    troops.place()
    troops.carrier, troops.berth, troops.elevation = carrier.id, berth, 0
    carrier.laden |= berth is not Berth.INSIDE
    if isinstance(troops, Infantry):
        troops.dug_in = False


def _check_hold(battle: Battle, troops: Troops, carrier: Unit) -> None:
    if not isinstance(troops, BattleArmor):
        raise Refusal("Only battle armor can ride on the outside", "put the platoon in a vehicle")
    if not troops.has(Trait.MAGNETIC_CLAMPS):
        if not carrier.has(Trait.OMNI):
            cause = f"{carrier.name} is no Omni, and {troops.name} has no magnetic clamps"
            raise Refusal(cause, "name an Omni, or ride inside a vehicle")
        if not can_hold_on(troops.design):
            cause = f"{troops.name} is too heavy to ride, or has nothing to hold on with"
            raise Refusal(cause, "ride inside a vehicle")
    if (riders := riders_of(battle, carrier)) and riders.id != troops.id:
        raise Refusal(f"{riders.name} is riding {carrier.name} already", "name another carrier")


def _check_halts(battle: Battle, carrier: Unit, berth: Berth) -> None:
    """Whether troops can get on or off it just now."""
    if carrier.airborne:
        raise Refusal(f"{carrier.name} is in the air", "land it first, with /unit move elevation:0")
    if berth is Berth.RIDING and battle.game.started and (refusal := _too_spent(battle, carrier)):
        raise refusal


def _halt(battle: Battle, carrier: Unit) -> None:
    """Riders cost their carrier MP to get on and off, whether it has moved yet or not."""
    if not battle.game.started and (refusal := _too_spent(battle, carrier)):
        battle.game.bend(refusal)
    carrier.turn.mp += battle.rules.troops.riders.mounting_mp


def _too_spent(battle: Battle, carrier: Unit) -> Refusal | None:
    slowed, turn, rules = as_slowed(battle, carrier), carrier.turn, battle.rules
    allowed = slowed.running_mp(rules) if turn.mode is Mode.RUN else slowed.walking_mp(rules)
    if turn.mode is None or (
        turn.mode is not Mode.JUMP and turn.mp + rules.troops.riders.mounting_mp <= allowed
    ):
        return None
    return Refusal(f"{carrier.name} has no MP left to stop for riders", "wait for the next turn")
