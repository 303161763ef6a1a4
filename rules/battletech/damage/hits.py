"""One hit, and the roll for where it lands."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction

from rules.battletech.damage.blow import Spot
from rules.battletech.damage.steps import Located
from rules.battletech.design.designs import Kind
from rules.battletech.design.locations import LEGS, QUAD_LIMBS, Side
from rules.battletech.state.battle import Battle
from rules.battletech.units import BattleArmor, Mech, Target, Vehicle
from rules.battletech.units.paper import SUITS
from rules.dice.source import Roll

_TWO_DICE_WAYS = (1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1)


class HitTable(StrEnum):
    """Which table a 'Mech uses. Other units have one each."""

    NORMAL = "normal"
    PUNCH = "punch"
    KICK = "kick"

    @property
    def key(self) -> str:
        """Among the ruleset's location tables, which are named for the kinds of unit."""
        return str(Kind.MECH if self is HitTable.NORMAL else self)

    @classmethod
    def keyed(cls, key: str) -> "HitTable":
        return next(table for table in cls if table.key == key)


def suits_of(squad: Target) -> Sequence[int]:
    return squad.suits if isinstance(squad, BattleArmor) else range(1, SUITS + 1)


def locate(
    battle: Battle,
    target: Target,
    side: Side,
    table: HitTable = HitTable.NORMAL,
    label: str = "location",
) -> Spot:
    """Roll for the location of one hit on anything but conventional infantry."""
    if target.kind is Kind.BATTLE_ARMOR:
        rolls = battle.dice.pick("trooper", suits_of(target))
        spot = Spot(str(rolls[-1].total))
    else:
        columns = _columns(battle, target, table)
        column = _column(columns, side)
        dice = 2 if len(column) == len(_TWO_DICE_WAYS) else 1
        rolls = [battle.dice.roll(label, dice)]
        cell, *effects = column[rolls[0].total - dice].split()
        if effects and target.kind is Kind.MECH and battle.rules.rulings.floating_criticals:
            battle.cite("rulings.floating_criticals")
            rolls.append(battle.dice.roll(label, dice))
            cell, *_ = column[rolls[-1].total - dice].split()
        location = _location(battle, target, cell, side, rolls)
        spot = Spot(location, side is Side.REAR, tuple(effects), side)
    struck = spot.armor_of(spot.location)
    battle.report.add(Located(target.ref, struck, tuple(rolls), side, spot.critical))
    return spot


def leg_share(battle: Battle, mech: Target, side: Side, table: HitTable) -> Fraction:
    """The chance that one hit lands on a leg."""
    column = _column(_columns(battle, mech, table), side)
    ways = _TWO_DICE_WAYS if len(column) == len(_TWO_DICE_WAYS) else [1] * len(column)
    chances = [(cell.split(), Fraction(n, sum(ways))) for cell, n in zip(column, ways, strict=True)]
    legs = sum(
        (p for (at, *_), p in chances if _location(battle, mech, at, side, []) in LEGS), Fraction()
    )
    floats = sum(
        p for (_, *effects), p in chances if effects and battle.rules.rulings.floating_criticals
    )
    return legs * (1 + floats)


def _columns(battle: Battle, target: Target, table: HitTable) -> dict[str, tuple[str, ...]]:
    tables, name = (
        battle.rules.locations,
        table.key if target.kind is Kind.MECH else str(target.kind),
    )
    if isinstance(target, Mech) and target.design.quad and f"quad-{name}" in tables:
        name = f"quad-{name}"
    battle.cite(f"locations.{name}")
    return tables[name]


def _column(columns: dict[str, tuple[str, ...]], side: Side) -> tuple[str, ...]:
    return columns.get(side) or columns["side" if side in (Side.LEFT, Side.RIGHT) else "front"]


def _location(battle: Battle, target: Target, cell: str, side: Side, rolls: list[Roll]) -> str:
    """Fit a table's cell to one target. Choosing a wing from above adds a roll to `rolls`."""
    if isinstance(target, Mech) and target.design.quad:
        return QUAD_LIMBS.get(cell, cell)
    if cell == "wing" and side is Side.ABOVE:
        rolls.append(battle.dice.roll("location", 1))
        return "right-wing" if rolls[-1].total <= 3 else "left-wing"
    if cell == "wing":
        return f"{side}-wing"
    if "/" in cell:
        fitted, otherwise = cell.split("/")
        return fitted if isinstance(target, Vehicle) and fitted in target.structure else otherwise
    if cell == "face" or (isinstance(target, Vehicle) and cell not in target.structure):
        return Side.FRONT.value if side is Side.ABOVE else side.value
    return cell
