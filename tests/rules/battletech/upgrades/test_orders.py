"""The literals are in the shapes that format 1 wrote."""

import json

import pytest

from rules.audience import EVERYONE, team_only
from rules.battletech.artillery.shells import SHELLS
from rules.battletech.gunnery.orders import Pick
from rules.battletech.turn.declarations import DECLARATIONS
from rules.records import Row
from rules.upgrades import OldGame

TANK = {
    "chassis": "Tank", "kind": "vehicle", "tons": 20.0, "mp": 4, "motion": "tracked",
    "armor": {"front": 9}, "structure": {"front": 2},
    "items": [
        {"name": "ER PPC", "part": "weapon", "location": "left", "weapon": "Clan ER PPC"},
        {"name": "SRM 6", "part": "weapon", "location": "front", "weapon": "SRM 6"},
    ],
}  # fmt: skip
UNIT = {
    "id": "000001", "kind": "vehicle", "design": "tank", "name": "Tank", "gunnery": 4,
    "piloting": 5, "armor": {"front": 9}, "structure": {"front": 2}, "jams": [],
    "turn": {"braved": None, "heat": {}}, "phase": {"owed": [], "harmed": {}},
}  # fmt: skip
ORDER = {
    "attacker": "000001", "target": "000006", "paper": "mech", "twist": None, "side": None,
    "table": None, "modifier": 0, "to_hit": None, "stage": "weapons", "weapons": "all",
    "ammo": None, "shots": None, "hex": None, "range": None, "cover": False, "aim": None,
    "spotter": None, "gunnery": None,
}  # fmt: skip
SHELL = {
    "gun": "Tank", "title": "mine shell", "payload": {"effect": "mines", "strength": 10},
    "team": "red", "lands": 2, "unit": "000001", "weapon": 2, "source": 0, "hex": [2, 2],
    "height": 0, "target": None, "sought_hex": None, "paper": [], "side": None, "direct": False,
    "needed": {"terms": [["Gunnery", 4], ["indirect fire", 7]]}, "certainty": None,
    "spotter": None, "settings": {}, "house_rules": [],
}  # fmt: skip
HOUSE_RULES = {"text": "[weapons.Railgun]\ndamage = 9\nranges = [3, 6, 9]\n"}


def upgraded(kind, body, audience=EVERYONE):
    rows = [
        Row("battletech.unit", "000001", audience, "tank", json.dumps(UNIT)),
        Row("house-rules", "", EVERYONE, "house", '{"rules": "house"}'),
    ]
    game = OldGame(1, rows, {"tank": json.dumps(TANK), "house": json.dumps(HOUSE_RULES)})
    row, _ = game.upgraded(Row(kind.name, "000001", EVERYONE, None, json.dumps(body)))
    return kind.adapter.validate_json(row.body)


def order(**typed):
    return upgraded(DECLARATIONS, {"order": ORDER | typed, "team": "blue"}).order


def test_typed_text_is_read_against_the_attackers_sheet():
    found = order(weapons="er (left side), 2 srm", ammo="Inferno", aim="centre torso")
    assert found.weapons == (
        Pick(weapon="Clan ER PPC", place="left"),
        Pick(weapon="SRM 6", count=2),
    )
    assert (found.rounds, found.aim) == (("inferno",), "CT")


@pytest.mark.parametrize(
    ("typed", "weapons"),
    [
        ({}, []),
        ({"attacker": None, "weapons": "rail, 2x 5"}, ["Railgun", 5]),
        ({"attacker": "000009", "weapons": "ac20"}, ["AC/20"]),
        ({"weapons": "Forgotten Gun"}, ["Forgotten Gun"]),
    ],
)
def test_every_order_opens(typed, weapons):
    assert [pick.weapon for pick in order(**typed).weapons] == weapons


@pytest.mark.parametrize(
    ("gun", "audience", "known_as"),
    [("Tank", EVERYONE, "000001"), ("Sniper", EVERYONE, None), ("Tank", team_only("red"), None)],
)
def test_a_shell_names_its_unit_only_if_that_fired_in_the_open(gun, audience, known_as):
    shell = upgraded(SHELLS, SHELL | {"gun": gun}, audience)
    assert (shell.gun_ref.id, shell.needed.value) == (known_as, 11)
