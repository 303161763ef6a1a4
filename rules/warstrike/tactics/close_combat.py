"""The assaults that a squad may make, and the choices in those that are under way."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from rules.game import Game
from rules.refusal import Refusal
from rules.report import Report
from rules.settings import is_in_sequence
from rules.warstrike.assault.rounds import (
    FightInPlay,
    declare,
    fights_in_play,
    why_cannot_follow_up,
)
from rules.warstrike.assault.strikes import RoundPlan, plan_round
from rules.warstrike.ruleset.terms import Firing
from rules.warstrike.shooting.odds import ShootingOdds, compare, mean_kills
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.player_turn import Phase
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.allowance import enemies, is_time_for


class WayToFight(NamedTuple):
    contact: int | None  # None leaves it to the bot
    overload: bool
    plan: RoundPlan
    mean: float  # kills


class FightChoices(NamedTuple):
    """What the actor may do in one fight. The best of each kind is first."""

    fight: FightInPlay
    defenses: list[ShootingOdds]
    rounds: list[WayToFight]
    may_withdraw: bool


def possible_assaults(game: Game, squad: Squad) -> Iterator[FightInPlay]:
    """With no tabletop, the players judge which enemies are near enough."""
    start, near = squad.position, ruleset_of(game).close_combat_range
    for enemy in enemies(game, squad):
        if start and enemy.position and start.distance_to(enemy.position) > near:
            return
        if fight := possible_assault(game, squad, enemy):
            yield fight


def possible_assault(game: Game, squad: Squad, enemy: Squad) -> FightInPlay | None:
    """The fight as it would be, for weighing. It reports to nobody."""
    if squad.acted and why_cannot_follow_up(squad, enemy):
        return None
    try:
        fight = declare(replace(game, report=Report()), squad, enemy, None, "")
        fight.check_round(squad, None)
    except Refusal:
        return None
    return fight


def ways_to_fight(fight: FightInPlay, squad: Squad) -> list[WayToFight]:
    """The best first. Orders that come to the same dice count once."""
    ways: dict[object, WayToFight] = {}
    for overload, contact in product((False, True), (None, len(squad.models), 0)):
        engagement = fight.engagement(squad, Firing.CLOSE_COMBAT, overload=overload)
        with suppress(Refusal):
            plan = plan_round(engagement, contact)
            pools = (*(group.pool for group in plan.volley.groups), plan.strikes)
            if any(pool.size for pool in pools):
                mean = mean_kills(pools, engagement.visible)
                ways.setdefault(frozenset(pools), WayToFight(contact, overload, plan, mean))
    return sorted(ways.values(), key=lambda way: -way.mean)


def fight_choices(game: Game) -> Iterator[FightChoices]:
    """For each fight in which the actor has any."""
    for fight in fights_in_play(game):
        if game.started and (fight.attacker.paper or fight.defender.paper):
            continue  # every step of it needs approval
        fights = _may_take_round(game, fight)
        choices = FightChoices(
            fight,
            _defenses(game, fight),
            ways_to_fight(fight, fight.next_to_fight) if fights else [],
            fights and not _would_be_a_free_move(game, fight),
        )
        if choices.defenses or choices.rounds or choices.may_withdraw:
            yield choices


def _defenses(game: Game, fight: FightInPlay) -> list[ShootingOdds]:
    is_due = is_time_for(game, Phase.REACTION) and game.may_command(fight.defender.team)
    if is_due and fight.offers_defensive_fire:
        with suppress(Refusal):
            fight.check_defense()
            ways = compare(fight.engagement(fight.defender, Firing.DEFENSIVE))
            return sorted(ways, key=lambda odds: -odds.mean)
    return []


def _may_take_round(game: Game, fight: FightInPlay) -> bool:
    """Without a reaction phase, only the defender can pass up its defensive fire."""
    if not (is_time_for(game, Phase.CLOSE_COMBAT) and game.may_command(fight.next_to_fight.team)):
        return False
    return is_in_sequence(game) or _is_unopposed(game, fight) or not fight.offers_defensive_fire


def _would_be_a_free_move(game: Game, fight: FightInPlay) -> bool:
    """To withdraw before any blow moves the attacker for nothing, so it needs approval."""
    is_opening = not fight.record.rounds_taken and fight.attacker.position is not None
    return is_opening and not _is_unopposed(game, fight)


def _is_unopposed(game: Game, fight: FightInPlay) -> bool:
    return not game.started or game.may_command(fight.defender.team)
