"""An undo can take away a unit or a rule that another side has built on in secret."""

from rules.battletech.artillery import firing
from rules.battletech.editing.cleanup import clean_up_after_undo
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.state import passengers
from rules.battletech.turn import declarations
from rules.house.adoption import adopt, read_house_rules
from rules.house.document import ADOPTED
from tests.support.attacks import artillery_order
from tests.support.battle import battle_with, deploy
from tests.support.unit_files import mtf

ARC_LANCE = b'[weapons."Arc Lance"]\ndamage = 12\nranges = [2, 4, 6]'


def test_nothing_refers_to_a_unit_that_is_gone():
    battle = battle_with()
    atlas, tank = (
        deploy(battle, "Atlas AS7-D", "0808"),
        deploy(battle, "Manticore Heavy Tank", "0805"),
    )
    troops = deploy(battle, "Foot Platoon (Rifle)")
    passengers.seat(battle, troops, tank)
    kept = FireOrder(attacker=atlas.id)
    for order in (FireOrder(attacker=atlas.id, target=tank.id), kept):
        declarations.declare(battle, order)
    firing.fire(
        battle,
        artillery_order(battle, "Sniper", target=tank.name, spotter=tank.name, range="5 maps"),
    )
    del battle.units[tank.id]

    clean_up_after_undo(battle)

    (shell,) = firing.known_shells(battle)
    assert (shell.hex, shell.target, shell.spotter) == (tank.hex, None, None)
    assert [each.order for each in declarations.known_declarations(battle)] == [kept]
    assert not troops.aboard


def test_a_weapon_whose_rule_is_gone_is_unknown_again():
    battle = battle_with()
    mech = deploy(battle, mtf(slots={"RT": ["Arc Lance"]}))
    adopt(battle.game, read_house_rules(ARC_LANCE))
    assert not mech.design.unknown
    battle.game.records.table(ADOPTED).clear()

    clean_up_after_undo(battle_with(after=battle))

    assert list(mech.design.unknown) == ["Arc Lance"]
