"""The figures of a campaign: prices, contracts and training."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field

from rules.battletech.design.designs import Kind
from rules.battletech.ruleset.scale import Scale
from rules.frozen import Frozen
from rules.house.entries import HouseEntry

_Price = Annotated[int, Field(ge=0, le=100_000)]
_Rate = Annotated[float, Field(ge=0, le=100)]


class Term(StrEnum):
    PAY = "pay"
    SUPPORT = "support"
    TRANSPORT = "transport"
    SALVAGE = "salvage"


class Skill(StrEnum):
    GUNNERY = "gunnery"
    PILOTING = "piloting"


class Prices(Frozen):
    upkeep: _Price
    base_pay: _Price
    travel: _Price
    every_objective: _Price
    victory: _Price
    defeat: _Price
    training: _Price
    armor: _Rate
    structure: _Rate
    crippled: _Rate
    destroyed: _Rate
    clan: _Rate
    vehicle: _Rate
    purchase: _Rate
    sale: _Rate
    salvage: _Rate
    ammunition: _Price
    special_ammunition: _Price
    suit: _Price
    wound: _Price
    crew: _Price
    pilot: _Price
    training_each: _Price
    training_free: _Price


class ContractType(Frozen):
    name: str
    months: int
    shifts: dict[Term, int]


class TermTable(Frozen):
    steps: Scale[int]
    percent: tuple[int, ...]
    exchange: int | None = None


class CampaignFigures(Frozen):
    starting_bv: int
    starting_sp: int
    starting_reputation: int
    starting_pilots: int
    most_pilots: int
    bv_per_scale: int
    least_turns: int
    contract_won: int
    contract_broken: int
    raises_per_scale: int
    trades: int
    steps_traded: int
    wounds_healed: int
    ordinary_rounds: frozenset[str]
    callsigns: tuple[str, ...]
    recovery: dict[Kind, int]
    training: dict[Skill, dict[int, int]]
    prices: Prices
    contracts: Scale[ContractType]
    terms: dict[Term, TermTable]

    def priced_by(self, section: HouseEntry) -> Self:
        given = section.fields(Prices.model_fields)
        prices = section.build(Prices, self.prices.model_dump(), given)
        return self.model_copy(update={"prices": prices})
