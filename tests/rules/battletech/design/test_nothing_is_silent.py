"""Whatever a design has either does something, does not matter, or is named."""

import re
from collections.abc import Mapping
from pathlib import Path

import pytest
from pydantic import BaseModel

import rules.battletech
from rules.battletech.design.catalog import catalog
from rules.battletech.design.construction import construction
from rules.battletech.design.traits import Trait
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.unmodeled import without_effect
from rules.battletech.unit_files import read_design
from tests.support.unit_files import mtf

RULES = ruleset_for({"edition": "core-2026"})
# Reading a trait from a file, or putting a price on it, gives it no effect.
NO_EFFECT = {"design", "unit_files", "upgrades", "forces", "value"}


def traits_in(figures):
    match figures:
        case Trait():
            yield figures
        case BaseModel():
            yield from traits_in([each for name, each in figures if name not in NO_EFFECT])
        case Mapping():
            yield from traits_in(list(figures.items()))
        case list() | tuple() | set() | frozenset():
            for each in figures:
                yield from traits_in(each)


def traits_named_by_rules():
    root = Path(rules.battletech.__file__).parent
    for path in root.rglob("*.py"):
        if path.stem == "troop_gear" or NO_EFFECT.isdisjoint(
            path.relative_to(root).with_suffix("").parts
        ):
            names = re.findall(r"\bTrait\.([A-Z0-9_]+)\b", path.read_text(encoding="utf-8"))
            yield from (Trait[name] for name in names)


def test_a_rule_or_a_table_reads_every_trait():
    read = {*traits_in(RULES), *traits_in(construction()), *traits_named_by_rules()}
    assert set(Trait) - read == {Trait.ENVIRONMENTAL_SEALING}  # no use on the ground, but priced


def test_the_catalog_has_nothing_without_effect():
    assert [name for name, design in catalog().items() if without_effect(design, RULES)] == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("Environmental Sealing", []),
        ("Liquid Storage (1 ton)", []),
        ("IS Ammo SRM-6 Inferno", []),
        ("Clan Ammo ATM-6 HE", []),
        ("IS Ammo MML-5 SRM Artemis-capable", []),
        ("ISArrowIV Homing Ammo", []),
        ("ISLongTom Cluster Ammo", []),
        ("Zapper", ["Zapper"]),
        ("IS Ammo LRM-10 Swarm", ["LRM 10 ammo (swarm)"]),
        ("IS Ammo LRM-10 Thunder-Inferno", ["LRM 10 ammo (thunder-inferno)"]),
        ("IS Flechette Ammo AC/5", ["AC/5 ammo (flechette)"]),
        ("ISLongTom Smoke Ammo", ["Long Tom ammo (smoke)"]),
    ],
)
def test_what_is_named(line, named):
    assert without_effect(read_design(mtf(slots={"LT": [line]})), RULES) == named
