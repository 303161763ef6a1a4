import pytest

from tests.support.battle import EDITIONS, STANDING_SETTINGS, battle_with


def pytest_generate_tests(metafunc):
    if marker := metafunc.definition.get_closest_marker("editions"):
        since = EDITIONS.index(marker.kwargs.get("since", EDITIONS[0]))
        metafunc.parametrize("edition", marker.args or EDITIONS[since:], indirect=True)


@pytest.fixture(autouse=True)
def edition(request, monkeypatch):
    """The edition of every battle that the test starts."""
    name = getattr(request, "param", EDITIONS[0])
    monkeypatch.setitem(STANDING_SETTINGS, "edition", name)
    return name


@pytest.fixture
def battle(edition):
    """An empty one."""
    return battle_with()
