"""Special rounds: whether their guidance works, and what it takes off the number to hit."""

from rules.battletech.gunnery.situation import Situation
from rules.battletech.gunnery.spotting import carries_pod, spotter_modifiers
from rules.battletech.ruleset.attacks import Aid, Family, SpecialRound
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.tag import marks_on
from rules.battletech.units import PaperTarget

_NO_AID = Aid()


def working_rounds(
    battle: Battle, situation: Situation, item: int | None, loaded: str
) -> list[SpecialRound]:
    """Guidance that lacks what it needs does nothing. On paper it is taken to have it."""
    attacker, target, known = situation.attacker, situation.target, battle.rules.gunnery.rounds
    team = attacker.team if attacker else None

    def works(round_: SpecialRound) -> bool:
        if round_.needs and situation.indirect:
            return False
        if round_.needs and attacker and item is not None:
            return attacker.has(round_.needs, attacker.design.items[item].location)
        if isinstance(target, PaperTarget):
            return True
        if round_.seeks_pod:
            return carries_pod(target, team)
        return not round_.seeks_tag or bool(marks_on(battle, situation.order.target, team))

    rounds = (known[word] for word in loaded.split() if word in known)
    return [
        each
        if works(each) and not situation.electronics.jams(each.guidance)
        else SpecialRound(cluster=each.unguided_cluster)
        for each in rounds
    ]


def cluster_bonus(situation: Situation, rounds: list[SpecialRound]) -> int:
    """No guidance tightens a salvo that is fired indirectly."""
    bonus = max((round_.cluster for round_ in rounds if not round_.links), default=0)
    return min(bonus, 0) if situation.indirect else bonus


def aid_of(situation: Situation, item: int | None, family: Family) -> Aid:
    """What the equipment beside a launcher does for it."""
    if (attacker := situation.attacker) and item is not None:
        for trait, aid in family.aids.items():
            if attacker.has(trait, attacker.design.items[item].location):
                return aid
    return _NO_AID


def canceled(battle: Battle, situation: Situation, rounds: list[SpecialRound]) -> int:
    """How much of the volley's modifiers these rounds ignore."""
    if situation.order.to_hit is not None:
        return 0
    return sum(_canceled_by(battle, situation, round_) for round_ in rounds if round_.share)


def _canceled_by(battle: Battle, situation: Situation, round_: SpecialRound) -> int:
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
        + cover * sees_past_cover(battle, situation, [round_])
    )


def sees_past_cover(battle: Battle, situation: Situation, rounds: list[SpecialRound]) -> bool:
    """Water and buildings hide a target's legs from any guidance."""
    if not (situation.target and any(round_.cancels_cover for round_ in rounds)):
        return False
    cover = battle.board.ground(situation.sight.cover)
    return not (battle.wading(situation.target) or cover.building)
