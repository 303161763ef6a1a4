"""The computer as red in a scenario, against an enemy that does nothing."""

import pytest

from rules.audience import EVERYONE
from rules.battletech.grid.edges import Edge
from rules.battletech.scenarios.contest import TALLY
from rules.battletech.skirmish import Skirmish, force_of
from rules.battletech.units import UNITS
from rules.scenarios.books import Role
from rules.scenarios.files import built_in
from rules.system import Decision, Style
from rules.turn import computer, self_play
from rules.victory import BATTLE_RESULT, EndedBy

JENNER, PLATOON = "Jenner JR7-D", "Foot Platoon (Rifle)"


@pytest.fixture(autouse=True)
def idle_enemy(monkeypatch):
    decide = computer.decide
    monkeypatch.setattr(
        computer,
        "decide",
        lambda view, style, seed: decide(view, style, seed) if style else Decision(),
    )


def set_up(scenario, red=JENNER, **settings):
    forces = force_of(red), force_of("Atlas AS7-D")
    file = built_in("battletech").get(scenario)
    return Skirmish(forces, "Open Farmland", settings, scenario=file).set_up(1)


def fought(records, turns=12):
    self_play.fight(records, {"red": Style.BEST, "blue": None}, seed=1, turns=turns)
    return next(unit for unit in records.table(UNITS).values() if unit.team == "red")


@pytest.mark.parametrize(
    ("scenario", "leaves_by"), [("Breakthrough", Edge.NORTH), ("Extraction", Edge.SOUTH)]
)
def test_it_wins_by_the_objective(scenario, leaves_by):
    records = set_up(scenario)
    assert fought(records).withdrew_by(leaves_by)
    result = records.only(BATTLE_RESULT)
    assert (result.winner, result.ended_by) == ("red", EndedBy.OBJECTIVE)


def test_it_takes_a_marker_and_stays_there():
    records = set_up("Objectives", "Locust LCT-1V")
    fought(records, turns=6)
    assert records.only(TALLY).held[Role.ATTACKER] >= 5


@pytest.mark.parametrize(("forced", "leaves"), [("on", True), ("off", False)])
def test_a_crippled_mech_leaves_only_if_it_must(forced, leaves):
    records = set_up(None, **{"forced-withdrawal": forced})
    next(iter(records.table(UNITS).values())).wounds = 4
    assert fought(records, turns=4).withdrew_by(Edge.SOUTH) is leaves


def test_the_enemy_cannot_tell_where_it_will_hide():
    def hiding_place(seed):
        file = built_in("battletech")["Hide and seek"]
        records = Skirmish((force_of(PLATOON), force_of(JENNER)), "Open Farmland", scenario=file)
        records = records.set_up(1)
        for played in self_play.play(records, {"red": None, "blue": Style.BEST}, seed):
            if played.team == "blue":
                break
        (hidden,) = (unit for unit in records.table(UNITS).values() if unit.audience != EVERYONE)
        return hidden.hex

    assert len({hiding_place(seed) for seed in range(5)}) >= 4
