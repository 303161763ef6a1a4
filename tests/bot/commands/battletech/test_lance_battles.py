"""Whole battles of random commands, lance against lance, fought until one side is out."""

import random

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from rules.audience import Viewer
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Kind, Part
from rules.battletech.grid.hexes import Direction
from rules.battletech.integrity import check_battle
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.state.battle import Battle
from rules.battletech.units import Mech
from rules.dice.source import Dice
from rules.game import Game
from tests.support.battle import EDITIONS
from tests.support.discord import fits
from tests.support.table import Table, said, seeded_draw
from tests.support.teams import FREE

pytestmark = pytest.mark.usefixtures("undrawn")

PLAYERS = {"Red": "ada", "Blue": "bob"}
MOST_TURNS = 80
MECHS = [name for name, design in catalog().items() if design.kind is Kind.MECH]
OTHERS = [
    name for name, design in catalog().items() if design.kind not in (Kind.MECH, Kind.FIGHTER)
]


class Skirmish:
    def __init__(self, store, seed):
        self.store, self.channel, self.chance = store, str(seed), random.Random(seed)
        runner = CommandRunner(store, all_commands(), seeded_draw(seed))
        self.table = Table(Session(runner, Caller(self.channel, "ada")))
        self.shots = 0

    async def battle(self):
        records = await self.store.records(self.channel)
        return Battle(Game(records, Dice(), Viewer("", sees_all=True)))

    async def enter(self, team, line):
        await self.table.play(f"as {PLAYERS[team]}")
        response = await self.table.session.enter(line)
        assert "The bot failed" not in said(response), line
        for message in response.messages:
            assert fits(message)
        self.shots += len(response.data.get("shots", []))

    async def deploy(self, started, edition):
        await self.table.play(f"/game set option:edition value:{edition}")
        for (team, player), row in zip(PLAYERS.items(), ("08", "13"), strict=True):
            await self.table.play(f"as {player}", *([f"/game join team:{team}"] if started else []))
            designs = [*self.chance.sample(MECHS, 3), self.chance.choice(OTHERS)]
            for n, design in enumerate(designs):
                place = f"team:{team} hex:{10 + n}{row}"
                await self.table.play(f"/unit add design:{design} name:{team}{n} {place}")
        await self.table.play("/hex set 1110 terrain:light-woods", "/hex set 1211 terrain:water")
        await self.table.play(FREE)
        for team in PLAYERS if started else ():
            await self.enter(team, "/game start")

    async def pairs(self):
        """Each unit that is left, with its nearest enemy."""
        units = (await self.battle()).survivors()
        return [
            (unit, min(enemies, key=lambda enemy: unit.hex.distance(enemy.hex)))
            for unit in units
            if (enemies := [enemy for enemy in units if enemy.team != unit.team])
        ]

    async def fight_a_turn(self, started):
        one = self.chance.choice
        for unit, enemy in await self.pairs():
            toward = min(Direction, key=lambda way: unit.hex.step(way).distance(enemy.hex))
            path = f"path:{unit.hex.step(toward)}" if unit.hex.distance(enemy.hex) > 1 else ""
            mode = one(["walk", "run", *(["jump"] if unit.design.jump_mp else [])])
            await self.enter(
                unit.team, f"/unit move {unit.name} {path} mode:{mode} facing:{toward}"
            )
        for unit, enemy in await self.pairs():
            extra = one(["", "", "", "", "twist:left", "ammo:inferno", "cover:true", "aim:CT"])
            parties = f"attacker:{unit.name} target:{enemy.name}"
            await self.enter(unit.team, f"/attack {parties} weapons:all {extra}")
            if unit.hex.distance(enemy.hex) <= 1:
                await self.enter(
                    unit.team, f"/melee {parties} kind:{one([*MeleeKind, *['kick'] * 4])}"
                )
        for team in PLAYERS if started else ["Red"]:
            await self.enter(team, "/turn end")


def check_sheets(battle):
    check_battle(battle)
    for unit in battle.units.values():
        bins = unit.items(Part.AMMO)
        assert all(0 <= unit.spent.get(index, 0) <= item.shots for index, item in bins.items())
        vital = [unit.structure.get(at) for at in ("HD", "CT", "front", "turret")]
        assert unit.destroyed or 0 not in (*vital, getattr(unit, "troopers", None))
        if isinstance(unit, Mech) and not unit.destroyed:
            assert unit.wounds < 6
            assert unit.hits(Part.ENGINE) < 3
            assert unit.prone or unit.able_to_stand(battle.rules)
            assert all(unit.intact(at) or not unit.armor[at] for at in unit.structure)


async def fight_to_the_end(store, seed, started, edition):
    skirmish = Skirmish(store, seed)
    await skirmish.deploy(started, edition)
    for _ in range(MOST_TURNS):
        await skirmish.fight_a_turn(started)
        battle = await skirmish.battle()
        check_sheets(battle)
        able = {
            u.team
            for u in battle.survivors()
            if not isinstance(u, Mech) or u.able_to_stand(battle.rules)
        }
        if len(able) < 2:
            return skirmish.shots
    pytest.fail(f"Both sides are still fighting after {MOST_TURNS} turns")


@pytest.mark.parametrize(("seed", "started"), [(0, False), (1, True), (2, False), (3, True)])
@pytest.mark.parametrize("edition", EDITIONS)
async def test_a_lance_battle(store, seed, started, edition):
    assert await fight_to_the_end(store, seed, started, edition) > 50
