"""One thing on a sheet, read and written as text, and a maker for each type of value."""

from collections.abc import Callable, MutableMapping
from typing import Any

from rules.frozen import immutable
from rules.names import exact
from rules.refusal import Refusal, quote

_NONE = "none"
_YES = dict.fromkeys(("true", "yes", "on", "1", "hit", "destroyed"), True)
_NO = dict.fromkeys(("false", "no", "off", "0", "ok", "working"), False)


@immutable
class Field:
    read: Callable[[], object]
    write: Callable[[str], None]
    choices: tuple[str, ...] = ()

    def __str__(self) -> str:
        value = self.read()
        return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def number(read: Callable[[], int], write: Callable[[int], None], most: int) -> Field:
    def parse(text: str) -> None:
        if not (text.isascii() and text.isdigit() and int(text) <= most):
            raise Refusal(f"That cannot be {quote(text)}", f"give a whole number from 0 to {most}")
        write(int(text))

    return Field(read, parse)


def switch(read: Callable[[], bool], write: Callable[[bool], None]) -> Field:
    def parse(text: str) -> None:
        value = exact(text, _YES | _NO)
        if value is None:
            raise Refusal(f"That cannot be {quote(text)}", "give true or false")
        write(value)

    return Field(read, parse, ("true", "false"))


def optional(
    read: Callable[[], object], write: Callable[[str | None], None], *choices: str
) -> Field:
    return Field(
        read, lambda text: write(None if text.lower() == _NONE else text), (*choices, _NONE)
    )


def count(owner: object, name: str, most: int) -> Field:
    return number(lambda: getattr(owner, name), lambda n: setattr(owner, name, n), most)


def flag(owner: object, name: str) -> Field:
    return switch(lambda: getattr(owner, name), lambda on: setattr(owner, name, on))


def entry(points: MutableMapping[Any, int], key: object, most: int) -> Field:
    return number(lambda: points.get(key, 0), lambda n: points.update({key: n}), most)


def membership(members: list[Any], member: object) -> Field:
    def write(belongs: bool) -> None:
        members[:] = [other for other in members if other != member] + ([member] if belongs else [])

    return switch(lambda: member in members, write)


def tally(members: list[Any], member: object, most: int) -> Field:
    def write(times: int) -> None:
        members[:] = [other for other in members if other != member] + [member] * times

    return number(lambda: members.count(member), write, most)


def length(members: list[Any], filler: object, most: int) -> Field:
    def write(wanted: int) -> None:
        members[:] = [*members, *[filler] * wanted][:wanted]

    return number(lambda: len(members), write, most)
