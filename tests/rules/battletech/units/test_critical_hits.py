from rules.battletech.units.critical_hits import System
from tests.support.battle import battle_with


def test_every_result_of_the_tables_is_a_system():
    rules = battle_with().rules
    results = {*rules.vehicles.criticals.vehicle, *rules.vehicles.criticals.vtol}
    results |= {
        cell.split()[1] for column in rules.locations["fighter"].values() for cell in column
    }
    assert results <= set(System)
