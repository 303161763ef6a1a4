"""Arranging networks by hand, and fixing them once a game has started."""

from rules.audience import BYSTANDER
from rules.battletech.electronics.networks import (
    free_labels,
    linkable,
    network_kind,
    networks,
    team_networks,
)
from rules.battletech.electronics.power import is_lying_low
from rules.battletech.ruleset.electronics import NetworkKind
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.controls import UNLINKED
from rules.refusal import Refusal


def fix_networks(battle: Battle) -> None:
    """Write a started game's networks on the sheets, so that a newcomer moves nobody."""
    if battle.game.started:
        for team in dict.fromkeys(unit.team for unit in battle.units.seen_by(BYSTANDER)):
            _write_down(battle, team)


def link(battle: Battle, unit: Unit, other: Unit) -> None:
    """Put a unit under a master, or in the network of an equal. Nobody else moves."""
    _check_may_arrange(battle, unit)
    _write_down(battle, unit.team)
    links = _joining(battle, unit, other)
    if links is None:
        raise Refusal(f"{unit.name} cannot be linked to {other.name}", _what_fits(battle, unit))
    for key, value in links.items():
        _set_link(battle.units[key], value)


def partners(battle: Battle, unit: Unit) -> list[Unit]:
    """Those that `link` would take."""
    return [other for other in linkable(battle, unit.team) if _joining(battle, unit, other)]


def unlink(battle: Battle, unit: Unit, *, automatic: bool) -> None:
    """Keep a unit out of every network, or leave it to the bot. Any below it are left so too."""
    _check_may_arrange(battle, unit)
    if not automatic:
        _write_down(battle, unit.team)
    for other in linkable(battle, unit.team):
        if other.controls.link == unit.id:
            _set_link(other, None)
    _set_link(unit, None if automatic else UNLINKED)


def may_arrange(battle: Battle, unit: Unit) -> bool:
    return _bars_arranging(battle, unit) is None


def _check_may_arrange(battle: Battle, unit: Unit) -> None:
    if refusal := _bars_arranging(battle, unit):
        raise refusal


def _bars_arranging(battle: Battle, unit: Unit) -> Refusal | None:
    if network_kind(battle.rules, unit) is None:
        return Refusal(f"{unit.name} has no C3 computer of any kind")
    if battle.game.started:
        return Refusal("Networks are fixed once the game has started")
    if is_lying_low(unit):
        return Refusal(
            f"The electronics of {unit.name} are off, as it is or was hidden in this turn",
            "it takes any free place in a network when they come on",
        )
    return None


def _joining(battle: Battle, unit: Unit, other: Unit) -> dict[str, str] | None:
    """The links that would join the two, by unit. None if the computers do not allow it."""
    force, kind = linkable(battle, unit.team), network_kind(battle.rules, unit)
    if other is unit or not any(each is other for each in force) or kind is None:
        return None
    now = {k: v for each in team_networks(battle, unit.team) for k, v in each.links.items()}
    if kind is NetworkKind.C3:
        links = {unit.id: other.id, other.id: now.get(other.id, other.id)}
    else:
        taken = [*now.values(), *(each.controls.link for each in force)]
        links = dict.fromkeys(
            (unit.id, other.id), now.get(other.id) or next(free_labels(kind, taken))
        )
    wanted = now | links
    trial = (_with_link(each, wanted[each.id]) for each in force if each.id in wanted)
    made = {k: v for each in networks(battle.rules, trial) for k, v in each.links.items()}
    # The unit may leave one behind with nobody to link to, but must push nobody out.
    staying = [key for key, value in wanted.items() if key in links or value != now.get(unit.id)]
    holds = all(made.get(key, key) == wanted[key] for key in staying)
    return links if holds and unit.id in made else None


def _what_fits(battle: Battle, unit: Unit) -> str:
    kind, figures = network_kind(battle.rules, unit), battle.rules.electronics.c3
    assert kind
    if kind is not NetworkKind.C3:
        return f"name a teammate in view with {kind.words}; {figures.sizes[kind]} make a network"
    return (
        f"name a C3 master of its team with room: one computer links {figures.ports} slaves "
        f"or {figures.ports} masters, and a network has {figures.sizes[kind]} units at most"
    )


def _write_down(battle: Battle, team: str | None) -> None:
    for network in team_networks(battle, team):
        for member in network.members:
            _set_link(member, network.links[member.id])


def _set_link(unit: Unit, value: str | None) -> None:
    unit.controls = unit.controls.model_copy(update={"link": value})


def _with_link(unit: Unit, value: str) -> Unit:
    copy = unit.model_copy()
    _set_link(copy, value)
    return copy
