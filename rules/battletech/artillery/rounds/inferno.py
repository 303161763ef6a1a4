"""Inferno: the hex burns, and so does every unit in it."""

from rules.battletech.artillery.impact import Impact, burst_over
from rules.battletech.ruleset.payloads import Incendiary
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.ignition import apply_gel, ignite, within_reach


def burst(battle: Battle, impact: Impact, payload: Incendiary) -> None:
    victims = [v for v in impact.caught(battle, payload.radius) if within_reach(battle, v.target)]
    burst_over(battle, victims, payload)
    for hex_ in impact.hexes(battle, payload.radius):
        ignite(battle, hex_, max(payload.turns, battle.rules.fire.least_turns))
    for victim in victims:
        apply_gel(battle, victim.target, payload.heat, payload.turns)
