"""The one source of dice. It takes entered dice first, and remembers every roll."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain, repeat

from rules.audience import EVERYONE, Audience, Viewer
from rules.dice.entered import Entered
from rules.refusal import Refusal

MAX_DICE = 10_000  # that notation may ask for
WORDS = 2**16  # the values of a random word, and so the most sides that can be drawn

Draw = Callable[[int], int]  # given the number of sides, a face from 1


def even_draw(words: Iterator[int]) -> Draw:
    """Dice from random words. A word past the last whole round of faces would favor low ones."""

    def draw(sides: int) -> int:
        assert sides <= WORDS
        limit = WORDS - WORDS % sides
        while (word := next(words)) >= limit:
            pass
        return word % sides + 1

    return draw


def _system_words() -> Sequence[int]:
    """A call to the operating system for each die would cost more than all the rest of a roll."""
    return memoryview(os.urandom(4096)).cast("H")


fair_draw = even_draw(chain.from_iterable(iter(_system_words, None)))


@dataclass(slots=True)
class Roll:
    label: str
    total: int
    faces: tuple[int, ...]  # empty when a player entered only the total
    sides: int  # 0 for a pick among things that are left, and for dice that do not start at 1
    entered: bool = False
    audience: Audience = EVERYONE


class Dice:
    """Once it has drawn a die it refuses nothing, since a refusal would be a free reroll."""

    def __init__(
        self, entered: Mapping[str, Sequence[Entered]] = {}, draw: Draw = fair_draw
    ) -> None:
        self._entered = {label: deque(values) for label, values in entered.items()}
        self._draw = draw
        self._rolls: list[Roll] = []
        self._may_refuse = True
        self._set_aside: set[str] = set()
        self._may_enter_for: Callable[[str | None], bool] | None = None
        self._team: str | None = None
        self._secret = False

    def guard(self, may_enter_for: Callable[[str | None], bool]) -> None:
        """From now on, entered dice feed no secret roll, and only those of the teams allowed."""
        self._may_enter_for = may_enter_for
        self._may_refuse = False  # or a refusal would tell that no secret die came before it

    @contextmanager
    def rolled_by(self, team: str | None) -> Iterator[None]:
        """The rolls of the block are this team's to make, whoever's command causes them."""
        outer, self._team = self._team, team
        try:
            yield
        finally:
            self._team = outer

    def roll(self, label: str, count: int = 2, sides: int = 6) -> Roll:
        """An entered value that does not fit is refused or, if it is too late, set aside."""
        if waiting := self._waiting(label):
            given = waiting.popleft()
            if given.fits(count, sides):
                faces = (given.total,) if count == 1 else given.faces
                return self._keep(Roll(label, given.total, faces, sides, entered=True))
            if self._may_refuse:
                raise Refusal(
                    f"{label} is rolled on {count}D{sides} here, which cannot show {given}",
                    f"give {count} to {count * sides}",
                )
            self._set_aside.add(label)
        faces = tuple(map(self._draw, repeat(sides, count)))
        return self._keep(Roll(label, sum(faces), faces, sides))

    def handful(self, label: str, count: int, faces: range) -> list[Roll]:
        """Roll dice that are read one by one, so that each entered value stands for one die.

        Each entered die is a roll of its own, and all the others are one roll. So a label's
        values are all taken, or refused, before its first die is drawn.
        """
        sides, shift = len(faces), faces.start - 1
        plain_sides = 0 if shift else sides
        rolls: list[Roll] = []
        waiting = self._waiting(label)
        while waiting and len(rolls) < count:
            face = _next_face(label, waiting, faces)
            rolls.append(self._keep(Roll(label, face, (face,), plain_sides, entered=True)))
        if drawn := tuple(map(self._draw, repeat(sides, count - len(rolls)))):
            drawn = tuple(face + shift for face in drawn) if shift else drawn
            rolls.append(self._keep(Roll(label, sum(drawn), drawn, plain_sides)))
        return rolls

    def pick(self, label: str, options: Sequence[int]) -> list[Roll]:
        """Choose evenly among `options`, as rolling again until one comes up would.

        The last roll is the choice. Any before it were entered, and name nothing that is left.
        """
        rolls = []
        waiting = self._waiting(label)
        while waiting:
            given = waiting.popleft()
            rolls.append(self._keep(Roll(label, given.total, (given.total,), 0, entered=True)))
            if given.total in options:
                return rolls
        choice = options[self._draw(len(options)) - 1]
        return [*rolls, self._keep(Roll(label, choice, (choice,), 0))]

    def has_entered(self, label: str) -> bool:
        return bool(self._waiting(label))

    @contextmanager
    def known_to(self, audience: Audience) -> Iterator[None]:
        """Keep the rolls of the block from everyone else."""
        first, outer = len(self._rolls), self._secret
        self._secret = outer or audience != EVERYONE
        try:
            yield
        finally:
            self._secret = outer
            for roll in self._rolls[first:]:
                if roll.audience == EVERYONE:
                    roll.audience = audience

    @property
    def rolls(self) -> list[Roll]:
        return list(self._rolls)

    @property
    def any_entered(self) -> bool:
        return bool(self._entered) and any(roll.entered for roll in self._rolls)

    def seen_by(self, viewer: Viewer) -> list[Roll]:
        return [roll for roll in self._rolls if viewer.sees(roll.audience)]

    def unused(self, viewer: Viewer) -> list[str]:
        """Labels with values left or set aside. A roll that the viewer cannot see used none."""
        if not self._entered:
            return []
        hidden = {r.label for r in self._rolls if r.entered and not viewer.sees(r.audience)}
        passed_over = hidden | self._set_aside
        return [label for label, left in self._entered.items() if left or label in passed_over]

    def _waiting(self, label: str) -> deque[Entered] | None:
        allowed = self._may_enter_for
        withheld = allowed is not None and (self._secret or not allowed(self._team))
        return None if withheld else self._entered.get(label)

    def _keep(self, roll: Roll) -> Roll:
        self._rolls.append(roll)
        self._may_refuse &= roll.entered
        return roll


def _next_face(label: str, waiting: deque[Entered], faces: range) -> int:
    given = waiting.popleft()
    face, *others = given.faces or (given.total,)
    waiting.extendleft(map(Entered, reversed(others)))
    if face not in faces:
        raise Refusal(
            f"{label} cannot be {face} here",
            f"give one value for each die, from {faces[0]} to {faces[-1]}",
        )
    return face
