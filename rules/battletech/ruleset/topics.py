"""BattleTech's rules and our rulings, explained with the figures that play uses."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import data
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.ruleset.payloads import (
    Blast,
    Cluster,
    Homing,
    Incendiary,
    Mines,
    Payload,
    Penetration,
    Penetrator,
)
from rules.battletech.ruleset.scale import Scale
from rules.dice.checks import HIGHEST_ROLL
from rules.frozen import Frozen
from rules.topics import Topic


class _Effect(Frozen):
    codes: str
    text: str


class _Page(Frozen):
    name: str
    title: str
    aliases: tuple[str, ...] = ()
    text: str


class _Wording(Frozen):
    figure: str
    then: str
    otherwise: str = ""

    def under(self, rules: Ruleset) -> str:
        return self.then if _at(rules, self.figure) else self.otherwise


class _VariantWording(Frozen):
    rule: str
    kinds: dict[str, str]

    def under(self, rules: Ruleset) -> str:
        return self.kinds[_at(rules, self.rule).kind]


def _at(rules: Ruleset, path: str) -> Any:
    value: Any = rules
    for key in path.split("."):
        value = value.get(key) if isinstance(value, dict) else getattr(value, key)
    return value


class _Texts(Frozen):
    effects: dict[str, _Effect]
    topics: tuple[_Page, ...]
    rulings: dict[str, tuple[str, str]]
    wordings: dict[str, _Wording | _VariantWording]


@cache
def _texts() -> _Texts:
    return _Texts(**data.read("battletech/topics.toml"))


def topics(rules: Ruleset) -> list[Topic]:
    figures = _figures(rules)
    said = figures["say"] = {}
    for name, wording in _texts().wordings.items():
        said[name] = wording.under(rules).format_map(figures)
    pages = [
        Topic(name=p.name, title=p.title, aliases=p.aliases, lines=_lines(p.text, figures))
        for p in _texts().topics
    ]
    rulings = [
        Topic(name=code, title=title, lines=_lines(f"Our ruling: {text}", figures))
        for code, (title, text) in _texts().rulings.items()
    ]
    return [*(_round(rules, name, figures) for name in rules.rounds), *pages, *rulings]


def _round(rules: Ruleset, name: str, figures: dict[str, Any]) -> Topic:
    round_ = rules.rounds[name]
    effect = _texts().effects[round_.effect]
    first = next(iter(round_.payloads.values()))
    lines = [
        *_lines(effect.text, figures),
        *(_results(first) if isinstance(first, Penetrator) else ()),
        *(f"**{gun}:** {payload_words(payload)}" for gun, payload in round_.payloads.items()),
        "**Our rulings**",
        *(
            f"`{code}` {title}: {text.format_map(figures)}"
            for code, (title, text) in _texts().rulings.items()
            if code.startswith(effect.codes)
        ),
    ]
    title = round_.title if round_.title.isupper() else name.capitalize()
    return Topic(name=name, title=title, lines=tuple(lines))


def payload_words(payload: Payload) -> str:
    match payload:
        case Blast():
            return " / ".join(map(str, payload.damage))
        case Homing():
            return f"{payload.damage} on {payload.needs}+, splash {payload.splash}"
        case Cluster():
            harm = f"{payload.infantry_dice}D6 to infantry, {payload.damage} to others"
            return f"{harm}, in {_area(payload.radius)}"
        case Incendiary():
            turns = "one turn" if payload.turns == 1 else f"{payload.turns} turns"
            return f"{payload.heat} heat for {turns}, in {_area(payload.radius)}"
        case Penetrator():
            return f"{payload.internal} internal"
        case Mines():
            return f"a {payload.strength}-point field"


def _area(radius: int) -> str:
    return f"{1 + 3 * radius * (radius + 1)} hexes" if radius else "one hex"


def _results(payload: Penetrator) -> Iterator[str]:
    lows = sorted(payload.results.root)
    for low, following in zip(lows, [*lows[1:], HIGHEST_ROLL + 1], strict=True):
        span = str(low) if following == low + 1 else f"{low}-{following - 1}"
        yield f"`{span}` {_result(payload.result(low))}"


def _result(result: Penetration) -> str:
    if not result.times:
        return f"{result.damage} damage" if result.damage else "it bounces off"
    internal = (
        "the internal figure" if result.times == 1 else f"{result.times} × the internal figure"
    )
    rolls = f"{result.critical_rolls} critical roll{'s' if result.critical_rolls != 1 else ''}"
    return f"{result.damage} damage, {internal} straight to structure, and {rolls}"


def _lines(text: str, figures: dict[str, Any]) -> tuple[str, ...]:
    return tuple(text.format_map(figures).splitlines())


def _scale(scale: Scale[int], form: str) -> str:
    return ", ".join(f"{form.format(value)} from {level}" for level, value in scale.root.items())


def _triggers(scale: Scale[int]) -> str:
    first, *stronger = scale.root.items()
    others = ", ".join(f"{needed}+ from strength {strength}" for strength, needed in stronger)
    return f"{first[1]}+ ({others})" if others else f"{first[1]}+"


def _figures(rules: Ruleset) -> dict[str, Any]:
    """The ruleset's sections, and the tables in it as words."""
    flights, speed = enumerate(rules.artillery.flight), rules.fire.smoke_speed
    gunnery, aimed = rules.gunnery, rules.gunnery.aimed_hits
    return dict(rules) | {
        "gun_ranges": ", ".join(f"{name} {gun.range}" for name, gun in rules.guns.items()),
        "flight_times": ", ".join(f"{turns} up to {sheets}" for turns, sheets in flights),
        "spotter_modifiers": ", ".join(f"{modifier:+}" for modifier in rules.artillery.spotter),
        "tag_ranges": "/".join(map(str, rules.weapons["TAG"].ranges)),
        "target_moved": _scale(rules.to_hit.target_moved, "+{}"),
        "ultra_jams": _scale(rules.gunnery.families["ultra"].jams, "{}") or "none",
        "aimed_roll": f"{min(aimed)} to {max(aimed)} on {gunnery.aim_dice}D6",
        "piercing": _scale(gunnery.rounds["armor-piercing"].pierces or Scale({}), "{}"),
        "rotary_jams": _scale(rules.gunnery.families["rotary"].jams, "{}"),
        "melee_bases": ", ".join(f"{name} {kind.base}" for name, kind in rules.melee.kinds.items()),
        "booster_rolls": ", ".join(f"{needed}+" for needed in rules.drive.booster_rolls),
        "skid_modifiers": _scale(rules.hazards.skid, "{:+}"),
        "wall_modifiers": _scale(rules.buildings.entering, "{:+}"),
        "mine_triggers": _triggers(rules.mines.trigger),
        "smoke_speed": f"{speed} hex{'es' if speed != 1 else ''}",
        "flak_altitude": _scale(rules.artillery.flak_altitude, "+{}"),
        "heat_mp": _scale(rules.heat.mp, "{}"),
        "heat_to_hit": _scale(rules.heat.to_hit, "+{}"),
        "heat_shutdown": _scale(rules.heat.shutdown, "{}+"),
        "heat_explosion": _scale(rules.heat.explosion, "{}+"),
        "critical_hits": _scale(rules.criticals.hits, "{}"),
        "consciousness": ", ".join(f"{needed}+" for needed in rules.warrior.consciousness),
    }
