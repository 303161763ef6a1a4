import pytest

from tests.support.ground import FIGHTER
from tests.support.movement import (
    HOVER,
    NORTH_SOUTH,
    VTOL,
    bridge,
    drafted,
    house,
    land,
    on_a_strip,
)

pytestmark = pytest.mark.editions

CLEAR = land()


def flown(battle, unit, path, **ending):
    """Its MP, elevation and story, or the hex in which it is barred."""
    plan = drafted(battle, unit, path, **ending)
    return str(plan.end.hex) if plan.barred else (plan.mp, plan.end.elevation, plan.end.story)


@pytest.mark.parametrize(
    ("there", "lowest"),
    [
        (CLEAR, 1),
        (land(depth=2), 1),
        (land(level=2), 3),
        (land("light-woods"), 3),
        (land("light-woods", level=1, trees=1), 3),
        (land("heavy-woods", road=NORTH_SOUTH), 1),
        (house(4), 5),
        (bridge(deck=2), 3),
    ],
)
def test_a_vtol_must_be_above_what_it_enters(there, lowest):
    here = land(road=NORTH_SOUTH)
    high, low = (on_a_strip(VTOL, here, there, elevation=n) for n in (lowest, lowest - 1))
    assert flown(*high, "F") == (1, lowest - there.level, 0)
    assert flown(*low, "F") == "0808"


@pytest.mark.parametrize(
    ("there", "outcome"),
    [
        (CLEAR, (6, 0, 0)),
        (land(level=-1), (7, 0, 0)),
        (house(3), (3, 0, 3)),
        (bridge(deck=1), (5, 0, 0)),
        (land("light-woods"), "0807"),
        (land(depth=1), "0807"),
    ],
)
def test_landing(there, outcome):
    assert flown(*on_a_strip(VTOL, CLEAR, there, elevation=5), "F", elevation=0) == outcome


def test_a_vtol_does_not_sink_into_trees():
    assert flown(*on_a_strip(VTOL, land("light-woods"), elevation=3), "D") == "0808"


@pytest.mark.parametrize(
    ("here", "there", "path", "elevation", "outcome"),
    [
        (CLEAR, land(level=2), "F", 1, (4, 1, 0)),
        (land(level=3), CLEAR, "F", 1, (5, 1, 0)),
        (CLEAR, land("light-woods"), "U3 F2 D2", None, (7, 1, 0)),
        (CLEAR, CLEAR, "U B", None, (2, 1, 0)),
    ],
)
def test_taking_off(here, there, path, elevation, outcome):
    assert flown(*on_a_strip(VTOL, here, there), path, elevation=elevation) == outcome


def test_taking_off_from_a_roof_starts_at_its_height():
    assert flown(*on_a_strip(VTOL, house(3), story=3), "U F") == (2, 4, 0)


@pytest.mark.parametrize(
    ("there", "path", "outcome"),
    [
        (land(level=1), "F", (1, 1, 0)),
        (land(level=-4, depth=2), "F", (1, 1, 0)),
        (land(level=2), "F", "0808"),
        (land("light-woods"), "F", "0808"),
        (CLEAR, "U", "0808"),
    ],
)
def test_a_wige_skims_the_ground(there, path, outcome):
    assert flown(*on_a_strip(HOVER, CLEAR, there, motion="wige", elevation=1), path) == outcome


def test_a_fighter_flies_over_anything_and_taxis_on_wheels():
    hill = land("heavy-woods", level=9)
    assert flown(*on_a_strip(FIGHTER, CLEAR, hill, elevation=1), "F7") == (7, 1, 0)
    assert flown(*on_a_strip(FIGHTER, CLEAR, CLEAR, land("rough")), "F2") == "0807"
