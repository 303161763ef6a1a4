"""Twin games that differ only in blue's secrets, in which the computer plays red."""

import pytest

from rules.audience import team_only
from rules.snapshot import Snapshot
from rules.system import Style
from tests.support.computer import decision, play
from tests.support.ground import lay, set_ground
from tests.support.match import Match

SNIPER = "Marksman Artillery Vehicle"


class Twin:
    """Blue is quiet, apart from one secret that comes in two variants."""

    def __init__(self, secret, variant):
        self.secret, self.variant, self.match = secret, variant, Match()
        add = self.match.add
        self.targets = add("red", "Hunchback HBK-4G", "0814"), add("red", "Raven RVN-3L", "1014")
        add("red", SNIPER, "0822")
        self.atlas, self.gun = add("blue", at="0805"), add("blue", SNIPER, "0201")
        set_ground(self.match.battle, "0202", "0302", level=4)
        if secret == "hidden unit":
            add(
                "blue",
                *[("Locust LCT-1V", "0102"), ("Stalker STK-3F", "1601")][variant],
                hidden=True,
            )
        elif secret == "mines" and variant:
            for label in ("0813", "0812", "1013"):
                lay(self.match.battle, label, 20, team_only("blue"))
        elif secret == "bins":
            bins = self.gun.artillery_bins(self.match.battle.rules)
            self.gun.load_shells(dict.fromkeys(bins, ("homing", "inferno")[variant]))
            self.gun.spend(list(bins)[-variant], 2)
        self.match.start()
        if secret == "shell":
            self.match.shell(self.gun, ("0812", "1010")[variant], round_=("cbu", "mines")[variant])

    def at_the_moves(self):
        self.match.ready(*self.match.awaited[2:])
        self.match.move(self.gun)
        if self.secret == "queued move":
            self.match.queue(self.gun, ("R", "L")[self.variant])

    def at_the_weapons(self):
        while self.match.awaited[1] == "movement":
            self.match.ready(self.match.awaited[2])
        if self.secret == "declaration":
            self.match.fire(self.atlas, self.targets[self.variant])


@pytest.mark.parametrize(
    "secret", ["hidden unit", "mines", "shell", "bins", "declaration", "queued move"]
)
def test_it_sees_the_same_and_does_the_same(secret):
    twins, has_differed = [Twin(secret, 0), Twin(secret, 1)], False
    for advance in (lambda _: None, Twin.at_the_moves, Twin.at_the_weapons):
        for twin in twins:
            advance(twin)
        one, other = (twin.match for twin in twins)
        has_differed |= set(one.records.rows()) != set(other.records.rows())
        assert Snapshot.of(one.by("red").game) == Snapshot.of(other.by("red").game)
        for style in Style:
            assert decision(one, style=style) == decision(other, style=style)
    assert has_differed
    assert decision(one).orders


@pytest.mark.parametrize("style", list(Style))
def test_thinking_changes_nothing_and_draws_none_of_the_games_dice(style):
    twin = Twin("bins", 0)
    twin.at_the_moves()
    twin.at_the_weapons()
    before = twin.match.records.rows()
    decision(twin.match, style=style)
    assert twin.match.records.rows() == before
    assert play(twin.match, style=style)
    assert twin.match.game.dice.rolls == []
