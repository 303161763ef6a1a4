"""Splits a long working into pages."""

from collections.abc import Iterable, Iterator
from textwrap import wrap

from bot.base.markdown import length

PAGE_LENGTH = 1800  # a few screens of a phone


def pages_of(lines: Iterable[str]) -> list[list[str]]:
    pages: list[list[str]] = []
    room = 0
    for line in _none_too_long(lines):
        if length(line) > room:
            pages.append([])
            room = PAGE_LENGTH
        pages[-1].append(line)
        room -= length(line) + 1
    return pages


def _none_too_long(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        yield from wrap(line, PAGE_LENGTH) if len(line) > PAGE_LENGTH else [line]
