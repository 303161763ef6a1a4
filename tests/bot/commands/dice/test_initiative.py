import pytest

from tests.support.teams import START, TEAMS


async def test_only_those_who_tie_roll_again_and_only_for_their_own_places(table):
    response = await table.play("/initiative teams:A, B, C, D rolled:initiative=7,8,7,6,2,2,11,12")
    assert response.data == {"order": ["B", "C", "A", "D"], "owed": [], "closed": True}
    assert response.public.headline == "Initiative for turn 1 → B wins"
    assert response.public.lines[1] == "2nd C (ada): **7**✎, tied, then **2**✎, tied, then **12**✎"


async def test_teams_have_a_button_each(table):
    await table.play("/initiative Davion vs Kurita", "as bob", "press Roll for Kurita")
    assert "rolled already" in await table.refusal("press Roll for Kurita")
    response = await table.play("as ada", "/initiative team:dav rolled:initiative=6+6")
    assert response.data["order"] == ["Davion", "Kurita"]


async def test_players_roll_until_the_caller_closes(table):
    await table.play("/initiative rolled:initiative=5", "as bob")
    assert (await table.data("/initiative rolled:initiative=9"))["closed"] is False
    assert "Only the player who called" in await table.refusal("press Close")
    assert (await table.play("as ada", "press Close")).data["order"] == ["bob", "ada"]
    assert "is over" in await table.refusal("press Roll")


async def test_a_second_roll_in_a_turn_keeps_the_teams_and_is_never_quiet(table):
    first = await table.play("/initiative teams:A, B")
    await table.play("/initiative rolled:initiative=3,4")
    again = await table.play("/initiative")
    assert again.data["owed"] == ["A", "B"]
    assert "rolled again" in again.public.headline
    runner, caller = table.session.runner, table.session.caller
    assert not (await runner.tap(caller, "old", first.buttons[0].id)).ok


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("teams:A", "2 to 20 teams"),
        ("teams:A, B who:ada", "not both"),
        ("team:A", "not rolled by teams"),
        ("teams:A, B team:C", "no team"),
    ],
)
async def test_slips(table, options, reason):
    assert reason in await table.refusal(f"/initiative {options}")


async def test_the_order_is_kept_for_the_turn(table):
    await table.play("/initiative teams:A, B rolled:initiative=3")
    assert "Initiative: being rolled, waiting for B" in await table.text("/turn show")
    await table.play("/initiative rolled:initiative=9")
    assert "Initiative, winner first: B, A" in await table.text("/turn show")
    assert "Initiative" not in await table.text("/turn end", "/turn show")
    assert (await table.play("/initiative")).public.headline == "Initiative for turn 2"


async def test_a_started_game_asks_before_initiative_is_rolled_again(table):
    await table.play(*TEAMS, *START, "/initiative", "press Roll for red")
    assert (await table.data("/initiative teams:red, blue"))["waiting"] == ["blue"]
    assert "rolled again" in await table.text("as bob", "press Approve")
    assert (await table.data("press Roll for blue"))["owed"] == ["red"]


async def test_a_typed_roll_does_not_repeat_the_table(table):
    await table.play("/initiative teams:A, B, C")
    response = await table.play("/initiative team:B rolled:initiative=9")
    assert response.public.lines[:2] == ["Initiative for B (ada): **9**✎", "Waiting for: A and C"]
    assert response.buttons == []
