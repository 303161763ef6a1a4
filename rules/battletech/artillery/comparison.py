"""One gun's rounds against one target, side by side."""

from dataclasses import dataclass, replace

from rules.battletech.artillery import guns
from rules.battletech.artillery.odds import MOST_PLAYS, Forecast, forecast
from rules.battletech.artillery.orders import Order
from rules.battletech.battle import Battle
from rules.battletech.designs import Kind
from rules.dice.distribution import Budget
from rules.dice.source import Dice
from rules.refusal import Refusal
from rules.snapshot import Snapshot

_MOST_PLAYS = 3 * MOST_PLAYS  # for all the rounds together, however many a file adds


@dataclass(frozen=True)
class Comparison:
    gun: str
    target: str
    shots_per_ton: int | None  # None for a gun that no weapon fires as
    forecasts: dict[str, Forecast]  # by round, the most harmful first
    refused: dict[str, str]  # why each other round cannot be fired so


def compare(snapshot: Snapshot, gun_list: str, order: Order) -> Comparison:
    battle = Battle(snapshot.game(Dice()))
    named, *others = guns.find_guns(battle, gun_list)
    if others:
        raise Refusal("A comparison is of one gun's rounds; name one gun.")
    if order.hex and not order.target:
        raise Refusal("A comparison is against one target; name a target, or leave out hex.")
    gun = guns.ready_piece(battle, named).gun
    order = replace(order, target=order.target or Kind.MECH)
    forecasts, refused = {}, {}
    budget = Budget(_MOST_PLAYS)
    for round_ in battle.rules.payloads(gun):
        try:
            forecasts[round_] = forecast(
                snapshot, gun_list, replace(order, ammo=round_), budget, bystanders=False
            )
        except Refusal as refusal:
            refused[round_] = str(refusal)
    if not forecasts:
        raise Refusal(next(iter(refused.values())))
    ranked = dict(sorted(forecasts.items(), key=lambda item: -item[1].perils[0].damage.mean))
    weapons = (weapon for weapon in battle.rules.weapons.values() if weapon.gun == gun)
    return Comparison(
        gun=gun,
        target=next(iter(ranked.values())).perils[0].name,
        shots_per_ton=next((weapon.shots_per_ton for weapon in weapons), None),
        forecasts=ranked,
        refused=refused,
    )
