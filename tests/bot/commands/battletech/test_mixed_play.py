"""Two teams play at random with passengers, house rules, hidden units, smoke, mines and TAG."""

import random

import pytest

import data
from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from rules.audience import BYSTANDER, Viewer
from rules.battletech.integrity import check_battle
from rules.battletech.state.battle import Battle
from rules.dice.source import Dice
from rules.game import Game
from rules.seats import viewer_of
from tests.support.battle import EDITIONS
from tests.support.table import Table, said, seeded_draw
from tests.support.teams import REFEREE, START, TEAMS
from tests.support.unit_files import mtf

pytestmark = pytest.mark.usefixtures("undrawn")

PLAYERS = {"Red": "ada", "Blue": "bob"}
DESIGNS = {
    "Tank": "Manticore",
    "Copter": "Sprint",
    "Gun": "Helepolis",
    "Scout": "Raven",
    "Foot": "Foot Platoon",
    "Suits": "Elemental",
}
ROLES = [*DESIGNS, "Custom"]
CUSTOM = mtf(
    slots={
        "RT": [*["Swarm Rack"] * 4, "Swarm Rack Ammo"],
        "LT": ["LRM 10", "LRM 10", "ISLRM10 Ammo", "ISTargeting Computer"],
        "RA": ["Medium Laser", "Medium Laser"],
    }
)
TERRAIN = ["clear", "light-woods", "heavy-woods", "water", "building"]
ROUNDS = ["standard", "homing", "cbu", "inferno", "apfs", "mines", "mines", "thermobaric", "sabot"]


def hidden_from(battle, viewer):
    """The names that only units unknown to the viewer bear."""
    known = {unit.name for unit in battle.units.seen_by(viewer)}
    return {unit.name for unit in battle.units.values()} - known


class Brawl:
    def __init__(self, store, folder, seed):
        self.store, self.folder, self.chance = store, folder, random.Random(seed)
        runner = CommandRunner(store, all_commands(), seeded_draw(seed))
        self.table = Table(Session(runner, Caller("table", "ada")))
        self.custom = self.saved("custom.mtf", CUSTOM)
        self.rules = self.saved("rules.toml", data.text("house-rules.toml").encode())

    def saved(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def one(self, *options):
        return self.chance.choice(options)

    def hex(self):
        return f"0{self.chance.randint(3, 5)}0{self.chance.randint(3, 6)}"

    async def battle(self):
        return Battle(Game(await self.store.records("table"), Dice(), Viewer("", sees_all=True)))

    def joining(self, team, role):
        source = f"add {DESIGNS[role]}" if role in DESIGNS else f"import {self.custom}"
        rides = role in ("Foot", "Suits") and self.one(True, True, False)
        place = f"carrier:{team}{self.one('Tank', 'Copter')}" if rides else f"hex:{self.hex()}"
        return f"/unit {source} name:{team}{role} {place} hidden:{self.one(True, False, False)}"

    def order(self, team):
        one, (foe,) = self.one, PLAYERS.keys() - {team}
        unit, enemy, hex_ = team + one(*ROLES), foe + one(*ROLES), self.hex()
        troops, carrier = team + one("Foot", "Suits"), team + one("Tank", "Copter")
        aim = one(f"hex:{hex_}", f"target:{enemy}")
        gun = one(f"{team}Gun", f"{team}Gun", "Long Tom", "Siege Mortar")
        how = one("", "to-hit:3", "direct:true", "range:2 maps", f"spotter:{unit}")
        return one(
            *[self.joining(team, one(*ROLES))] * 2,
            *[f"/unit move {unit} path:{one('F', 'R F', 'B L', hex_)}"] * 2,
            f"/unit move {troops} {one('', f'path:{hex_} mode:jump')} carrier:{carrier}",
            f"/unit move {troops}",
            f"/unit move {team}Copter elevation:{one(0, 0, 2)}",
            f"/unit edit {unit} {one(f'hex:{hex_}', 'heat:25', 'elevation:1')}",
            f"/unit edit {troops} field:carrier value:{one(carrier, 'none')}",
            f"/unit edit {unit} field:team value:{foe}",
            f"/unit damage {one(unit, carrier)} amount:{one(5, 20, 60)} groups:{one(5, 30)}",
            f"/unit {one('remove', 'repair', 'reveal', 'eject')} {unit}",
            *[f"/artillery fire gun:{gun} ammo:{one(*ROUNDS)} {aim} {how}"] * 3,
            f"/artillery guide {aim}",
            f"/tag unit:{team}Scout {aim}",
            f"/attack {unit} target:{enemy} weapons:all {one('', 'to-hit:4')}",
            f"/attack {team}Custom target:{enemy} weapons:all {one('', 'aim:RT', 'aim:LL')}",
            f"/attack {team}Custom hex:{hex_} weapons:{one('LRM', 'Swarm')} ammo:thunder",
            f"/melee {unit} target:{enemy} kind:{one('kick', 'push', 'charge')}",
            f"/hex set {hex_} {one(f'terrain:{one(*TERRAIN)}', 'burning:true', 'smoke:heavy')}",
            f"/mines {one('lay strength:10 secret:true', 'reveal', 'clear', 'remove')} hex:{hex_}",
            f"/game house-rules {one(f'file:{self.rules}', f'file:{self.rules}', 'remove:true')}",
            one("/unit list", f"/hex show {hex_}", "/turn show", f"/odds artillery {gun} {aim}"),
            "/undo",
            *[f"/turn {one('end', 'end', 'phase')}"] * 2,
        )

    async def enter(self, player, line):
        """The referee approves whatever is asked. Says whether it was carried out."""
        before = await self.battle()
        await self.table.play(f"as {player}")
        responses = [await self.table.session.enter(line)]
        if responses[0].data.get("pending"):
            await self.table.play("as ref")
            responses.append(await self.table.session.enter("/game approve"))
        after = await self.battle()
        check_battle(after)

        def leaks(text, viewer):
            secret = hidden_from(before, viewer) & hidden_from(after, viewer)
            return [name for name in secret if name in text]

        own = viewer_of(after.game.records, player)
        assert all(name in line for name in leaks(said(responses[0]), own)), line
        for response in responses:
            assert "The bot failed" not in said(response), line
            assert not (response.public and leaks(response.public.text, BYSTANDER)), line
        return responses[-1].ok

    async def carry_over(self, player, export, command):
        """To a channel of its own, whose name is returned."""
        (file,) = (await self.table.play("in table", f"as {player}", export)).private.files
        channel = f"channel{self.chance.getrandbits(32)}"
        await self.table.play(f"in {channel}", f"{command} {self.saved(file.name, file.content)}")
        return channel


async def play_mixed(store, folder, seed, edition, commands):
    brawl = Brawl(store, folder, seed)
    await brawl.table.play(*REFEREE, *TEAMS, f"/game set option:edition value:{edition}")
    await brawl.table.play(f"/game house-rules file:{brawl.rules}")
    for team, player in PLAYERS.items():
        for role in ROLES:
            await brawl.enter(player, brawl.joining(team, role))
    if seed % 2:
        await brawl.table.play(*START)
    accepted = 0
    for _ in range(commands):
        team = brawl.one(*PLAYERS)
        line = brawl.order(team)
        accepted += await brawl.enter("ref" if line.startswith("/turn") else PLAYERS[team], line)
    copy = await brawl.carry_over("ref", "/game export", "/game import")
    for line in ("/unit list", "/mines list", "/artillery shells"):
        assert await brawl.table.text(f"in {copy}", line) == await brawl.table.text(
            "in table", line
        )
    for player in PLAYERS.values():
        await brawl.carry_over(player, "/game export", "/game import")
        await brawl.carry_over(player, "/unit export format:roster", "/unit import")
    return accepted


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("seed", range(2))
async def test_mixed_play(store, tmp_path, seed, edition):
    assert await play_mixed(store, tmp_path, seed, edition, 150) > 50
