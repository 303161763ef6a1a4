"""Consent to start is to one summary of the set-up."""

import pytest

from tests.support.lines import ATLAS, BATTERY, RAVEN
from tests.support.table import said
from tests.support.teams import REFEREE, START, TEAMS

AMBUSH = (f"{ATLAS} hidden:true", "/mines lay 0707 strength:19 secret:true")
TOTALS = {"hidden unit": 1, "secret mine point": 19}


async def starts(table, *lines):
    return (await table.play(*lines, "/game start")).data["started"]


async def test_the_summary_has_each_sides_totals_and_no_more(table):
    await table.play(*TEAMS, RAVEN, *AMBUSH, "as bob", "/artillery register 0303")
    shown = await table.play("/game start")
    assert shown.data["secrets"] == {"blue": {"registered hex": 1}, "red": TOTALS}
    assert all(words in shown.public.text for words in ("Raven", "19 secret mine points"))
    assert not any(secret in said(shown) for secret in ("Atlas", "0707", "0808", "0303"))


@pytest.mark.parametrize(
    "change",
    [
        *([line] for line in AMBUSH),
        ["/artillery register 0303"],
        ["/artillery fire Sniper hex:0303 range:4 maps"],
        ["/unit add Locust"],
        ["/unit edit Battery field:gunnery value:0"],
        ["/squad add Line"],
        ["/hex set 0303 terrain:water"],
        ["/game set entered-dice value:on"],
        ["as cy", "/game join blue", "as bob", "/game approve"],
    ],
)
async def test_consent_lapses_when_the_set_up_changes(table, change):
    assert not await starts(table, *TEAMS, "as bob", BATTERY, "as ada")
    assert not await starts(table, "as bob", *change)
    assert await starts(table, "as ada")


@pytest.mark.parametrize(
    "line", ["/roll 2d6", "/group roll 2d6", "/unit load Battery ammo:cbu", "/turn ping"]
)
async def test_it_outlasts_what_the_summary_does_not_tell(table, line):
    assert not await starts(table, *TEAMS, "as bob", BATTERY, "as ada")
    assert await starts(table, "as bob", line)


async def test_nobody_consents_to_totals_that_they_were_not_shown(table):
    assert not await starts(table, *TEAMS, "as bob")
    assert not await starts(table, *AMBUSH, "as ada")
    assert not await starts(table, "as bob")
    assert await starts(table, "as ada")


async def test_consent_can_be_weighed_first_and_taken_back(table):
    preview = await table.play(*TEAMS, "as bob", *AMBUSH, "as ada", "/game start preview:true")
    assert (preview.public, preview.data["secrets"]) == (None, {"blue": TOTALS})
    assert not await starts(table, "/game start", "press Not yet", "as bob")


async def test_what_was_hidden_before_joining_counts(table):
    await table.play(AMBUSH[1], "as eve", "/artillery register 0303 secret:true", *TEAMS)
    totals = (await table.data("/game start"))["secrets"]
    assert totals == {"red": {"secret mine point": 19}, "": {"registered hex": 1}}


async def test_a_referee_alone_sees_the_totals_and_consents_for_them(table):
    await table.play(*REFEREE, *TEAMS, *AMBUSH, "as bob")
    for lines in (["/game start preview:true"], ["/game start"], ["as ada", "/game start"]):
        shown = await table.play(*lines)
        assert (shown.data, "19" in said(shown)) == ({"started": False}, False)
    started = await table.play("as ref", "/game start")
    assert started.data == {"started": True, "secrets": {"red": TOTALS}}
    assert ("19" in started.private.text, "19" in started.public.text) == (True, False)


@pytest.mark.parametrize("piece", [ATLAS, "/squad add Atlas"])
@pytest.mark.parametrize("team", ["", "team:green"])
async def test_everything_needs_a_team_with_a_player(table, piece, team):
    await table.play(f"{piece} {team}", *TEAMS)
    assert "Atlas" in await table.refusal("/game start")


async def test_a_hidden_unit_needs_one_too_and_is_not_named(table):
    await table.play("as eve", f"{ATLAS} hidden:true", *TEAMS, "/game start", "as bob")
    assert "Atlas" not in await table.refusal("/game start")


async def test_a_referee_commands_a_team_that_has_no_player(table):
    await table.play(*REFEREE, f"{ATLAS} team:raiders", *TEAMS, *START)
    assert (await table.data("/game show"))["started"]


@pytest.mark.parametrize("piece", [ATLAS, "/squad add Atlas"])
async def test_nor_does_a_referee_add_anything_without_a_team_later(table, piece):
    await table.play(*REFEREE, *TEAMS, *START, "as ref")
    assert "add team" in await table.refusal(piece)


async def test_a_referee_consents_to_the_totals_that_they_read(table):
    await table.play(*REFEREE, *TEAMS, "as ref", "/game start preview:true", "as ada", *AMBUSH)
    assert not await starts(table, "as ref")
    assert await starts(table)


async def test_a_game_that_one_team_started_alone_is_set_up_again_for_a_second(table):
    assert await starts(table, "/game join red")
    await table.play(*AMBUSH, "as bob", "/game join blue", "as ada", "/game approve", "as bob")
    assert await table.data("/game start") == {"started": False, "secrets": {"red": TOTALS}}
