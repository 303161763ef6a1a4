"""Damage survives both formats, and no change to a roster file makes a sheet that breaks a rule."""

import json
import random
from contextlib import suppress

import pytest

from bot.render.battletech.sheet.data import sheet_data
from bot.render.battletech.sheet.view import sheet_view
from bot.render.battletech.sheet.words import sheet_lines
from rules.battletech.damage.by_kind.vehicle import check_criticals, driving_number
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Item, Part
from rules.battletech.design.equipment_names import identify
from rules.battletech.design.locations import Side
from rules.battletech.design.weapons import standard_weapons
from rules.battletech.editing import by_hand, corrections
from rules.battletech.forces.mul_terms import type_name
from rules.battletech.forces.mul_writer import write_mul
from rules.battletech.forces.recruits import LastingDamage
from rules.battletech.forces.restoring import restore
from rules.battletech.forces.roster_file import write_roster
from rules.battletech.forces.uploads import assemble, name_of, read_upload
from rules.battletech.movement import moving
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import plan_move
from rules.battletech.state.roster import add_unit
from rules.battletech.turn.phases import finish_turn
from rules.battletech.units.this_turn import Mode
from rules.refusal import Refusal
from tests.support.battle import battle_with, deploy, hit
from tests.support.forces import entity, mul, zipped
from tests.support.table import seeded_draw
from tests.support.unit_files import mtf

ONE_OF_EACH = {(d.kind, getattr(d, "quad", False)): name for name, d in catalog().items()}
TANK, VTOL = "Manticore Heavy Tank", "Warrior H-7 Attack Helicopter"
TRIES = 150
ODD_VALUES = [None, True, -1, 0, 1, 7, 999, 10**30, 0.5, float("nan"), "", "CT", "a\nb", [], {}]
ODD_VALUES += ["rotor", "weapon", "ammo", "vtol", "mech", "PPC", "Long Tom", [["HD", 4]], {"9": 1}]


def veteran(design, seed):
    chance, battle = random.Random(seed), battle_with(draw=seeded_draw(seed))
    unit = deploy(battle, design, gunnery=2)
    for bin_ in unit.items(Part.AMMO):
        unit.spend(bin_)
    for _ in range(chance.randint(1, 16)):
        if not unit.destroyed:
            hit(battle, unit, chance.randint(1, 14), side=chance.choice(list(Side)[:4]))
    return unit


def rejoined(recruit, seed=0):
    battle = battle_with(draw=seeded_draw(seed))
    unit = add_unit(battle, recruit.design, recruit.name, gunnery=recruit.gunnery)
    restore(battle, unit, recruit.condition)
    return battle, unit


def lasting(unit, *, without=()):
    condition = LastingDamage.of(unit).model_dump(exclude=set(without))
    hurt = {
        "wrecked": [item for item in range(len(unit.design.items)) if not unit.works(item)],
        "slots": list(getattr(unit, "slots_hit", ())),
        "stabilizers": getattr(unit, "stabilizers_hit", []),
    }
    fields = (condition | hurt).items()
    return {key: sorted(v, key=str) if isinstance(v, list) else v for key, v in fields}


@pytest.mark.editions
@pytest.mark.parametrize("design", catalog())
def test_damage_survives_both_formats(design):
    for seed in range(3):
        unit = veteran(design, f"{design} {seed}")
        (recruit,) = read_upload(write_roster([unit])).recruits
        _, again = rejoined(recruit)
        assert (again.design, lasting(again)) == (unit.design, lasting(unit))

        force = assemble(read_upload(write_mul([unit])), {name_of(unit.design): [unit.design]})
        battle, again = rejoined(force.recruits[0])
        unlisted = ("critical_hits", "mp_lost")  # the format has their effects, not their history
        assert not force.notes
        assert (again.design, again.gunnery) == (unit.design, 2)
        assert lasting(again, without=unlisted) == lasting(unit, without=unlisted)
        assert again.walking_mp(battle.rules) == unit.walking_mp(battle.rules)


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize("form", ["mul", "roster"])
@pytest.mark.parametrize(
    ("design", "hits", "to_hit", "driving"),
    [
        (TANK, [("front", n) for n in (6, 8, 9, 9, 10)], 2 + 1, 2 + 1),
        (VTOL, [*(("front", n) for n in (6, 8, 9, 10)), ("rotor", 9)], 1 + 1 + 1, 2 + 3),
    ],
)
@pytest.mark.parametrize("motive", [[], [1], [3], [1, 2], [1, 3], [1, 2, 3]])
def test_a_vehicle_keeps_its_penalties(form, design, hits, to_hit, driving, motive):
    battle = battle_with(f"critical={','.join(str(roll) for _, roll in hits)}")
    vehicle = deploy(battle, design, motive_penalties=motive)
    for location, _ in hits:
        check_criticals(battle, vehicle, location)
    upload = read_upload((write_mul if form == "mul" else write_roster)([vehicle]))
    force = (
        assemble(upload, {name_of(vehicle.design): [vehicle.design]}) if form == "mul" else upload
    )
    battle, again = rejoined(force.recruits[0])
    assert sum(again.attack_penalties(battle.rules).values()) == to_hit
    assert driving_number(battle, again).value == 5 + driving + sum(motive)
    assert (again.motive_penalties, again.stabilizers_hit) == (motive, ["front"])
    assert sorted(again.criticals) == sorted(vehicle.criticals)


@pytest.mark.editions(since="total-warfare")
@pytest.mark.parametrize(
    ("motive", "penalties"),
    [
        ('penalty="3"', [3]),
        ('penalty="5"', [2, 3]),
        ('penalty="9"', [1, 2, 3]),
        ('penalty="4" firemissionPenalties="1 2"', [1, 3]),
    ],
)
def test_a_vehicle_as_megamek_writes_it(motive, penalties):
    body = f"""<motive damage="1" {motive}/>
        <tcriticals sensors="2" engine="hit" driver="hit" commander="console"/>
        <location index="5"> Turret <stabilizer isHit="true"/></location>"""
    design = catalog()[TANK]
    force = assemble(read_upload(mul(entity(TANK, body=body))), {name_of(design): [design]})
    _, tank = rejoined(force.recruits[0])
    assert sorted(tank.criticals) == ["Driver", "Engine", "Sensors", "Sensors", "Stabilizer"]
    assert (tank.motive_penalties, tank.stabilizers_hit) == (penalties, ["turret"])
    assert (tank.immobile, tank.turret_locked) == (True, True)
    assert {item.name for index, item in enumerate(design.items) if not tank.works(index)} == {
        "Medium Laser",
        "PPC",
    }


@pytest.mark.parametrize("key", standard_weapons())
def test_the_names_that_are_written_are_read_back(key):
    parts = [Part.WEAPON] + ([Part.AMMO] if standard_weapons()[key].shots_per_ton else [])
    for part in parts:
        written = type_name(Item(name="", part=part, location="CT", weapon=key), None)
        found = identify(written, clan=False)
        assert (found.part, found.weapon) == (part, key), written


@pytest.mark.parametrize("design", ONE_OF_EACH.values())
def test_a_roster_file_may_be_reformatted(design):
    written = write_roster([veteran(design, 1)])
    sorted_ = json.dumps(json.loads(written), sort_keys=True, indent=4).encode("utf-16")
    (clean,), (edited,) = read_upload(written).recruits, read_upload(sorted_).recruits
    assert (edited, edited.design.digest) == (clean, clean.design.digest)


def test_a_damaged_archive_is_refused_or_reads_as_it_was():
    whole = zipped({"a.mtf": mtf()})
    expected, refused = read_upload(whole), 0
    for place in range(len(whole)):
        try:
            upload = read_upload(whole[:place] + b"\xff" + whole[place + 1 :])
        except Refusal:
            refused += 1
        else:
            assert upload == expected
    assert refused > len(whole) / 2


def tamper(tree, chance):
    """Change, drop or copy one value, anywhere."""
    key = chance.choice(list(tree) if isinstance(tree, dict) else range(len(tree)))
    if tree[key] and isinstance(tree[key], dict | list) and chance.random() < 0.9:
        tamper(tree[key], chance)
    elif chance.random() < 0.25:
        del tree[key]
    else:
        siblings = list(tree.values() if isinstance(tree, dict) else tree)
        tree[key] = chance.choice(chance.choice([ODD_VALUES, siblings]))


def put_through_its_paces(battle, unit):
    assert sheet_lines(battle, unit, slots=True)
    assert sheet_view(battle, unit).description
    assert all(str(field) for field in corrections.fields_of(battle, unit).values())
    assert write_mul([unit])
    with suppress(Refusal):
        moving.move(battle, plan_move(battle, Move(unit.id, mode=Mode.RUN)))
    for side in list(Side)[:4] * 3:
        if not unit.destroyed:
            hit(battle, unit, 15, side=side)
    finish_turn(battle)
    sheet = sheet_data(battle, unit)
    points = [*sheet["armor"].values(), *sheet["structure"].values(), *sheet["ammo"].values()]
    assert min(points, default=0) >= 0
    by_hand.repair(battle, unit, None)


@pytest.mark.parametrize("design", ONE_OF_EACH.values())
def test_a_changed_roster_file_is_refused_or_plays(design):
    accepted = 0
    for seed in range(TRIES):
        chance, file = random.Random(seed), json.loads(write_roster([veteran(design, seed % 20)]))
        (entry,) = file["units"]
        tamper(chance.choice([entry, entry["design"], entry["condition"]]), chance)
        try:
            (recruit,) = read_upload(json.dumps(file).encode()).recruits
        except Refusal:
            continue
        accepted += 1
        put_through_its_paces(*rejoined(recruit, seed))
    assert 10 < accepted < TRIES
