import pytest

from tests.support.opponent import Opposed


@pytest.fixture
def table(table, undrawn):
    return Opposed(table.session)
