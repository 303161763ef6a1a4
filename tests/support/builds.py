"""The invented Bulwark in any build, and ways to harm it.

It has 12 armor on each limb, 16 on each side torso and 20 on the center. Its structure is 8 in an
arm, 12 in a leg or side torso and 16 in the center.
"""

from rules.battletech.grid.hexes import Hex
from rules.battletech.state.roster import add_unit
from rules.battletech.state.steps import CheckRolled
from rules.battletech.unit_files import read_design
from tests.support.battle import battle_with, deploy, hit, steps
from tests.support.unit_files import mtf

AMMO = "ISAC5 Ammo"  # 100 points


def bulwark(rolled="", **keys):
    battle = battle_with(rolled)
    return battle, deploy(battle, mtf(**keys), "0808")


def built_with(battle, file, *traits):
    """A unit of any kind, whatever its file would call these."""
    design = read_design(file).model_copy(update={"built_with": traits})
    return add_unit(battle, design, None, hex=Hex(8, 8))


def through_armor(battle, mech, location):
    """One point of internal damage, with one critical check."""
    hit(battle, mech, 0, location, internal=1, critical_rolls=1)


def numbers(battle, trial):
    return [step.check.needed.value for step in steps(battle, CheckRolled) if step.trial is trial]


def piloting_modifier(battle, mech):
    return sum(value for _, value in mech.piloting_modifiers(battle.rules))
