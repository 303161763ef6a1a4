from contextlib import ExitStack

import pytest

from bot.gateway.throttle import Allowance, Throttle
from rules.refusal import Refusal


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def throttle(clock):
    return Throttle(Allowance(burst=6, per_second=10, at_once=3), clock)


def admitted(throttle, user, tries):
    for done in range(tries):
        try:
            with throttle.admitting(user):
                pass
        except Refusal:
            return done
    return tries


@pytest.mark.parametrize("start", [0.0, 0.7, 123456.789])
def test_a_burst_and_then_a_steady_rate(throttle, clock, start):
    clock.now = start
    assert admitted(throttle, 1, 100) == 6
    assert admitted(throttle, 2, 100) == 6
    clock.now += 0.25
    assert admitted(throttle, 1, 100) == 2
    clock.now += 1000
    assert admitted(throttle, 1, 100) == 6


def test_only_a_few_are_under_way_at_once(throttle):
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(throttle.admitting(1))
        with pytest.raises(Refusal, match="3 commands under way"):
            stack.enter_context(throttle.admitting(1))
        assert admitted(throttle, 2, 1) == 1
    assert admitted(throttle, 1, 1) == 1


def test_idle_users_are_forgotten(throttle, clock):
    for user in range(1000):
        clock.now += 1
        admitted(throttle, user, 10)
    assert len(throttle) == 1
