"""Reads the guns that a player names: `Battery, 2x Sniper`."""

from collections.abc import Mapping

from rules.battletech.artillery.orders import MAX_GUNS, PaperGun, RosterGun
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.counts import split_times
from rules.names import exact, find, listed, split_list
from rules.refusal import Refusal


def read_guns(battle: Battle, typed: str) -> tuple[RosterGun | PaperGun, ...]:
    """One for each shell to be fired."""
    roster = battle.roster()
    pieces = [typed] if exact(typed, roster) else split_list(typed)
    entries = [split_times(piece, roster) for piece in pieces]
    guns = [(1 if count is None else count, _gun(battle, roster, name)) for count, name in entries]
    if not 1 <= (total := sum(count for count, _ in guns)) <= MAX_GUNS:
        raise Refusal(f"That names {total:,} guns", f"fire 1 to {MAX_GUNS} in one command")
    return tuple(gun for count, gun in guns for _ in range(count))


def _gun(battle: Battle, roster: Mapping[str, Unit], typed: str) -> RosterGun | PaperGun:
    """A roster name wins over a kind of gun."""
    if unit := exact(typed, roster):
        return RosterGun(unit.id)
    kinds = {kind: PaperGun(kind) for kind in battle.rules.guns}
    armed = {name: RosterGun(unit.id) for name, unit in roster.items() if unit.guns(battle.rules)}
    choices: dict[str, RosterGun | PaperGun] = {**kinds, **armed}
    remedy = f"use {listed(list(kinds), 'or')}, or a roster unit that carries one"
    try:
        return find(typed, choices, "gun", remedy)
    except Refusal as refusal:
        try:  # a unit with no gun is better refused for that than as unknown
            return RosterGun(find(typed, roster, "unit").id)
        except Refusal:
            raise refusal from None
