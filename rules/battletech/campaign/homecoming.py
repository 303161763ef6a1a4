"""Bringing a company's units back from a battle, with all that has happened to them."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.battletech.campaign.campaign import Asset, Campaign
from rules.battletech.campaign.fielding import has_tickets, lent_to
from rules.battletech.campaign.records import Company
from rules.battletech.campaign.steps import CameHome, UnitLost, WarriorDied
from rules.battletech.design.designs import Design
from rules.battletech.editing.by_hand import remove_unit
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.state.battle import Battle
from rules.battletech.units import UNITS, BattleArmor, Fighter, Infantry, Mech, Unit, Vehicle
from rules.battletech.units.critical_hits import System
from rules.battletech.units.fates import Loss
from rules.game import CLOCK, Clock, Game
from rules.records import Records
from rules.refusal import Refusal
from rules.teams.ending import confirm

GOT_AWAY = {Loss.LEFT_THE_MAP, Loss.WITHDREW}
# These put a unit out of a battle, and leave nothing to repair.
_UNHARMED = {*GOT_AWAY, Loss.ABANDONED, Loss.WARRIOR_KILLED, Loss.CREW_KILLED}


class Returning(NamedTuple):
    """A unit at home, and what stands for it in the battle."""

    asset: Asset
    copy: Unit
    on_foot: Unit | None  # its warrior, who has ejected


class Lost(NamedTuple):
    name: str
    design: Design


def is_wreck(unit: Unit) -> bool:
    """Whether it lies on the field."""
    return unit.fate is not None and unit.fate.loss not in GOT_AWAY


def is_lost_for_good(unit: Unit) -> bool:
    if not (unit.fate and is_wreck(unit)):
        return False
    match unit:
        case Mech():
            return not unit.intact("CT")
        case Vehicle():
            blew_up = unit.system_hits(System.AMMUNITION) and not unit.design.case
            return bool(blew_up) or unit.fate.loss is Loss.FUEL_EXPLOSION
    return not isinstance(unit, BattleArmor)


def lasting_damage(unit: Unit) -> LastingDamage:
    """A bin that was wrecked has lost what it held."""
    emptied = {
        index: item.shots
        for index, item in enumerate(unit.design.items)
        if item.shots and not unit.works(index)
    }
    fate = None if unit.fate and unit.fate.loss in _UNHARMED else unit.fate
    return LastingDamage.of(unit).model_copy(update={"fate": fate, "spent": unit.spent | emptied})


def muster(campaign: Campaign, battle: str, records: Records) -> dict[str, list[Returning]]:
    """By company, the units that were committed to that battle. Any others there are released."""
    units = [unit for unit in records.table(UNITS).values() if unit.ticket]
    on_foot = {unit.ticket: unit for unit in units if unit.on_foot}
    copies = {unit.ticket: unit for unit in units if unit is not on_foot.get(unit.ticket)}
    returning: dict[str, list[Returning]] = {}
    for ticket, asset in lent_to(campaign, battle).items():
        assert asset.holding.loan
        if asset.holding.loan.committed and ticket in copies:
            each = Returning(asset, copies[ticket], on_foot.get(ticket))
            returning.setdefault(asset.holding.company, []).append(each)
        else:
            _release(campaign, asset)
    return returning


def bring_home(
    campaign: Campaign, company: Company, units: Iterable[Returning], captured: Iterable[str] = ()
) -> list[Lost]:
    """Returns those that are gone for good. `captured` has ids in the battle."""
    home, lost, taken = [], [], set(captured)
    for asset, copy, on_foot in units:
        asset.holding.loan = None
        _account_for_warrior(campaign, company, asset, on_foot or copy)
        if copy.id in taken or is_lost_for_good(copy):
            campaign.report.add(UnitLost(company.name, asset.name, captured=copy.id in taken))
            campaign.strike_off(asset)
            lost.append(Lost(asset.name, asset.sheet.design))
        else:
            campaign.mark(asset.sheet.id, copy.design, lasting_damage(copy))
            home.append(asset.name)
    if home:
        campaign.report.add(CameHome(company.name, tuple(home)))
    return lost


def _account_for_warrior(campaign: Campaign, company: Company, asset: Asset, unit: Unit) -> None:
    if (warrior := asset.warrior) is None:
        return
    if isinstance(unit, Mech | Fighter | Infantry):
        warrior.wounds = unit.wounds
    if warrior.wounds >= campaign.depot.rules.warrior.fatal_wounds or _kills_those_inside(unit):
        company.warriors.remove(warrior)
        company.fallen.extend([warrior.name] if warrior.named else [])
        campaign.report.add(WarriorDied(company.name, warrior.name))


def _kills_those_inside(unit: Unit) -> bool:
    if unit.fate and unit.fate.loss in (Loss.CREW_KILLED, Loss.WARRIOR_KILLED):
        return True
    return not isinstance(unit, Mech) and is_lost_for_good(unit)


def call_off(campaign: Campaign, battle: str, records: Records) -> None:
    """All come home as they stand, unpaid. Once it is under way, the month's track is used up."""
    for key, units in muster(campaign, battle, records).items():
        bring_home(campaign, campaign.companies[key], units)
    was_fought = (records.only(CLOCK) or Clock()).turn >= campaign.figures.least_turns
    for company in campaign.companies.values():
        close_track(company, battle, used_up=was_fought)


def close_track(company: Company, battle: str, *, used_up: bool) -> None:
    contract = company.contract
    if contract and contract.track and contract.track.battle == battle:
        contract.track = None
        company.fought_in = company.fought_in if used_up else 0


def abandon(game: Game) -> None:
    if not has_tickets(game):
        return
    campaign = Campaign(game)
    loans = (asset.holding.loan for asset in lent_to(campaign, campaign.here).values())
    if game.status.started and any(each and each.committed for each in loans):
        confirm(game, "send the companies' units home for good, damaged and unpaid")
    call_off(campaign, campaign.here, game.records)


def battles_of(campaign: Campaign, company: Company) -> set[str]:
    held = (each for each in campaign.holdings.values() if each.company == company.id)
    return {each.loan.battle for each in held if each.loan}


def notice_returns(campaign: Campaign, battles: Mapping[str, Records]) -> None:
    """Free the units whose copies have gone from these battles, by an undo or a removal, say."""
    for battle, records in battles.items():
        tickets = {unit.ticket for unit in records.table(UNITS).values()}
        for ticket, asset in lent_to(campaign, battle).items():
            if ticket not in tickets:
                _release(campaign, asset)


def recall(campaign: Campaign, company: Company) -> list[Asset]:
    """Its units that wait for a battle to start. Only this table's copies can be removed."""
    away = [asset for asset in campaign.assets(company) if asset.holding.loan]
    waiting = [a for a in away if a.holding.loan and not a.holding.loan.committed]
    if not waiting:
        raise Refusal(
            f"No unit of {company.name} waits for a battle to start",
            "one that has started must end, or a game master must /campaign recall it",
        )
    battle, here = Battle(campaign.game), lent_to(campaign, campaign.here)
    for unit in list(battle.units.values()):
        if here.get(unit.ticket or "") in waiting:
            remove_unit(battle, unit)
    for asset in waiting:
        _release(campaign, asset)
    return waiting


def _release(campaign: Campaign, asset: Asset) -> None:
    loan, asset.holding.loan = asset.holding.loan, None
    company = campaign.companies[asset.holding.company]
    if loan and loan.battle not in battles_of(campaign, company):
        close_track(company, loan.battle, used_up=False)
