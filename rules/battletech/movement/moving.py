"""Moving a unit, hex by hex, through whatever lies in wait."""

from dataclasses import dataclass, field

from rules.battletech.damage.ejection import eject
from rules.battletech.damage.fire import roll_fire_survival
from rules.battletech.damage.piloting_rolls import piloting_roll
from rules.battletech.design.designs import INFANTRY_KINDS, Part
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.mines.minefields import trigger_mines
from rules.battletech.movement.paths import Leg, parse_path
from rules.battletech.state import passengers
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import CheckKind, Event, UnitEvent, UnitStep
from rules.battletech.targeting.adjustments import clear_auto_hit
from rules.battletech.terrain.ignition import in_fire, wash_off
from rules.battletech.units import Fighter, Infantry, Mech, Troops, Unit, Vehicle
from rules.battletech.units.base import Mode
from rules.battletech.units.causes import HeatSource
from rules.refusal import Refusal
from rules.report import Caution


@dataclass(frozen=True)
class Move:
    path: str = ""
    mode: Mode = Mode.WALK
    facing: Direction | None = None
    elevation: int | None = None
    prone: bool = False  # to end the move lying down
    modifier: int = 0  # to the roll for standing up
    carrier: Unit | None = None  # to end the move aboard


class Moved(UnitStep):
    mode: Mode
    start: Hex | None
    end: Hex | None
    facing: Direction | None  # None for infantry
    elevation: int | None  # None for what cannot fly
    mp: int
    stopped: bool
    climbed: int = 0  # levels
    turned: bool = False
    got_off: str | None = None  # each a carrier's name
    boarded: str | None = None


def move(battle: Battle, unit: Unit, order: Move) -> Moved:
    """A passenger that moves gets off first."""
    left = _leave_carrier(battle, unit, order)
    legs = parse_path(order.path, unit.hex, unit.facing, battle.board, jump=order.mode is Mode.JUMP)
    _check(battle, unit, order, _last_hex(legs))
    battle.reveal(unit)
    start, facing, elevation = unit.hex, unit.facing, unit.elevation
    mover = _Mover(battle, unit, order.mode)
    finished = (left is None or mover.meet_hazards()) and mover.make(order, legs)
    if mover.mp:
        unit.turn.mp += mover.mp
        unit.turn.mode = max(unit.turn.mode or order.mode, order.mode, key=list(Mode).index)
        clear_auto_hit(battle, unit)
    end, carrier = unit.hex, order.carrier if finished else None
    if carrier:
        passengers.board(battle, unit, carrier)
    moved = Moved(
        unit.ref,
        order.mode,
        start,
        end,
        facing=None if unit.kind in INFANTRY_KINDS else unit.facing,
        elevation=unit.elevation if unit.flies else None,
        mp=mover.mp,
        stopped=not finished,
        climbed=unit.elevation - elevation,
        turned=unit.facing != facing,
        got_off=left.name if left else None,
        boarded=carrier.name if carrier else None,
    )
    battle.report.add(moved)
    _warn(battle, unit, mover)
    return moved


def eject_by_choice(battle: Battle, unit: Unit) -> None:
    """Eject on purpose. Landing in a hex is entering it."""
    if not isinstance(unit, Mech | Fighter):
        raise Refusal(f"{unit.name} has no ejection seat", "only 'Mechs and fighters do")
    if unit.destroyed:
        raise Refusal(f"{unit.name} is out of the game ({unit.fate}), so nobody can eject from it")
    warrior = eject(battle, unit)
    if not warrior.destroyed:
        trigger_mines(battle, warrior)
        roll_fire_survival(battle, warrior)


def _leave_carrier(battle: Battle, unit: Unit, order: Move) -> Vehicle | None:
    if not (isinstance(unit, Troops) and unit.aboard) or unit.destroyed:
        return None
    if order.carrier and order.carrier.id == unit.carrier:
        raise Refusal(
            f"{unit.name} is aboard {order.carrier.name} already", "to get off, leave out carrier"
        )
    return passengers.get_off(battle, unit)


def _last_hex(legs: list[Leg]) -> Hex | None:
    return next((leg.hex for leg in reversed(legs) if leg.hex), None)


def _warn(battle: Battle, unit: Unit, mover: "_Mover") -> None:
    if unit.turn.mp > mover.allowance and mover.mp and not isinstance(unit, Fighter):
        spent = f"{unit.name} has spent {unit.turn.mp} MP this turn"
        battle.report.add(Caution(f"{spent}, and has {mover.allowance} to {mover.mode} with."))
    if isinstance(unit, Vehicle) and mover.mode is Mode.RUN and unit.cruises_only(battle.turn):
        battle.report.add(Caution(f"{unit.name} is held to cruising speed by a critical hit."))


def _check(battle: Battle, unit: Unit, order: Move, end: Hex | None) -> None:
    """Of the whole move, since the dice may cut it short."""
    correct = "if the table says otherwise, use /unit edit"
    if reason := unit.out_of_action(battle.turn):
        raise Refusal(f"{unit.name} {reason} and cannot move", correct)
    if unit.immobile and (order.path or order.facing or order.elevation is not None):
        raise Refusal(f"{unit.name} is immobilized", correct)
    if order.elevation and not unit.flies:
        raise Refusal(f"{unit.name} cannot fly, and the bot knows no hills", "leave out elevation")
    if order.mode is Mode.JUMP and isinstance(unit, Vehicle | Fighter) and not unit.design.jump_mp:
        raise Refusal(f"{unit.name} cannot jump", "use mode:walk to cruise, or mode:run to flank")
    if order.carrier:
        passengers.check_boarding(unit, order.carrier, end)
    if order.prone and not isinstance(unit, Mech):
        raise Refusal("Only a 'Mech can go prone", f"leave out prone for {unit.name}")
    lost = unit.lacks_to_stand(battle.rules) if isinstance(unit, Mech) and unit.prone else None
    if lost and end:
        raise Refusal(
            f"{unit.name} cannot stand without its {lost}", "it can only turn, with facing"
        )


@dataclass
class _Mover:
    """One move. Each stage says whether the unit can go on."""

    battle: Battle
    unit: Unit
    mode: Mode
    mp: int = 0
    allowance: int = field(init=False)
    _backward: bool = False

    def __post_init__(self) -> None:
        rules = self.battle.rules
        allowances = (
            self.unit.walking_mp(rules),
            self.unit.running_mp(rules),
            self.unit.jumping_mp(),
        )
        self.allowance = dict(zip(Mode, allowances, strict=True))[self.mode]

    def make(self, order: Move, legs: list[Leg]) -> bool:
        unit = self.unit
        gets_up = unit.prone and not order.prone
        if isinstance(unit, Mech) and gets_up and not unit.lacks_to_stand(self.battle.rules):
            if not self._stand_up(unit, order.modifier):
                return False
            if not legs and order.facing:
                unit.facing = order.facing  # a 'Mech gets up facing where it likes
        elevation = unit.elevation if order.elevation is None else order.elevation
        if elevation > unit.elevation:
            self._fly_to(elevation)
        if not (self._jump(legs) if self.mode is Mode.JUMP else all(map(self._walk, legs))):
            return False
        self._turn_to(order.facing or unit.facing)
        if elevation < unit.elevation and not self._fly_to(elevation):
            return False
        roll_fire_survival(self.battle, unit, from_earlier_turn=True)
        if isinstance(unit, Mech):
            return self._finish(unit, prone=order.prone)
        return not unit.destroyed

    def _stand_up(self, mech: Mech, modifier: int) -> bool:
        self.mp += self.battle.rules.piloting.standing_mp
        mech.turn.add_heat(HeatSource.STANDING_UP, self.battle.rules.heat.standing_up)
        if not (
            mech.on_four_legs
            or piloting_roll(self.battle, mech, "", trial=CheckKind.STANDING, given=modifier)
        ):
            return False
        mech.prone, mech.phase.damage, mech.phase.owed = False, 0, []
        self.battle.report.add(UnitEvent(mech.ref, Event.STOOD_UP))
        return True

    def _turn_to(self, facing: Direction) -> None:
        free = self.unit.kind in INFANTRY_KINDS or self.mode is Mode.JUMP
        self.mp += 0 if free else self.unit.facing.turns_to(facing)
        self.unit.facing = facing

    def _fly_to(self, elevation: int) -> bool:
        descends = elevation < self.unit.elevation
        self.mp += abs(elevation - self.unit.elevation)
        self.unit.elevation = elevation
        return self.meet_hazards() if descends else True

    def _walk(self, leg: Leg) -> bool:
        self._turn_to(leg.facing)
        if leg.hex is None:
            return True
        unit, terrain = self.unit, self.battle.board.terrain(leg.hex)
        skims = unit.airborne or (terrain.depth and not isinstance(unit, Mech))
        self.mp += 1 if skims else terrain.mp
        reversed_ = leg.backward != self._backward
        unit.turn.hexes, self._backward = 1 if reversed_ else unit.turn.hexes + 1, leg.backward
        if not self._enter(leg.hex):
            return False
        if isinstance(unit, Mech) and terrain.piloting is not None:
            cause = self.battle.board.ground(leg.hex).terrain
            return piloting_roll(self.battle, unit, cause, terrain.piloting)
        return True

    def _jump(self, legs: list[Leg]) -> bool:
        unit = self.unit
        landing = _last_hex(legs)
        unit.facing = legs[-1].facing if legs else unit.facing
        if landing is None:
            return True
        hexes = unit.hex.distance(landing) if unit.hex else 1
        self.mp += hexes
        unit.turn.hexes += hexes
        return self._enter(landing)

    def _enter(self, hex_: Hex) -> bool:
        unit = self.unit
        if unit.has_heat_scale and in_fire(self.battle, unit):
            unit.turn.add_heat(HeatSource.LEAVING_FIRE, self.battle.rules.fire.leaving_heat)
        unit.place(hex_)
        unit.turn.fire_rolled_in = None
        if isinstance(unit, Infantry):
            unit.dug_in = False
        if isinstance(unit, Mech):
            wash_off(self.battle, unit)
        return self.meet_hazards()

    def meet_hazards(self) -> bool:
        unit = self.unit
        was_prone = unit.prone
        trigger_mines(self.battle, unit)
        roll_fire_survival(self.battle, unit)
        fell = unit.prone and not was_prone
        return not (fell or unit.immobile or unit.out_of_action(self.battle.turn))

    def _finish(self, mech: Mech, *, prone: bool) -> bool:
        hips, actuators = mech.leg_hits()
        shaky = hips or mech.hits(Part.GYRO)
        if self.mode is Mode.JUMP:
            shaky = shaky or actuators or mech.sound_legs != mech.legs
        if self.mp and self.mode is not Mode.WALK and shaky and not mech.prone:
            cause = "jumping damaged" if self.mode is Mode.JUMP else "running damaged"
            if not piloting_roll(self.battle, mech, cause):
                return False
        if prone and not mech.prone:
            self.mp += 1
            mech.prone = True
            self.battle.report.add(UnitEvent(mech.ref, Event.DROPPED))
            wash_off(self.battle, mech)
        return True
