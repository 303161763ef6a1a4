"""Who is credited with a kill, in a started game whose orders are carried out at once."""

import pytest

from rules.audience import team_only
from rules.battletech.artillery.landing import land_shell
from rules.battletech.artillery.shells import SHELLS
from rules.battletech.damage.ejection import eject
from rules.battletech.damage.falls import fall
from rules.battletech.damage.warrior import destroy
from rules.battletech.editing.cleanup import drop_references_to_removed_units
from rules.battletech.entering import leave_the_map
from rules.battletech.grid.hexes import Hex
from rules.battletech.melee.orders import MeleeKind
from rules.battletech.mines.minefields import lay, trigger_mines
from rules.battletech.state.kills import LAST_HITS, attack_by, killer_of, kills
from rules.battletech.state.steps import Destroyed
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.fates import Fate, Loss
from rules.teams.archive import pack
from tests.support.attacks import fight, fire
from tests.support.battle import hit
from tests.support.match import Match

HITS_THE_HEAD, HITS_THE_CENTER = "to-hit=12 location=12", "to-hit=12 location=7"


@pytest.fixture
def match():
    match = Match("free")
    match.red, match.blue = match.add("red", at="0811"), match.add("blue", at="0810")
    return match.start("")


def strip(unit):
    """Any hit on its legs or torsos will pass on to the center, and destroy it."""
    unit.armor = dict.fromkeys(unit.armor, 0)
    unit.structure = dict.fromkeys(unit.structure, 1)


def credit(match, unit):
    killer = killer_of(match.battle, unit)
    return killer and (killer.unit, killer.team, killer.means)


def test_a_shot_that_destroys_is_a_kill(match):
    fire(match.by("red", HITS_THE_HEAD), match.red, match.blue, "AC/20")
    assert credit(match, match.blue) == (match.red.id, "red", "AC/20")
    assert kills(match.battle) == {match.red.id: [match.blue]}
    assert match.steps(Destroyed)[0].by.unit == match.red.id


def test_a_hit_on_the_wreck_does_not_take_the_kill(match):
    fire(match.by("red", HITS_THE_HEAD), match.red, match.blue, "AC/20")
    with attack_by(match.battle, AttackSource(means="PPC", unit="000009", team="red")):
        hit(match.battle, match.blue, 10)
    assert kills(match.battle) == {match.red.id: [match.blue]}


def test_a_kick_that_destroys_is_a_kill(match):
    strip(match.blue)
    fight(match.by("red", "to-hit=12"), match.red, match.blue, MeleeKind.KICK)
    assert credit(match, match.blue) == (match.red.id, "red", "kick")


@pytest.mark.parametrize(("turns_later", "counts"), [(0, True), (1, True), (2, False)])
def test_a_fall_soon_after_a_hit_is_the_hitters_kill(match, turns_later, counts):
    fire(match.by("red", HITS_THE_CENTER), match.red, match.blue, "AC/20")
    for _ in range(turns_later):
        match.game.next_turn()
    strip(match.blue)
    fall(match.by("blue"), match.blue)
    assert match.blue.destroyed
    assert kills(match.battle) == ({match.red.id: [match.blue]} if counts else {})


def test_a_miss_earns_nothing(match):
    fire(match.by("red", "to-hit=2"), match.red, match.blue, "AC/20")
    eject(match.by("blue"), match.blue)
    assert kills(match.battle) == {}


@pytest.mark.parametrize(("way_out", "counts"), [(eject, True), (leave_the_map, False)])
def test_an_abandoned_mech_is_a_kill_and_one_that_gets_away_is_not(match, way_out, counts):
    fire(match.by("red", HITS_THE_CENTER), match.red, match.blue, "AC/20")
    way_out(match.by("blue"), match.blue)
    assert kills(match.battle) == ({match.red.id: [match.blue]} if counts else {})


def test_a_unit_that_withdraws_is_no_kill(match):
    fire(match.by("red", HITS_THE_CENTER), match.red, match.blue, "AC/20")
    destroy(match.by("blue"), match.blue, Fate(Loss.WITHDREW, "north"))
    assert kills(match.battle) == {}


def test_mines_are_credited_to_their_team_which_is_not_told(match):
    strip(match.blue)
    lay(match.by(None, "mine=12"), match.blue.hex, 20, "red", team_only("red"))
    trigger_mines(match.battle, match.blue)
    assert credit(match, match.blue) == (None, "red", "mines")
    assert match.steps(Destroyed)[0].by.team is None


def shelled(match, victim, **changes):
    gun = match.add("red", "Helepolis HEP-3H", at="0834")
    match.shell(gun, "0810")
    (shell,) = match.records.table(SHELLS).values()
    strip(victim)
    victim.place(Hex(8, 5))
    land_shell(
        match.by(None), shell.model_copy(update={"needed": None, "hex": victim.hex} | changes)
    )
    return gun


def test_a_hidden_gun_has_its_kill_but_only_its_team_can_tell(match):
    gun = shelled(match, match.blue, anonymous=True, gun="Sniper")
    assert kills(match.battle) == {gun.id: [match.blue]}
    told = match.steps(Destroyed)[0].by
    assert (told.name, told.unit) == ("Sniper", None)
    for team, known in (("red", gun.id), ("blue", None)):
        records, _ = pack(match.by(team).game, partial=True)
        (hit,) = (each.body for each in records if each.kind == LAST_HITS.name)
        assert hit["attacker"]["unit"] == known


def test_friendly_fire_is_named_and_is_no_kill(match):
    gun = shelled(match, match.red)
    assert credit(match, match.red)[0] == gun.id
    assert kills(match.battle) == {}


def test_a_kill_goes_when_the_table_brings_the_unit_back(match):
    fire(match.by("red", HITS_THE_HEAD), match.red, match.blue, "AC/20")
    match.blue.fate = None
    assert kills(match.battle) == {}


def test_a_later_unit_with_the_killers_id_has_no_kill(match):
    fire(match.by("blue", HITS_THE_HEAD), match.blue, match.red, "AC/20")
    del match.battle.units[match.blue.id]
    drop_references_to_removed_units(match.battle)
    assert match.add("blue").id == match.blue.id
    assert kills(match.battle) == {}
