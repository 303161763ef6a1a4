"""Two companies and their game master, played through the commands."""

from dataclasses import dataclass

from bot.base.caller import Caller
from rules.audience import BYSTANDER
from rules.battletech.campaign.campaign import Campaign
from rules.dice.source import Dice
from rules.game import CampaignRecords, Game
from rules.records import Records
from tests.support.table import Table

THREAD = "table/one"


def campaign_in(records, dice=None, actor=BYSTANDER):
    at_hand = CampaignRecords(records, "table")
    return Campaign(Game(Records(), dice or Dice(), actor, campaign_at_hand=at_hand))


@dataclass
class League(Table):
    """Ada has Kell, Bob has Wolf, and Gil is the game master. Threes roll a garrison contract."""

    store: object

    async def found(self):
        await self.play("as gil", "/campaign master")
        await self.play("as bob", "/company create name:Wolf units:Griffin GRF-1N, Locust LCT-1V")
        await self.play("/company contract", "/company sign")
        await self.play("as ada", "/company create name:Kell units:Hunchback, Atlas AS7-D")
        await self.play("/company contract", "/company sign")

    async def set_up(self, place=THREAD, red="", blue=""):
        await self.play(
            f"in {place}", "as ada", "/game join red", "/game set option:sequence value:free"
        )
        await self.play(f"/company field {red}", "as bob", "/game join blue")
        await self.play(f"/company field {blue}", "as ada")

    async def start(self):
        return await self.play("as bob", "/game start", "as ada", "/game start")

    async def begin(self, *place, **forces):
        await self.set_up(*place, **forces)
        await self.start()

    async def agreed(self, line):
        """Ada asks, and Bob approves."""
        response = await self.play("as ada", line, "as bob", "press Approve")
        await self.play("as ada")
        return response

    async def pass_turns(self, turns=2):
        for _ in range(turns):
            await self.play("as bob", "/turn end", "as ada", "/turn end")

    async def concede(self, player="bob"):
        response = await self.play(f"as {player}", "/game concede", "press Confirm")
        await self.play("as ada")
        return response

    async def next_month(self):
        await self.play("as gil", "/campaign month", "press Confirm", "as ada")

    async def company(self, name="Kell"):
        return await self.data(f"/company show {name}")

    async def sp(self, name="Kell"):
        return (await self.company(name))["sp"]

    async def campaign(self, channel="table"):
        return campaign_in((await self.store.campaign(Caller(channel, "ada"))).working_copy())
