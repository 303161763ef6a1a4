"""Attacks in the few words that a panel and its menus have room for."""

from bot.base.markdown import counted, escape
from bot.render.battletech.odds.attack import heat_penalties, swing_damage
from bot.render.chances import decimal, percent
from rules.battletech.artillery.shells import Shell
from rules.battletech.damage.heat import heat_to_come
from rules.battletech.gunnery.best_fire import Weighed
from rules.battletech.gunnery.odds import ShotOdds
from rules.battletech.melee.planning import MeleePlan
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.dice.checks import TargetNumber


def needs(needed: TargetNumber | None) -> str:
    return f"Needs {needed.value}+, {percent(needed.chance)}" if needed else "It cannot miss"


def lands(battle: Battle, shell: Shell) -> str:
    return "lands in this turn" if shell.lands == battle.turn else f"lands on turn {shell.lands}"


def volley_gist(volley: Weighed) -> str:
    situation, shots = volley.odds.volley.situation, volley.worthwhile
    assert situation.attacker
    parties = escape(f"{situation.attacker.name} → {situation.target_name}")
    return (
        f"**{parties}**\n{counted(len(shots), 'weapon')}, {decimal(volley.mean)} damage on average"
    )


def weapon_facts(weapon: ShotOdds, *, heats: bool) -> str:
    shot = weapon.shot
    facts = [
        needs(shot.needed),
        weapon.damage.mean and f"{decimal(weapon.damage.mean)} damage",
        heats and f"{shot.heat} heat",
        *shot.details,
    ]
    return ", ".join(fact for fact in facts if isinstance(fact, str))


def blow_facts(plan: MeleePlan) -> str:
    swing, count = plan.swings[0], len(plan.swings)
    each = [swing_damage(one) for one in plan.swings]
    points = f"{count} × {each[0]}" if count > 1 and len({*each}) == 1 else " + ".join(each)
    heat, twist = swing.way.weapon.figures.heat, plan.order.twist
    facts = [
        needs(swing.needed),
        each[0] and f"{points} damage",
        heat and f"{heat} heat",
        twist and f"twisting {twist}",
        plan.recoil and f"and takes {plan.recoil}",
    ]
    return ", ".join(str(fact) for fact in facts if fact)


def heat_line(battle: Battle, unit: Unit, made: int) -> str:
    """Empty for a unit that has no heat scale."""
    heat = heat_to_come(battle, unit, made)
    if heat is None:
        return ""
    return f"Heat **{heat}** at the turn's end{heat_penalties(battle.rules, heat)}"
