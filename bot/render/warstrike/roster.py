"""Squads and weapons, as their cards would show them."""

from collections.abc import Mapping

from bot.base.markdown import change, counted, escape, sentence_case
from bot.render.warstrike.tabletop.words import spot
from rules.names import listed
from rules.warstrike.ruleset.model import Ruleset, standard_ruleset
from rules.warstrike.ruleset.profiles import Stats, Weapon
from rules.warstrike.ruleset.terms import Action, Visibility, inches, named
from rules.warstrike.state.squads import Squad


def stat_line(stats: Stats) -> str:
    return " ".join(f"{Stats.model_fields[name].title}{value}" for name, value in stats)


def weapon_profile(weapon: Weapon) -> str:
    """In the form that /weapon add reads."""
    reach = inches(weapon.range) if weapon.range else "Th"
    figures = f"{reach} RoF{weapon.rof} AP{weapon.ap} FP{weapon.fp}"
    return " ".join([named(weapon.type), named(weapon.shot), figures, *map(named, weapon.effects)])


def weapon_line(weapon: Weapon) -> str:
    return f"{escape(weapon.name)}: `{weapon_profile(weapon)}`"


def models_listed(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {escape(kit)}" for kit, count in counts.items())


def armament(squad: Squad) -> str:
    if not squad.models:
        return "none"
    standard = f"; all carry {escape(listed(squad.standard_issue))}" if squad.standard_issue else ""
    return models_listed(squad.count(squad.models)) + standard


def name_and_team(squad: Squad) -> str:
    team = f" ({escape(squad.team)})" if squad.team else ""
    return f"**{escape(squad.name)}**{team}"


def squad_line(squad: Squad) -> str:
    strength = counted(len(squad.models), "model") if squad.models else "wiped out"
    return f"{name_and_team(squad)}: {', '.join([strength, *_condition(squad)])}"


def squad_sheet(squad: Squad, ruleset: Ruleset) -> list[str]:
    team = [f"team {escape(squad.team)}"] if squad.team else []
    stabilized = ["Stabilized"] if squad.stabilized else []
    is_sample = squad.profile in standard_ruleset().profiles
    origin = f"based on {escape(squad.profile)}{', an invented sample' if is_sample else ''}"
    carried = dict.fromkeys(name for model in squad.models for name in model)
    condition = _condition(squad)
    if squad.hits:
        condition.append(f"{counted(squad.hits, 'hit')} toward a marker")
    lines = [
        sentence_case(", ".join([*team, *stabilized, origin])),
        f"`{stat_line(squad.stats)}`",
        armament(squad) if squad.models else "",
        *(f"- {weapon_line(ruleset.weapon(name))}" for name in carried),
        f"Lost: {models_listed(squad.count(squad.fallen))}" if squad.fallen else "",
        sentence_case(", ".join(condition)),
    ]
    return [line for line in lines if line]


def _condition(squad: Squad) -> list[str]:
    states = {f"at {spot(squad.position)}": True} if squad.position else {}
    states |= {
        counted(squad.markers, "suppression marker"): squad.markers > 0,
        named(squad.visibility): squad.visibility is not Visibility.CLEAR,
        "in hard cover": squad.cover,
        "Gone To Ground": squad.gone_to_ground,
        "no leader": not squad.leader,
        "fell back": squad.fell_back,
    }
    if squad.action:
        states[f"{'has taken' if squad.acted else 'last took'} {named(squad.action)}"] = True
    return [state for state, holds in states.items() if holds and squad.models]


def changes_between(before: Squad, after: Squad) -> list[str]:
    old, new = _correctable(before), _correctable(after)
    return [f"{what}: {change(old[what], now)}" for what, now in new.items() if now != old[what]]


def _correctable(squad: Squad) -> dict[str, object]:
    flags = {
        "Hard cover": squad.cover,
        "Gone To Ground": squad.gone_to_ground,
        "Leader": squad.leader,
        "Has acted": squad.acted,
        "Stabilized": squad.stabilized,
    }
    return {
        "Models": armament(squad),
        "Suppression markers": squad.markers,
        "Hits toward a marker": squad.hits,
        "Position": spot(squad.position) if squad.position else "off the tabletop",
        "Visibility": named(squad.visibility),
        "Last action": named(squad.action) if squad.action else "none",
        "Team": escape(squad.team or "none"),
        **{flag: "yes" if holds else "no" for flag, holds in flags.items()},
        **{str(Stats.model_fields[name].title): value for name, value in squad.stats},
    }


def action_taken(squad: Squad, action: Action) -> str:
    move = inches(standard_ruleset().moves.get(action, 0) * squad.stats.mv)
    return {
        Action.OPEN_FIRE: "stands ready on Open Fire",
        Action.ADVANCE: f"Advances up to {move}",
        Action.AT_THE_DOUBLE: f"goes At The Double, up to {move}",
        Action.GET_DOWN: "Gets Down, and is Gone To Ground until its next action",
    }[action]
