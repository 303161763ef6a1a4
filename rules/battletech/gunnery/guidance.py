"""Special rounds: whether their guidance works, and what it takes off the number to hit."""

from functools import reduce

from rules.battletech.gunnery.situation import Situation
from rules.battletech.gunnery.spotting import carries_pod, spotter_modifiers
from rules.battletech.ruleset.attacks import Aid, Family, SpecialRound
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.ammunition import STANDARD
from rules.battletech.targeting.tag import marks_on
from rules.battletech.units import PaperTarget

_NO_AID = Aid()


def working_round(
    battle: Battle, situation: Situation, item: int | None, loaded: str
) -> SpecialRound:
    """What a load does here. It may be of two kinds at once, as `srm artemis` is."""
    known = battle.rules.gunnery.rounds
    if loaded == STANDARD:
        return known[STANDARD]
    kinds = [
        each
        if _has_guide(battle, situation, item, each)
        and not situation.electronics.jams(each.guidance)
        else SpecialRound(cluster=each.unguided_cluster)
        for each in filter(None, map(known.get, loaded.split()))
    ]
    return reduce(SpecialRound.joined, kinds or [known[STANDARD]])


def _has_guide(
    battle: Battle, situation: Situation, item: int | None, round_: SpecialRound
) -> bool:
    """Guidance that lacks what it needs does nothing. On paper it is taken to have it."""
    attacker, target = situation.attacker, situation.target
    team = attacker.team if attacker else None
    if round_.needs and situation.indirect:
        return False
    if round_.needs and attacker and item is not None:
        return attacker.has(round_.needs, attacker.design.items[item].location)
    if isinstance(target, PaperTarget):
        return True
    if round_.seeks_pod:
        return carries_pod(target, team)
    return not round_.seeks_tag or bool(marks_on(battle, situation.order.target, team))


def cluster_bonus(situation: Situation, round_: SpecialRound) -> int:
    """No guidance tightens a salvo that is fired indirectly."""
    bonus = 0 if round_.links else round_.cluster
    return min(bonus, 0) if situation.indirect else bonus


def aid_of(situation: Situation, item: int | None, family: Family) -> Aid:
    """What the equipment beside a launcher does for it."""
    if (attacker := situation.attacker) and item is not None:
        for trait, aid in family.aids.items():
            if attacker.has(trait, attacker.design.items[item].location):
                return aid
    return _NO_AID


def canceled(battle: Battle, situation: Situation, round_: SpecialRound) -> int:
    """How much of the volley's modifiers a round ignores."""
    if not round_.share or situation.order.to_hit is not None:
        return 0
    target, spotter, sight = situation.target, situation.spotter, situation.sight
    if target is None or isinstance(target, PaperTarget):
        return 0
    moved = min(round_.cancels_movement, sum(n for _, n in target.evasion(battle.rules)))
    terrain = to_hit.own_cover(battle, target) + sight.intervening.points
    behind_cover = situation.covered and not battle.wading(target)
    cover = battle.rules.gunnery.partial_cover if behind_cover else 0
    if round_.cancels_indirect and spotter:
        spotting = spotter_modifiers(battle, spotter, situation.order.target)
        return moved + terrain + cover + sum(n for _, n in spotting)
    return (
        moved
        + min(round_.cancels_terrain, terrain)
        + cover * sees_past_cover(battle, situation, round_)
    )


def sees_past_cover(battle: Battle, situation: Situation, round_: SpecialRound) -> bool:
    """Water and buildings hide a target's legs from any guidance."""
    if not (situation.target and round_.cancels_cover):
        return False
    cover = battle.board.ground(situation.sight.cover)
    return not (battle.wading(situation.target) or cover.building)
