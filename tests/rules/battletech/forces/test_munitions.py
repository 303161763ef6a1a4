"""A force list's special rounds are kept, or else named."""

import pytest

from rules.battletech.design.designs import Part
from rules.battletech.forces.mul_writer import write_mul
from rules.battletech.forces.restoring import restore
from rules.battletech.forces.roster_file import write_roster
from rules.battletech.forces.uploads import assemble, name_of, read_upload
from rules.battletech.ruleset.unmodeled import without_effect
from rules.battletech.state.roster import add_unit
from rules.battletech.unit_files import read_design
from tests.support.battle import battle_with
from tests.support.forces import entity, mul
from tests.support.unit_files import mtf


def fielded(content, design):
    upload = read_upload(content)
    (recruit,) = (
        assemble(upload, {name_of(design): [design]}) if upload.entries else upload
    ).recruits
    battle = battle_with()
    unit = add_unit(battle, recruit.design, recruit.name)
    restore(battle, unit, recruit.condition)
    return battle, unit


def listed(weapon, rounds, shots):
    """A 'Mech with one bin, the design that it came from, and what it has without effect."""
    design = read_design(mtf(slots={"LT": [f"{weapon} Ammo"], "RT": [weapon]}))
    slot = f'<location index="3"><slot index="1" type="{rounds}" shots="{shots}"/></location>'
    battle, unit = fielded(mul(entity("Bulwark", "BW-1", slot)), design)
    return unit, design, without_effect(unit.design, battle.rules)


def load(unit):
    (bin_,) = unit.items(Part.AMMO)
    return unit.holds(bin_), unit.shots(bin_)


@pytest.mark.parametrize(
    ("weapon", "rounds", "munition", "named"),
    [
        ("ISAC10", "IS Precision Ammo AC/10", "precision", []),
        ("ISAC10", "IS Armor-Piercing Ammo AC/10", "armor-piercing", []),
        ("ISLRM10", "IS Ammo LRM-10 Semi-guided", "semi-guided", []),
        ("ISSRM4", "IS Ammo SRM-4 Inferno", "inferno", []),
        ("ISAC10", "IS Flechette Ammo AC/10", "flechette", ["AC/10 ammo (flechette)"]),
    ],
)
def test_special_rounds_go_in_and_out_with_their_shots(weapon, rounds, munition, named):
    unit, design, idle = listed(weapon, rounds, 3)
    assert (load(unit), idle) == ((munition, 3), named)
    for write in (write_mul, write_roster):
        assert load(fielded(write([unit]), design)[1]) == (munition, 3)


def test_rounds_that_were_chosen_in_play_are_written():
    unit, design, _ = listed("ISSRM4", "IS Ammo SRM-4", 7)
    unit.load(*unit.items(Part.AMMO), "inferno")
    assert load(fielded(write_mul([unit]), design)[1]) == ("inferno", 7)


@pytest.mark.parametrize(
    ("weapon", "rounds", "name"),
    [
        ("ISAC10", "IS Glitter Ammo AC/10", "IS Glitter Ammo AC/10"),
        ("ISSniper", "ISSniper Smoke Ammo", "Sniper ammo (smoke)"),
    ],
)
def test_other_rounds_are_named_and_leave_the_bin_as_it_was(weapon, rounds, name):
    unit, _, idle = listed(weapon, rounds, 3)
    assert (load(unit), idle) == ((None, 3), [name])
