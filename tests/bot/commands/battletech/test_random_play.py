"""Any run of commands is answered, fits Discord, and leaves sheets that make sense."""

import random

import pytest

from bot.commands import all_commands
from bot.core.command import Caller
from bot.core.referee import Referee
from bot.gateway.messages import MAX_DESCRIPTION, compose
from bot.terminal.session import Session
from rules.battletech.catalog import catalog
from rules.battletech.ruleset import master_rules
from tests.support.table import Table, said, seeded_draw

NAMES = [f"Unit{n}" for n in range(6)]


def random_line(chance):
    def one(*options):
        return chance.choice(options)

    unit, other = one(*NAMES), one(*NAMES)
    hex_ = f"0{chance.randint(2, 4)}0{chance.randint(2, 4)}"
    rules = master_rules()
    gun, ammo = one(other, "Long Tom", "Sniper", "2x Thumper", "Arrow IV"), one(*rules.rounds)
    aim = one(f"hex:{hex_}", f"target:{unit}", f"target:{unit}", "target:mech, vtol, ba")
    extra = one("", "to-hit:3", "to-hit:3", "direct:true", "range:2 maps", f"spotter:{other}")
    return one(
        f"/unit add design:{one(*catalog())} name:{unit} hex:{hex_}",
        f"/unit add design:{one(*catalog())} name:{unit} {one('', 'offboard:2 maps east')}",
        *[f"/artillery fire gun:{gun} ammo:{ammo} {aim} {extra}"] * 4,
        f"/unit move {unit} path:{one('F', 'R F', 'B L', hex_)} mode:{one('walk', 'run', 'jump')}",
        f"/unit move {unit} elevation:{one(0, 1, 3)}",
        f"/unit damage {unit} amount:{chance.randint(1, 60)} groups:{one(5, 30)}",
        f"/unit edit {unit} {one('heat:35', 'field:auto-eject value:on')}",
        f"/unit {one('eject', 'remove', 'repair', 'show')} {unit}",
        f"/hex set {hex_} terrain:{one(*rules.terrain)}",
        f"/mines {one('lay strength:10', 'lay strength:5 secret:true', 'clear')} hex:{hex_}",
        f"/tag {unit}",
        f"/artillery {one('land', 'shells', f'guide {unit}')}",
        f"/turn {one('end', 'end', 'phase', 'show')}",
    )


async def play_at_random(store, seed, commands):
    chance = random.Random(seed)
    session = Session(Referee(store, all_commands(), seeded_draw(seed)), Caller(str(seed), "ada"))
    table, accepted = Table(session), 0
    for _ in range(commands):
        line = random_line(chance)
        response = await session.enter(line)
        assert "The bot failed" not in said(response), line
        accepted += response.ok
        for message in response.messages:
            assert 0 < len(compose(message).embed.description) <= MAX_DESCRIPTION
    for name in (await table.data("/unit list"))["units"]:
        sheet = await table.data(f"/unit show unit:{name}")
        points = [*sheet["armor"].values(), *sheet["structure"].values(), *sheet["ammo"].values()]
        assert min(points, default=0) >= 0
        vital = [sheet["structure"].get(at) for at in ("HD", "CT", "front", "turret")]
        if 0 in (*vital, sheet.get("troopers"), sheet.get("si")) or sheet.get("wounds") == 6:
            assert sheet["destroyed"], sheet
    return accepted


@pytest.mark.parametrize("seed", range(4))
async def test_random_play(store, seed):
    assert await play_at_random(store, seed, 250) > 100
