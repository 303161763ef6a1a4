"""What happened, as a tree of typed steps. Putting it into words is the bot's job."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from typing import ClassVar, NamedTuple, Protocol, TypeVar, dataclass_transform, get_args

from rules.audience import EVERYONE, Audience, Viewer
from rules.frozen import immutable


@dataclass_transform(frozen_default=True)
class Step:
    """One thing that happened. Each subclass is an immutable dataclass."""

    ref_fields: ClassVar[Sequence[str]] = ()  # those that may name a piece

    def __init_subclass__(cls) -> None:
        immutable(cls)
        cls.ref_fields = [each.name for each in fields(cls) if _may_hold_ref(each.type)]  # type: ignore[arg-type]


def _may_hold_ref(annotation: object) -> bool:
    return annotation is Ref or any(map(_may_hold_ref, get_args(annotation)))


S = TypeVar("S", bound=Step)


@dataclass(frozen=True, eq=False)
class Ref:
    """A unit or a squad in a step. Its id tells it from others, and its name is for the words."""

    kind: str  # of its record
    id: str | None  # None for one on paper, which has only its name
    name: str

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Ref) or self.kind != other.kind or self.id != other.id:
            return False
        return bool(self.id) or self.name == other.name

    def __hash__(self) -> int:
        return hash(self.id or self.name)


class _HasRef(Protocol):
    @property
    def ref(self) -> Ref: ...


P = TypeVar("P", bound=_HasRef)


class Caution(Step):
    """A rule that was bent, or something that the table must settle."""

    text: str


class Footnote(Step):
    """It is said once, at the end, however often it comes up."""


class Assumed(Footnote):
    """What the bot took for granted, for want of being told."""

    text: str


class SettingApplied(Footnote):
    """A setting that is not at its default, and had a part in the result."""

    name: str
    value: str


class HouseRuled(Footnote):
    """A round, gun or weapon that a house rule made or changed, and had a part in the result."""

    name: str


class Remark(Footnote):
    """One that a game words for itself, as it does its other steps."""


class ReportEntry(NamedTuple):
    step: Step
    depth: int
    audience: Audience


class Report:
    def __init__(self) -> None:
        self._entries: list[ReportEntry] = []
        self._depth = 0
        self._audience = EVERYONE
        self._audiences = {EVERYONE}  # every one that an entry may have
        self.named: list[Ref] = []  # by the command's options

    def note_named(self, piece: P) -> P:
        """Note that a player's words meant this piece, so that its history has the command."""
        self.named.append(piece.ref)
        return piece

    def add(self, step: S) -> S:
        self._entries.append(ReportEntry(step, self._depth, self._audience))
        return step

    @contextmanager
    def under(self, step: Step) -> Iterator[None]:
        """Add a step, and make those of the block its children."""
        self.add(step)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    @contextmanager
    def known_to(self, audience: Audience) -> Iterator[None]:
        """Keep the steps of the block from everyone else."""
        outer = self._audience
        self._audience = outer if audience == EVERYONE else audience
        self._audiences.add(audience)
        try:
            yield
        finally:
            self._audience = outer

    def __iter__(self) -> Iterator[ReportEntry]:
        return iter(self._entries)

    def extend(self, entries: Iterable[ReportEntry]) -> None:
        for entry in entries:
            self._entries.append(entry)
            self._audiences.add(entry.audience)

    def secrets_of(self, audience: Audience) -> list[ReportEntry]:
        return [entry for entry in self._entries if entry.audience == audience]

    def seen_by(self, viewer: Viewer) -> list[ReportEntry]:
        if all(map(viewer.sees, self._audiences)):
            return self._entries.copy()
        return [entry for entry in self._entries if viewer.sees(entry.audience)]

    def refs(self) -> list[tuple[Ref, Audience]]:
        """Each that is a field of a step, or in a tuple there, with the step's audience."""
        found = []
        for step, _, audience in self._entries:
            for name in step.ref_fields:
                if isinstance(value := getattr(step, name), Ref):
                    found.append((value, audience))
                elif isinstance(value, tuple):
                    found += [(each, audience) for each in value if isinstance(each, Ref)]
        return found

    def steps(self, kind: type[S], viewer: Viewer) -> list[S]:
        return steps_of(kind, [entry.step for entry in self.seen_by(viewer)])


def steps_of(kind: type[S], steps: Iterable[Step]) -> list[S]:
    return [step for step in steps if isinstance(step, kind)]
