"""What happens to a company."""

from rules.battletech.campaign.records import Entry
from rules.battletech.ruleset.campaign import Skill
from rules.dice.checks import Check
from rules.dice.source import Roll
from rules.report import Step


class CompanyStep(Step):
    company: str


class Booked(CompanyStep):
    entry: Entry


class ContractRolled(CompanyStep):
    what: str  # its type, or a term
    roll: Roll


class ContractEnded(CompanyStep):
    won: int
    tracks: int
    reputation: int  # gained


class CameHome(CompanyStep):
    units: tuple[str, ...]


class NoTrack(CompanyStep):
    """The battle earns it nothing."""

    too_short: bool


class UnitLost(CompanyStep):
    unit: str
    captured: bool


class WarriorDied(CompanyStep):
    warrior: str


class SalvageRolled(CompanyStep):
    wreck: str
    check: Check


class SkillGained(CompanyStep):
    warrior: str
    skill: Skill
    level: int
