from fractions import Fraction

import pytest

from rules.refusal import Refusal
from rules.report import Caution, SettingApplied
from rules.settings import change_setting
from rules.warstrike.ruleset.terms import Hostage, Visibility
from tests.support.warstrike import Field, ones

GUN = 'Rifle Slug 24" RoF2 AP6 FP6'


def field_with(*switches):
    field = Field()
    for name in switches:
        change_setting(field.game, name, "on")
    return field


@pytest.mark.parametrize(("template", "shots"), [(None, 2), (0, 2), (1, 2), (4, 8)])
def test_each_blast_rolls_for_every_model_under_it(template, shots):
    assert field_with("blast").group(f"{GUN} Blast", template=template).pool.size == shots


@pytest.mark.parametrize(("seen", "needed"), [(Visibility.HIDDEN, 4), (Visibility.EXPOSED, 3)])
def test_flame_ignores_cover_and_concealment_and_its_own_rof(seen, needed):
    options = {"distance": 8, "template": 3, "cover": True, "visibility": seen}
    pool = field_with("flame").group(f"{GUN} Flame", **options).pool
    assert (pool.size, pool.hit.needed, pool.toughness.value) == (3, needed, 1)


def test_flame_reaches_eight_inches():
    with pytest.raises(Refusal, match='range of 8"'):
        field_with("flame").group(f"{GUN} Flame", distance=8.5)


def test_twin_linked_rolls_each_miss_again_once():
    field = field_with("twin-linked")
    squad = field.add("Alpha", models=2)
    outcome = field.shoot(squad, "10 Guard", "hit=4,1,2,3,6,1,3", weapon=f"{GUN} Twin-linked")
    assert outcome.totals == (2, 2, 2)
    assert field.steps(SettingApplied) == [SettingApplied("twin-linked", "on")]
    assert field.group(f"{GUN} Twin-linked").pool.chance == Fraction(3, 4)


@pytest.mark.parametrize("effect", ["blast", "flame", "twin-linked"])
def test_an_option_that_is_off_does_nothing_and_says_so(effect):
    field = Field()
    assert field.group(f"{GUN} {effect}", cover=True).pool == field.group(GUN, cover=True).pool
    field.shoot(field.add("Alpha"), "10 Guard", rest=ones, weapon=f"{GUN} {effect}")
    assert f"the {effect} setting is off" in field.steps(Caution)[0].text
    assert field.steps(SettingApplied) == []


def test_a_template_may_be_given_for_a_blast_and_warns_of_hostages():
    field = field_with("blast")
    options = {"weapon": f"{GUN} Blast", "template": 3, "hostage": Hostage.CLOSE}
    outcome = field.shoot(field.add("Alpha", models=1), "10 Guard", rest=ones, **options)
    assert outcome.groups[0].pool.size == 3
    assert "touches a hostage" in field.steps(Caution)[0].text
