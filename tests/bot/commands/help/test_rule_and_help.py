import re
from importlib.resources import files

import pytest

from bot.commands import all_commands
from bot.terminal.line import split_command
from rules.battletech.ruleset.topics import topics
from tests.support.editions import master_rules
from tests.support.thumb import check_limits


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("standard", "Sniper: 10 / 5"),
        ("Homing", "Long Tom: 20 on 4+, splash 5"),
        ("CBU", "Sniper: 4D6 to infantry, 4 to others"),
        ("inferno", "Arrow IV: 10 heat for 3 turns, in 7 hexes"),
        ("apfs", "6-11 1 damage, the internal figure straight to structure, and 1 critical roll"),
        ("mines", "Thumper: a 5-point field"),
        ("ruling m4", "add up to 20"),
        ("A1", "plain number"),
        ("long tom", "Long Tom 20"),
        ("minefield", "sets it off on 7+"),
    ],
)
async def test_rules_carry_their_figures(table, topic, words):
    assert words in await table.text(f"/rule topic:{topic}")


def test_the_figures_follow_the_ruleset():
    rules = master_rules()
    changed = rules.model_copy(update={"mines": rules.mines.model_copy(update={"cap": 35})})
    assert "up to 35" in next(topic for topic in topics(changed) if topic.name == "M4").lines[0]


@pytest.mark.parametrize("command", ["rule", "help"])
async def test_whatever_is_suggested_can_be_looked_up(table, command):
    session = table.session
    topics = {
        topic
        for letter in "abcdefghilmnoprstuw"
        for topic in await session.runner.suggest(session.caller, command, "topic", letter, {})
    }
    for topic in sorted(topics):
        assert (await session.runner.run(session.caller, "1", command, {"topic": topic})).ok


def test_every_ruling_that_a_reply_cites_is_explained():
    sources = (path.read_text("utf-8") for path in files("bot.render.battletech").rglob("*.py"))
    cited = {code for source in sources for code in re.findall(r"ruling\('(\w+)'\)", source)}
    assert cited
    assert cited <= {topic.name for topic in topics(master_rules())}


async def test_help_starts_at_a_new_game_and_the_panel(table):
    page = (await table.play("/help")).private
    check_limits(page)
    assert re.findall(r"`(/[^`]+)`", page.text)[:2] == ["/game new", "/play"]
    assert "A new game of BattleTech" in await table.text("press New game")
    assert "Nothing is on the table" in await table.text("press Play")


@pytest.mark.parametrize("name", ["Homing", "CBU", "Inferno", "APFS", "Mines"])
async def test_the_first_page_leads_to_each_founding_round(table, name):
    assert (await table.play("/help", f"press {name}")).data["topic"] == name.lower()


async def test_and_to_warstrike(table):
    assert "/shoot" in await table.text("/help", "press WarStrike")
    assert "A new game of WarStrike" in await table.text("press New game")


async def test_its_example_is_likely_to_hit_and_leaves_the_table_free(table):
    (example,) = re.findall(r"`(/[^`]+:\w[^`]*)`", (await table.play("/help")).private.text)
    assert re.findall(r"(\d+)\+[: ]", await table.text(example)) == ["4"]
    assert "replaces" not in await table.text("/game new")


async def test_every_command_is_listed_a_tap_away(table):
    text = await table.text("/help", "press Commands")
    assert all(f"/{group.name}" in text for group in all_commands().groups)


@pytest.mark.parametrize("topic", ["homing", "Homi", "plasma", "W20"])
async def test_help_finds_a_rule(table, topic):
    assert await table.text(f"/help topic:{topic}") == await table.text(f"/rule topic:{topic}")


async def test_a_command_that_shares_its_name_with_a_rule_leads_to_it(table):
    assert "/mines list" in await table.text("/help topic:mines")
    assert "Thumper: a 5-point field" in await table.text("press The rule")


async def test_a_slip_in_a_rules_name_is_corrected(table):
    assert "did you mean homing?" in await table.refusal("/help topic:hoaming")


async def test_a_homing_shell_that_is_lost_points_to_tag(table):
    await table.play("/unit add design:Atlas AS7-D name:Atlas hex:0808")
    text = await table.text("/artillery fire gun:Long Tom ammo:homing hex:0808")
    assert ("finds no mark" in text, "/tag" in text) == (True, True)


async def test_help_lists_a_commands_options(table):
    text = await table.text("/help topic:/artillery fire")
    command, _ = split_command("/artillery fire", all_commands())
    assert [line.split()[0] for line in text.splitlines()[1:]] == list(command.options.parameters())
