import pytest

from rules.records import ONLY
from rules.warstrike.state.tabletop import TABLETOP, LaidTable, tabletop_of
from tests.support.tabletop import position, tabletop


@pytest.fixture
def lay(field):
    def lay(terrain):
        field.records.table(TABLETOP)[ONLY] = LaidTable(tabletop=tabletop(terrain))

    return lay


@pytest.fixture
def place(field):
    """Adds a squad at a point such as `9,12`."""

    def place(name, at, **particulars):
        return field.add(name, position=position(tabletop_of(field.game), at), **particulars)

    return place
