"""The hexes that players had painted, or that play had changed."""

from rules.upgrades import Json, OldGame, OldRecord, upgrades_record

_DEPTHS = {"water": 1, "deep-water": 2, "very-deep-water": 3}


@upgrades_record("battletech.ground", to=2)
def _give_a_mix_of_terrain(hex_: OldRecord, _: OldGame) -> None:
    """Format 1 had one terrain to a hex, and all of them at level 0."""
    hex_.body["ground"] = _ground(hex_.body.pop("terrain"), hex_.body.pop("cf"))


def _ground(terrain: str, cf: int) -> Json:
    if terrain in _DEPTHS:
        return {"depth": _DEPTHS[terrain]}
    if terrain == "building":
        return {"building": {"cf": cf}}
    return {} if terrain == "clear" else {"surface": [terrain]}
