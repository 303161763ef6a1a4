"""Sending a company's units into a battle.

A battle gets a copy of the sheet, with a ticket. The copy may be undone, reset or imported like
anything else, so nothing about it is trusted until it has been checked at the start.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from rules.audience import EVERYONE
from rules.battletech.campaign.campaign import Asset, Campaign, blank_sheet
from rules.battletech.campaign.records import GUNNERY, PILOTING, Company, Loan, Track
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.restoring import restore
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import add_unit, numbered_name
from rules.battletech.units import UNITS, Unit
from rules.game import Game
from rules.names import listed
from rules.refusal import Refusal
from rules.seats import SEATS, same_team
from rules.teams.masters import ask_a_master, masters
from rules.teams.starting import summary_digest

_CHOSEN_FOR_EACH_BATTLE = {"loads", "auto_eject"}


def lent_to(campaign: Campaign, battle: str) -> dict[str, Asset]:
    """By ticket."""
    return {
        holding.loan.ticket: campaign.asset(key)
        for key, holding in campaign.holdings.items()
        if holding.loan and holding.loan.battle == battle
    }


def has_tickets(game: Game) -> bool:
    """A battle that has none need not look at its campaign."""
    return any(unit.ticket for unit in game.records.table(UNITS).values())


def allowance(campaign: Campaign, company: Company) -> int:
    """The base Battle Value that it may still field here."""
    here = lent_to(campaign, campaign.here).values()
    fielded = sum(campaign.value(a.sheet.design) for a in here if a.holding.company == company.id)
    return campaign.figures.bv_per_scale * company.scale - fielded


def is_due_a_track(campaign: Campaign, company: Company) -> bool:
    return company.contract is not None and company.fought_in != campaign.month


def hindrance(campaign: Campaign, company: Company, asset: Asset) -> Refusal | None:
    if asset.absence:
        return asset.absence
    if asset.sheet.destroyed:
        return Refusal(f"{asset.name} is a wreck", "repair it first")
    if asset.holding.in_shop:
        return Refusal(f"{asset.name} is under repair", "it is back next month")
    if asset.needs_crew:
        return Refusal(f"{asset.name} has no warrior", "use /company hire or /company assign")
    value, left = campaign.value(asset.sheet.design), allowance(campaign, company)
    if value > left:
        cause = f"{asset.name} is {value:,} BV, and {company.name} may field {max(left, 0):,} more"
        return Refusal(cause, "choose another, or take a contract of a larger scale")
    return None


def usual_force(campaign: Campaign, company: Company) -> list[Asset]:
    """The strongest first, of those that can go, for as long as they fit."""
    left, force = allowance(campaign, company), []
    for asset in sorted(campaign.assets(company), key=lambda a: -campaign.value(a.sheet.design)):
        value = campaign.value(asset.sheet.design)
        if value <= left and not hindrance(campaign, company, asset):
            force.append(asset)
            left -= value
    return force


def check_may_field(game: Game) -> None:
    if game.status.started:
        raise Refusal("This battle has started", "field them in another thread")
    if not game.actor.team:
        raise Refusal("Units are fielded for a team, and you are on none", "use /game new or join")


def field(campaign: Campaign, company: Company, assets: Sequence[Asset]) -> list[Unit]:
    game = campaign.game
    check_may_field(game)
    battle, units = Battle(game), []
    for asset in assets:
        if refusal := hindrance(campaign, company, asset):
            raise refusal
        ticket = f"{game.version} {asset.sheet.id}"
        unit = add_unit(
            battle, asset.sheet.design, numbered_name(battle, asset.name), ticket=ticket
        )
        _copy(battle, asset, unit)
        asset.holding.loan = Loan(battle=campaign.here, ticket=ticket)
        units.append(unit)
    return units


def commit_to_battle(battle: Battle) -> None:
    """At the start. For each company that is due one, this becomes the month's track."""
    game = battle.game
    if not has_tickets(game):
        return
    campaign = Campaign(game)
    lent = lent_to(campaign, campaign.here)
    copies = Counter(unit.ticket for unit in battle.units.values())
    companies: dict[str, Company] = {}
    for unit in battle.units.values():
        if asset := lent.pop(unit.ticket or "", None):
            company = companies[asset.holding.company] = campaign.companies[asset.holding.company]
            _check_copy(battle, company, asset, unit, copies[unit.ticket])
            asset.holding.loan = Loan(
                battle=campaign.here, ticket=unit.ticket or "", committed=True
            )
        else:
            unit.ticket = None
    for asset in lent.values():
        asset.holding.loan = None
    for company in companies.values():
        if allowance(campaign, company) < 0:
            raise Refusal(f"{company.name} has fielded more than it now may", "remove a unit")
    _begin_tracks(battle, campaign, [c for c in companies.values() if is_due_a_track(campaign, c)])


def _begin_tracks(battle: Battle, campaign: Campaign, companies: Sequence[Company]) -> None:
    first, *others = units = battle.units.values()
    if all(same_team(unit.team, first.team) for unit in others):  # so there is no enemy
        return
    if companies and any(unit.fate for unit in units):  # or it would be paid for, and salvaged
        raise Refusal(
            "A track cannot start with a unit that is out of the battle already", "/unit remove it"
        )
    outsiders = [unit for unit in units if unit.ticket is None]
    if companies and outsiders:
        _ask_a_game_master(battle.game, outsiders)
    for company in companies:
        assert company.contract
        company.contract.track = Track(battle=campaign.here, vouched_for=bool(outsiders))
        company.fought_in = campaign.month


def _ask_a_game_master(game: Game, outsiders: Sequence[Unit]) -> None:
    """Or a company could choose its own enemy, and its own salvage."""
    if not masters(game):
        raise Refusal(
            "A track with units of no company needs a game master's word",
            "name one with /campaign master, or remove those units",
        )
    teams = sorted({unit.team for unit in outsiders if unit.team and unit.audience == EVERYONE})
    whose = f" for {listed(teams)}" if teams else ""
    ask_a_master(game, f"start a paid track with units of no company{whose}", summary_digest(game))


def _check_copy(battle: Battle, company: Company, asset: Asset, unit: Unit, copies: int) -> None:
    expected = blank_sheet(asset.sheet.design, id=unit.id, name=unit.name)
    _copy(battle.unreported(), asset, expected)
    remedy = "/unit remove it, and field it again"
    if copies > 1 or _on_the_books(unit) != _on_the_books(expected):
        raise Refusal(f"The sheet of {asset.name} is not as {company.name} has it", remedy)
    seat = battle.game.records.table(SEATS).get(company.player)
    if not (seat and same_team(seat.team, unit.team)):
        raise Refusal(f"The owner of {company.name} is not on the team of {asset.name}", remedy)


def _copy(battle: Battle, asset: Asset, unit: Unit) -> None:
    warrior = asset.warrior
    unit.gunnery = warrior.gunnery if warrior else GUNNERY
    unit.piloting = warrior.piloting if warrior else PILOTING
    wounds = {"wounds": warrior.wounds if warrior else 0}
    restore(battle, unit, LastingDamage.of(asset.sheet).model_copy(update=wounds))


def _on_the_books(unit: Unit) -> tuple[Any, ...]:
    damage = LastingDamage.of(unit).model_dump(exclude=_CHOSEN_FOR_EACH_BATTLE)
    return unit.design.digest, unit.gunnery, unit.piloting, damage


def _is_on_loan(game: Game, unit: Unit) -> bool:
    if not unit.ticket:
        return False
    campaign = Campaign(game)
    return unit.ticket in lent_to(campaign, campaign.here)


@contextmanager
def kept_honest(battle: Battle, unit: Unit) -> Iterator[None]:
    """Around a correction by hand, which may not touch what goes home to a company."""
    game, name = battle.game, unit.name
    if not _is_on_loan(game, unit):
        yield
        return
    before = _on_the_books(unit), unit.team
    yield
    now = battle.units.get(unit.id)
    if game.status.started if now is None else (_on_the_books(now), now.team) != before:
        raise Refusal(
            f"{name} is a company's, so that cannot be done by hand",
            "/undo a mistake, or ask a game master to correct the company afterward",
        )
