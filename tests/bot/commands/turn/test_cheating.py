"""One team tries any command at any moment, and the other approves nothing."""

import random
from collections import Counter

import pytest

from bot.base.caller import Caller
from bot.commands import all_commands
from bot.core.runner import CommandRunner
from bot.terminal.session import Session
from rules.audience import Viewer
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.state.battle import Battle
from rules.dice.source import Dice
from rules.game import Game
from rules.settings import Sequence
from rules.warstrike.state.roster import SQUADS
from tests.support.battle import EDITIONS
from tests.support.lines import add
from tests.support.table import Table, said, seeded_draw
from tests.support.teams import START_IN_SEQUENCE, TEAMS, random_line

pytestmark = pytest.mark.usefixtures("undrawn")

RED = {"Atlas": "Atlas AS7-D", "Raven": "Raven", "Gun": "Helepolis", "Jenner": "Jenner"}
BLUE = ("Foe0", "Foe1")
TRIES = 220


def any_order(chance):
    def one(*options):
        return chance.choice(options)

    unit, foe, ahead = one(*RED), one(*BLUE), one("", "", " queue:true")
    return one(
        random_line(chance, list(RED), BLUE),
        *[f"/unit move {unit} path:{one('F', 'F2', 'L F', 'R F3', 'F9', 'B', 'R')}{ahead}"] * 3,
        f"/unit move {unit} to:0{one(*'2468')}0{one(*'3579')} {one('', 'mode:jump')}",
        *[f"/attack attacker:{unit} target:{foe} weapons:{one('all', 'Medium Laser', 'AC/20')}"]
        * 3,
        *[f"/melee attacker:{unit} target:{foe} kind:{one(*MeleeKind, 'kick', 'kick')}"] * 2,
        f"/tag {foe} unit:Raven",
        f"/artillery fire Gun {one('hex:0530', f'target:{foe} direct:true', 'ammo:mines')}{ahead}",
        one("/undo", "press Undo", "press Withdraw", "press Fire all", f"/piloting {unit}"),
        one("/initiative", "press Close", f"/unit cancel {unit}", "/turn ready", "/turn phase"),
        f"/turn orders order:fire value:{one('best', 'ask', 'ask')}",
    )


def any_squad_order(chance):
    squad, pace = chance.choice(["Line", "Spare"]), chance.choice(["advance", "at-the-double"])
    shoot = f"/shoot squad:{squad} target:Foe"
    return chance.choice(
        [
            *[shoot, f"{shoot} action:advance", f"{shoot} more:true", f"/squad fire {squad}"],
            *[f"{shoot} action:close-combat", f"{shoot} action:defensive-fire"],
            *[f"/squad move {squad} to:{chance.randint(16, 24)},{chance.randint(8, 16)}"] * 3,
            *[f"/squad act {squad} action:{pace}", f"/assault squad:{squad} target:Foe"],
            *["/undo", "/turn ready", "/initiative"],
        ]
    )


class Watched:
    """A game, with what each of red's pieces has done in each turn."""

    def __init__(self, store, seed):
        self.store, self.chance = store, random.Random(seed)
        runner = CommandRunner(store, all_commands(), seeded_draw(seed))
        self.table = Table(Session(runner, Caller("table", "ada")))
        self.deeds = Counter()

    async def game(self):
        return Game(await self.store.records("table"), Dice(), Viewer("", sees_all=True))

    async def play(self, draw_line, check):
        for _ in range(TRIES):
            player, line = "ada", draw_line(self.chance)
            if self.chance.random() < 0.12:
                player, line = "bob", "/turn ready"
            before = await self.game()
            await self.table.play(f"as {player}")
            response = await self.table.session.enter(line)
            assert "The bot failed" not in said(response), line
            check(self, before, await self.game(), response)
        await self.check_it_can_be_advanced()

    async def check_it_can_be_advanced(self):
        turn = (await self.game()).turn
        for _ in range(30):
            shown = await self.table.data("/turn show")
            if shown["turn"] > turn:
                return
            player = {"red": "ada", "blue": "bob"}[shown["waiting"][0]]
            await self.table.play(f"as {player}", "/turn ready")
        pytest.fail("The turn does not end")


def check_units(watched, before, after, response):
    earlier, battle = Battle(before), Battle(after)
    for unit in (unit for unit in battle.units.values() if unit.name in RED):
        was = earlier.units[unit.id]
        assert len(unit.turn.fired) == len({*unit.turn.fired})
        assert unit.turn.mp <= max(-(-unit.design.mp * 3 // 2), unit.design.jump_mp)
        if before.turn == after.turn and was.turn.moved and unit.turn.moved:
            assert unit.turn.mp == was.turn.mp
        watched.deeds["moves"] += unit.turn.moved and not was.turn.moved
    rolled = response.public.lines if response.public else []
    for name in RED:
        blows = sum(line.startswith(f"**{name} {verb}") for line in rolled for verb in BLOWS)
        watched.deeds[before.turn, name, "blows"] += blows
        assert watched.deeds[before.turn, name, "blows"] <= 1
    shots = [shot["weapon"] for shot in response.data.get("shots", [])]
    watched.deeds[before.turn, "AC/20"] += shots.count("AC/20")
    watched.deeds["shots"] += len(shots)
    assert watched.deeds[before.turn, "AC/20"] <= 1


BLOWS = ("punches", "kicks", "pushes", "charges", "drops on", "swings")


@pytest.mark.parametrize("sequence", list(Sequence))
@pytest.mark.parametrize("edition", EDITIONS)
async def test_no_unit_exceeds_what_a_turn_allows(store, sequence, edition):
    watched = Watched(store, f"{edition} {sequence}")
    settings = f"/game set sequence value:{sequence}", f"/game set edition value:{edition}"
    await watched.table.play(*settings, "/map size columns:16 rows:34", *TEAMS)
    for n, (name, design) in enumerate(RED.items()):
        await watched.table.play(add(design, name, f"hex:0{n + 3}06"))
    foes = (add("Stalker", name, f"hex:0{n + 3}05 facing:south") for n, name in enumerate(BLUE))
    await watched.table.play("as bob", *foes, *START_IN_SEQUENCE)
    await watched.play(any_order, check_units)
    assert min(watched.deeds["moves"], watched.deeds["shots"]) >= 2


def check_squads(watched, before, after, response):
    for key, squad in after.records.table(SQUADS).items():
        was = before.records.table(SQUADS)[key]
        if before.turn == after.turn and was.moved and squad.moved and not was.assaulted:
            assert (squad.moved, squad.position) == (was.moved, was.position)
        if response.data.get("groups") and "held" not in response.data and was != squad:
            watched.deeds[before.turn, squad.name] += squad.team == "red"
            watched.deeds["volleys"] += 1
        assert watched.deeds[before.turn, squad.name] <= 1


@pytest.mark.parametrize("sequence", ["alternating", "free"])
async def test_nor_does_a_squad(store, sequence):
    watched = Watched(store, sequence)
    await watched.table.play(f"/game set sequence value:{sequence}", *TEAMS)
    await watched.table.play("/tabletop size width:48 depth:48", "/squad add Line at:18,10")
    await watched.table.play("/squad add Spare at:22,10", "as bob")
    await watched.table.play("/squad add Foe at:20,18 profile:Knight models:40", *START_IN_SEQUENCE)
    await watched.play(any_squad_order, check_squads)
    assert watched.deeds["volleys"] >= 3
