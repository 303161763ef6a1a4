"""Whether a weapon, a gun or a TAG can fire, and whether it bears on its target."""

from typing import Self

from rules.battletech.design.locations import location_name
from rules.battletech.design.weapons import Weapon
from rules.battletech.grid.hexes import Hex
from rules.battletech.state.battle import Battle
from rules.battletech.state.passengers import is_blocked_by_riders
from rules.battletech.targeting import arcs
from rules.battletech.targeting.orders import CORRECT_IT, NEXT_TURN
from rules.battletech.units import Mech, Unit
from rules.refusal import Refusal


class CannotFire(Refusal):
    """The refusal of one weapon, which need not stop the others."""

    def __init__(self, weapon: str, why: str, remedy: str) -> None:
        super().__init__(f"The {weapon} {why}", remedy)
        self.args = (weapon, why, remedy)  # by which it travels from a worker
        self.weapon, self.why = weapon, why

    def kept(self) -> Self:
        """For later. Its traceback would keep the whole game for the garbage collector to find."""
        return self.with_traceback(None)


class NeedsTwist(CannotFire):
    """The refusal of a weapon that a twist of the torso would bring to bear."""


def check_can_fire(battle: Battle, unit: Unit) -> None:
    """Refuse a unit that can fire nothing at all."""
    if reason := unit.cannot_fire(battle.rules, battle.turn):
        raise Refusal(f"{unit.name} {reason} and cannot fire", CORRECT_IT)


def check_not_busy(battle: Battle, unit: Unit) -> None:
    """Some work takes the place of a unit's attacks."""
    work = {"worked on a jam": unit.turn.unjamming, "cleared mines": unit.turn.clearing}
    work["made a leg or swarm attack"] = unit.turn.climbed
    for done in filter(work.get, work):
        cause = f"{unit.name} {done} this turn, which rules out other attacks"
        battle.game.bend(Refusal(cause, NEXT_TURN))


def check_ready(battle: Battle, unit: Unit, weapon: int) -> None:
    """Refuse one weapon of a unit that can fire."""
    if fault := unit.weapon_fault(battle.rules, battle.turn, weapon):
        remedy = "clear it with /attack unjam:true" if fault.can_be_cleared else CORRECT_IT
        raise CannotFire(unit.design.items[weapon].name, fault.why, remedy)
    if is_blocked_by_riders(battle, unit, weapon):
        raise CannotFire(unit.design.items[weapon].name, "is behind a rider", "drop them off first")


def usable_weapons(battle: Battle, unit: Unit) -> list[Weapon]:
    """Those that work, have ammunition and have not fired in this turn."""
    if unit.cannot_fire(battle.rules, battle.turn):
        return []
    return [
        weapon
        for item, weapon in unit.weapons(battle.rules).items()
        if not (item in unit.turn.fired or unit.weapon_fault(battle.rules, battle.turn, item))
        and not is_blocked_by_riders(battle, unit, item)
        and (unit.shots_for(item) or not unit.bins_of(item))
    ]


def ready_weapon(battle: Battle, unit: Unit, weapons: list[int]) -> int:
    """Of several weapons that would do, one that can fire, and has not if that can be had."""
    check_can_fire(battle, unit)
    refusals = {}
    for weapon in sorted(weapons, key=unit.turn.fired.count):
        try:
            check_ready(battle, unit, weapon)
        except CannotFire as refusal:
            refusals[weapon] = refusal.kept()
        else:
            return weapon
    told = refusals[max(weapons, key=unit.works)]  # a jam is more use to hear of than a wreck
    raise CannotFire(f"{told.weapon} of {unit.name}", told.why, told.remedy)


def check_bears(battle: Battle, unit: Unit, index: int, hex_: Hex | None) -> None:
    item = unit.design.items[index]
    if isinstance(unit, Mech) and unit.prone and not unit.on_four_legs:
        _check_prone(battle, unit, index)
    now = unit.turn.twist
    if arcs.bears(unit, item, hex_, now):
        return
    where = f"{'rear ' if item.rear else ''}{item.name} in the {location_name(item.location)}"
    why = f"does not bear on {hex_}"
    is_ahead = not now and arcs.arc_of(unit, hex_) is arcs.Arc.FORWARD  # then no twist helps
    for twist in arcs.Twist if not is_ahead and arcs.can_twist(unit) else ():
        if twist.hexsides != now and arcs.bears(unit, item, hex_, twist.hexsides):
            raise NeedsTwist(where, why, f"add twist:{twist}")
    raise CannotFire(where, why, "turn the unit, or give the number with to-hit")


def _check_prone(battle: Battle, mech: Mech, index: int) -> None:
    """It leans on one arm, which fires nothing, not even a weapon that it shares with a torso."""
    item, remedy = mech.design.items[index], "stand up first"
    if item.location in mech.legs:
        raise CannotFire(item.name, "is in a leg of a prone 'Mech", remedy)
    if mech.design.quad:
        return
    arms = set(filter(mech.intact, arcs.ARMS))
    if len(arms) < battle.rules.gunnery.prone_arms:
        raise CannotFire(item.name, "is on a prone 'Mech that has lost an arm", remedy)
    if arms <= set(map(mech.arm_of, (*mech.turn.fired, index))):
        raise CannotFire(item.name, "is in the arm that the prone 'Mech leans on", remedy)
