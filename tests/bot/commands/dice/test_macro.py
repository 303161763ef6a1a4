import pytest

from rules.rolls.macros import MAX_MACROS


async def test_a_macro_follows_its_player_and_nobody_else(table):
    saved = await table.play("/macro save name:Volley dice:1d1+2")
    assert saved.public is None
    await table.play("in elsewhere")
    assert await table.data("/roll volley") == {"totals": [3], "comment": "Volley"}
    await table.play("as bob")
    assert "no macro" in await table.refusal("/roll volley")


async def test_a_channels_macro_stays_there_and_yields_to_a_players_own(table):
    await table.play("/macro save name:hit dice:1d1 channel:true", "as bob")
    assert (await table.data("/roll hit"))["totals"] == [1]
    await table.play("/macro save name:hit dice:2d1")
    assert (await table.data("/roll hit"))["totals"] == [2]
    assert "hit: 1d1 (this channel's, hidden by yours)" in await table.text("/macro list")
    await table.play("/macro delete hit")
    assert (await table.data("/roll hit"))["totals"] == [1]
    await table.play("in elsewhere")
    assert await table.data("/macro list") == {"macros": {}}


@pytest.mark.parametrize(
    ("typed", "total", "success", "comment"),
    [
        ("big gun", 2, False, "Big gun"),
        ("big gun+1", 3, True, "Big gun"),
        ("BIG-GUN -1 + 3d1 left flank", 4, True, "left flank"),
        ("big gun - left flank", 2, False, "left flank"),
        ("big gun ! 4d6", 2, False, "4d6"),
        ("big>=5", 5, True, "charge"),
    ],
)
async def test_what_may_follow_a_macro(table, typed, total, success, comment):
    await table.play("/macro save name:Big gun dice:2d1>=3", "/macro save name:big dice:5d1 charge")
    data = await table.data(f"/roll {typed}")
    assert (data["totals"], data["success"], data["comment"]) == ([total], success, comment)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/roll volley *2", "cannot follow a macro"),
        ("/roll volley+1*2", "cannot follow a macro"),
        ("/roll volley 4d6", "▸4d6"),
        ("/roll both+1", "several rolls"),
        ("/roll both vs 15", "several rolls"),
        ("/roll both i", "several rolls"),
        ("/roll volley i", "▸i"),
        ("/roll -d20+3", "2d20kl"),
        ("/macro save name:volley dice:-d20", "2d20kl"),
        ("/roll voley", "did you mean volley?"),
        ("/macro save name:d20 dice:1d6", "could be taken for dice"),
        ("/macro save name:volley dice:2d6+", "stops short"),
        ("/macro delete name:volley channel:true", "no macro"),
    ],
)
async def test_a_slip_changes_nothing(table, line, reason):
    await table.play("/macro save name:volley dice:2d6+1", "/macro save name:both dice:d6; d8")
    assert reason in await table.refusal(line)
    assert await table.data("/macro list") == {"macros": {"both": "d6; d8", "volley": "2d6+1"}}


async def test_a_full_shelf_takes_only_replacements(table):
    await table.play(*(f"/macro save name:shot {n} dice:d6" for n in range(MAX_MACROS)))
    assert "/macro delete" in await table.refusal("/macro save name:another dice:d6")
    assert "It was d6" in await table.text("/macro save name:shot 1 dice:d8")


@pytest.mark.parametrize(
    ("start", "offered"),
    [("", ["volley", "wild20"]), ("vo", ["volley"]), ("d20", ["d20", "wild20"]), ("2d6", [])],
)
async def test_autocomplete_never_gets_in_the_way_of_dice(table, start, offered):
    await table.play(
        "/macro save name:wild20 dice:d6", "/macro save name:volley dice:d6 channel:true"
    )
    session = table.session
    assert await session.runner.suggest(session.caller, "roll", "dice", start, {}) == offered


@pytest.mark.parametrize("name", ["dex", "init", "cs", "i", "advantage", "می\u200cزنم", "तीर"])
@pytest.mark.parametrize("target", [">=12", "≥12", " vs 12", "+1>=13", " DC 12 to hide"])
async def test_a_macro_takes_a_target_whatever_its_name(table, name, target):
    await table.play(f"/macro save name:{name} dice:1d20+3")
    for die, success in ((8, False), (9, True)):
        assert (await table.data(f"/roll dice:{name}{target} rolled:die={die}"))[
            "success"
        ] is success


async def test_a_target_after_a_macro_is_not_the_face_that_explodes(table):
    await table.play("/macro save name:wild dice:2d6!")
    data = await table.data("/roll dice:wild>=5 rolled:die=5,1")
    assert (data["totals"], data["success"]) == ([6], True)
