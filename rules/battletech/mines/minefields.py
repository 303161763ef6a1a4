"""Minefields: laying them, and setting them off."""

from rules.audience import EVERYONE, Audience, Viewer
from rules.battletech.damage.blow import Blow, in_groups
from rules.battletech.damage.by_kind.troops import exposure
from rules.battletech.damage.by_kind.vehicle import roll_motive
from rules.battletech.damage.hits import HitTable
from rules.battletech.damage.strike import strike
from rules.battletech.design.designs import INFANTRY_KINDS, Kind
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.mined_hex import MinedHex, Minefield, strengths
from rules.battletech.state.battle import Battle
from rules.battletech.state.kills import attack_by
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Target, Unit, Vehicle
from rules.battletech.units.attack_sources import AttackSource
from rules.dice.checks import HIGHEST_ROLL, Check, TargetNumber
from rules.refusal import Refusal
from rules.report import Step

_MINES = "mines"


class MinesLaid(Step):
    hex: Hex | None  # None on a paper map
    laid: int
    strength: int
    at_sea: bool = False


class MinesTried(UnitStep):
    hex: Hex
    check: Check


class WearRolled(Step):
    hex: Hex
    check: Check
    strength: int


def known_minefields(battle: Battle, viewer: Viewer) -> dict[Hex, int]:
    """The strength of each hex's field, as far as the viewer knows."""
    return strengths(battle, viewer.sees)


def known_field(battle: Battle, hex_: Hex) -> MinedHex:
    """A field that the actor names."""
    mined = MinedHex(battle, hex_)
    if not mined.strength(battle.game.actor.sees):
        raise Refusal(f"You know of no minefield in hex {hex_}", "/mines list shows them")
    return mined


def lay(
    battle: Battle, hex_: Hex, strength: int, team: str | None, audience: Audience = EVERYONE
) -> None:
    mined = MinedHex(battle, hex_)
    mined.add(strength, team, audience)
    total, at_sea = mined.known_to(audience), battle.board.ground(hex_).is_open_water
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
        raise Refusal(f"Hex {hex_} is open water, where mines do nothing", "choose a hex on land")
    lay(battle, hex_, strength, team, audience)
    battle.game.ask_in_play("lay a minefield by hand")


def make_public(battle: Battle, hex_: Hex) -> int:
    """Tell everyone as much of a field as the actor knows, and return that strength."""
    mined, sees = known_field(battle, hex_), battle.game.actor.sees
    if mined.strength(sees) == mined.known_to(EVERYONE):
        raise Refusal(f"Everyone knows of the minefield in {hex_} already", "choose a secret one")
    mined.show_to_all(sees)
    return mined.known_to(EVERYONE)


def trigger_number(battle: Battle, target: Target, strength: int) -> int:
    figures = battle.rules.mines
    battle.cite("mines.trigger")
    skims = isinstance(target, Vehicle) and target.design.motion in ("hover", "wige")
    if skims and figures.hover_trigger:
        return figures.hover_trigger
    return figures.trigger.at(strength, HIGHEST_ROLL) + figures.troops * (
        target.kind in INFANTRY_KINDS
    )


def trigger_mines(battle: Battle, unit: Unit) -> None:
    """Roll for a unit that has just entered its hex. A secret field that sleeps leaves no sign."""
    if unit.hex is None or unit.airborne or unit.under_bridge or _drowned(battle, unit.hex):
        return
    mined = MinedHex(battle, unit.hex)
    if not mined:
        return
    told = mined.who_is_told()
    with battle.dice.known_to(told), battle.report.known_to(told):
        check = battle.check("mine", trigger_number(battle, unit, mined.strength()))
        # The true number would tell of any secret mines that lie among the known ones.
        as_known = Check(
            TargetNumber.of(trigger_number(battle, unit, mined.known_to(told))), check.roll
        )
        if not check.passed:
            battle.report.add(MinesTried(unit.ref, mined.hex, as_known))
            return
    check.roll.audience = EVERYONE
    battle.report.add(MinesTried(unit.ref, mined.hex, check))
    set_off(battle, mined, unit)


def set_off(battle: Battle, mined: MinedHex, victim: Target) -> None:
    """It strikes at full strength. The field stays, and is a secret no more."""
    field = mined.uncover()
    battle.cite("mines.group")
    figures, factor = battle.rules.mines, exposure(battle, victim, mined.hex)
    blows = [Blow(points) for points in in_groups(field.strength, figures.group)]
    with attack_by(battle, AttackSource(means=_MINES, team=field.team, hidden=True)):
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


def _drowned(battle: Battle, hex_: Hex) -> bool:
    return battle.board.ground(hex_).is_open_water and not battle.rules.mines.at_sea
