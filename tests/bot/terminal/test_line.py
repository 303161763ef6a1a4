import pytest
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from bot.commands import all_commands
from bot.terminal.completion import CommandCompleter
from bot.terminal.line import read_options, split_command


@pytest.mark.parametrize(
    ("line", "typed"),
    [
        ("/unit add design:Atlas AS7-D hex:0808", {"design": "Atlas AS7-D", "hex": "0808"}),
        ("  UNIT  Add  design: Atlas   Hex: 0808 ", {"design": "Atlas", "hex": "0808"}),
        ("/unit add Atlas AS7-D hex:0808", {"design": "Atlas AS7-D", "hex": "0808"}),
        ('/unit add name:"Old hex:0101" design:Atlas', {"name": "Old hex:0101", "design": "Atlas"}),
        ("/unit add name:'Mech 'A' design:Atlas", {"name": "'Mech 'A'", "design": "Atlas"}),
        ("/unit add name:Lance: Two design:Atlas", {"name": "Lance: Two", "design": "Atlas"}),
        ("/tag target:A to_hit:4 rolled:tag=4", {"target": "A", "to-hit": "4", "rolled": "tag=4"}),
    ],
)
def test_reading_options(line, typed):
    command, rest = split_command(line, all_commands())
    assert read_options(rest, command) == typed


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/artilery fire gun:Sniper", "did you mean /artillery fire?"),
        ("/unit shwo unit:Atlas", "did you mean /unit show?"),
        ("/unit", "add, list"),
        ("/unit add design:Atlas AS7-D facng:south", "did you mean facing?"),
        ("/unit add desing:Atlas", "did you mean design?"),
        ("/unit add design:Locust hex:0101 hex:0202", "given twice"),
        ("/unit add design:", "is empty"),
        ("/unit list everything", "takes no options"),
        ("/mines lay hex:0101 strength:lots", "a whole number from 1 to 99"),
        ("/mines lay hex:0101 strength:5 secret:perhaps", "true or false"),
        (f"/unit add design:{'x' * 201}", "too long"),
        (f"/unit add design:{'x' * 20_000}", "too long"),
        ("press Launch", "no button"),
    ],
)
async def test_mistakes(table, line, reason):
    assert reason in await table.refusal(line)


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("/artillery f", "/artillery fire "),
        ("/artillery fire ", "gun:"),
        ("/artillery fire gun:lon", "Long Tom"),
        ("/artillery fire gun:Long Tom am", "ammo:"),
        ("/artillery fire gun:Long Tom target:Lo", "Locust LCT-1V"),
        ("/unit add design:Locust facing:southw", "southwest"),
        ("/artillery fire gun:Sniper direct:t", "true"),
    ],
)
async def test_completion(table, line, first):
    await table.play("/unit add Locust")
    found = CommandCompleter(table.session).get_completions_async(Document(line), CompleteEvent())
    texts = [completion.text async for completion in found]
    assert texts[0] == first
