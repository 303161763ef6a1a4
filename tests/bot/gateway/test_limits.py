"""The whole command tree against Discord's limits, which simcord does not check."""

import re

import pytest

NAME = re.compile(r"[a-z0-9_-]{1,32}")
STRING = 3


@pytest.fixture
def payloads(simcord_bot):
    return [command.to_dict(simcord_bot.tree) for command in simcord_bot.tree.get_commands()]


def nodes(node):
    yield node
    for option in node.get("options", []):
        yield from nodes(option)


def size(command):
    words = [text for node in nodes(command) for text in (node["name"], node["description"])]
    choices = [choice for node in nodes(command) for choice in node.get("choices", [])]
    return sum(map(len, words)) + sum(len(c["name"]) + len(str(c["value"])) for c in choices)


async def test_counts_and_sizes(payloads, commands):
    assert len(commands.groups) == len(payloads) <= 100
    for command in payloads:
        assert size(command) <= 8000, command["name"]
        for node in nodes(command):
            assert NAME.fullmatch(node["name"])
            assert len(node.get("options", [])) <= 25
            assert len(node.get("choices", [])) <= 25
            assert not all([node.get("choices"), node.get("autocomplete")])
            # discord.py cuts a long description short without a word.
            assert 1 <= len(node["description"]) <= 100
            assert not node["description"].endswith(("…", "[...]"))


async def test_required_options_come_first_and_free_text_is_bounded(payloads):
    for node in (node for command in payloads for node in nodes(command)):
        required = [option.get("required", False) for option in node.get("options", [])]
        assert required == sorted(required, reverse=True)
        if node.get("type") == STRING and not node.get("choices"):
            assert 1 <= node["max_length"] <= 6000


async def test_the_commands_are_sent_only_when_they_have_changed(server, tmp_path):
    def syncs():
        return sum(request.method == "PUT" for request in server.env.http_requests)

    await server.restart()
    assert syncs() == 1
    (tmp_path / "games.commands").write_bytes(b"an earlier release's")
    await server.restart()
    assert syncs() == 2


async def test_no_privileged_intent_is_asked_for(simcord_bot):
    intents = simcord_bot.intents
    assert not any([intents.members, intents.presences, intents.message_content])
