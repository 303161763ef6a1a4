"""Settling a battle: pay, salvage and losses. It ends every loan, so it can happen only once."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from rules.battletech.campaign import contracts
from rules.battletech.campaign.campaign import MAX_UNITS, Campaign, rounded_up, share
from rules.battletech.campaign.fielding import has_tickets
from rules.battletech.campaign.homecoming import (
    Lost,
    Returning,
    bring_home,
    close_track,
    is_lost_for_good,
    is_wreck,
    lasting_damage,
    muster,
)
from rules.battletech.campaign.ledger import book
from rules.battletech.campaign.market import sale_price
from rules.battletech.campaign.records import Account, Claim, Company, Contract
from rules.battletech.campaign.steps import NoTrack, SalvageRolled
from rules.battletech.ruleset.campaign import Term
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.seats import same_team, side_of
from rules.victory import BattleResult, EndedBy, Score


def settle(battle: Battle, result: BattleResult) -> None:
    if not has_tickets(battle.game):
        return
    campaign = Campaign(battle.game)
    forces = muster(campaign, campaign.here, battle.game.records)
    companies = [campaign.companies[key] for key in forces]
    was_fought = _was_fought(campaign, battle, result)
    paid = [each for each in companies if was_fought and _is_its_track(campaign, each)]
    for company in companies:
        if company in paid:
            _pay(campaign, battle, company, forces[company.id], result)
        else:
            campaign.report.add(NoTrack(company.name, _is_its_track(campaign, company)))
    winners = [each for each in paid if same_team(forces[each.id][0].copy.team, result.winner)]
    captured = list(_salvage(campaign, battle, winners, forces, result))
    for company in companies:
        lost = bring_home(campaign, company, forces[company.id], captured)
        _make_good(campaign, company, lost if company in paid else ())
        close_track(company, campaign.here, used_up=was_fought)


def _is_its_track(campaign: Campaign, company: Company) -> bool:
    track = company.contract and company.contract.track
    return bool(track and track.battle == campaign.here)


def _was_fought(campaign: Campaign, battle: Battle, result: BattleResult) -> bool:
    """A battle that is over at once pays nobody, unless it is won with a wreck on the field."""
    if result.turn >= campaign.figures.least_turns:
        return True
    return result.ended_by is not EndedBy.AGREEMENT and any(map(is_wreck, battle.units.values()))


def _contract(company: Company) -> Contract:
    assert company.contract
    return company.contract


def _pay(
    campaign: Campaign,
    battle: Battle,
    company: Company,
    force: Sequence[Returning],
    result: BattleResult,
) -> None:
    prices, team = campaign.prices, force[0].copy.team
    has_won = same_team(team, result.winner)
    rate, why = _combat_pay(campaign, battle, team, result)
    pay = rate * company.scale
    book(campaign, company, Account.COMBAT_PAY, pay, f"Combat pay for {why}")
    company.tracks += 1
    company.victories += has_won
    _contract(company).won += has_won
    company.may_train = min(prices.training * company.scale, pay)
    company.free_training = prices.training_free
    fought = [each.asset.warrior for each in force]
    for warrior in company.warriors:
        warrior.may_train = prices.training_each if warrior.named and warrior in fought else 0


def _combat_pay(
    campaign: Campaign, battle: Battle, team: str | None, result: BattleResult
) -> tuple[int, str]:
    """Where there are no objectives, a point scored or an enemy wrecked counts as one."""
    prices = campaign.prices
    score = result.scores.get(side_of(team, result.scores) or "", Score())
    if score.objectives and score.objectives_met >= score.objectives:
        return prices.every_objective, "meeting every objective"
    if same_team(team, result.winner):
        return prices.victory, "a victory"
    wrecked = any(is_wreck(u) and not same_team(u.team, team) for u in battle.units.values())
    if score.objectives_met if score.objectives else score.points > 0 or wrecked:
        return prices.defeat, "a defeat" if result.winner else "a draw"
    return 0, "meeting no objective"


def _salvage(
    campaign: Campaign,
    battle: Battle,
    winners: Sequence[Company],
    forces: Mapping[str, Sequence[Returning]],
    result: BattleResult,
) -> Iterator[str]:
    """The winners take turns at the enemy's wrecks. Yields the id of each that is recovered."""
    needs = campaign.figures.recovery
    owned = {each.copy.id for force in forces.values() for each in force}
    tracks = (_contract(company).track for company in winners)
    is_vouched_for = all(track and track.vouched_for for track in tracks)
    wrecks = [
        unit
        for unit in battle.units.values()
        if is_wreck(unit) and unit.kind in needs and not is_lost_for_good(unit)
        if not same_team(unit.team, result.winner) and (is_vouched_for or unit.id in owned)
    ]
    for wreck, company in zip(wrecks, cycle(winners), strict=False):
        check = battle.check("salvage", needs[wreck.kind])
        campaign.report.add(SalvageRolled(company.name, wreck.name, check))
        if check.passed:
            _recover(campaign, company, wreck)
            yield wreck.id


def _recover(campaign: Campaign, company: Company, wreck: Unit) -> None:
    contract = _contract(company)
    value = rounded_up(campaign.value(wreck.design) * campaign.prices.salvage)
    own_share = share(value, contracts.percent(campaign, contract, Term.SALVAGE))
    if contracts.is_exchange(campaign, contract) or len(campaign.assets(company)) >= MAX_UNITS:
        reason = f"Its share of the wreck of {wreck.name}"
        book(campaign, company, Account.SALVAGE, own_share, reason)
        return
    asset = campaign.acquire(company, wreck.design)
    asset.holding.claim = Claim(value=value, share=own_share)
    campaign.mark(asset.sheet.id, wreck.design, lasting_damage(wreck))


def _make_good(campaign: Campaign, company: Company, lost: Sequence[Lost]) -> None:
    rate = contracts.losses_refunded(campaign, company.contract)
    for name, design in lost if rate else ():
        sp = share(sale_price(campaign, design), rate)
        book(campaign, company, Account.SUPPORT, sp, f"The employer's {rate}% for losing {name}")
