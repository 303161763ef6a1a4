"""Two games that differ only in team red's secrets look the same to team blue."""

import random

import pytest

from tests.support.every_command import BETWEEN_BATTLES, BLUE, EVERY_COMMAND, lines_of
from tests.support.lines import add
from tests.support.table import said
from tests.support.teams import REFEREE, TEAMS, random_line
from tests.support.twins import SECRETS, open_twins
from tests.support.unit_files import mtf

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
/history unit:Battery
/history unit:Seen
/history unit:Blue0
/history unit:Blue1
/history unit:B
/history recap:true
/game export
/undo
"""

UNPLAYED = {
    "game end": "It opens every secret.",
    "game report": "It follows the end of the game.",
    "game concede": "It opens every secret too.",
    "turn time": "Only the bot gives it, and it makes a team ready as /turn ready does.",
    "turn computer": "Only the computer gives it, which has twin games of its own.",
    "game computer": "It is played in those.",
    "game watch": "It reads only whom the game waits for.",
    "game reset": "It takes the right to manage the game, and clears the table unread.",
    "game erase": "It takes that right too, and deletes the game unread.",
    "game import": "It takes that right too, and replaces the game unread.",
    "game new": "It takes that right or an ended game, and replaces the game unread.",
    "game muster": "It adds to the roster as /unit add and /unit import do.",
    "game sit": "It gives /game join, for a side that everyone can see is open.",
    "game agree": "It gives /game start, for the set-up that everyone can see.",
    "game details": "It is refused to blue, as the test of a secret request shows.",
    "map prize": "It is played in the twin games of the scenarios.",
    "unit link": "It is played in the twin games of hidden electronics.",
    "unit switch": "So is this.",
    "game link": "It reads nothing of the game but the caller's seat.",
    "privacy erase": "It reads nothing of the game, and its erasure is tested with the store.",
}


@pytest.fixture(params=["setting up", "started", "alternating", "by-side"])
async def twins(request, tmp_path):
    async with open_twins(tmp_path) as twins:
        # Without a referee, the start tells the totals of red's secrets.
        await twins.set_up(*(REFEREE if request.param != "setting up" else ()))
        await twins.set_up(*TEAMS, add("Thumper Artillery", "Battery", "hex:8080"))
        await twins.set_up("/squad add Line", "/group roll dice:2d6 who:ada, bob, cy secret:true")
        await twins.in_secret(*([*secrets, "press Roll"] for secrets in SECRETS))
        await twins.set_up("as ada", add("Locust", "Seen", "hex:7070"), "as bob", "/squad add Foe")
        await twins.set_up(*(add("Jenner", name, f"hex:030{n + 2}") for n, name in enumerate(BLUE)))
        if request.param != "setting up":
            await twins.set_up(
                f"/game set sequence value:{request.param.replace('started', 'free')}"
            )
            for line in ("/game start", "press Not yet", "/game start"):
                await twins.as_blue(line)
            await twins.as_red("/game start")
            await twins.set_up("as ref", "/game start", "as bob")
        yield twins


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


@pytest.mark.parametrize("twins", ["setting up", "started"], indirect=True)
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
    for line in lines_of(BETWEEN_BATTLES.format(folder=tmp_path)):
        await twins.as_blue(line)
    if started:
        # The screens are tapped further down, and nothing in a campaign is secret.
        others = ("play", "company", "campaign")
        unplayed = {name for name in twins.commands.pressable if not name.startswith(others)}
        unplayed -= twins.played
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


async def ask_after(twins, *names):
    for name in names:
        await twins.as_blue(f"/history unit:{name}")
    await twins.as_blue("/game export")


@pytest.mark.parametrize("twins", ["setting up"], indirect=True)
async def test_the_history_of_a_unit_tells_no_secret(twins):
    names = ("Blue0", "Blue1", "Seen", "Battery", "Gun", "Ghost", "Shade", "Spare")
    hidden_gun = add("Thumper Artillery", "Gun", "hex:0220 hidden:true")
    ghost, shade, spare = (add("Locust", name, "hidden:true") for name in names[-3:])
    shot = "/artillery fire Gun range:12 maps target:"
    renamed = [spare, shade, "/unit edit Shade field:name value:Ghost"]
    await twins.in_secret(
        [ghost, hidden_gun, shot + "Blue0 spotter:Seen"], [*renamed, hidden_gun, shot + "Blue1"]
    )
    await ask_after(twins, *names)
    assert not (await twins.as_blue("/history unit:Gun")).data["entries"]
    for line in ("/unit reveal Ghost", "/turn end", "/turn end", "/unit remove Ghost"):
        await twins.as_red(line)
        await ask_after(twins, *names)


@pytest.mark.parametrize("twins", ["started"], indirect=True)
async def test_a_request_does_not_tell_which_unit_it_names_in_secret(twins):
    shot = "/artillery fire Sniper range:12 maps target:"
    await twins.in_secret([shot + "Blue0"], [shot + "Blue1"])
    await ask_after(twins, "Blue0", "Blue1")
    await twins.as_blue("press Approve")
    await ask_after(twins, "Blue0", "Blue1")


@pytest.mark.parametrize("twins", ["alternating", "by-side"], indirect=True)
async def test_who_is_awaited_tells_no_secret(twins):
    """In one game red has a hidden gun, a hidden 'Mech and a homing shell in the air."""
    phases = set()
    while (shown := (await twins.as_blue("/turn show")).data)["turn"] < 3:
        phases.add(shown["phase"])
        await twins.as_blue("/turn mine")
        await (twins.as_blue if "blue" in shown["waiting"] else twins.as_red)("/turn ready")
    assert phases >= {"movement", "weapon attack", "action"}
    await twins.as_blue("/history")


@pytest.mark.parametrize("seed", range(2))
async def test_the_panels(twins, seed):
    chance = random.Random(seed)
    for _ in range(6):
        await twins.tap_as_blue(chance, taps=8)
        if (shown := (await twins.as_blue("/turn show")).data)["turn"] > 1:
            break  # before red's shell lands, which would make it public
        if shown.get("waiting") == ["red"]:
            await twins.as_red("/turn ready")
    assert len({name for name in twins.played if name.startswith("play ")}) > 1
