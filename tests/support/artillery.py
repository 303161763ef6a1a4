"""The orders that tests of artillery, mines and fire give, made from units and values.

Each is a command of its own, as in `tests.support.ground`. A hex is given by its label.
"""

from rules.battletech.artillery import firing, guns
from rules.battletech.artillery.landing import land_due
from rules.battletech.artillery.orders import ArtilleryOrder, PaperGun, RosterGun
from rules.battletech.artillery.steps import Arrived
from rules.battletech.damage.steps import Attacked
from rules.battletech.design.designs import Kind
from rules.battletech.grid.hexes import Hex
from rules.battletech.movement.ejecting import eject_by_choice
from rules.battletech.movement.moving import move
from rules.battletech.movement.orders import Move
from rules.battletech.movement.paths import parse_path
from rules.battletech.movement.planning import plan_move
from rules.battletech.targeting.tag import TagOrder, designate
from rules.battletech.units.this_turn import Mode
from tests.support.battle import steps
from tests.support.ground import next_command

TUBE_GUNS = ("Long Tom", "Sniper", "Thumper")
THUMPER = "Thumper Artillery Vehicle"  # two bins of 20
LONG_TOM = "Mobile Long Tom LT-MOB-25"  # four bins of 5
SNIPER_MECH = "Helepolis HEP-3H"
RAVEN = "Raven RVN-3L"  # it carries TAG


def fire(
    battle, gun, round_="standard", *, hex_=None, target=None, spotter=None, rolled="", **order
):
    """`gun` is a unit, a kind of gun on paper, or a list of them. `range` is in hexes.

    `target` is a unit, or a `Kind` on paper. `spotter` is a unit, or the Gunnery of one on paper.
    """
    battle = next_command(battle, rolled)
    paper_spotter = isinstance(spotter, int)
    order = ArtilleryOrder(
        guns=tuple(map(_gun, gun if isinstance(gun, list) else [gun])),
        round=round_,
        hex=hex_ and Hex.parse(hex_),
        target=None if isinstance(target, Kind | None) else target.id,
        paper=(target,) if isinstance(target, Kind) else (),
        spotter=None if paper_spotter else spotter and spotter.id,
        spotter_gunnery=spotter if paper_spotter else None,
        **order,
    )
    firing.fire(battle, order)
    return battle


def land_on(battle, gun, round_, hex_, rolled="", **order):
    """Fire a shell that hits its hex at once."""
    return fire(battle, gun, round_, hex_=hex_, rolled=f"to-hit=12 {rolled}", **order)


def land(battle, rolled=""):
    battle = next_command(battle, rolled)
    land_due(battle)
    return battle


def load(battle, unit, *rounds):
    """One round for each bin. With none, every bin may hold any."""
    guns.load(next_command(battle), unit, ", ".join(rounds) or guns.ANY_ROUND)


def tag(battle, target, by=None, rolled="tag=12", **order):
    """Mark a unit or a hex, and return the check."""
    aim = _mark(target)
    order |= {"hex": aim} if isinstance(aim, Hex) else {"target": aim.id}
    return designate(next_command(battle, rolled), TagOrder(attacker=by and by.id, **order))


def guide(battle, target):
    firing.guide(next_command(battle), _mark(target), None)


def walk_into(battle, unit, *labels, mode=Mode.WALK, rolled=""):
    """Enter each of these hexes in turn, or jump to the last."""
    legs = parse_path(" ".join(labels), unit.hex, unit.facing, jump=mode is Mode.JUMP)
    return _move(battle, Move(unit.id, legs, mode), rolled)


def turn_to(battle, unit, facing):
    return _move(battle, Move(unit.id, facing=facing))


def fly_to(battle, unit, elevation, rolled=""):
    return _move(battle, Move(unit.id, elevation=elevation), rolled)


def eject(battle, unit, rolled=""):
    """Return the warrior, who lands in the hex behind."""
    eject_by_choice(next_command(battle, rolled), unit)
    return list(battle.units.values())[-1]


def in_the_air(battle):
    return firing.known_shells(battle)


def arrival(battle):
    (arrived,) = steps(battle, Arrived)
    return arrived


def needed(battle, gun, round_="standard", **order):
    """Fire a shell that lands at once, and return its number. None if it could not miss."""
    return arrival(fire(battle, gun, round_, **order)).needed


def blows(battle, unit):
    """The points of each hit that the command dealt to a unit."""
    attacks = [step for step in steps(battle, Attacked) if step.unit == unit.ref]
    return [blow.points for attack in attacks for blow in attack.blows]


def _gun(gun):
    return PaperGun(gun) if isinstance(gun, str) else RosterGun(gun.id)


def _mark(target):
    return Hex.parse(target) if isinstance(target, str) else target


def _move(battle, order, rolled=""):
    battle = next_command(battle, rolled)
    move(battle, plan_move(battle, order))
    return battle
