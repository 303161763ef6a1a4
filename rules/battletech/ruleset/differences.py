"""The rounds, guns and weapons that house rules add or change."""

from dataclasses import dataclass

from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.payloads import Payload
from rules.house.differences import new_or_changed
from rules.system import Differences


@dataclass(frozen=True)
class ChangedRound:
    payloads: dict[str, Payload]  # of each gun whose figures differ


def differences(rules: Ruleset) -> Differences:
    usual = rules.usual or rules
    rounds = {}
    for name, round_ in rules.rounds.items():
        before = usual.rounds[name].payloads if name in usual.rounds else {}
        if payloads := new_or_changed(round_.payloads, before):
            rounds[name] = ChangedRound(payloads)
    return {
        "rounds": rounds,
        "guns": new_or_changed(rules.guns, usual.guns),
        "weapons": new_or_changed(rules.weapons, usual.weapons),
    }
