import pytest

from tests.support.warstrike import Field


@pytest.fixture
def field():
    return Field()
