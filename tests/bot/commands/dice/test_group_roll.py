import pytest

from rules.rolls.group_rolls import MAX_OPEN


async def answer(table, **faces):
    for player, face in faces.items():
        response = await table.play(f"as {player}", f"/group answer rolled:die={face}")
    return response


def ranks(response):
    return [(result["rank"], result["player"]) for result in response.data["results"]]


async def test_the_table_ranks_counts_and_says_who_is_owed(table):
    await table.play("/group roll dice:1d20>=10 label:Spot who:ada, Bob, cy, di")
    response = await answer(table, ada=4, bob=15, cy=15)
    assert ranks(response) == [(1, "Bob"), (1, "cy"), (3, "ada")]
    assert "Waiting for: di" in response.public.lines
    response = await answer(table, di=20)
    assert response.public.headline == "Spot, 1d20>=10 → 3 of 4 succeed"
    assert (response.data["closed"], response.buttons) == (True, [])


async def test_a_typed_answer_does_not_repeat_the_table(table):
    await table.play("/group roll dice:1d20 label:Spot who:ada, Bob, cy")
    response = await answer(table, ada=4, bob=15)
    assert response.public.lines[0].startswith("bob answers Spot, 1d20: ")
    assert response.public.lines[0].endswith("**15**")
    assert "ada" not in response.public.text
    assert response.buttons == []


async def test_the_lowest_leads_where_low_rolls_succeed(table):
    await table.play("/group roll d%<=40")
    assert ranks(await answer(table, ada=90, bob=12, cy=41)) == [(1, "bob"), (2, "cy"), (3, "ada")]


async def test_counted_dice_are_added_up(table):
    await table.play("/group roll 2d6t4")
    await answer(table, ada="4,5", bob="1,6")
    assert "Successes in all: **3**" in (await table.play("as ada", "press Close")).public.lines


async def test_each_rolls_once_and_only_if_called(table):
    await table.play("/group roll 2d6 who:ada bob", "press Roll")
    assert "rolled already" in await table.refusal("press Roll")
    await table.play("as cy")
    assert "not among those called" in await table.refusal("press Roll")
    assert "No group roll is waiting" in await table.refusal("/group answer")


async def test_only_the_caller_closes(table):
    await table.play("/group roll 2d6 who:bob, cy", "as bob", "press Roll")
    assert "Only the player who called" in await table.refusal("press Close")
    assert "Did not roll: cy" in await table.text("as ada", "press Close")
    await table.play("as cy")
    assert "is closed" in await table.refusal("press Roll")


async def test_sealed_results_show_together(table):
    await table.play("/group roll 1d1+776 who:ada, bob secret:true")
    assert "leave out rolled" in await table.refusal("/group answer rolled:die=1")
    sealed = await table.play("press Roll")
    assert (sealed.rolls, sealed.data["results"]) == ([], [])
    assert "777" not in sealed.public.text
    assert "Rolled: ada" in sealed.public.lines
    assert (await table.text("as bob", "press Roll")).count("777") == 2


async def test_rolls_that_are_never_closed_do_not_pile_up(table):
    first = await table.play("/group roll 2d6")
    second = await table.play("/group roll 2d6")
    await table.play(*["/group roll 2d6"] * (MAX_OPEN - 1))
    runner, caller = table.session.runner, table.session.caller
    assert not (await runner.tap(caller, "a", first.buttons[0].id)).ok
    assert (await runner.tap(caller, "b", second.buttons[0].id)).ok


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ("3x2d6", "leave out the repeats"),
        ("d6; d8", "one roll at a time"),
        ("101d6", "100 dice"),
        ("d6 who:,", "name 1 to 40"),
    ],
)
async def test_what_cannot_be_a_group_roll(table, options, reason):
    assert reason in await table.refusal(f"/group roll {options}")
