"""A report, its map and its pages are the same in two games that differ in red's secrets."""

from tests.support.armies import OPEN_FIRE, armies
from tests.support.lances import RED_WINS
from tests.support.lines import add
from tests.support.twins import SECRETS, open_twins


async def test_a_report_and_every_die_tell_no_secret(tmp_path):
    async with open_twins(tmp_path) as twins:
        await twins.set_up(*armies(4), "as ada", add("Thumper Artillery", "Battery", "hex:8080"))
        await twins.set_up("/game set entered-dice value:on")
        await twins.in_secret(*SECRETS)
        await twins.set_up(*OPEN_FIRE, "/game start", *RED_WINS)  # so red's order closes the turn
        while (shown := (await twins.as_blue("/turn show")).data)["turn"] == 1:
            await (twins.as_blue if "blue" in shown["waiting"] else twins.as_red)("/turn ready")
        page = await twins.as_blue("press Every die")
        assert page.data["pages"] > 1
        for _ in range(page.data["pages"] - 1):
            assert (await twins.as_blue("press Next")).ok
        await twins.as_blue("/history")
        await twins.as_blue("/game export")
