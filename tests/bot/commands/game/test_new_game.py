"""`/game new`: its menus, the invitation, a team's own force, and a table that is in use."""

import random
import uuid
from dataclasses import replace

import pytest

from bot.commands.game.new.draft import force_offers
from bot.commands.game.new.forces import MAX_PICKED
from bot.commands.shared.new_games import NEW_GAMES
from bot.gateway.controls import MAX_CHOICE_TEXT
from tests.support.table import said
from tests.support.thumb import check_limits, tap_at_random

SKIRMISH = "/game new game:WarStrike forces:Skirmish"
START = ("as bob", "press Join blue", "press Start", "as ada", "press Start")
END = ("/game end", "as bob", "press Approve", "as ada")


def button(response, label):
    return next(each for each in response.buttons if each.label == label)


def labels(response):
    return [each.label for each in response.buttons]


async def tap(table, player, control):
    caller = replace(table.session.caller, player=player)
    return await table.session.runner.tap(caller, uuid.uuid4().hex, control.id)


async def squads(table):
    return (await table.data("/squad list"))["squads"]


def manage(table, *, may):
    table.session.caller = replace(table.session.caller, manages=may)


# The menus


async def test_the_defaults_are_chosen_and_the_menus_change_nothing(table):
    panel = (await table.play("/game new")).private
    check_limits(panel)
    chosen = [choice.label for menu in panel.menus for choice in menu.choices if choice.chosen]
    assert chosen == [
        "BattleTech (Master Rules)",
        "Stand-up fight",
        "Rolling Hills",
        "Fire support",
    ]
    assert "Nothing" in await table.text("/history")


async def test_the_newest_edition_is_offered_first_and_the_oldest_is_played(table):
    games = (await table.play("/game new")).private.menus[0].choices
    assert [choice.options.get("edition") for choice in games[:3]] == [
        "core-2026",
        "total-warfare",
        "master-rules",
    ]
    assert (await table.data("press Set up"))["edition"] == "master-rules"


async def test_another_edition_keeps_the_other_choices(table):
    await table.play("/game new", "choose Forces: Duel")
    draft = await table.data("choose Game: BattleTech (Total Warfare)")
    assert (draft["edition"], draft["forces"]) == ("total-warfare", "Duel")


@pytest.mark.parametrize("kind", NEW_GAMES.values(), ids=NEW_GAMES)
def test_all_that_is_offered_fits_a_menu(kind):
    for offers in (kind.maps(), force_offers(kind), kind.sequences, *kind.catalog().values()):
        assert 0 < len(offers) <= 25
        assert all(len(text) <= MAX_CHOICE_TEXT for pair in offers.items() for text in pair)
        assert not any("," in name for name in offers)


@pytest.mark.parametrize("seed", range(6))
async def test_any_choices_give_a_game_that_starts(table, seed):
    chance, kind = random.Random(seed), list(NEW_GAMES.values())[seed % len(NEW_GAMES)]
    offers = {"map": kind.maps(), "forces": kind.forces(), "sequence": kind.sequences}
    offers |= {"edition": kind.editions} if kind.editions else {}
    chosen = {option: chance.choice(list(offered)) for option, offered in offers.items()}
    chosen["scenario"] = "No scenario"
    typed = " ".join(f"{option}:{value}" for option, value in chosen.items())
    assert await table.data(f"/game new game:{kind.title} {typed}") == {"game": kind.title} | chosen
    started = await table.play(*START)
    assert (started.data["started"], labels(started)[0]) == (True, "Play")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("game:chess", "use BattleTech or WarStrike"),
        ("game:WarStrike edition:total", "only one edition"),
        ("game:WarStrike map:Rolling Hills", "There is no tabletop"),
        ("forces:Duel units:Wasp", "even as it is"),
        ("units:Wsap", "did you mean Wasp"),
        (f"units:{'Wasp,' * (MAX_PICKED + 1)}", "add the rest afterward"),
    ],
)
async def test_a_mistake_sets_nothing_up(table, typed, words):
    assert words in await table.refusal(f"/game new {typed}")
    assert (await table.data("/game show"))["teams"] == {}


async def test_the_suggestions_follow_the_game(table):
    async def suggested(option, start, **typed):
        return await table.session.runner.suggest(
            table.session.caller, "game new", option, start, typed
        )

    assert await suggested("map", "farm") == ["Open Farmland"]
    assert await suggested("map", "farm", game="war") == ["Farmland"]
    assert await suggested("units", "Line, war", game="war") == ["Line, Wardens"]


@pytest.mark.parametrize("seed", range(2))
async def test_taps_at_random_meet_no_dead_end(table, seed):
    chance = random.Random(seed)
    tapped = await tap_at_random(table, "ada", chance, 12, never=())
    assert "New game" in tapped
    await table.play("in other", "/game new game:WarStrike forces:Bring your own")
    for player in ("bob", "ada", "cy"):
        tapped += await tap_at_random(table, player, chance, 12)
    assert {"Join blue", "Your force"} <= {*tapped}


# The invitation


async def test_the_game_starts_only_when_each_team_has_agreed(table):
    invitation = ["Join blue", "Computer plays blue", "Play", "Undo"]
    assert labels(await table.play(SKIRMISH)) == invitation
    assert not (await table.play("as bob", "press Join blue", "press Start")).data["started"]
    assert "agreed already" in await table.refusal("press Start")
    await table.play("as cy")
    assert "you are on none" in await table.refusal("press Start")
    assert (await table.play("as ada", "press Start")).data["started"]


async def test_a_seat_is_given_once_and_to_someone_who_has_none(table):
    join = button(await table.play(SKIRMISH), "Join blue")
    answers = [await tap(table, player, join) for player in ("ada", "bob", "cy")]
    assert [answer.ok for answer in answers] == [False, True, False]
    assert (await table.data("/game show"))["teams"] == {"blue": ["bob"], "red": ["ada"]}


async def test_an_old_start_button_does_not_agree_to_a_changed_set_up(table):
    start = button(await table.play(SKIRMISH, "as bob", "press Join blue"), "Start")
    await table.play("press Start", "/squad add Extra")
    assert "has changed since" in said(await tap(table, "ada", start))
    assert "Start" in labels(await table.play("/play")), "blue's word has lapsed too"


async def test_the_panel_leads_an_onlooker_in_and_a_team_to_the_start(table):
    assert "Start" not in labels(await table.play(SKIRMISH, "/play"))
    assert "Start" in labels(await table.play("as bob", "/play", "press Join blue"))
    assert "Not yet" in [b.label for b in (await table.play("press Start")).private.buttons]


async def test_teams_that_are_seated_get_the_forces(table):
    await table.play("/game join Wolves", "as bob", "/game join Bears")
    invitation = await table.play(SKIRMISH)
    assert (labels(invitation)[0], invitation.public.pings) == ("Start", ["ada"])
    assert await squads(table) == ["Bears Line", "Wolves Line"]


async def test_a_referee_keeps_their_seat_and_invites_both_sides(table):
    invitation = await table.play("/game join referee", SKIRMISH)
    assert labels(invitation)[:2] == ["Join red", "Join blue"]
    assert "Join red" in labels(await table.play("as bob", "/play"))


async def test_its_player_can_take_a_set_up_back(table):
    await table.play(SKIRMISH, "press Undo", "/game new game:WarStrike forces:Firefight")
    assert len(await squads(table)) == 6


# A team's own force


async def test_picks_gather_from_several_shelves_and_deploy_with_a_tap(table):
    await table.play("/game new forces:Bring your own", "press Your force")
    await table.play("choose Pick from the catalog: Wasp", "choose Kind: Infantry")
    check_limits((await table.play("choose Pick from the catalog: Foot")).private)
    await table.play("as bob", "press Join blue", "press Your force")
    await table.play("choose Pick from the catalog: Wasp", "press Add 1 pick")
    await table.play("as ada", "choose Pick from the catalog: Foot", "press Add 3 picks")
    assert len((await table.data("/unit list"))["units"]) == 4
    await table.play("press Start", "as bob", "press Start", "press Deploy the rest", "as ada")
    assert "to move" in await table.text("press Deploy the rest")


async def test_without_a_deployment_phase_picks_are_placed_at_once(table):
    await table.play("/game new sequence:free units:Wasp")
    assert "17, facing north" in await table.text("/unit list")


async def test_a_full_basket_takes_no_more(table):
    await table.play("/game new game:WarStrike forces:Bring your own", "press Your force")
    panel = (await table.play(*["choose Pick from the catalog: Line"] * MAX_PICKED)).private
    assert (panel.menus, panel.buttons[0].label) == ([], f"Add {MAX_PICKED} picks")


async def test_a_piece_can_be_removed(table):
    await table.play("/game new game:WarStrike units:Line, Raiders", "press Your force")
    await table.play("choose Remove: Red Line")
    assert await squads(table) == ["Red Raiders"]


async def test_a_force_comes_from_a_file_typed_or_by_a_form(table, tmp_path):
    exported = await table.play("in old", "/unit add Locust name:Bug", "/unit export format:roster")
    (file := tmp_path / "roster.json").write_bytes(exported.private.files[0].content)
    assert "Team red: Bug" in await table.text("in table", f"/game new file:{file}")
    await table.play("as bob", "press Join blue", "press Your force")
    assert "Team blue: Bug 2" in await table.text(f"fill Upload: file:{file}")


async def test_no_force_is_brought_by_a_stranger_or_after_the_start(table):
    to_force = button(await table.play("/game new game:WarStrike units:Line"), "Your force")
    assert "you are on none" in said(await tap(table, "cy", to_force))
    await table.play("as bob", "press Join blue", "/squad add Foe at:9,40", "/game start")
    await table.play("as ada", "press Your force", "choose Pick from the catalog: Line")
    await table.play("/game start")
    assert not (await table.session.enter("press Add 1 pick")).ok
    assert await squads(table) == ["Red Line", "Foe"]


# A table that is in use


@pytest.mark.parametrize("player", ["ada", "cy"])
async def test_replacing_a_game_takes_the_rights_of_a_reset(table, player):
    await table.play(SKIRMISH, *START, f"as {player}")
    assert "Manage Channel" in await table.refusal("/game new forces:Duel")
    assert "Set up" not in labels(await table.play("/game new"))


async def test_and_its_confirmation(table):
    await table.play(SKIRMISH, *START)
    manage(table, may=True)
    assert (await table.data("/game new game:WarStrike forces:Patrols"))["pending"]
    assert len(await squads(table)) == 2
    await table.play("press Confirm")
    assert (len(await squads(table)), (await table.data("/game show"))["started"]) == (6, False)
    await table.play("press Undo")
    assert (len(await squads(table)), (await table.data("/game show"))["started"]) == (2, True)


async def test_a_confirmation_is_only_for_the_table_as_it_stood(table):
    await table.play("/squad add Old", SKIRMISH, "/squad add Newer")
    assert "moved on" in await table.refusal("press Confirm")


async def test_after_the_end_either_team_sets_up_the_next_game(table):
    await table.play(SKIRMISH, *START, *END, "as cy")
    assert "you are on none" in await table.refusal(SKIRMISH)
    await table.play("as bob", "/play", "press New game", "choose Game: WarStrike", "press Set up")
    await table.play("press Confirm", "press Start", "as ada")
    assert (await table.data("press Start"))["started"]
    assert len(await squads(table)) == 6


async def test_a_stranger_cannot_end_a_friendly_table_to_take_it(table):
    manage(table, may=False)
    await table.play("/squad add Mine", "as cy", "/game end")
    assert (await table.data(SKIRMISH))["waiting"] == ["ada"]
    assert await squads(table) == ["Mine"]


async def test_settings_alone_are_no_game_and_are_kept(table):
    manage(table, may=False)
    await table.play("/game set time-limit value:24h", "/game set sequence value:free", SKIRMISH)
    settings = (await table.data("/game settings"))["settings"]
    assert settings == {"time-limit": "24h", "sequence": "free"}
