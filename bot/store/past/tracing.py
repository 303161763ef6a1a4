"""Follows each piece through a history, by the mentions that one viewer may know.

An id alone will not do, as it is used again after a removal, a reset or an import. So a piece is
an id with a name, from its first mention, through each renaming, to its removal.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from rules.mentions import Mention, history_id
from rules.names import fold
from rules.report import Ref

Roster = Mapping[str, Sequence[Ref]]  # by the name that a player types

_Key = tuple[str, str | None, str]


class Mentioning(NamedTuple):
    version: int
    undone: bool
    mentions: Sequence[Mention]


@dataclass(eq=False)
class _Trace:
    names: set[str] = field(default_factory=set)
    versions: set[int] = field(default_factory=set)


def versions_about(typed: str, roster: Roster, commands: Iterable[Mentioning]) -> set[int]:
    """The commands about the piece of that name, and about those that had it and are gone."""
    traces, latest = _follow(commands)
    present = {
        name: {latest.get((ref.kind, history_id(ref.id), ref.name), _Trace()) for ref in refs}
        for name, refs in roster.items()
    }
    gone = set(traces).difference(*present.values())
    wanted = fold(typed)
    for fits in (wanted.__eq__, lambda name: name.startswith(wanted)):
        found = {trace for name in present if fits(fold(name)) for trace in present[name]}
        # A former name finds a piece on the roster only while no other there has it.
        found |= {t for t in (gone if found else traces) if any(map(fits, map(fold, t.names)))}
        if found:
            break
    return {version for trace in found for version in trace.versions}


def _follow(commands: Iterable[Mentioning]) -> tuple[list[_Trace], dict[_Key, _Trace]]:
    """Every piece, and those that were never removed by their keys. The oldest command is first."""
    traces: list[_Trace] = []
    latest: dict[_Key, _Trace] = {}
    for version, undone, mentions in commands:
        for mention in mentions:
            key = (mention.kind, mention.id, mention.name)
            if key not in latest:
                latest[key] = _Trace({mention.name})
                traces.append(latest[key])
            trace = latest[key]
            trace.versions.add(version)
            if mention.renamed:
                trace.names.add(mention.renamed)
                latest[mention.kind, mention.id, mention.renamed] = trace
            if (mention.renamed or mention.removed) and not undone:
                del latest[key]
    return traces, latest
