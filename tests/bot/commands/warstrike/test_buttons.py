"""A button acts on the attack, assault or action that it was made for, and on no other."""

import uuid

import pytest

from bot.commands import all_commands
from tests.support.table import said
from tests.support.teams import START, TEAMS
from tests.support.warstrike import ones

ASSAULT = "/assault squad:Lancers target:Line"
HOLD = "/shoot squad:Line target:Lancers range:9 models:1 more:true"


@pytest.fixture
def draw():
    return ones


@pytest.fixture(autouse=True)
async def squads(table):
    await table.play(
        "/squad add Line weapons:4 Laser rifle, 1 Plasma rifle, 1 Machine gun team:red",
        "/squad add Lancers profile:Knight team:blue",
    )


def kill(number, target="Line"):
    deadly = "weapon:Rifle Slug 24 RoF1 AP20 FP6 to-hit:1"
    return f"/shoot squad:{number} Guard target:{target} range:5 {deadly}"


async def tap(table, reply, words):
    (button,) = [button for button in reply.buttons if words in button.label.lower()]
    return await table.session.runner.tap(table.session.caller, uuid.uuid4().hex, button.id)


async def refused(table, reply, words):
    response = await tap(table, reply, words)
    assert "The bot failed" not in said(response)
    return not response.ok


async def left(table):
    """Line's laser rifles, plasma rifles and machine guns."""
    weapons = (await table.data("/squad show Line"))["weapons"]
    return tuple(weapons.get(name, 0) for name in ("Laser rifle", "Plasma rifle", "Machine gun"))


async def fights(table):
    return (await table.text("/turn show")).count("In close combat")


def test_no_button_command_has_the_name_of_a_typed_one():
    commands = all_commands()
    assert not {c.name for group in commands.groups for c in group.button_commands} & {*commands}


class TestCasualties:
    async def test_each_volley_keeps_its_own_choice(self, table):
        first, second = await table.play(kill(1)), await table.play(kill(2))
        await tap(table, first, "plasma")
        assert await left(table) == (2, 0, 1)
        await tap(table, second, "machine gun")
        assert await left(table) == (3, 0, 0)

    async def test_the_reply_to_a_choice_is_about_the_same_attack(self, table):
        first = await table.play(kill(2))
        await table.play(kill(1))
        await tap(table, await tap(table, first, "plasma"), "machine gun")
        assert await left(table) == (2, 1, 0)

    async def test_a_model_cannot_fall_twice(self, table):
        first, second = await table.play(kill(1)), await table.play(kill(1))
        await tap(table, second, "plasma")
        assert await refused(table, first, "plasma")
        assert await left(table) == (3, 0, 1)

    @pytest.mark.parametrize(
        "since", ["/squad act Line action:advance", "/squad edit Line models:6", "/undo"]
    )
    async def test_a_closed_choice_does_not_pass_to_the_next_attack(self, table, since):
        first = await table.play(kill(1))
        await table.play(since, kill(1))
        assert await refused(table, first, "plasma")
        assert (await left(table))[1:] == (1, 1)

    async def test_a_choice_acts_once_and_again_after_an_undo(self, table):
        shot = await table.play(kill(2))
        await tap(table, shot, "plasma")
        assert await refused(table, shot, "plasma")
        await table.play("/undo")
        await tap(table, shot, "plasma")
        assert await left(table) == (3, 0, 1)

    async def test_an_earlier_attack_can_be_typed(self, table):
        await table.play(kill(2), kill(1), "/squad casualties Line lose:Plasma, Machine attack:2")
        assert await left(table) == (3, 0, 0)
        await table.refusal("/squad casualties Line lose:Laser attack:3")


class TestAssault:
    async def test_every_button_names_its_side(self, table):
        declared = await table.play(ASSAULT)
        assert [button.label for button in declared.buttons] == [
            "Line: defensive fire",
            *("Lancers: fight", "Lancers: shoot only", "Lancers: withdraw"),
            "Undo",
        ]
        fought = await table.play(f"{ASSAULT} rolled:hit=6")
        assert {button.label.split(":")[0] for button in fought.buttons} == {"Line", "Undo"}

    async def test_a_side_cannot_press_the_other_sides(self, table):
        declared = await table.play(*TEAMS, "as bob", ASSAULT)
        assert await refused(table, declared, "defensive")
        await table.play("as ada")
        for words in ("fight", "shoot only", "withdraw"):
            assert await refused(table, declared, words)

    @pytest.mark.parametrize("words", ["defensive", "fight", "shoot only", "withdraw"])
    @pytest.mark.parametrize("line", [ASSAULT, "/assault squad:2 Guard target:2 Guard"])
    async def test_a_button_acts_once_and_again_after_an_undo(self, table, line, words):
        declared = await table.play(line)
        first = await tap(table, declared, words)
        assert await refused(table, declared, words)
        await table.play("/undo")
        assert said(await tap(table, declared, words)) == said(first)

    async def test_a_button_works_again_after_a_declined_request(self, table):
        declared = await table.play(*TEAMS, *START, "as bob", ASSAULT)
        assert (await tap(table, declared, "fight")).data["pending"]
        await table.play("as ada", "press Decline")
        await tap(table, declared, "defensive")
        await table.play("as bob")
        assert len((await tap(table, declared, "fight")).rolls) == 5

    @pytest.mark.parametrize("ending", ["/undo", f"{ASSAULT} step:withdraw"])
    async def test_a_button_does_not_pass_to_the_next_assault(self, table, ending):
        first = await table.play(ASSAULT)
        await table.play(ending, ASSAULT)
        assert await refused(table, first, "withdraw")
        assert await fights(table) == 1

    @pytest.mark.parametrize(
        ("lines", "winner"),
        [
            ([kill(6)], "Lancers"),
            ([kill(5, "Lancers")], "Line"),
            (["/squad edit Line models:0"], "Lancers"),
            (["/squad remove Lancers"], "Line"),
            (["/squad edit Line markers:9", "/squad act Line action:advance"], "Lancers"),
        ],
    )
    async def test_it_ends_when_a_side_is_out(self, table, lines, winner):
        assert f"{winner} wins the assault" in await table.text(ASSAULT, *lines)
        assert await fights(table) == 0

    async def test_it_outlasts_losses_that_leave_both_sides_standing(self, table):
        await table.play(ASSAULT, kill(5), "/squad edit Lancers models:1", kill(1, "1 Guard"))
        assert await fights(table) == 1

    async def test_a_side_that_breaks_loses_its_other_assaults(self, table):
        await table.play(ASSAULT, "/squad add Aides team:blue")
        dice = "rolled:hit=6 save=6 leadership=6,6"
        broke = await table.play(f"/assault squad:Aides target:Line step:fight {dice}")
        assert broke.public.headline.startswith("Aides wins")
        assert said(broke).count("wins the assault") == 2
        assert await fights(table) == 0


@pytest.mark.parametrize("words", ["fire", "cancel"])
class TestHeldVolleys:
    async def test_a_button_does_not_pass_to_the_next_action(self, table, words):
        first = await table.play(HOLD)
        await table.play("/squad cancel Line", HOLD)
        assert await refused(table, first, words)

    async def test_a_button_serves_its_whole_action_and_again_after_an_undo(self, table, words):
        first = await table.play(HOLD)
        await table.play(HOLD)
        assert not await refused(table, first, words)
        assert await refused(table, first, words)
        await table.play("/undo")
        assert not await refused(table, first, words)

    async def test_the_typed_command_can_be_approved(self, table, words):
        approve = ("as bob", "press Approve", "as ada")
        await table.play(*TEAMS, *START, HOLD.replace("Line", "2 Guard"), *approve)
        await table.play(f"/squad {words} squad:2 Guard", *approve)
        assert "holds" not in await table.text("/turn show")


class TestTargets:
    async def test_a_held_volley_does_not_pass_to_the_squad_that_takes_its_targets_id(self, table):
        await table.play(HOLD, "/squad remove Lancers", "/squad add Aides team:blue")
        assert "Lancers has left" in await table.refusal("/squad fire Line")
        assert "attacks Lancers" in await table.text("/undo", "/undo", "/squad fire Line")

    async def test_a_paper_target_stays_one_when_a_squad_takes_its_words(self, table):
        await table.play(HOLD.replace("Lancers", "Knight"), "/squad add Knight models:2")
        assert "5 left" in await table.text("/squad fire Line")

    async def test_a_paper_squads_fight_is_not_that_of_a_squad_of_its_name(self, table):
        assault = "/assault squad:Knight target:Line"
        await table.play(assault, "/squad add Knight")
        await table.refusal(f"{assault} step:withdraw")

    async def test_two_players_hold_their_paper_squads_volleys_apart(self, table):
        await table.play(HOLD.replace("Line", "2 Guard"), "as bob")
        assert "holds no volley" in await table.refusal("/squad fire squad:2 Guard")

    async def test_what_is_assumed_of_a_paper_target_is_said_when_it_is_named(self, table):
        assert "5 models in Knight" in await table.text(HOLD.replace("Lancers", "Knight"))
        assert "5 models in Knight" not in await table.text("/squad fire Line")
