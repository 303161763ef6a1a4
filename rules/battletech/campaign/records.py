"""What a campaign keeps. A company's record sheets are ordinary units, beside these."""

from enum import StrEnum
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from rules.battletech.forces.recruits import Count, Name
from rules.battletech.forces.recruits import Skill as Level
from rules.battletech.ruleset.campaign import Skill, Term
from rules.frozen import Frozen
from rules.records import Record, RecordKind

MAX_SCALE = 9
GUNNERY, PILOTING = 4, 5  # of all who are hired, and of troops

Amount = Annotated[int, Field(ge=-(10**12), le=10**12)]
Whole = Annotated[int, Field(ge=0, le=10**9)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Calendar(Record):
    month: Whole = 1


class Warrior(_Part):
    """A named pilot, or a crew that never improves."""

    name: Name
    named: bool = False
    gunnery: Level = GUNNERY
    piloting: Level = PILOTING
    wounds: Count = 0
    unit: str | None = None
    healed: Count = 0  # wounds, this month
    trained: dict[Skill, Whole] = Field(default_factory=dict)  # SP in all
    may_train: Whole = 0  # SP, for their last track


class Track(Frozen):
    """A battle that counts toward a contract, while it is being fought."""

    battle: str
    vouched_for: bool  # by a game master, so that the wrecks of no company are salvage too


class Contract(_Part):
    """An offer, until it is signed."""

    type: Name
    months: Annotated[int, Field(ge=1, le=99)]
    scale: Annotated[int, Field(ge=1, le=MAX_SCALE)]
    steps: dict[Term, Count]
    raises: Count = 0
    trades: Count = 0
    served: Count = 0  # months
    won: Count = 0  # tracks
    track: Track | None = None


class Company(Record):
    id: str
    name: Name
    player: str
    sp: Amount = 0
    reputation: Amount = 0
    warriors: list[Warrior] = Field(default_factory=list)
    fallen: list[Name] = Field(default_factory=list)
    contract: Contract | None = None
    offer: Contract | None = None
    offered_in: Whole = 0  # the month of its last offer
    fought_in: Whole = 0  # and of its last track
    tracks: Whole = 0
    victories: Whole = 0
    may_train: Whole = 0  # SP that its named pilots may still share
    free_training: Whole = 0
    entries: Whole = 0  # in its ledger

    @property
    def scale(self) -> int:
        return self.contract.scale if self.contract else 1

    def warrior_of(self, unit: str) -> Warrior | None:
        return next((each for each in self.warriors if each.unit == unit), None)


class Loan(Frozen):
    """Where a unit is away. Its copy there counts for as long as that bears this ticket."""

    battle: str  # the channel or thread
    ticket: str
    committed: bool = False  # the battle has started


class Claim(Frozen):
    """On a wreck, until the company keeps it or takes its share."""

    value: Whole
    share: Whole


class Holding(Record):
    """A company's title to the sheet that has the same key."""

    company: str
    loan: Loan | None = None
    claim: Claim | None = None
    in_shop: bool = False  # until the month ends


class Account(StrEnum):
    CAPITAL = "capital"
    UPKEEP = "upkeep"
    PAY = "pay"
    TRAVEL = "travel"
    COMBAT_PAY = "combat pay"
    SUPPORT = "support"
    SALVAGE = "salvage"
    REPAIR = "repair"
    AMMUNITION = "ammunition"
    HEALING = "healing"
    TRAINING = "training"
    HIRING = "hiring"
    PURCHASE = "purchase"
    SALE = "sale"
    GAME_MASTER = "game master"


class Entry(Frozen):
    month: Whole
    account: Account
    sp: Amount
    reason: str = Field(max_length=600)


class LedgerPage(Record):
    entries: list[Entry] = Field(default_factory=list)


CALENDAR = RecordKind("battletech.calendar", TypeAdapter(Calendar))
COMPANIES = RecordKind("battletech.company", TypeAdapter(Company), large_numbers=True)
HOLDINGS = RecordKind("battletech.holding", TypeAdapter(Holding), large_numbers=True)
# By company and number, so that a new entry rewrites one short page.
LEDGERS = RecordKind("battletech.ledger", TypeAdapter(LedgerPage), large_numbers=True)
