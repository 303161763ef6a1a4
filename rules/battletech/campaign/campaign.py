"""A campaign, for the length of one command: what every rule here is handed."""

from math import ceil
from typing import Any

from rules.battletech.campaign.records import (
    CALENDAR,
    COMPANIES,
    GUNNERY,
    HOLDINGS,
    LEDGERS,
    PILOTING,
    Calendar,
    Company,
    Holding,
    Warrior,
)
from rules.battletech.design.designs import Design
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.restoring import restore
from rules.battletech.state.battle import Battle
from rules.battletech.units import Troops, Unit, fresh_unit
from rules.battletech.value.designs import base_value
from rules.frozen import immutable
from rules.game import Game
from rules.names import MAX_NAME_LENGTH, check_name, find, numbered
from rules.refusal import Refusal

MAX_UNITS = 24  # of one company, which fit a menu


@immutable
class Asset:
    """One of a company's units."""

    sheet: Unit
    holding: Holding
    warrior: Warrior | None

    @property
    def name(self) -> str:
        return self.sheet.name

    @property
    def needs_crew(self) -> bool:
        return self.warrior is None and not isinstance(self.sheet, Troops)

    @property
    def is_at_home(self) -> bool:
        return not (self.holding.loan or self.holding.claim)

    @property
    def absence(self) -> Refusal | None:
        """Why it is not its company's to work with just now."""
        if loan := self.holding.loan:
            remedy = "finish that first" if loan.committed else "/company recall brings it back"
            return Refusal(f"{self.name} is fielded in a battle", remedy)
        if self.holding.claim:
            return Refusal(f"{self.name} is still salvage", "keep it with /company salvage")
        return None

    def check_at_home(self) -> None:
        if absence := self.absence:
            raise absence


class Campaign:
    """It has a ruleset of its own, which no battle's settings or house rules change."""

    def __init__(self, game: Game) -> None:
        self.game, self.dice, self.report = game, game.dice, game.report
        self.records, self.here = game.campaign
        self.depot = Battle(Game(self.records, game.dice, game.actor))  # where the sheets are
        self.companies = self.records.table(COMPANIES)
        self.holdings = self.records.table(HOLDINGS)
        self.ledgers = self.records.table(LEDGERS)
        self.figures = self.depot.rules.campaign
        self.prices = self.figures.prices

    @property
    def month(self) -> int:
        return (self.records.only(CALENDAR) or Calendar()).month

    def company_of(self, player: str) -> Company | None:
        return next((each for each in self.companies.values() if each.player == player), None)

    def own_company(self) -> Company:
        if company := self.company_of(self.game.actor.player):
            return company
        raise Refusal("You have no company here", "found one with /company create")

    def find_company(self, typed: str | None) -> Company:
        """The actor's, if none is named."""
        named = {each.name: each for each in self.companies.values()}
        return find(typed, named, "company") if typed else self.own_company()

    def asset(self, key: str) -> Asset:
        holding = self.holdings[key]
        warrior = self.companies[holding.company].warrior_of(key)
        return Asset(self.depot.units[key], holding, warrior)

    def assets(self, company: Company) -> list[Asset]:
        return [self.asset(key) for key, h in self.holdings.items() if h.company == company.id]

    def find_asset(self, company: Company, typed: str) -> Asset:
        return find(typed, {each.name: each for each in self.assets(company)}, "company unit")

    def value(self, design: Design) -> int:
        return base_value(design, self.depot.rules).points

    def strength(self, company: Company) -> int:
        """The base Battle Value of its units."""
        return sum(self.value(a.sheet.design) for a in self.assets(company) if not a.holding.claim)

    def acquire(self, company: Company, design: Design, name: str | None = None) -> Asset:
        """A new unit. Its name gets a number if the company has another of that name."""
        taken = [each.name for each in self.assets(company)]
        if len(taken) >= MAX_UNITS:
            raise Refusal(f"A company has {MAX_UNITS} units at most", "sell one first")
        key = self.holdings.next_key()
        name = numbered(listable((name or design.name)[:MAX_NAME_LENGTH]), taken)
        self.holdings[key] = Holding(company=company.id)
        self.depot.units[key] = blank_sheet(design, id=key, name=name)
        return self.asset(key)

    def mark(self, key: str, design: Design, condition: LastingDamage) -> None:
        """Give a unit a clean sheet with this damage on it. Wounds are its warrior's."""
        sheet = blank_sheet(design, id=key, name=self.depot.units[key].name)
        restore(self.depot, sheet, condition.model_copy(update={"wounds": 0}))
        self.depot.units[key] = sheet

    def strike_off(self, asset: Asset) -> None:
        if asset.warrior:
            asset.warrior.unit = None
        del self.holdings[asset.sheet.id], self.depot.units[asset.sheet.id]


def blank_sheet(design: Design, **particulars: Any) -> Unit:
    return fresh_unit(design, gunnery=GUNNERY, piloting=PILOTING, **particulars)


def listable(name: str) -> str:
    """Units and warriors are chosen in lists, so their names have no commas."""
    return check_name(name.replace(",", " "))


def rounded_up(sp: float) -> int:
    """A tenth of 30 is 3, whatever a float makes of it."""
    return ceil(round(sp, 6))


def share(sp: int, percent: int) -> int:
    return rounded_up(sp * percent / 100)
