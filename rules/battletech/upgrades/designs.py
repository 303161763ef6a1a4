"""Designs, as a unit or a roster file holds them."""

from rules.upgrades import ROSTER_ENTRY, OldGame, OldRecord, upgrades_record

# The equipment that format 1 found by its name.
_TRAITS = {
    "Targeting Computer": "targeting-computer",
    "Artemis IV": "artemis-iv",
    "Artemis V": "artemis-v",
    "Hatchet": "hatchet",
    "Sword": "sword",
}
_FLAGS = {"small_cockpit": "small-cockpit", "fire_resistant": "fire-resistant-armor"}


@upgrades_record("battletech.unit", to=2)
@upgrades_record(ROSTER_ENTRY, to=2)
def _give_traits(unit: OldRecord, _: OldGame) -> None:
    design = unit.document or {}  # a unit without one is refused when it is validated
    built_with = [trait for flag, trait in _FLAGS.items() if design.pop(flag, False)]
    if built_with:
        design["built_with"] = built_with
    for item in design.get("items", ()):
        if item["part"] == "equipment" and item["name"] in _TRAITS:
            item["trait"] = _TRAITS[item["name"]]
