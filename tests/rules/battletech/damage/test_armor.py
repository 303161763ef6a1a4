import pytest

from rules.battletech.damage.armor import absorb
from tests.support.battle import battle_with, deploy


@pytest.mark.parametrize(
    ("points", "left", "through"), [(0, 9, 0), (4, 5, 0), (9, 0, 0), (12, 0, 3)]
)
def test_armor_stops_what_it_can(points, left, through):
    mech = deploy(battle_with(), "Atlas AS7-D")
    assert absorb(mech, "HD", points) == ((9, left), through)
    assert mech.armor["HD"] == left
