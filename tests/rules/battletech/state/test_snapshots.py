"""What a snapshot holds of a record that is partly secret."""

from typing import get_args

import pytest

import rules.warstrike.system  # noqa: F401 - declares its kinds of record
from rules.battletech.units import UNITS
from rules.dice.source import Dice
from rules.records import KINDS, Record
from rules.seats import SEATS
from rules.snapshot import Snapshot
from tests.support.match import Match


def loads_seen(match, team):
    (gun,) = Snapshot.of(match.by(team).game).game(Dice()).records.table(UNITS).values()
    return set(gun.shell_loads.values())


@pytest.fixture
def match():
    match = Match()
    gun = match.add("blue", "Marksman Artillery Vehicle", "0101")
    gun.load_shells(dict.fromkeys(gun.artillery_bins(match.battle.rules), "cbu"))
    return match.start()


@pytest.mark.parametrize(("team", "seen"), [("red", set()), ("blue", {"cbu"}), (None, {"cbu"})])
def test_only_its_team_and_the_referee_see_a_guns_bins(match, team, seen):
    assert loads_seen(match, team) == seen


def test_they_are_open_once_the_game_is_over(match):
    match.game.status.over = True
    assert loads_seen(match, "red") == {"cbu"}


def test_and_at_a_friendly_table(match):
    match.records.table(SEATS).clear()
    assert loads_seen(match, "red") == {"cbu"}


def test_a_hidden_units_design_stays_behind():
    match = Match()
    match.add("blue", at="0101", hidden=True)
    assert Snapshot.of(match.by("blue").game).documents
    assert not Snapshot.of(match.by("red").game).documents


def test_every_kind_with_secret_details_says_so():
    def classes(annotation):
        if isinstance(annotation, type):
            return [annotation]
        return [found for part in get_args(annotation) for found in classes(part)]

    for kind in KINDS.values():
        records = classes(kind.adapter._type)  # noqa: SLF001
        conceals = any(record.as_seen_by is not Record.as_seen_by for record in records)
        assert kind.partly_secret is conceals, kind.name
