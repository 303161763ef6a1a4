"""The words for a squad's choices. They are plain text, since menus take no markdown."""

from collections.abc import Sequence

from bot.base.markdown import counted
from bot.render.warstrike.tabletop.words import spot
from rules.warstrike.movement import Move
from rules.warstrike.ruleset.terms import Action, WeaponType, inches, named
from rules.warstrike.shooting.odds import ShootingOdds
from rules.warstrike.shooting.weapon_groups import WeaponGroup
from rules.warstrike.state.squads import Squad
from rules.warstrike.tactics.close_combat import WayToFight
from rules.warstrike.tactics.destinations import Destination, Intent
from rules.warstrike.tactics.suggestions import Aim, Suggestion
from rules.warstrike.tactics.ways_to_fire import WayToFire

PLAIN_ACTIONS = {
    Action.OPEN_FIRE: "Stand ready, without a shot",
    Action.ADVANCE: "Move your models, without a shot",
    Action.AT_THE_DOUBLE: "Move twice as far, without a shot",
    Action.GET_DOWN: "Harder to hit until its next action",
}


def kills(mean: float) -> str:
    return f"{mean:.2f} kills"


def strength(squad: Squad) -> str:
    markers = [counted(squad.markers, "marker")] if squad.markers else []
    down = ["Gone To Ground"] if squad.gone_to_ground else []
    return ", ".join([counted(len(squad.models), "model"), *markers, *down])


def progress(squad: Squad) -> str:
    """How far it has come in this turn."""
    if not squad.acted:
        return "yet to act"
    done = {"moved": squad.moved, "fired": squad.fired, "assaulted": squad.assaulted}
    action = named(squad.action) if squad.action else "fell back"
    return ", ".join([action, *filter(done.get, done)])


def way_name(way: WayToFire) -> str:
    """Advance, Stabilized + Rapid Fire."""
    order, (firers,) = way.order, way.order.firers
    count = f"{firers.count} " if firers.count else ""
    parts = [
        "" if firers.count else named(order.firing),  # a split's action is chosen beforehand
        f"{count}{firers.weapon.name}" if firers.weapon else "",
        "careful look" if order.careful_look else "",
        "" if way.odds.way == "Normal" else way.odds.way,
    ]
    return ", ".join(filter(None, parts))


def way_notes(odds: ShootingOdds) -> str:
    """Its shots, and what it costs or leaves open."""
    engagement, groups = odds.engagement, odds.volley.groups
    markers = counted(engagement.ruleset.rapid_fire_markers, "marker")
    moves = engagement.order.firing.on_the_move and not engagement.squad.moved
    throws = any(group.weapon.type is WeaponType.THROWN for group in groups)
    notes = {
        _shots(groups): True,
        f"costs {markers}": any(group.rate.rapid for group in groups),
        "long range": any(group.measured.long for group in groups),
        "may then move": moves and not throws,
        "throwers may not move": moves and throws,
    }
    return ", ".join(filter(notes.get, notes))


def round_name(way: WayToFight) -> str:
    """10 strikes, 4 shots, Overloaded."""
    groups, strikes = way.plan.volley.groups, way.plan.strikes.size
    parts = {
        counted(strikes, "strike"): strikes > 0,
        _shots(groups): bool(groups),
        "Overloaded": way.overload,
    }
    return ", ".join(filter(parts.get, parts))


def suggestion_name(suggestion: Suggestion) -> str:
    enemy = suggestion.enemy.name
    aim = {
        Aim.OBJECTIVE: _objective(suggestion.objective) if suggestion.objective else "",
        Aim.ASSAULT: f"To assault {enemy}",
        Aim.SHOT: f"A better shot at {enemy}",
        Aim.COVER: "Into cover",
        Aim.CLOSER: f"Toward {enemy}",
        Aim.AWAY: "Away",
    }[suggestion.aim]
    return aim if suggestion.move.action is Action.ADVANCE else f"{aim}, {pace(suggestion.move)}"


def _objective(goal: Destination) -> str:
    if goal.marker:
        return f"Toward marker M{goal.marker}"
    return "Block the way" if goal.intent is Intent.BLOCK else "Toward the goal"


def pace(move: Move) -> str:
    return named(move.action)


def destination(move: Move) -> str:
    return f"{pace(move)} to {spot(move.route.end)}, costs {inches(move.route.cost)}"


def _shots(groups: Sequence[WeaponGroup]) -> str:
    return counted(sum(group.pool.size for group in groups), "shot")
