"""Who may know that a command was about a piece."""

import pytest

import rules.battletech.system  # noqa: F401 - registers the game
from rules.audience import EVERYONE, REFEREE, Viewer, player_only, team_only
from rules.battletech.design.catalog import catalog
from rules.battletech.state.battle import Battle
from rules.battletech.state.roster import enlist
from rules.dice.source import Dice
from rules.game import Game
from rules.mentions import altered, referred_to
from rules.records import Records
from rules.report import Ref, Step

RED, BLUE = team_only("red"), team_only("blue")


class Gathered(Step):
    units: tuple[Ref, ...]


def with_gun(audience=EVERYONE):
    game = Game(Records(), Dice(), Viewer("ada", "red"))
    design = catalog()["Thumper Artillery Vehicle"]
    return game, enlist(Battle(game), design, "Gun", team="red", audience=audience)


@pytest.mark.parametrize(
    ("of_step", "of_unit", "knowing"),
    [
        (EVERYONE, EVERYONE, [EVERYONE]),
        (EVERYONE, RED, [RED]),
        (BLUE, EVERYONE, [BLUE]),
        (BLUE, RED, [REFEREE]),
        (BLUE, player_only("ada"), []),
    ],
)
def test_only_those_who_know_of_both_the_step_and_the_unit(of_step, of_unit, knowing):
    game, gun = with_gun(of_unit)
    with game.report.known_to(of_step):
        game.report.add(Gathered((gun.ref,)))
    assert [each.audience for each in referred_to(game, game.report.refs())] == knowing


def test_a_change_to_a_secret_detail_does_not_count():
    first, gun = with_gun()
    game = Game(Records(first.records.rows(), first.records.documents), Dice(), first.actor)
    battle = Battle(game)
    gun = battle.units[gun.id]
    gun.load_shells(dict.fromkeys(gun.artillery_bins(battle.rules), "cbu"))
    assert game.records.changes()
    assert list(altered(game, game.records.changes(), told=())) == []
    gun.gunnery = 2
    assert [each.name for each in altered(game, game.records.changes(), told=())] == ["Gun"]
