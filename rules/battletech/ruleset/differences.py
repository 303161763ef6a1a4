"""The rounds, guns and weapons that house rules add or change."""

from itertools import chain

from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.payloads import Payload
from rules.frozen import immutable
from rules.house.differences import changes, new_or_changed
from rules.system import Differences, HouseRule


@immutable
class ChangedRound:
    payloads: dict[str, Payload]  # of each gun whose figures differ


def differences(rules: Ruleset) -> Differences:
    usual = rules.usual or rules
    rounds = {}
    for name, round_ in rules.rounds.items():
        before = usual.rounds[name].payloads if name in usual.rounds else {}
        if payloads := {g: each for g, each in round_.payloads.items() if each != before.get(g)}:
            altered = (changes(before[g], each, g) for g, each in payloads.items() if g in before)
            rounds[name] = HouseRule(ChangedRound(payloads), tuple(chain.from_iterable(altered)))
    prices = new_or_changed({"prices": rules.campaign.prices}, {"prices": usual.campaign.prices})
    return {
        "rounds": rounds,
        "guns": new_or_changed(rules.guns, usual.guns),
        "weapons": new_or_changed(rules.weapons, usual.weapons),
        **({"campaign": prices} if prices else {}),
    }
