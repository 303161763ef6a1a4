"""The bill between battles: repairs, ammunition and healing."""

from collections.abc import Iterable, Iterator
from enum import StrEnum

from rules.battletech.campaign.campaign import Asset, Campaign, rounded_up, share
from rules.battletech.campaign.contracts import repairs_refunded
from rules.battletech.campaign.fielding import is_due_a_track
from rules.battletech.campaign.ledger import spend
from rules.battletech.campaign.records import Account, Company, Warrior
from rules.battletech.campaign.warriors import is_away
from rules.battletech.damage.crippling import is_crippled
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.units import BattleArmor, Infantry, Unit, Vehicle
from rules.frozen import immutable

_SUPPLIES = {"spent", "loads", "auto_eject"}  # the lasting fields that are no damage
_ARMOR = {"armor", "chipped_armor"}


class DamageState(StrEnum):
    ARMOR = "armor"
    STRUCTURE = "structure"  # or critical hits
    CRIPPLED = "crippled"
    DESTROYED = "destroyed"
    CASUALTIES = "casualties"


class Work(StrEnum):
    REPAIR = "repair"
    REARM = "rearm"
    HEAL = "heal"


@immutable
class Job:
    work: Work
    subject: Asset | Warrior
    sp: int
    refund: int = 0
    damage: DamageState | None = None
    count: int = 0  # of bins or wounds

    @property
    def cost(self) -> int:
        return self.sp - self.refund

    @property
    def takes_the_month(self) -> bool:
        return self.damage not in (None, DamageState.ARMOR)


def damage_of(campaign: Campaign, sheet: Unit) -> DamageState | None:
    """Its worst state, which alone is paid for."""
    marked = LastingDamage.of(sheet).model_fields_set - _SUPPLIES
    if not marked:
        return None
    if sheet.destroyed:
        return DamageState.DESTROYED
    if isinstance(sheet, Infantry):
        return DamageState.CASUALTIES
    if _crippled_by_damage(campaign, sheet):
        return DamageState.CRIPPLED
    if marked <= _ARMOR:
        return DamageState.ARMOR
    return DamageState.CASUALTIES if isinstance(sheet, BattleArmor) else DamageState.STRUCTURE


def _crippled_by_damage(campaign: Campaign, sheet: Unit) -> bool:
    """Empty bins are a matter for rearming."""
    return is_crippled(campaign.depot, sheet.model_copy(update={"spent": {}}))


def repair_job(campaign: Campaign, company: Company, asset: Asset) -> Job | None:
    if (damage := damage_of(campaign, asset.sheet)) is None:
        return None
    sp = rounded_up(_repair_price(campaign, asset.sheet, damage))
    refund = share(sp, repairs_refunded(campaign, company.contract))
    return Job(Work.REPAIR, asset, sp, refund, damage)


def _repair_price(campaign: Campaign, sheet: Unit, damage: DamageState) -> float:
    prices, design = campaign.prices, sheet.design
    if isinstance(sheet, Infantry):
        lost = 1 - sheet.troopers / sheet.design.troopers
        return campaign.value(design) * prices.purchase * lost
    rates = {
        DamageState.STRUCTURE: prices.structure,
        DamageState.CRIPPLED: prices.crippled,
        DamageState.DESTROYED: prices.destroyed,
    }
    price = design.tons * rates.get(damage, prices.armor)
    price *= prices.clan if design.clan else 1
    price *= prices.vehicle if isinstance(sheet, Vehicle | BattleArmor) else 1
    suits_lost = len(design.structure) - sheet.troopers if isinstance(sheet, BattleArmor) else 0
    return price + suits_lost * prices.suit


def rearm_job(campaign: Campaign, asset: Asset) -> Job | None:
    prices, ordinary = campaign.prices, {None, *campaign.figures.ordinary_rounds}
    rounds = [asset.sheet.holds(bin_) for bin_, gone in asset.sheet.spent.items() if gone]
    sp = sum(prices.ammunition if r in ordinary else prices.special_ammunition for r in rounds)
    return Job(Work.REARM, asset, sp, count=len(rounds)) if rounds else None


def heal_job(campaign: Campaign, warrior: Warrior) -> Job | None:
    wounds = min(warrior.wounds, campaign.figures.wounds_healed - warrior.healed)
    sp = wounds * campaign.prices.wound
    return Job(Work.HEAL, warrior, sp, count=wounds) if wounds > 0 else None


def bill(campaign: Campaign, company: Company) -> list[Job]:
    """All that could be done now."""
    return list(filter(None, _jobs(campaign, company)))


def _jobs(campaign: Campaign, company: Company) -> Iterator[Job | None]:
    for asset in campaign.assets(company):
        if asset.is_at_home:
            yield from (repair_job(campaign, company, asset), rearm_job(campaign, asset))
    yield from (heal_job(campaign, w) for w in company.warriors if not is_away(campaign, w))


def advised(campaign: Campaign, company: Company, jobs: Iterable[Job]) -> list[Job]:
    """The cheapest first, for as long as the month's upkeep can still be paid.

    A unit is not put in the shop while the month's track is still to be fought, if it can fight.
    """
    left, chosen = company.sp - campaign.prices.upkeep * company.scale, []
    has_a_track = is_due_a_track(campaign, company)
    for job in sorted(jobs, key=lambda each: each.cost):
        is_needed = has_a_track and job.takes_the_month and job.damage is not DamageState.DESTROYED
        if job.cost <= left and not is_needed:
            chosen.append(job)
            left -= job.cost
    return chosen


def carry_out(campaign: Campaign, company: Company, job: Job) -> None:
    subject, name = job.subject, job.subject.name
    if isinstance(subject, Warrior):
        spend(campaign, company, Account.HEALING, job.sp, f"Healing {name} (wounds: {job.count})")
        subject.wounds -= job.count
        subject.healed += job.count
        return
    sheet = campaign.depot.units[subject.sheet.id]  # which an earlier job may have replaced
    if job.work is Work.REARM:
        spend(campaign, company, Account.AMMUNITION, job.sp, f"Rearming {name} (bins: {job.count})")
        sheet.spent = {}
    else:
        reason = f"Repairing {name} ({job.damage})"
        spend(campaign, company, Account.REPAIR, job.sp, reason, job.refund)
        mend(campaign, sheet)
        subject.holding.in_shop |= job.takes_the_month


def mend(campaign: Campaign, sheet: Unit) -> None:
    condition = LastingDamage.of(sheet)
    supplies = {name: getattr(condition, name) for name in _SUPPLIES}
    campaign.mark(sheet.id, sheet.design, LastingDamage(**supplies))
