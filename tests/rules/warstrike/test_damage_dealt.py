import pytest

from rules.warstrike.assault.damage_dealt import damage_dealt
from tests.support.warstrike import Field, ones


@pytest.mark.parametrize(("models", "laser", "slug"), [(10, 4, 2), (3, 2, 1)])
def test_weapons_share_the_models_that_die_by_the_kills_that_they_rolled(models, laser, slug):
    field = Field()
    squad = field.add("Ours", models=3, weapons="2 Laser rifle, 1 Slug rifle")
    target = field.add("Theirs", models=models)
    field.shoot(squad, "Theirs", "hit=6,6,6,6,6,6", ones)
    assert list(damage_dealt(field.game.report)) == [
        ("Laser rifle", target.ref, laser),
        ("Slug rifle", target.ref, slug),
    ]
