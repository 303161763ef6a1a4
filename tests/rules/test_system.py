import pytest

from rules.battletech.system import BattleTech
from rules.dice.entered import ONE_DIE, all_labels
from rules.report import Ref
from rules.system import GameSystem, all_pieces, register, systems
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.system import WarStrike
from tests.support.battle import battle_with, deploy
from tests.support.warstrike import Field


@pytest.mark.parametrize(
    ("traits", "fault"),
    [
        ({"name": "warstrike"}, "Two games are called warstrike"),
        ({"name": "darts", "dice_labels": {"dart": ONE_DIE, "to-hit": ONE_DIE}}, "for to-hit"),
    ],
)
def test_a_game_that_clashes_with_another_is_not_registered(traits, fault):
    with pytest.raises(ValueError, match=fault):
        register(type("Clashing", (GameSystem,), traits))
    assert list(map(type, systems())) == [BattleTech, WarStrike]
    assert "dart" not in all_labels()


def test_a_piece_refers_to_its_record():
    battle, field = battle_with(), Field()
    atlas = deploy(battle, "Atlas AS7-D")
    field.add("Line", team="Red")
    (key,) = field.records.table(SQUADS)
    assert [piece.ref for piece in all_pieces(battle.game)] == [atlas.ref]
    assert [(p.ref, p.team) for p in all_pieces(field.game)] == [
        (Ref(SQUADS.name, key, "Line"), "Red")
    ]
