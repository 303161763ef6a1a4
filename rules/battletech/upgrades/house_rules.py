"""House rules, whose text gains the keys that format 1 took from a new weapon's name."""

import json
import re
from contextlib import suppress

from rules.battletech.design.weapons import standard_weapons
from rules.house.document import HouseRules
from rules.names import exact
from rules.refusal import Refusal
from rules.upgrades import Json, OldGame, OldRecord, upgrades_record

# Every new weapon has a damage. Its key may stand on a line or in braces, after a dotted path.
_DAMAGE = re.compile(
    r"""(?P<lead>^|[{,])[ \t]*(?P<path>[^\n={,#]*?)(?P<key>["']?\bdamage["']?)(?=[ \t]*=)""",
    re.IGNORECASE | re.MULTILINE,
)
_MARK = "damage-at-"
_PLATOON_DICE = {"Micro Pulse Laser": 2}  # only the Clans built it, so its name was free


@upgrades_record("house-rules", to=2)
def _spell_out(adopted: OldRecord, _: OldGame) -> None:
    document = adopted.document or {}
    with suppress(Refusal, ValueError):  # the keys would take it past a limit, so it stays as it is
        house = HouseRules(text=_with_implied_keys(document["text"]))
        house.sections()
        document["text"] = house.text


def _with_implied_keys(text: str) -> str:
    """Each damage key is marked with its place, so that one reading tells whose it is."""
    marked = _DAMAGE.sub(lambda key: f"{key['lead']}{key['path']}{_MARK}{key.start()}", text)
    implied = {
        int(key.removeprefix(_MARK)): _implied_by(weapon.path[-1].replace("_", " "))
        for weapon in HouseRules(text=marked).sections()["weapons"].children()
        for key in weapon.value
        if key.startswith(_MARK)
    }

    def spelled_out(key: re.Match[str]) -> str:
        end, figures = ", " if key["lead"] else "\n", implied.get(key.start(), {})
        added = "".join(f"{key['path']}{k} = {json.dumps(v)}{end}" for k, v in figures.items())
        return key[0].removesuffix(key["path"] + key["key"]) + added + key["path"] + key["key"]

    return _DAMAGE.sub(spelled_out, text)


def _implied_by(name: str) -> Json:
    if exact(name, standard_weapons()):
        return {}
    figures = {"pulse": "Pulse" in name, "platoon_dice": _PLATOON_DICE.get(name)}
    return {key: value for key, value in figures.items() if value}
