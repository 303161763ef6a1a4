"""What the Core Rulebook changes in the turn, in movement and in physical attacks."""

import pytest

from rules.battletech.damage.hits import HitTable, locate
from rules.battletech.design.locations import Side
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.movement.hazards import HazardKind
from rules.battletech.movement.mover import Mover
from rules.battletech.movement.ways.reach import reach_of
from rules.battletech.movement.ways.risks import Foresight
from rules.battletech.state.steps import CheckKind
from rules.battletech.tactics.attacks import Attacker
from rules.battletech.targeting.arcs import Twist
from rules.battletech.turn import deployment, moves, phases
from rules.battletech.units.causes import HeatSource
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from rules.report import Caution
from tests.support.attacks import break_slot, duel, fight, fire, lost, needed
from tests.support.battle import battle_with, deploy, steps
from tests.support.ground import by_edition, set_ground, set_terrain
from tests.support.match import Match
from tests.support.mishaps import blows_on, numbers, pave
from tests.support.movement import AHEAD, ATLAS, GRIFFIN, START, TANK, drafted, go, placed
from tests.support.unit_files import mtf

pytestmark = pytest.mark.editions(since="total-warfare")


def either(total_warfare, core):
    return by_edition(None, total_warfare, core)


def order_of_moves(red, blue, shut_down=0):
    """Blue has lost the initiative."""
    match, made = Match(), ""
    for team, count, row in (("red", red, 14), ("blue", blue, 4)):
        for column in range(count):
            unit = match.add(team, at=f"{column + 1:02}{row:02}")
            unit.shut_down = team == "blue" and column < shut_down
    match.start()
    while match.awaited[1] == "movement":
        team = match.awaited[2]
        match.move(moves.yet_to_move(match.battle, team)[0], "F")
        made += team[0]
    return made


def risks(battle, unit, path, mode):
    found = Foresight(Mover(battle, unit)).risks_of(drafted(battle, unit, path, mode))
    return [risk.what[:2] for risk in found]


def test_case_1_five_units_against_three():
    assert order_of_moves(red=3, blue=5) == either("brbbrbbr", "bbrbbrbr")


def test_an_immobile_unit_uses_up_its_teams_first_move_or_is_left_out():
    assert order_of_moves(red=2, blue=2, shut_down=1) == either("rbr", "brr")


@pytest.mark.parametrize(
    ("gone", "in_total_warfare"), [(["LL", "RL"], False), (["LL", "RL", "LA", "RA"], True)]
)
def test_immobile_through_damage(gone, in_total_warfare):
    battle, mech = placed()
    mech.structure |= dict.fromkeys(gone, 0)
    immobile = either(in_total_warfare, True)
    assert dict(mech.target_modifiers(battle.rules))["target immobile"] == -4 * immobile
    assert moves.can_move(battle, mech) != immobile


def entering(design=GRIFFIN):
    match = Match()
    match.add("blue", at="0803")
    unit = match.add("red", design)
    return match.start(), unit


def test_a_unit_walks_on_by_its_edge_and_pays_for_the_hex():
    match, mech = entering()
    battle = match.by("red")
    set_terrain(battle, "light-woods", "0834")
    assert {hex_.row for hex_ in deployment.open_hexes(battle, mech)} == either({32, 33, 34}, {34})
    deployment.deploy(battle, mech, Hex(8, 34))
    reach = reach_of(Mover(battle, mech), Mode.RUN).hexes
    assert min(hex_.row for hex_ in reach) == either(34 - 8, 34 - 6)
    jumps = reach_of(Mover(battle, mech), Mode.JUMP).hexes
    assert jumps[min(jumps, key=lambda hex_: hex_.row)][1:] == (either(5, 4), 3)
    assert drafted(battle, mech, either("0829", "0830"), Mode.JUMP).legal
    assert not drafted(battle, mech, either("0828", "0829"), Mode.JUMP).legal


def test_a_unit_that_its_edge_is_closed_to_begins_further_in():
    match, tank = entering(TANK)
    set_ground(match.battle, *(Hex(column, 34) for column in range(1, 17)), depth=1)
    assert {hex_.row for hex_ in deployment.open_hexes(match.by("red"), tank)} == {32, 33}


@pytest.mark.parametrize("design", [GRIFFIN, TANK])
def test_only_a_vehicle_still_skids(design):
    battle, unit = placed(design)
    pave(battle, 6, 7, 8)
    skid = [(HazardKind.SKID, -1)]
    assert risks(battle, unit, "F2 R F", Mode.RUN) == either(skid, skid * (design == TANK))


@pytest.mark.parametrize(("design", "hip"), [(ATLAS, False), (ATLAS, True), (TANK, False)])
def test_backing_up_a_slope(design, hip):
    battle, unit = placed(design, facing=Direction.SOUTH)
    set_ground(battle, AHEAD, level=1)
    if hip:
        break_slot(unit, "LL", "Hip")
    may = either(False, design == ATLAS and not hip)
    assert drafted(battle, unit, "B").legal == may
    way = reach_of(Mover(battle, unit)).hexes.get(AHEAD)
    assert (way is not None and way.mp == 2) == may


@pytest.mark.parametrize(
    ("config", "hips", "gone", "limps"),
    [
        ("Biped", ["LL"], [], True),
        ("Biped", [], ["LL"], True),
        ("Quad", ["FLL"], ["RRL"], False),
        ("Quad", ["FLL", "FRL"], [], True),
        ("Quad", [], ["FLL", "FRL"], True),
    ],
)
def test_a_limping_mech_climbs_one_level(config, hips, gone, limps):
    battle, mech = placed(mtf(config=config))
    set_ground(battle, AHEAD, level=2)
    for leg in hips:
        break_slot(mech, leg, "Hip")
    mech.structure |= dict.fromkeys(gone, 0)
    assert bool(drafted(battle, mech, "F").barred) == either(False, limps)


@pytest.mark.parametrize(("design", "costs"), [(ATLAS, (2, 1)), (TANK, (3, 3))])
def test_a_paved_slope(design, costs):
    battle, unit = placed(design)
    pave(battle, 8)
    pave(battle, 7, level=1)
    assert drafted(battle, unit, "F").mp == either(*costs)


def test_entering_water():
    battle, mech = placed(GRIFFIN)
    set_ground(battle, Hex(8, 4), Hex(8, 6), depth=1)
    assert risks(battle, mech, "F2", Mode.WALK) == either([(HazardKind.WATER, -1)], [])
    assert risks(battle, mech, "F2", Mode.RUN) == [(HazardKind.WATER, either(-1, 0))]
    assert drafted(battle, mech, "F2", Mode.RUN).legal == either(False, True)
    assert (Hex(8, 6) in reach_of(Mover(battle, mech), Mode.RUN).hexes) == either(False, True)


def test_a_mech_that_is_pushed_into_water_still_rolls():
    battle, atlas, target = duel(hexes=1, rolled="to-hit=12 piloting=12")
    set_ground(battle, "0828", depth=1)
    fight(battle, atlas, target, "push")
    assert numbers(battle, CheckKind.PILOTING) == [either(4, 5)]


def test_case_12_standing_up_on_one_leg():
    battle, mech = placed(rolled="piloting=12")
    mech.structure["LL"], mech.prone = 0, True
    go(battle, mech, mode=drafted(battle, mech).order.mode)
    on_one_leg = 5 + battle.rules.piloting.lost_leg
    assert numbers(battle, CheckKind.STANDING) == [on_one_leg + either(0, -1)]
    assert (mech.turn.heat[HeatSource.STANDING_UP], mech.turn.mode) == (either(1, 0), Mode.RUN)


def test_a_twist_after_firing_straight_ahead():
    battle, atlas, ahead = duel()
    fire(battle, atlas, ahead, "AC/20")
    behind = deploy(battle, ATLAS, "0831")
    offered = [p.order.twist for p in Attacker(battle, atlas).blows() if p.order.kind == "punch"]
    assert offered == either([], [Twist.LEFT])
    fight(battle, atlas, behind, "punch", twist=Twist.LEFT)
    assert len(steps(battle, Caution)) == either(1, 0)


def test_case_15_a_punch_after_walking():
    battle, atlas, target = duel(hexes=1, rolled="to-hit=6 location=2")
    atlas.turn.mode, target.turn.hexes = Mode.WALK, 3
    fight(battle, atlas, target, "punch", limb="left")
    assert (needed(battle), lost(target)) == either(([7], {}), ([6], {"RT": 10}))


@pytest.mark.editions("core-2026")
def test_a_quad_is_punched_from_the_right():
    battle = battle_with("location=1,2,5")
    quad = deploy(battle, "Scorpion SCP-1N")
    sides = (Side.FRONT, Side.FRONT, Side.REAR)
    assert [locate(battle, quad, at, HitTable.PUNCH).location for at in sides] == [
        "FRL",
        "RT",
        "RLL",
    ]


def test_case_16_a_charge_after_five_hexes():
    battle, mech, target = duel(mtf(mass=60), hexes=1, rolled="to-hit=12")
    fight(battle, mech, target, "charge", hexes=5)
    assert blows_on(battle, target) == [either(30, 36)]


def test_a_missed_charge():
    battle, atlas, target = duel(hexes=1, rolled="to-hit=2")
    fight(battle, atlas, target, "charge", hexes=3)
    assert str(atlas.hex) == either("0930", "0830")


def test_charging_an_immobile_target():
    battle, atlas, target = duel(hexes=1)
    target.piloting, target.shut_down = 2, True
    fight(battle, atlas, target, "charge", hexes=3)
    assert needed(battle) == [5 - 4 + either(3, 1)]


@pytest.mark.parametrize(
    ("kind", "rolls"), [("death-from-above", ([9, 7], [7, 7])), ("club", ([], [5]))]
)
def test_the_rolls_after_a_hit(kind, rolls):
    battle, mech, target = duel(GRIFFIN, hexes=1, rolled="to-hit=12 piloting=12,12")
    fight(battle, mech, target, kind)
    phases.close_phase(battle)
    assert numbers(battle, CheckKind.PILOTING) == either(*rolls)


def test_a_quads_backward_kick():
    battle, quad, target = duel("Scorpion SCP-1N", hexes=1)
    quad.facing = Direction.SOUTH
    fight(battle, quad, target, "kick")
    assert needed(battle) == [either(5 - 2 + 1, 5 - 1)]


@pytest.mark.parametrize("ground", ["clear", "rubble"])
def test_rubble_yields_a_club(ground):
    match = Match()
    atlas, target = match.add("red", at=str(START)), match.add("blue", at=str(AHEAD))
    set_terrain(match.battle, ground, START)
    match.start().ready("blue", "red", "blue", "red")
    match.declare(atlas, MeleeOrder(attacker=atlas.id, target=target.id, kind="club"))
    assert bool(match.game.consents_needed) == either(True, ground == "clear")


@pytest.mark.editions("core-2026")
def test_there_is_no_attack_with_a_shield():
    battle, mech, target = duel(mtf(slots={"LA": ["ISSmallShield"]}), hexes=1)
    with pytest.raises(Refusal):
        fight(battle, mech, target, "shield")
