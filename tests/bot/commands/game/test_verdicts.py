"""Whether a command is refused, held for approval or done never depends on a die that it drew."""

import random

import pytest

from tests.support.battle import EDITIONS
from tests.support.every_command import BETWEEN_BATTLES, BLUE, EVERY_COMMAND, lines_of
from tests.support.lines import ATLAS, add, platoon
from tests.support.table import seeded_draw
from tests.support.teams import START, TEAMS, random_line
from tests.support.unit_files import mtf
from tests.support.verdicts import DONE, PENDING, REFUSED, open_verdicts

# What the twin games leave out. With nobody managing the channel, some are refused.
THE_REST = """
/game report
/game link
/map prize 0101
/unit link Blue0
/unit switch Blue0 equipment:ecm to:off
/game import file:{folder}/house.toml
/game end
/game concede
/game reset
/game erase
in next
/game new game:WarStrike forces:Bring your own
/company create name:Gray
/company show
press Field units
/game computer team:blue
/game computer team:blue remove:true
/play
press Your force
choose Pick from the catalog: Line
press Add 1 pick
as cy
press Join blue
/squad add Foe
/game start
press Start
/privacy erase
"""

# Each fits its label, and some of the rolls that bear it.
MISFITS = "location=12,1,3+4,1,12,1 ams=1,12 cbu=600,1+1 burst=144 plasma=18 slot=12 trooper=6"

AT_FEW = "/shoot squad:Foe target:Few range:5"
SHAKEN = "/squad edit Foe markers:2"  # so that it rolls before it may act


@pytest.fixture
async def game(path):
    async with open_verdicts(path) as game:
        yield game


async def approved(game, line, asker="bob", other="ada"):
    """Enter a line, and have the other side approve what it asks of them."""
    await game.play(f"as {asker}")
    verdict = await game.verdict(line)
    if verdict == PENDING and game.response.data["waiting"]:
        await game.play(f"as {other}", "press Approve", f"as {asker}")
    return verdict


async def test_every_command(game, tmp_path):
    (tmp_path / "squads.csv").write_text("name,models\nReserve,5\n")
    (tmp_path / "unit.mtf").write_bytes(mtf())
    (tmp_path / "house.toml").write_text("[warstrike.profiles.Drone]\nmodels = 3\n")
    await game.play(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"), "/squad add Line")
    await game.play(add("Locust", "Seen", "hex:7070"), "as bob", "/squad add Foe")
    await game.play(*(add("Jenner", name, f"hex:030{n + 2}") for n, name in enumerate(BLUE)))
    await game.play("/game start", "press Not yet")
    await game.play(*START, "/group roll dice:2d6 who:ada, bob, cy", "press Roll")
    await game.play("/mines lay 6161 strength:5 secret:true", "press Details", "as bob")
    await game.play("press Decline")
    for line in lines_of(EVERY_COMMAND.format(folder=tmp_path).replace("\nstarted ", "\n")):
        if line.startswith("red "):
            await game.play("as ada", line.removeprefix("red "), "as bob")
        else:
            assert await approved(game, line) != REFUSED, line
    for line in lines_of((BETWEEN_BATTLES + THE_REST).format(folder=tmp_path)):
        await game.verdict(line)
    rolling = {
        name for name, command in game.commands.pressable.items() if not name.startswith("play")
    }
    # The bot gives the first two itself, and the others roll nothing.
    unplayed = {"turn time", "turn computer", "game watch", "company pay"}
    assert rolling - game.played == unplayed, "play each command"
    assert game.compared > 20


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("edition", EDITIONS)
async def test_random_play_with_dice_that_may_not_fit(path, edition, started):
    chance = random.Random(f"{edition} {started}")
    designs = {"Mech": "Atlas AS7-D", "Gun": "Thumper Artillery", "Suits": "Elemental"}
    async with open_verdicts(path, seeded_draw(1)) as game:
        await game.play(f"/game set edition value:{edition}", "/game set entered-dice value:on")
        for player, team in (("ada", "red"), ("bob", "blue")):
            await game.play(f"as {player}", f"/game join team:{team}")
            for n, (name, design) in enumerate(designs.items(), 2):
                await game.play(add(design, f"{team}{name}", f"hex:030{n}"))
        await game.play("/mines lay 0303 strength:10", *(START if started else ()))
        red, blue = ([f"{team}{name}" for name in designs] for team in ("red", "blue"))
        for _ in range(85):
            line = random_line(chance, blue, red)
            command = next(c for name, c in game.commands.items() if line.startswith(f"/{name}"))
            if "rolled" in command.options.parameters() and chance.random() < 0.5:
                line += f" rolled:{MISFITS}"
            if "show" not in line:
                await approved(game, line)
            if started and line.startswith("/turn end"):
                await approved(game, line, "ada", "bob")
        assert game.compared >= 8


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        ("/artillery fire gun:Thumper hex:0303 rolled:direction=1+1", REFUSED),
        ("/attack weapons:AC/20 to-hit:7 rolled:location=1", DONE),
        ("/attack weapons:AC/20 to-hit:7 table:kick rolled:location=3+4", DONE),
        ("/attack weapons:AC/20 to-hit:7 rolled:to-hit=9 location=1", REFUSED),
        ("/artillery fire gun:Thumper ammo:cbu target:infantry rolled:cbu=40", DONE),
        ("/unit damage Atlas amount:60 location:CT rolled:slot=1+2", REFUSED),
        ("/unit move Grunts path:0807 carrier:Gun", REFUSED),
        ("/unit move Grunts path:0807 0806 carrier:Gun", DONE),
        ("/roll 1d2!", DONE),
        ("/roll 9x300d6rr1!", DONE),
        ("/roll 6/(1d6-1)", REFUSED),
        ("/roll 6/(1d6t4)", REFUSED),
        ("/roll (1d6!)d6", REFUSED),
    ],
)
async def test_where_a_die_could_decide(game, line, verdict):
    await game.play(ATLAS, platoon("Grunts", "0808"), add("Thumper Artillery", "Gun", "hex:0806"))
    await game.play("/mines lay 0807 strength:20")
    assert await game.verdict(line) == verdict


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize(
    "lines",
    [
        ["/shoot squad:Foe target:Line range:5 rolled:save=6 kill=1"],
        [f"{AT_FEW} models:5 more:true", "/shoot squad:Foe target:Line range:5 models:5"],
        [f"{AT_FEW} models:5 more:true", f"{AT_FEW} models:4 more:true", "/squad fire Foe"],
        [f"{AT_FEW} models:5 more:true", f"{AT_FEW} models:9", f"{AT_FEW} models:5"],
        [SHAKEN, AT_FEW],
        [SHAKEN, "/shoot squad:Foe target:Few range:200", "/squad act Foe action:get-down"],
        [SHAKEN, "/assault squad:Foe target:Few step:fight"],
        [SHAKEN, "/assault squad:Foe target:Line step:defensive-fire"],
        [SHAKEN, "/assault squad:Foe target:Line step:fight contact:50", "/squad test Foe"],
        [SHAKEN, "/assault squad:Foe target:Line step:fight contact:0 range:200", AT_FEW],
        ["/assault squad:Foe target:Line", "/assault squad:Foe target:Line step:fight"],
        ["/assault squad:5 Knight target:Few step:defensive-fire"],
        ["/shoot squad:200 Guard target:200 Knight range:5"],
    ],
    ids=" ".join,
)
async def test_warstrike(path, lines, started):
    async with open_verdicts(path, seeded_draw(1)) as game:
        await game.play("/game set entered-dice value:on", *TEAMS)
        await game.play("/squad add Line", "/squad add Few models:1", "as bob", "/squad add Foe")
        await game.play(*(START if started else ()))
        for line in lines:
            await approved(game, line)
        assert game.compared
