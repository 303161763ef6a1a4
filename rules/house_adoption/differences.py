"""What a channel's house rules add or change, under its present settings."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

from rules.battletech.design.weapons import Weapon
from rules.battletech.ruleset import editions
from rules.battletech.ruleset.model import Gun
from rules.battletech.ruleset.payloads import Payload
from rules.game import Game
from rules.house.document import house_rules
from rules.warstrike.ruleset.house import with_house_rules
from rules.warstrike.ruleset.profiles import Profile
from rules.warstrike.ruleset.profiles import Weapon as WarStrikeWeapon

T = TypeVar("T")


@dataclass(frozen=True)
class Differences:
    rounds: dict[str, dict[str, Payload]]  # by round, and then by each gun whose figures differ
    guns: dict[str, Gun]
    weapons: dict[str, Weapon]
    warstrike_weapons: dict[str, WarStrikeWeapon]
    profiles: dict[str, Profile]


def differences(game: Game) -> Differences:
    rules = editions.ruleset_of(game)
    usual = rules.usual or rules
    warstrike, samples = with_house_rules(house_rules(game)), with_house_rules(None)
    rounds = {
        name: _new(round_.payloads, usual.rounds[name].payloads if name in usual.rounds else {})
        for name, round_ in rules.rounds.items()
    }
    return Differences(
        rounds={name: payloads for name, payloads in rounds.items() if payloads},
        guns=_new(rules.guns, usual.guns),
        weapons=_new(rules.weapons, usual.weapons),
        warstrike_weapons=_new(warstrike.weapons, samples.weapons),
        profiles=_new(warstrike.profiles, samples.profiles),
    )


def _new(things: Mapping[str, T], usual: Mapping[str, T]) -> dict[str, T]:
    return {name: thing for name, thing in things.items() if thing != usual.get(name)}
