"""What a command line asks for. All that can be refused is refused here, before any battle."""

import argparse
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from bot.commands.shared.playtests import Playtested, Terms
from bot.playtest.battles import Bout, Matchup
from bot.playtest.forces import entries, force_of, game_of
from bot.playtest.options import MOST_BATTLES
from bot.terminal.line import read_file
from rules.audience import BYSTANDER
from rules.dice.source import Dice
from rules.game import Game
from rules.house.adoption import read_house_rules
from rules.refusal import Refusal, quote
from rules.system import Style, all_stakes, in_the_field
from rules.teams.sides import USUAL_SIDES
from rules.turn import self_play


class Plan(NamedTuple):
    game: Playtested[Any]
    matchup: Matchup
    built_in: Matchup | None  # the same without the house rules, if there are any
    seed: int
    battles: int
    caveats: Sequence[str]

    def bouts(self) -> list[Bout]:
        """Each battle has a seed of its own, so that it is independent of all the others."""
        return [
            Bout(matchup, self.seed * MOST_BATTLES + number, swapped=bool(number % 2))
            for number in range(self.battles)
            for matchup in filter(None, (self.matchup, self.built_in))
        ]


async def plan(options: argparse.Namespace) -> Plan:
    if options.chart:
        _check_chart(options.chart)
    has_file = options.house_rules is not None
    house = read_house_rules(read_file(options.house_rules).content) if has_file else None
    forces = [entries(getattr(options, side), f"--{side}") for side in USUAL_SIDES]
    others = [_without(options, side) or own for side, own in zip(USUAL_SIDES, forces, strict=True)]
    game = await game_of([entry for force in forces + others for entry in force], house)
    terms = Terms(options.map, _settings(options), house)
    matchup, built_in = await _matchup(game, forces, terms, options), None
    caveats = _caveats(game, matchup)
    if house:
        try:
            built_in = await _matchup(game, others, terms._replace(house_rules=None), options)
            more = [each for each in _caveats(game, built_in) if each not in caveats]
        except Refusal as refusal:
            remedy = "name the force for those battles with --red-without or --blue-without"
            is_named = others != forces
            cause = f"Without the house rules: {refusal.cause}"
            raise Refusal(cause, refusal.remedy if is_named else remedy) from None
        caveats += [f"Without the house rules: {each}" for each in more]
    return Plan(game, matchup, built_in, options.seed, options.battles, caveats)


async def _matchup(
    game: Playtested[Any], typed: Sequence[Sequence[str]], terms: Terms, options: argparse.Namespace
) -> Matchup:
    red, blue = [await force_of(game, own, n, terms.house_rules) for n, own in enumerate(typed)]
    return Matchup(
        await game.skirmish(red, blue, terms, read_file),
        await game.skirmish(blue, red, terms, read_file),
        (Style(options.red_plays), Style(options.blue_plays)),
        options.turns or self_play.USUAL_TURNS,
    )


def _caveats(game: Playtested[Any], matchup: Matchup) -> list[str]:
    """A trial set-up, which also brings out whatever the rules would refuse."""
    matchup.swapped.set_up(0)
    table = Game(matchup.skirmish.set_up(0), Dice(), BYSTANDER)
    for side in USUAL_SIDES:
        if not in_the_field(all_stakes(table), [side]):
            raise Refusal(f"Team {side} has nothing on the map", "give it a unit that stands there")
    return list(dict.fromkeys(game.caveats(table)))


def _without(options: argparse.Namespace, side: str) -> list[str]:
    if (typed := getattr(options, f"{side}_without")) is None:
        return []
    if options.house_rules is None:
        raise Refusal(f"--{side}-without is for a comparison", "add --house-rules, or leave it out")
    return entries(typed, f"--{side}-without")


def _settings(options: argparse.Namespace) -> Mapping[str, str]:
    settings = {} if options.edition is None else {"edition": options.edition}
    for typed in options.set:
        name, equals, value = typed.partition("=")
        if not equals:
            raise Refusal(f"--set {quote(typed)} has no value", "write it like hidden-mines=on")
        settings[name] = value
    return settings


def _check_chart(path: Path) -> None:
    shown = quote(str(path), 200)
    if path.suffix.lower() != ".png":
        raise Refusal(f"The chart cannot be called {shown}", "end its name with .png")
    if not os.path.isdir(path.parent):  # noqa: PTH112 - `Path` raises for some bad names
        raise Refusal(f"There is no folder for the chart {shown}", "make it, or name another")
    place = path if os.path.exists(path) else path.parent  # noqa: PTH110
    if os.path.isdir(path) or not os.access(place, os.W_OK):  # noqa: PTH112
        raise Refusal(f"The chart cannot be written to {shown}", "name another place")
