"""Prices, contracts, training and settlement, by their figures."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.audience import Viewer
from rules.battletech.campaign import (
    contracts,
    fielding,
    files,
    homecoming,
    ledger,
    market,
    settlement,
    steps,
    warriors,
    workshop,
)
from rules.battletech.campaign.campaign import Campaign
from rules.battletech.campaign.records import Account, Contract
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Kind
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.ruleset.campaign import Skill, Term
from rules.battletech.state.battle import Battle
from rules.battletech.units import UNITS
from rules.battletech.units.fates import Fate, Loss
from rules.dice.source import Dice
from rules.game import CampaignRecords, Game
from rules.records import Records
from rules.refusal import Refusal
from rules.seats import SEATS, Seat
from rules.victory import BattleResult, EndedBy, Score
from tests.support.battle import hit, threes
from tests.support.companies import campaign_in
from tests.support.loaded_dice import LoadedDice
from tests.support.table import seeded_draw

HUNCHBACK, LOCUST = catalog()["Hunchback HBK-4G"], catalog()["Locust LCT-1V"]
ADA, BOB = Viewer("ada", "red"), Viewer("bob", "blue")


def of_kind(kind, clan=False):
    return next(each for each in catalog().values() if (each.kind, each.clan) == (kind, clan))


def founded(*designs, faces=()):
    campaign = campaign_in(Records(), Dice(draw=LoadedDice(faces)), ADA)
    return campaign, market.found(campaign, "Kell", designs)


def terms(scale=1, **steps):
    usual = dict.fromkeys(Term, 1) | {Term(name): step for name, step in steps.items()}
    return Contract(type="Raid", months=3, scale=scale, steps=usual)


def repair_price(design, **damage):
    campaign, company = founded()
    key = campaign.acquire(company, design).sheet.id
    campaign.mark(key, design, LastingDamage(**damage))
    return workshop.repair_job(campaign, company, campaign.asset(key)).sp


@pytest.mark.parametrize(
    ("damage", "sp"),
    [
        ({"armor": {"LA": 1}}, 25),
        ({"armor": {"LA": 0}, "structure": {"LA": 1}}, 100),
        ({"structure": {"LT": 0}}, 150),
        ({"structure": {"HD": 0}}, 250),
    ],
)
def test_a_repair_is_priced_by_the_worst_state(damage, sp):
    assert repair_price(HUNCHBACK, **damage) == sp


def test_clan_units_vehicles_and_suits_have_prices_of_their_own():
    clan, tank = of_kind(Kind.MECH, clan=True), of_kind(Kind.VEHICLE)
    squad = of_kind(Kind.BATTLE_ARMOR, clan=True)
    assert repair_price(clan, structure={"LA": 1}) == clan.tons * 3
    assert repair_price(tank, structure={"front": 1}) == tank.tons
    dented = repair_price(squad, armor={"1": 0})
    assert repair_price(squad, armor={"1": 0}, structure={"1": 0}) == dented + 20


def test_a_bin_of_special_rounds_costs_more():
    campaign, company = founded(HUNCHBACK)
    (asset,) = campaign.assets(company)
    first, second = asset.sheet.bins("AC/20")
    asset.sheet.spend(first)
    asset.sheet.spend(second, 5)
    asset.sheet.load(second, "precision")
    assert workshop.rearm_job(campaign, asset).sp == 110


def test_two_wounds_heal_in_a_month():
    campaign, company = founded(HUNCHBACK)
    (ace,) = company.warriors
    ace.wounds = 3
    workshop.carry_out(campaign, company, workshop.heal_job(campaign, ace))
    assert (ace.wounds, company.sp, workshop.heal_job(campaign, ace)) == (1, 2940, None)
    contracts.end_month(campaign)
    assert workshop.heal_job(campaign, ace).sp == 30


def test_the_bill_keeps_the_upkeep_back_and_a_unit_for_its_track():
    campaign, company = founded(HUNCHBACK)
    campaign.mark("000001", HUNCHBACK, LastingDamage(structure={"LA": 1}))
    company.warriors[0].wounds = 1

    def advised():
        jobs = workshop.advised(campaign, company, workshop.bill(campaign, company))
        return [job.sp for job in jobs]

    assert advised() == [30, 100]
    company.sp = 629
    assert advised() == [30]
    company.sp, company.contract = 3000, terms()
    assert advised() == [30]


def test_a_company_in_debt_gets_not_even_a_free_repair():
    campaign, company = founded(HUNCHBACK)
    company.contract, company.sp = terms(support=8), -1
    campaign.mark("000001", HUNCHBACK, LastingDamage(armor={"LA": 1}))
    with pytest.raises(Refusal, match="debt"):
        workshop.carry_out(campaign, company, *workshop.bill(campaign, company))


@pytest.mark.parametrize(
    ("faces", "kind", "months", "expected"),
    [
        ([1, 1] * 5, "Expedition", 3, [3, 4, 5, 3]),
        ([2, 3, *[1, 2] * 4], "Garrison", 6, [4, 3, 6, 1]),
        ([4, 5] * 5, "Raid", 3, [6, 5, 7, 4]),
        ([6, 6] * 5, "Invasion", 6, [7, 9, 8, 8]),
    ],
)
def test_an_offer_is_rolled_and_shifted_by_its_type(faces, kind, months, expected):
    offer = contracts.seek(*founded(LOCUST, faces=faces), scale=1)
    assert (offer.type, offer.months, [*offer.steps.values()]) == (kind, months, expected)


def test_bargaining_has_its_limits():
    campaign, company = founded(LOCUST)
    company.reputation, company.offer = 5, terms(transport=9)
    for given_up in (None, Term.TRANSPORT):
        for _ in range(2):
            contracts.bargain(campaign, company, Term.PAY, given_up)
        with pytest.raises(Refusal):
            contracts.bargain(campaign, company, Term.PAY, given_up)
    assert [*company.offer.steps.values()] == [5, 1, 5, 1]
    assert company.reputation == 5


def test_a_scale_takes_the_units_for_it():
    with pytest.raises(Refusal, match="scale 1 at most"):
        contracts.seek(*founded(HUNCHBACK), scale=2)


@pytest.mark.parametrize(("won", "reputation"), [(1, 1), (2, 2)])
def test_a_contract_runs_its_months_and_is_won_by_half_its_tracks(won, reputation):
    campaign, company = founded(LOCUST)
    company.contract = terms(scale=2, pay=2)
    company.contract.won = won
    for _ in range(4):
        contracts.end_month(campaign)
    assert (company.contract, company.reputation) == (None, reputation)
    assert company.sp == 3000 + 3 * (550 - 1000) - 500


class Field:
    """A campaign and one battle. What a refusal interrupts is thrown away, as the bot does."""

    def __init__(self, draw=threes):
        self.shared, self.table, self.draw, self.version = Records(), Records(), draw, 0
        for viewer, name in ((ADA, "Kell"), (BOB, "Wolf")):
            self.table.table(SEATS)[viewer.player] = Seat(team=viewer.team)
            self.do(lambda c, name=name: market.found(c, name, [HUNCHBACK, LOCUST]), viewer)

    def campaign(self, actor=ADA):
        shared, table = (Records(r.rows(), r.documents) for r in (self.shared, self.table))
        game = Game(table, Dice(draw=self.draw), actor, version=self.version)
        return Campaign(replace(game, campaign_at_hand=CampaignRecords(shared, "here")))

    def do(self, action, actor=ADA):
        self.version += 1
        campaign = self.campaign(actor)
        action(campaign)
        self.shared, self.table = campaign.records, campaign.game.records
        return campaign

    def begin(self):
        self.table.table(UNITS).clear()
        for actor in (ADA, BOB):
            self.do(field_all, actor)
        self.do(lambda c: fielding.commit_to_battle(Battle(c.game)))

    def fight(self, contract, harm=lambda battle, units: None, winner="red", **scores):
        self.do(lambda c: setattr(c.own_company(), "contract", contract))
        self.begin()
        self.do(lambda c: harm(battle := Battle(c.game), list(battle.units.values())))
        result = BattleResult(winner=winner, ended_by=EndedBy.TURN_LIMIT, turn=12, scores=scores)
        campaign = self.do(lambda c: settlement.settle(Battle(c.game), result))
        return campaign, campaign.own_company()


def field_all(campaign):
    company = campaign.own_company()
    fielding.field(campaign, company, fielding.usual_force(campaign, company))


def booked(campaign, company, account):
    return [each.sp for each in ledger.entries(campaign, company) if each.account is account]


@pytest.mark.parametrize(
    ("winner", "met", "pay"), [("red", 3, 1500), ("red", 1, 1000), ("blue", 1, 500), ("blue", 0, 0)]
)
def test_combat_pay_goes_by_objectives_and_scale(winner, met, pay):
    score = Score(objectives=3, objectives_met=met)
    assert booked(*Field().fight(terms(2), winner=winner, red=score), Account.COMBAT_PAY) == [pay]


def behead_the_enemy(battle, units):
    hit(battle, units[-1], 20, "HD")


def test_a_wreck_is_kept_for_the_employers_share_or_pays_the_companys():
    for keep, sp in ((True, -151), (False, 65)):
        campaign, company = Field().fight(terms(salvage=6), behead_the_enemy)
        market.settle_claim(campaign, company, campaign.assets(company)[-1], keep=keep)
        assert booked(campaign, company, Account.SALVAGE) == [sp]
        assert len(campaign.assets(company)) == 2 + keep


def test_exchange_pays_a_quarter_and_keeps_nothing():
    campaign, company = Field().fight(terms(salvage=3), behead_the_enemy)
    assert (booked(campaign, company, Account.SALVAGE), len(campaign.holdings)) == ([54], 3)


def test_a_mech_without_a_center_torso_is_gone_and_battle_loss_pays_for_it():
    def core_both(battle, units):
        for locust in units[1::2]:
            hit(battle, locust, 40, "CT")

    campaign, company = Field().fight(terms(support=10), core_both)
    assert (booked(campaign, company, Account.SUPPORT), len(campaign.holdings)) == ([44], 2)
    assert campaign.report.steps(steps.SalvageRolled, ADA) == []


def test_a_unit_that_has_withdrawn_is_no_wreck():
    def withdraw(_, units):
        units[-1].fate = Fate(Loss.WITHDREW, "north")

    campaign, _ = Field().fight(terms(salvage=6), withdraw)
    wolf = campaign.find_company("Wolf")
    assert (len(campaign.assets(wolf)), workshop.bill(campaign, wolf)) == (2, [])


def test_named_pilots_share_the_pay_of_a_track_and_improve():
    campaign, company = Field().fight(terms())
    ace, bishop = company.warriors
    with pytest.raises(Refusal):
        warriors.train(campaign, company, ace, Skill.PILOTING, 101)
    warriors.train(campaign, company, ace, Skill.PILOTING, 80)
    warriors.train(campaign, company, bishop, Skill.PILOTING, 99)
    assert (ace.piloting, bishop.piloting, company.sp) == (4, 5, 3500 - 179)
    warriors.train(campaign, company, ace, Skill.GUNNERY, None)
    assert ace.trained == {Skill.PILOTING: 100, Skill.GUNNERY: 20}


def nth(things, number):
    if not things:
        raise Refusal("There are none")
    return list(things)[number % len(things)]


def with_a_unit(action):
    return lambda c, own, n: action(c, own, nth(c.assets(own), n), n)


def harm(campaign, _, number):
    battle = Battle(campaign.game)
    unit = nth(battle.survivors(), number)
    hit(battle, unit, 8 * number + 1, nth(["HD", "CT", "LT"], number))


def end(campaign, _, number):
    winner = nth(["red", "blue", None], number)
    result = BattleResult(winner=winner, ended_by=EndedBy.CONCESSION, turn=number)
    settlement.settle(Battle(campaign.game), result)


_ACTIONS = {
    "buy": lambda c, own, _: market.buy(c, own, LOCUST, None),
    "sell": with_a_unit(lambda c, own, asset, n: market.sell(c, own, asset, scrap=n > 7)),
    "claim": with_a_unit(lambda c, own, asset, n: market.settle_claim(c, own, asset, keep=n > 3)),
    "hire": lambda c, own, _: warriors.hire(c, own, None),
    "work": lambda c, own, n: workshop.carry_out(c, own, nth(workshop.bill(c, own), n)),
    "contract": lambda c, own, _: (contracts.seek(c, own, 1), contracts.sign(c, own)),
    "month": lambda c, *_: contracts.end_month(c),
    "abandon": lambda c, *_: homecoming.abandon(c.game),
    "harm": harm,
    "end": end,
}
_numbers = st.integers(0, 9)
_moves = st.tuples(st.sampled_from(list(_ACTIONS)), st.sampled_from([ADA, BOB]), _numbers)
_battles = st.tuples(st.lists(_numbers, max_size=4), st.lists(_moves, max_size=5), _numbers)


@given(st.lists(_battles, min_size=1, max_size=3), st.integers(0, 99))
def test_a_ledger_sums_to_its_balance_and_no_unit_is_doubled_or_lost(battles, seed):
    field, expected = Field(seeded_draw(seed)), Counter(Kell=2, Wolf=2)

    def play(name, actor, number):
        with suppress(Refusal):
            done = field.do(lambda c: _ACTIONS[name](c, c.own_company(), number), actor)
            change = {"buy": 1, "sell": -1, "claim": -(number <= 3)}.get(name, 0)
            expected[done.own_company().name] += change
            lost = done.report.steps(steps.UnitLost, ADA)
            expected.subtract(each.company for each in lost)
            found = [s for s in done.report.steps(steps.SalvageRolled, ADA) if s.check.passed]
            assert len(found) == sum(each.captured for each in lost)
            for company in (done.find_company(each.company) for each in found):
                expected[company.name] += not contracts.is_exchange(done, company.contract)
        campaign = field.campaign()
        files.check_campaign(campaign)
        for company in campaign.companies.values():
            assert sum(each.sp for each in ledger.entries(campaign, company)) == company.sp
            assert len(campaign.assets(company)) == expected[company.name]

    for hits, moves, ending in battles:
        for actor in (ADA, BOB):
            play("contract", actor, 0)
        field.begin()
        for move in [*(("harm", ADA, n) for n in hits), *moves, ("end", ADA, ending), *moves]:
            play(*move)
        assert not any(each.loan for each in field.campaign().holdings.values())


def test_a_long_ledger_turns_its_pages():
    campaign, company = founded()
    for sp in range(120):
        ledger.book(campaign, company, Account.PAY, sp, "Pay")
    assert [each.sp for each in ledger.entries(campaign, company)] == [3000, *range(120)]
    assert len(campaign.ledgers) == 3
