"""Record sheets, and their damage in a roster file."""

from collections.abc import Iterator

from rules.battletech.upgrades.designs import recovering
from rules.upgrades import ROSTER_ENTRY, Json, OldGame, OldRecord, upgrades_record

# Format 1 held these as the words that it showed.
_SYSTEMS = {
    key.replace("-", " ").title(): key
    for key in (
        *("ammunition", "avionics", "bomb", "cargo", "commander", "control", "copilot", "crew"),
        *("crew-killed", "crew-stunned", "driver", "engine", "fire-control", "flight-stabilizer"),
        *("fuel", "gear", "heat-sink", "jammed", "pilot", "power-plant", "rotor-damage"),
        *("rotor-destroyed", "sensors", "stunned", "turret-blown-off", "turret-jam"),
        *("turret-locked", "weapon-jam"),
    )
}
_LOSSES = {
    "cockpit destroyed": "cockpit",
    "engine destroyed": "engine",
    "airframe destroyed": "airframe",
    "fuel tank hit": "fuel_tank",
    "fuel exploded": "fuel_explosion",
    "power plant hit": "power_plant",
    "turret blown off": "turret_blown_off",
    "warrior killed": "warrior_killed",
    "crew killed": "crew_killed",
    "died of wounds": "died_of_wounds",
    "killed": "killed",
    "wiped out": "wiped_out",
    "abandoned": "abandoned",
    "lost with its carrier": "with_carrier",
    "burned": "burned",
    "sunk": "sunk",
    "by the table's word": "by_hand",
}
_LOCATIONS_LOST = {
    "head destroyed": "HD",
    "center torso destroyed": "CT",
    "front destroyed": "front",
    "left side destroyed": "left",
    "right side destroyed": "right",
    "rear destroyed": "rear",
    "rear left destroyed": "rear-left",
    "rear right destroyed": "rear-right",
    "turret destroyed": "turret",
    "front turret destroyed": "front-turret",
}
_HEAT_SOURCES = {
    "standing up": "standing_up",
    "weapons": "weapons",
    "anti-missile system": "anti_missile",
    "enemy fire": "enemy_fire",
    "leaving fire": "leaving_fire",
    "other": "by_hand",
}
_ROLL_CAUSES = {"damage in flight": "damage_in_flight", "the table's word": "by_hand"}


@upgrades_record("battletech.unit", to=2)
def _unit(unit: OldRecord, _: OldGame) -> None:
    design = unit.document or {}
    with recovering(design):
        unit.body = _unit_body(unit.body, design)


def _unit_body(old: Json, design: Json) -> Json:
    new = _sheet(old, design)
    turn, phase = new["turn"], new["phase"]
    turn["fire_rolled_in"] = turn.pop("braved")
    turn["heat"] = {_HEAT_SOURCES[source]: heat for source, heat in turn["heat"].items()}
    phase["owed"] = [_owed_roll(cause) for cause in phase["owed"]]
    for stage, harmed in phase["harmed"].items():
        # Several old fields make one new one, so the whole sheet is upgraded as it stood.
        stood = {field: before for field, (before, after) in harmed.items() if old[field] == after}
        earlier = _sheet(old | stood, design)
        phase["harmed"][stage] = {
            field: (earlier[field], now) for field, now in new.items() if now != earlier[field]
        }
    return new


@upgrades_record(ROSTER_ENTRY, to=2)
def _roster_entry(entry: OldRecord, _: OldGame) -> None:
    design = entry.document or {}
    with recovering(design):
        if "condition" in entry.body:
            entry.body["condition"] = _with_new_damage(entry.body["condition"], design)


def _sheet(old: Json, design: Json) -> Json:
    sheet = _with_new_damage(old, design)
    sheet["conditions"] = list(_take_conditions(sheet))
    return sheet


def _with_new_damage(old: Json, design: Json) -> Json:
    """The fields that a sheet and a roster file share."""
    new = old.copy()
    names, slots, wrecked, stabilizers = (
        new.pop(field, []) for field in ("criticals", "slots_hit", "wrecked", "unstable")
    )
    if design["kind"] == "mech":
        new["critical_hits"] = list(_slot_hits(names, slots, old.get("structure", {}), design))
    else:
        new["critical_hits"] = list(_other_hits(names, wrecked, stabilizers, design))
    new["loads"] = {
        bin_: {"round": round_, "shells": field == "loads"}
        for field in ("filled", "loads")
        for bin_, round_ in new.pop(field, {}).items()
    }
    new["fate"] = None if old.get("fate") is None else _fate(old["fate"])
    return new


def _slot_hits(
    names: list[str], slots: list[tuple[str, int]], structure: Json, design: Json
) -> Iterator[Json]:
    """The names ran in step with the slots, but for hits on a location as it was destroyed."""
    names = names.copy()
    for location, number in slots:
        item = design["slots"][location][number - 1]["item"]
        listed = structure.get(location) != 0 or names[:1] == [design["items"][item]["name"]]
        if listed:
            del names[:1]
        yield {"item": item, "slot": [location, number], "incidental": not listed}


def _other_hits(
    names: list[str], wrecked: list[int], stabilizers: list[str], design: Json
) -> Iterator[Json]:
    """In the order of the names. A name whose damage was since mended by hand is dropped."""
    wrecked, stabilizers = wrecked.copy(), stabilizers.copy()
    for name in names:
        item = next((each for each in wrecked if design["items"][each]["name"] == name), None)
        if item is not None:
            wrecked.remove(item)
            yield {"item": item, "slot": None, "incidental": False}
        elif name == "Stabilizer" and stabilizers:
            yield {"system": "stabilizer", "location": stabilizers.pop(0)}
        elif name in _SYSTEMS:
            yield {"system": _SYSTEMS[name], "location": None}
    yield from ({"item": item, "slot": None, "incidental": True} for item in wrecked)
    yield from ({"system": "stabilizer", "location": location} for location in stabilizers)


def _take_conditions(sheet: Json) -> Iterator[Json]:
    for item in sheet.pop("jams"):
        yield _condition("autocannon_jam", item)
    for item, until in sheet.pop("jammed_until", {}).items():
        yield _condition("main_weapon_jam", int(item), until)
    for item in sheet.pop("malfunctions", []):
        yield _condition("malfunction", item)
    if sheet.pop("turret_jammed", False):
        yield _condition("turret_jam")
    if until := sheet.pop("stunned_until", 0):
        yield _condition("stunned", until=until)
    for turn in sheet.pop("dazed_on", []):
        yield _condition("dazed", until=turn, since=turn)


def _condition(
    kind: str, item: int | None = None, until: int | None = None, since: int = 0
) -> Json:
    return {"kind": kind, "item": item, "until": until, "since": since}


def _fate(words: str) -> Json:
    if words in _LOSSES:
        return {"loss": _LOSSES[words], "detail": ""}
    if words in _LOCATIONS_LOST:
        return {"loss": "location", "detail": _LOCATIONS_LOST[words]}
    return {"loss": "other", "detail": words}


def _owed_roll(words: str) -> Json:
    if words in _ROLL_CAUSES:
        return {"cause": _ROLL_CAUSES[words]}
    if words.endswith(" hit"):
        return {"cause": "critical_hit", "detail": words.removesuffix(" hit").replace(" ", "-")}
    return {"cause": "physical_attack", "detail": words}
