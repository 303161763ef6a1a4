"""Two games that differ only in one team's secrets look the same to the other team."""

import random

import pytest

from bot.commands import all_commands
from bot.core.command import Caller
from bot.core.referee import Referee
from bot.terminal.session import Session
from tests.support.battle import threes
from tests.support.campaign import START, TEAMS, random_line
from tests.support.lines import ATLAS, BATTERY, add, sheet
from tests.support.table import Table, said

# All is far from where blue plays, or on the path of dice that set off no mine.
SECRETS = [
    [
        "/unit load Battery ammo:cbu, mines",
        "/artillery fire Battery ammo:mines hex:6060 range:14 maps",
        "/roll 2d6 secret:true",
        "/unit add Locust name:Seen hex:7070",
    ],
    [
        "/mines lay 0303 strength:20 secret:true",
        "/mines lay 0302 strength:5 secret:true",
        "/artillery register 0303",
        "/unit add Helepolis name:Blue0 hex:5050 hidden:true",
        "/unit add Atlas AS7-K name:Lurker hex:5151 hidden:true",
        "/unit edit Lurker heat:25",
        "/unit load Battery ammo:homing, apfs",
        "/artillery fire Battery ammo:homing hex:4040 range:13 maps spotter:Lurker",
        "/roll 5d20 secret:true",
        "/unit add Locust name:Seen hex:7070",
    ],
]
BLUE = [f"Blue{n}" for n in range(3)]
PROBES = [
    *("/map show", "/unit export", "/attack attacker:Blue1 target:Seen range:3"),
    *("/unit list", "/unit show Battery", "/unit show Lurker", "/unit show Lurkr", "/mines list"),
    *("/hex show 0303", "/hex show 5050", "/artillery shells", "/turn show", "/game show", "/luck"),
    *("/history", "/history page:2", "/history unit:Lurker", "/history recap:true", "/game export"),
    *(
        "/mines remove 0303",
        "/artillery guide Seen",
        "/odds artillery gun:Sniper hex:5050",
        "/undo",
    ),
]


def seen(response):
    """All that reaches the caller, less the random ids of buttons."""
    messages = [
        (
            m.text,
            [b.label for b in m.buttons],
            [(f.name, f.content, f.description) for f in m.files],
        )
        for m in response.messages
    ]
    shape = (response.ok, bool(response.public), bool(response.private), response.discreet)
    return shape, messages, response.rolls, response.unused, response.data


async def suggestions(session):
    referee = session.referee
    return {
        (name, option): await referee.suggest(session.caller, name, option, "", {"unit": "Battery"})
        for name, command in referee.commands.items()
        for option, parameter in command.options.parameters().items()
        if parameter.option.suggest and name.split()[0] not in ("help", "rule")
    }


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("seed", range(2))
async def test_the_other_team_cannot_tell_two_games_apart(store, seed, started):
    referee, twins = Referee(store, all_commands(), threes), []
    for number, secrets in enumerate(SECRETS):
        twin = Table(Session(referee, Caller(f"twin {number}", "ada")))
        await twin.play(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"), *secrets, "as bob")
        await twin.play(*(add("Jenner", name, f"hex:030{n + 2}") for n, name in enumerate(BLUE)))
        await twin.play(*START[: 4 * started], "as bob")
        twins.append(twin.session)
    chance = random.Random(seed)
    lines = [random_line(chance, BLUE, BLUE) for _ in range(60)]
    # Red's shell must not land, as that would make it public.
    lines = [line for line in lines if line != "/turn end" and "show" not in line]
    for line in [*PROBES, "/unit move Blue2 path:F2", *lines, "/turn end", *PROBES]:
        one, other = [seen(await twin.enter(line)) for twin in twins]
        assert one == other, line
    assert await suggestions(twins[0]) == await suggestions(twins[1])


async def test_a_team_knows_its_own_secrets_and_the_end_opens_them(table):
    await table.play(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"), *SECRETS[1])
    await table.play("as eve", "/game join red", "as ada", "/game approve", "as eve")
    assert "Lurker" in (await table.data("/unit list"))["units"]
    await table.play("/game end", "as bob", "/game approve")
    assert (await table.data("/mines list"))["minefields"] == {"0302": 5, "0303": 20}
    assert (await table.data("/artillery shells"))["shells"][0]["hex"] == "4040"
    assert "Lurker" in (await table.data("/unit list"))["units"]
    assert "5d20" in (await table.play("/history")).private.files[0].content.decode()
    assert not (await table.data("/game export"))["partial"]


@pytest.mark.parametrize(
    "lines",
    [
        ["/unit reveal Atlas"],
        ["/unit move Atlas path:F"],
        ["/unit eject Atlas"],
        ["as bob", "/artillery fire Sniper hex:0807 to-hit:2"],
        ["as bob", "/artillery fire Sniper ammo:inferno hex:0808 to-hit:2"],
    ],
)
async def test_what_reveals_a_hidden_unit(table, lines):
    assert (await table.play(*TEAMS, f"{ATLAS} hidden:true")).public is None
    assert "was hidden in 0808" in said(await table.play(*lines))
    await table.play("as bob")
    assert not (await sheet(table, "Atlas"))["hidden"]


async def test_a_hidden_gun_stays_hidden_until_it_fires_directly(table):
    shot = await table.play(*TEAMS, f"{BATTERY} hidden:true", "/artillery fire Battery hex:0815")
    assert "Battery" not in shot.public.text
    shot = await table.play("/artillery fire Battery hex:0815 direct:true")
    assert "**Battery** was hidden" in shot.public.text


async def test_a_name_that_an_enemy_took_unknowingly(table):
    await table.play(*TEAMS, f"{ATLAS} hidden:true", "as bob", add("Locust", "Atlas"), "as ada")
    assert (await table.data("/unit list"))["units"] == ["Atlas", "Atlas"]
    await table.play("/unit reveal Atlas (hidden)")
    assert (await sheet(table, "Atlas 2"))["tons"] == 100


async def test_an_export_does_not_count_the_units_that_are_still_hidden(table):
    hidden = [add("Locust", name, "hidden:true") for name in "ABC"]
    await table.play(*TEAMS, *hidden, "/unit reveal C", "as bob")
    content = (await table.play("/game export")).private.files[0].content
    assert b"~001" in content
    assert b"~003" not in content


async def test_a_public_fields_number_does_not_tell_of_secret_mines_among_it(table):
    await table.play("/game set edition value:total-warfare", *TEAMS, "/mines lay 0807 strength:5")
    await table.play("/mines lay 0807 strength:20 secret:true", "as bob", ATLAS)
    assert "go off on 9+" in await table.text("/unit move Atlas path:F rolled:mine=6")
    await table.play("/unit move Atlas path:B F rolled:mine=7")
    assert (await table.data("/mines list"))["minefields"] == {"0807": 25}


async def test_the_end_opens_the_bins_and_the_next_game_closes_them(table):
    loaded = ("as ada", BATTERY, "/unit load Battery ammo:inferno", "as bob")
    await table.play(*TEAMS, *loaded, "/game end", "as ada", "/game approve", "as bob")
    assert "inferno" in await table.text("/unit show Battery")
    await table.play("/game leave", "as ada", "/game leave", "/game reset", "press Confirm")
    export = await table.play(*TEAMS, *loaded, "/game export")
    assert export.data["partial"]
    assert b'"loads":{}' in export.private.files[0].content
    assert "inferno" not in await table.text("/unit show Battery")
