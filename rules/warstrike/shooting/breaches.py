"""Where an order departs from the tabletop. The channel is told, and a started game asks first."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.game import Game
from rules.report import Caution
from rules.warstrike.ruleset.terms import WeaponType, inches, named
from rules.warstrike.shooting.orders import Engagement
from rules.warstrike.shooting.ranges import visibility
from rules.warstrike.shooting.weapon_groups import WeaponGroup

_MEASURED = ("range", "height", "visibility", "cover")


class Breach(NamedTuple):
    caution: str
    request: str  # follows "asks to"


def ask_about(game: Game, breaches: Iterable[Breach]) -> None:
    """Before any die is rolled."""
    for breach in breaches:
        game.ask_in_play(breach.request)


def caution_about(game: Game, breaches: Iterable[Breach]) -> None:
    for breach in breaches:
        game.report.add(Caution(breach.caution))


def breaches_of(engagement: Engagement, groups: Sequence[WeaponGroup] = ()) -> Iterator[Breach]:
    squad, target, firing = engagement.squad, engagement.target, engagement.order.firing
    if engagement.sight:
        yield from _overrides(engagement)
    elif squad.position or target.position:
        absent = target if squad.position else squad
        yield Breach(
            f"{absent.name} is not on the tabletop, so nothing is measured.",
            f"attack without measuring, as {absent.name} is not on the tabletop",
        )
    if not (squad.moved and firing.action):
        return
    if firing.action is not squad.moved:
        yield Breach(
            f"{squad.name} has moved, so its action is {named(squad.moved)}.",
            f"fire {firing.phrase} after moving with {named(squad.moved)}",
        )
    if any(group.weapon.type is WeaponType.THROWN for group in groups):
        yield Breach(
            f"{squad.name} has moved, and grenades are thrown before the move.",
            "throw grenades after moving",
        )


def _overrides(typed: Engagement) -> Iterator[Breach]:
    measured = replace(typed, order=typed.order.model_copy(update=dict.fromkeys(_MEASURED)))
    for option, given, found in zip(_MEASURED, _figures(typed), _figures(measured), strict=True):
        if given != found and getattr(typed.order, option) is not None:
            used, shown = _as_typed(given), _as_typed(found)
            yield Breach(
                f"The tabletop gives {option}:{shown}, but this attack uses {used}.",
                f"use {option}:{used} where the tabletop gives {shown}",
            )


def _figures(engagement: Engagement) -> tuple[float | str, ...]:
    return engagement.range, engagement.height, visibility(engagement)[0], engagement.cover


def _as_typed(figure: float | str) -> str:
    return str(figure).lower() if isinstance(figure, bool | str) else inches(figure)
