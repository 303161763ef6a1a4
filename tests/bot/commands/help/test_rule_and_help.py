import re
from importlib.resources import files

import pytest

from bot.commands import all_commands
from bot.terminal.line import split_command
from rules.battletech.ruleset.topics import topics
from tests.support.editions import master_rules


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
    for letter in "abcdefghilmnoprstuw":
        for topic in await session.runner.suggest(session.caller, command, "topic", letter, {}):
            assert (await session.runner.run(session.caller, "1", command, {"topic": topic})).ok


def test_every_ruling_that_a_reply_cites_is_explained():
    sources = (path.read_text("utf-8") for path in files("bot.render.battletech").rglob("*.py"))
    cited = {code for source in sources for code in re.findall(r"ruling\('(\w+)'\)", source)}
    assert cited
    assert cited <= {topic.name for topic in topics(master_rules())}


async def test_help_gets_a_newcomer_to_a_first_shot(table):
    page = (await table.play("/help")).private.text
    examples = [line for line in re.findall(r"`(/[^`]+)`", page) if re.search(r":\w", line)]
    shots = [await table.play(line) for line in examples]
    assert sum(bool(shot.data.get("impacts")) for shot in shots) == 2


async def test_help_lists_a_commands_options(table):
    text = await table.text("/help topic:/artillery fire")
    command, _ = split_command("/artillery fire", all_commands())
    assert [line.split()[0] for line in text.splitlines()[1:]] == list(command.options.parameters())
