import pytest

from bot.playtest.battles import Bout, Matchup, fight
from rules.battletech import skirmish as battletech
from rules.battletech.units import UNITS, Infantry
from rules.records import ONLY
from rules.system import Style, systems
from rules.turn import self_play
from rules.victory import BATTLE_RESULT, BattleResult, EndedBy
from rules.warstrike import skirmish as warstrike
from rules.warstrike.state.roster import SQUADS


def bout(game, red, blue, ground, turns, *, swapped=False, styles=(Style.RUSH, Style.RUSH)):
    forces = game.force_of(*red), game.force_of(*blue)
    both = game.Skirmish(forces, ground), game.Skirmish(forces[::-1], ground)
    return Bout(Matchup(*both, styles, turns), 1, swapped)


def fought_out(bout):
    """With the records as they ended."""
    played = []
    return fight(bout, played.append), played[-1].game.records


def points_lost(unit):
    if isinstance(unit, Infantry):
        return unit.design.troopers - unit.troopers
    whole, left = ([*of.armor.values(), *of.structure.values()] for of in (unit.design, unit))
    return sum(whole) - sum(left)


def test_the_damage_is_what_the_sheets_lost():
    red, blue = ["Awesome", "Jump Platoon"], ["Atlas AS7-D"]
    fought, records = fought_out(bout(battletech, red, blue, "Open Farmland", turns=3))
    units = records.table(UNITS).values()
    lost = {side: sum(points_lost(u) for u in units if u.team == side) for side in fought.taken}
    assert fought.taken == lost
    assert sum(fought.dealt.values()) == sum(lost.values())
    assert fought.dealt["PPC"] > 0


def test_the_kills_are_the_models_that_fell():
    fought, records = fought_out(bout(warstrike, ["Line"], ["Lancers"], "Farmland", turns=3))
    fallen = {squad.team: len(squad.fallen) for squad in records.table(SQUADS).values()}
    assert fought.taken == pytest.approx(fallen)
    assert sum(fought.dealt.values()) == pytest.approx(sum(fallen.values()))
    assert fought.dealt["Slug rifle"] > 0


def test_a_side_keeps_its_force_its_style_and_its_result_when_it_changes_edges():
    def fought(red, blue, styles, swapped):
        return fight(
            bout(battletech, red, blue, "Open Farmland", 5, swapped=swapped, styles=styles)
        )

    atlas, locust = ["Atlas AS7-D"], ["Locust"]
    south = fought(locust, atlas, (Style.RUSH, Style.BEST), swapped=False)
    north = fought(atlas, locust, (Style.BEST, Style.RUSH), swapped=True)
    assert (south.winner, north.winner) == ("blue", "red")
    assert (north.taken["red"], north.taken["blue"]) == (south.taken["blue"], south.taken["red"])


def test_a_battle_ends_with_its_scenario(monkeypatch):
    def result(game):
        return BattleResult(winner="blue", ended_by=EndedBy.OBJECTIVE, turn=game.turn)

    monkeypatch.setattr(systems()[0], "result", result)
    duel = bout(
        battletech, ["Atlas AS7-D"], ["Atlas AS7-D"], "Open Farmland", self_play.USUAL_TURNS
    )
    fought, records = fought_out(duel)
    assert records.table(BATTLE_RESULT)[ONLY].winner == fought.winner == "blue"
    assert fought.turns == 1
