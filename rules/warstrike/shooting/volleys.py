"""Shares a squad's models out among the volleys of one action. Each model fires one weapon."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rules.names import fold
from rules.refusal import Refusal
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.terms import MAX_SHOTS, Effect, Firing, WeaponType
from rules.warstrike.shooting.orders import UNNAMED_WEAPON, Engagement, Firers
from rules.warstrike.shooting.weapon_groups import WeaponGroup, aim
from rules.warstrike.state.squads import Model, commonest_first, without


@dataclass
class Volley:
    """All that is fired at one target under one order."""

    engagement: Engagement
    groups: list[WeaponGroup] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)


def plan(engagements: Sequence[Engagement]) -> list[Volley]:
    """Work out every volley of an action, or refuse it.

    The most exact orders choose their models first, so a vague one means "everybody else".
    """
    volleys = [Volley(engagement) for engagement in engagements]
    armed: list[Counter[Weapon]] = [Counter() for _ in volleys]
    free = engagements[0].squad.models
    requests = [(i, firers) for i, e in enumerate(engagements) for firers in e.order.firers]
    for index, firers in sorted(requests, key=lambda request: _vagueness(request[1])):
        chosen = _choose(volleys[index], firers, free)
        free = without(free, [model for model, _ in chosen])
        armed[index].update(weapon for _, weapon in chosen)
    for volley, counts in zip(volleys, armed, strict=True):
        volley.groups = [aim(volley.engagement, weapon, n) for weapon, n in counts.items()]
    check_shots([group for volley in volleys for group in volley.groups])
    return volleys


def check_shots(groups: Sequence[WeaponGroup]) -> None:
    shots = sum(group.pool.size for group in groups)
    if shots > MAX_SHOTS:
        raise Refusal(
            f"That is {shots:,} shots, and one action takes {MAX_SHOTS:,}", "fire fewer models"
        )


def best_weapon(engagement: Engagement, model: Model) -> Weapon | Refusal:
    """What a model fires unless told otherwise, or else why it cannot fire its main weapon."""
    weapons = [engagement.ruleset.weapon(name) for name in model]
    if engagement.order.firing is Firing.CLOSE_COMBAT:
        weapons.sort(
            key=lambda w: (Effect.ASSAULT not in w.effects, w.type is not WeaponType.PISTOL)
        )
    else:
        weapons = [weapon for weapon in weapons if weapon.type is not WeaponType.THROWN] or weapons
    refusals = []
    for weapon in weapons:
        try:
            return aim(engagement, weapon, 1).weapon
        except Refusal as refusal:
            refusals.append(refusal)
    return refusals[0]


def _vagueness(firers: Firers) -> tuple[bool, bool]:
    return firers.count is None, firers.weapon is None


def _choose(volley: Volley, firers: Firers, free: Sequence[Model]) -> list[tuple[Model, Weapon]]:
    if firers.weapon:
        able = [(model, firers.weapon) for model in _carriers(volley, firers.weapon, free)]
    else:
        able = _with_own_weapons(volley, free)
    if len(able) < (firers.count or 1):
        squad = volley.engagement.squad
        what = f"fire {firers.weapon.name}" if firers.weapon else "fire"
        if len(free) < len(squad.models):
            raise Refusal(
                f"Each model fires one weapon in an action, which leaves {len(able)} of "
                f"{squad.name} to {what}",
                "give models or weapon to share them out",
            )
        raise Refusal(f"Only {len(able)} of {squad.name} can {what}", "give that many or fewer")
    return able[: firers.count]


def _carriers(volley: Volley, weapon: Weapon, free: Sequence[Model]) -> list[Model]:
    squad = volley.engagement.squad
    carrying = {model for model in set(squad.models) if fold(weapon.name) in map(fold, model)}
    if carrying:
        return [model for model in commonest_first(free) if model in carrying]
    if not squad.paper and weapon.name != UNNAMED_WEAPON:
        volley.cautions.append(f"No model of {squad.name} carries {weapon.name} on the roster.")
    return commonest_first(free)


def _with_own_weapons(volley: Volley, free: Sequence[Model]) -> list[tuple[Model, Weapon]]:
    """A model that cannot fire is left out, unless that goes for them all."""
    choices = {model: best_weapon(volley.engagement, model) for model in dict.fromkeys(free)}
    refusals = [choice for choice in choices.values() if isinstance(choice, Refusal)]
    if refusals and len(refusals) == len(choices):
        raise refusals[0]
    reasons = dict.fromkeys(refusal.cause for refusal in refusals)
    volley.cautions += [f"Left out: {reason}." for reason in reasons]
    return [(model, weapon) for model in free if isinstance(weapon := choices[model], Weapon)]
