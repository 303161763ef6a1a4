import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.render.text import escape, plain


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("Atlas AS7-D", "Atlas AS7-D"),
        ("2*3*4", r"2\*3\*4"),
        ("||x|| ~~y~~ __z__", r"\|\|x\|\| \~\~y\~\~ \_\_z\_\_"),
        ("<@1> @here", "\\<@1> @\u200bhere"),
        ("[a](https://example.org)", "\\[a\\](https:\u200b//example.org)"),
        ("# big", r"\# big"),
        ("1. first", r"1\. first"),
    ],
)
def test_escaping(text, escaped):
    assert escape(text) == escaped


@given(st.text(alphabet="ab1 .#>-+*_~|`[]<@:/\\"))
def test_escaped_text_reads_as_it_was_typed(text):
    assert plain(escape(text)) == text
