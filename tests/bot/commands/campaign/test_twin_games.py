"""Two games that differ only in team red's secrets look the same to team blue."""

import random

import pytest

from tests.support.campaign import REFEREE, TEAMS, random_line
from tests.support.lines import add
from tests.support.table import said
from tests.support.twins import SECRETS, open_twins
from tests.support.unit_files import mtf

BLUE = [f"Blue{n}" for n in range(3)]

# Blue asks after red's secrets. Some of these are refused, and must be refused alike.
PROBES = """
/map show
/unit export
/unit list
/unit show Battery
/unit show Lurker
/unit show Lurkr
/attack attacker:Blue1 target:Seen range:3
/mines list
/mines remove 0303
/hex show 0303
/hex show 5050
/artillery shells
/artillery guide Seen
/odds artillery gun:Sniper hex:5050
/shoot squad:Foe target:Lurker range:5
/squad list
/roll ambush
/macro list
/turn show
/game show
/luck
/history
/history page:2
/history unit:Lurker
/history recap:true
/game export
/undo
"""

# Each of these must succeed. "red" marks a line of red's, and "started" one for a started game.
EVERY_COMMAND = """
press Roll
/history
/game export
/roll 10d6
/luck
/group roll dice:2d6>=8 who:ada, bob, cy secret:true
/group answer
red /group answer
press Close
/roll 2d6 secret:true
press Reveal
/macro save name:ambush dice:1d6 channel:true
/roll ambush
/macro list
/macro delete ambush
/odds roll 2d6
/initiative
press Roll for blue
press Close

/weapon add name:Ray profile:Rifle Laser 24 RoF2 AP9 FP6
/weapon list
/squad add name:Lurker weapons:8 Laser rifle, 2 Ray
/squad import file:{folder}/squads.csv
/squad edit Lurker cover:true
/squad list
/squad show Line
/odds shoot squad:Lurker target:Line range:5 chart:none
/shoot squad:Lurker target:Line range:5 more:true
/squad cancel Lurker
/shoot squad:Lurker target:Line range:5 more:true
/squad fire Lurker
/squad act Reserve action:get-down
/squad test Foe
/assault squad:Foe target:Line
press Fight
red press Withdraw
/shoot squad:5 Knight target:Lurker range:5 models:1
/squad casualties Lurker lose:1 Ray
/squad remove Lurker
/weapon remove Ray

/unit add Raven name:Scout hex:0505 hidden:true
/unit reveal Scout
/unit import file:{folder}/unit.mtf name:Spare hex:7069 facing:south
/unit add Thumper Artillery name:Gun hex:0909
/unit load Gun ammo:standard, homing
/unit list
/unit show Battery
/unit export
/unit move Blue2 path:F2
/unit edit Blue0 heat:3
/unit damage Blue0 amount:5
/unit repair Blue0
/piloting Blue0
/odds attack attacker:Blue1 target:Seen range:3 weapons:all
/attack attacker:Blue1 target:Seen range:3 weapons:all
started press Withdraw
/melee attacker:Spare target:Seen kind:kick
started press Withdraw
/unit eject Spare
/unit remove Spare
/tag Seen unit:Scout range:3 to-hit:2
/artillery register 0303
/odds artillery gun:Gun hex:5050
/artillery fire gun:Gun ammo:homing hex:7070
/artillery guide Seen
/artillery shells
/mines lay 0303 strength:5
/mines clear 0303
/mines lay 0302 strength:5
/mines remove 0302
/mines lay 0301 strength:5 secret:true
/mines reveal 0301
/mines list
/hex set 5050 terrain:light-woods
/hex show 5050
/map wind north
/map size columns:90 rows:90
/map show
/table location
press Undo
/table location
/undo

/game set cbu-doubling value:on
/game settings
/game house-rules file:{folder}/house.toml
/game show
/rule apfs
/help
/privacy show
/turn ping
/artillery land
/turn phase
/turn end
/turn ready
red /turn ready
/turn show
red /unit damage Blue0 amount:1
/game decline
red /unit damage Blue0 amount:1
press Decline
red /unit damage Blue0 amount:1
/game approve
red /unit damage Blue0 amount:1
press Approve
/game leave
/game join blue
/game kick ada
"""

UNPLAYED = {
    "game end": "It opens every secret.",
    "game reset": "It takes the right to manage the game, and clears the table unread.",
    "game erase": "It takes that right too, and deletes the game unread.",
    "game import": "It takes that right too, and replaces the game unread.",
    "game details": "It is refused to blue, as the test of a secret request shows.",
    "game link": "It reads nothing of the game but the caller's seat.",
    "privacy erase": "It reads nothing of the game, and its erasure is tested with the store.",
}


@pytest.fixture(params=["setting up", "started"])
async def twins(request, tmp_path):
    async with open_twins(tmp_path) as twins:
        # Without a referee, the start tells the totals of red's secrets.
        await twins.set_up(*(REFEREE if request.param == "started" else ()))
        await twins.set_up(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"))
        await twins.set_up("/squad add Line", "/group roll dice:2d6 who:ada, bob, cy secret:true")
        await twins.in_secret(*([*secrets, "press Roll"] for secrets in SECRETS))
        await twins.set_up("as ada", add("Locust", "Seen", "hex:7070"), "as bob", "/squad add Foe")
        await twins.set_up(*(add("Jenner", name, f"hex:030{n + 2}") for n, name in enumerate(BLUE)))
        if request.param == "started":
            for line in ("/game start", "press Not yet", "/game start"):
                await twins.as_blue(line)
            await twins.as_red("/game start")
            await twins.set_up("as ref", "/game start", "as bob")
        yield twins


def lines_of(script):
    return [line for line in script.splitlines() if line and not line.startswith("#")]


@pytest.mark.parametrize("seed", range(2))
async def test_random_play(twins, seed):
    chance = random.Random(seed)
    lines = [random_line(chance, BLUE, BLUE) for _ in range(60)]
    # Red's shell must not land, as that would make it public.
    lines = [line for line in lines if line != "/turn end" and "show" not in line]
    for line in [*lines_of(PROBES), *lines, "/turn end", "/turn end", *lines_of(PROBES)]:
        await twins.as_blue(line)
    one, other = await twins.suggestions()
    assert one == other


async def test_every_command(twins, tmp_path):
    (tmp_path / "squads.csv").write_text("name,models\nReserve,5\n")
    (tmp_path / "unit.mtf").write_bytes(mtf())
    (tmp_path / "house.toml").write_text("[warstrike.profiles.Drone]\nmodels = 3\n")
    started = (await twins.as_blue("/game show")).data["started"]
    script = EVERY_COMMAND.format(folder=tmp_path).replace("\nstarted ", "\n" if started else "\n#")
    for line in lines_of(script):
        if line.startswith("red "):
            await twins.as_red(line.removeprefix("red "))
        else:
            response = await twins.as_blue(line)
            assert response.ok, f"{line}: {said(response)}"
    if started:
        unplayed = twins.commands.pressable.keys() - twins.played
        assert unplayed == UNPLAYED.keys(), "play each command, or list it with a reason"


@pytest.mark.parametrize("twins", ["started"], indirect=True)
@pytest.mark.parametrize("answer", ["press Approve", "press Decline"])
async def test_a_secret_request(twins, answer):
    await twins.in_secret(
        ["/mines lay 6161 strength:5 secret:true"], ["/mines lay 6262 strength:20 secret:true"]
    )
    assert not (await twins.as_blue("press Details")).ok
    for line in ("/turn show", "/game export", answer, "/history", "/game export", "/mines list"):
        assert (await twins.as_blue(line)).ok
