import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.base.markdown import code, escape, isolate, plain


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("Atlas AS7-D", "Atlas AS7-D"),
        ("2*3*4", r"2\*3\*4"),
        ("||x|| ~~y~~ __z__", r"\|\|x\|\| \~\~y\~\~ \_\_z\_\_"),
        ("<@1> @here", "\\<@1> @\u200bhere"),
        ("[a](https://example.org)", "\\[a\\](https:\u200b//example.org)"),
        ("fire\u202e\u2067", "fire"),
        ("@\u200fhere", "@\u200bhere"),
        ("آتش، شلیک", "\u2067آتش، شلیک\u2069"),
        ("توپ 2", "\u2067توپ 2\u2069"),
        ("می\u200cزنم, 2d6", "\u2067می\u200cزنم\u2069, 2d6"),
        ("אש hits שלג", "\u2067אש\u2069 hits \u2067שלג\u2069"),
        ("# big", r"\# big"),
        ("1. first", r"1\. first"),
    ],
)
def test_escaping(text, escaped):
    assert escape(text) == escaped


@given(st.text(alphabet="ab1 .#>-+*_~|`[]<@:/\\"))
def test_escaped_text_reads_as_it_was_typed(text):
    assert plain(escape(text)) == text


MIXED = st.text(alphabet="aאب٣1 ,*\n→\u200c\u200f\u202e\u202c\u2066\u2067\u2069")


@given(MIXED)
def test_nothing_that_sets_a_direction_is_left_outside_an_isolate(text):
    for shown in (escape(text), code(text), plain(text)):
        outside = re.sub("\u2067[אب٣1 ,*\\\\\u200c]+\u2069", "", shown)
        assert set(outside) <= set("a1 ,*\n→\u200c\\`")


@given(MIXED, MIXED)
def test_a_rendered_line_keeps_its_isolates(name, other):
    line = f"{escape(name)}: 12, {escape(other)}."
    assert isolate(line) == line


def test_a_code_span_cannot_be_left():
    assert code("a`b\n\u202ec") == "`a'b c`"


async def test_a_comment_cannot_reverse_the_total(table):
    response = await table.play("/roll dice:1d1+11 ! אש\u202e")
    assert response.public.headline == "\u2067אש\u2069 → 12"


@given(st.text(alphabet="a1 ,;'()+-.#>@:/\n", min_size=1))
def test_text_that_looks_harmless_is_escaped_like_any_other(text):
    assert escape(text) + "\\*" == escape(text + "*")
