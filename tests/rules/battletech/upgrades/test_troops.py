import json

from rules.battletech.design.designs import SuitClass
from rules.battletech.design.troop_gear import suit_class
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.upgrades import troops  # noqa: F401 - declares the step


def test_stored_suits_gain_a_class_and_the_mp_of_their_gear():
    booster = {"name": "Suit Jump Booster", "part": "equipment", "location": "body"}
    design = {
        "kind": "battle-armor", "chassis": "Beetle Suit", "mp": 1, "jump_mp": 2,
        "armor": {"1": 12}, "structure": {"1": 1},
        "items": [booster | {"trait": "suit-jump-booster"}],
    }  # fmt: skip
    file = {"format": "fire-mission-roster", "version": 1, "units": [{"design": design}]}
    (recruit,) = read_roster(json.dumps(file))
    assert (recruit.design.jump_mp, suit_class(recruit.design)) == (3, SuitClass.HEAVY)
