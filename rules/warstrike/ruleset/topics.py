"""What /rule says about WarStrike. The words are in the data, and the figures are the ruleset's."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import data
from rules.names import listed
from rules.topics import Topic
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.terms import Rate, ShotType, WeaponType, inches, named

_RATES = {
    Rate.FULL: "full RoF",
    Rate.SNAP: "Snap Fire",
    Rate.ONE: "one shot",
    Rate.NONE: "no shot",
}


@cache
def _texts() -> list[dict[str, Any]]:
    texts: list[dict[str, Any]] = data.read("warstrike/topics.toml")["topics"]
    return texts


def topics(ruleset: Ruleset) -> list[Topic]:
    figures = {
        **dict(ruleset),
        **{kind.value: "\n".join(_type_lines(ruleset, kind)) for kind in WeaponType},
        **{shot.value: "\n".join(_shot_lines(ruleset, shot)) for shot in ShotType},
        "terrain_costs": listed(
            [f'{r.move_cost}" in {kind}' for kind, r in ruleset.terrain.items() if r.move_cost > 1]
        ),
        "levels": ", ".join(
            f"{named(level)} {rules.evasion:+}" for level, rules in ruleset.visibility.items()
        ),
    }
    return [
        Topic(
            name=text["name"],
            title=text["title"],
            lines=text["text"].format_map(figures).splitlines(),
            aliases=text.get("aliases", ()),
        )
        for text in _texts()
    ]


def _type_lines(ruleset: Ruleset, kind: WeaponType) -> Iterator[str]:
    rules = ruleset.types[kind]
    for firing, rate in rules.rates.items():
        yield f"- {firing.phrase[0].upper()}{firing.phrase[1:]}: {_RATES[rate]}"
    if rules.stabilizes:
        yield f"- Stabilized, on an Advance: full RoF, at +{ruleset.evasion.stabilized} Ev"


def _shot_lines(ruleset: Ruleset, shot: ShotType) -> Iterator[str]:
    rules = ruleset.shots[shot]
    for target, diagonal in (("higher", rules.diagonal_up), ("lower", rules.diagonal_down)):
        yield f"- To a {target} target, measure {'diagonally' if diagonal else 'horizontally'}."
    if rules.inches_per_evasion:
        yield f"- Every full {inches(rules.inches_per_evasion)} gives the target +1 Ev."
    else:
        far = rules.long_range or ruleset.long_range
        evasion = f"+{far.evasion} Ev" if far.evasion else "no extra Ev"
        yield f"- At long range: {evasion}, −{far.penalty} AP and −{far.penalty} FP."
