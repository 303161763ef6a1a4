"""One gun's rounds side by side, and a round that house rules change beside the built-in one."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import field, replace

from rules.battletech.artillery import guns
from rules.battletech.artillery.odds import (
    MOST_PLAYS,
    AimedShells,
    ShellOdds,
    shell_odds,
    work_out_odds,
)
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.design.designs import Kind
from rules.battletech.state.battle import Battle
from rules.dice.distribution import Budget
from rules.dice.source import Dice
from rules.frozen import immutable
from rules.house.document import ADOPTED
from rules.refusal import Refusal
from rules.snapshot import Snapshot

MAX_ROUNDS = 50


@immutable
class Comparison:
    gun: str
    target: str
    shots_per_ton: int | None  # None for a gun that no weapon fires as
    forecasts: dict[str, ShellOdds]  # by round, the most harmful first
    refused: dict[str, Refusal]  # why each other round cannot be fired so
    built_in: dict[str, ShellOdds] = field(default_factory=dict)  # of those that house rules change


def as_built_in(snapshot: Snapshot, order: ArtilleryOrder, found: ShellOdds) -> ShellOdds | None:
    """The same shot with no house rules. None if they have no part in it, or it needs them."""
    if _is_house_ruled(found):
        with suppress(Refusal):
            return shell_odds(snapshot.without(ADOPTED), order)
    return None


def compare(snapshot: Snapshot, order: ArtilleryOrder) -> Comparison:
    found = _compare(snapshot, order)
    if changed := [name for name, odds in found.forecasts.items() if _is_house_ruled(odds)]:
        with suppress(Refusal):  # the gun or all those rounds are new
            usual = _compare(snapshot.without(ADOPTED), order, only=changed)
            return replace(found, built_in=usual.forecasts)
    return found


def _is_house_ruled(odds: ShellOdds) -> bool:
    return any(flight.shell.house_rules for flight in odds.flights)


def _compare(
    snapshot: Snapshot, order: ArtilleryOrder, only: Collection[str] | None = None
) -> Comparison:
    battle = Battle(snapshot.game(Dice()))
    named, *others = order.guns
    if others:
        raise Refusal("A comparison is of one gun's rounds", "name one gun")
    if order.hex and not order.names_a_target:
        raise Refusal("A comparison is against one target", "name a target, or leave out hex")
    gun = guns.ready_gun(battle, named).gun
    if not order.names_a_target:
        order = replace(order, paper=(Kind.MECH,))
    rounds = battle.rules.payloads(gun)
    if len(rounds) > MAX_ROUNDS:
        raise Refusal(
            f"That gun has over {MAX_ROUNDS} rounds", "ask about one at a time, with ammo"
        )
    forecasts, refused = {}, {}
    budget, plays_left = Budget(MOST_PLAYS), float(MOST_PLAYS)  # for all the rounds together
    for round_ in only or rounds:
        try:
            salvo = AimedShells.aimed(snapshot, replace(order, round=round_))
            if (plays := salvo.work.plays(bystanders=False)) > plays_left:
                refused[round_] = Refusal("It is too costly to work out here", "ask about it alone")
                continue
            plays_left -= plays
            forecasts[round_] = work_out_odds(salvo, budget, bystanders=False)
        except Refusal as refusal:
            refused[round_] = refusal
    if not forecasts:
        raise next(iter(refused.values()))
    ranked = dict(sorted(forecasts.items(), key=lambda item: -item[1].risks[0].damage.mean))
    weapons = (weapon for weapon in battle.rules.weapons.values() if weapon.gun == gun)
    return Comparison(
        gun=gun,
        target=next(iter(ranked.values())).risks[0].name,
        shots_per_ton=next((weapon.shots_per_ton for weapon in weapons), None),
        forecasts=ranked,
        refused=refused,
    )
