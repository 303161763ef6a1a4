"""A channel's squads, and the paper squads that a command describes on the spot."""

import string

from pydantic import TypeAdapter

from rules.game import Game
from rules.names import check_name, exact, exact_or_plural, find, fold, listed, unknown
from rules.records import RecordKind
from rules.refusal import Refusal, quote
from rules.report import Assumed
from rules.warstrike.ruleset.profiles import Weapon
from rules.warstrike.ruleset.statlines import parse_stats, split_off_stats
from rules.warstrike.ruleset.terms import MAX_MODELS
from rules.warstrike.state.armory import WEAPONS, base_weapons, own_weapons, ruleset_of
from rules.warstrike.state.loadouts import arm, find_kind, parse_loadout, size_of, split_model_count
from rules.warstrike.state.squads import SQUAD_KIND, Squad

MAX_SQUADS = 200

SQUADS = RecordKind(SQUAD_KIND, TypeAdapter(Squad))


def squads(game: Game) -> dict[str, Squad]:
    """The squads that the actor can see, by name, in the order in which they joined."""
    return {squad.name: squad for squad in game.records.table(SQUADS).seen_by(game.actor)}


def teams(game: Game) -> list[str]:
    every_squad = game.records.table(SQUADS).values()
    return list(dict.fromkeys(squad.team for squad in every_squad if squad.team))


def team_named(game: Game, typed: str) -> str:
    """A team keeps the spelling of its first squad."""
    return exact(typed, teams(game)) or check_name(typed)


def find_squad(game: Game, typed: str) -> Squad:
    roster = squads(game)
    remedy = "" if roster else "add one with /squad add"
    return game.report.note_named(find(typed, roster, "squad", remedy))


def own_squad(game: Game, typed: str) -> Squad:
    """Find a squad that the actor may command."""
    squad = find_squad(game, typed)
    game.check_may_command(squad.team, squad.name)
    return squad


def own_or_paper(game: Game, typed: str) -> Squad:
    squad = squad_or_paper(game, typed)
    game.check_may_command(squad.team, squad.name)
    if squad.paper:
        game.ask_in_play("act with a squad that is not on the roster")
    return squad


def squad_or_paper(game: Game, typed: str) -> Squad:
    """A roster squad or, failing that, a count with a profile or a stat line: `10 Guard BS4`."""
    roster = squads(game)
    if squad := exact(typed, roster):
        return game.report.note_named(squad)
    if any(fold(name).startswith(fold(typed)) for name in roster) and not _is_sample(game, typed):
        return find_squad(game, typed)
    if squad := paper_squad(game, typed):
        return squad
    remedy = "name one from /squad list, or give a count and a profile like 10 Guard"
    raise unknown(typed, roster, "squad", remedy)


def paper_squad(game: Game, typed: str) -> Squad | None:
    """The squad that the words describe, if they hold a count, a profile or a stat line."""
    count, description = split_model_count(typed)
    profile, stats = split_off_stats(description)
    if not (count or stats or _names_profile(game, profile)):
        return None
    return build_squad(game, " ".join(typed.split()), profile=profile, models=count, stats=stats)


def _is_sample(game: Game, typed: str) -> bool:
    """`10 Guard` is a paper squad, even beside a roster squad called `10 Guardians`."""
    return typed[0].isdigit() and _names_profile(game, typed.lstrip(string.digits))


def _names_profile(game: Game, typed: str) -> bool:
    return exact_or_plural(typed, ruleset_of(game).profiles) is not None


def build_squad(
    game: Game,
    name: str,
    *,
    profile: str | None = None,
    models: int | None = None,
    weapons: str | None = None,
    stats: str | None = None,
) -> Squad:
    """Make a squad from what a player typed. The profile supplies the rest."""
    ruleset = ruleset_of(game)
    base = find_kind(profile, ruleset.profiles, "profile") if profile else ruleset.default_profile
    if not profile:
        game.report.add(Assumed(f"the sample {base.name} profile for any stat not given"))
    loadout = parse_loadout(weapons, ruleset.weapons) if weapons else ()
    if models is None:
        for_everyone = size_of([(1, weapon) for count, weapon in loadout if count is None])
        models = max(size_of(loadout), base.models if for_everyone else 0) or base.models
        if models != size_of(loadout):
            game.report.add(Assumed(f"{models} models in {name}"))
    if not 1 <= models <= MAX_MODELS:
        raise Refusal(f"A squad cannot have {models:,} models", f"give 1 to {MAX_MODELS}")
    return Squad(
        name=name,
        profile=base.name,
        stats=parse_stats(stats or "", base.stats),
        models=arm(models, loadout, base.weapon),
    )


def add_squad(game: Game, squad: Squad, team: str | None = None) -> None:
    squad.name = check_name(squad.name)
    if exact(squad.name, squads(game)):
        raise Refusal(
            f"There is already a squad {quote(squad.name)}",
            "choose another name, or /squad remove it first",
        )
    table = game.records.table(SQUADS)
    if len(table) >= MAX_SQUADS:
        raise Refusal(f"A channel holds {MAX_SQUADS} squads", "make room with /squad remove")
    game.ask_in_play("add to the roster")
    team = game.owner_for(team)
    squad.team = team_named(game, team) if team else None
    squad.id = table.next_key()
    table[squad.id] = squad


def remove_squad(game: Game, squad: Squad) -> None:
    game.ask_in_play("take a squad off the roster")
    assert squad.id
    del game.records.table(SQUADS)[squad.id]


def set_weapons(game: Game, squad: Squad, weapons: str) -> None:
    """Deal out new weapons to the models that stand. The fallen are forgotten."""
    check_standing(squad)
    ruleset = ruleset_of(game)
    default = (exact(squad.profile, ruleset.profiles) or ruleset.default_profile).weapon
    squad.models = arm(len(squad.models), parse_loadout(weapons, ruleset.weapons), default)
    squad.fallen, squad.fresh_losses = [], []


def remove_weapon(game: Game, typed: str) -> Weapon:
    """Remove one of the channel's weapons. A sample that it stood in for comes back."""
    own, samples = own_weapons(game), base_weapons(game)
    if exact(typed, samples) and not exact(typed, own):
        raise Refusal(
            f"{quote(typed)} is a sample or a house rule, which stays", "/weapon add can change it"
        )
    weapon = find(typed, own, "added weapon")
    carriers = [
        squad.name
        for squad in squads(game).values()
        if any(fold(weapon.name) in map(fold, model) for model in {*squad.models, *squad.fallen})
    ]
    if carriers and not exact(weapon.name, samples):
        raise Refusal(
            f"{weapon.name} is carried by {listed(carriers[:5])}",
            "change their weapons with /squad edit, or remove them, first",
        )
    game.ask_in_play("remove a weapon")
    del game.records.table(WEAPONS)[fold(weapon.name)]
    return weapon


def check_armed(game: Game) -> None:
    """Refuse rules that leave a squad with a weapon that has no profile."""
    known = set(map(fold, ruleset_of(game).weapons))
    for squad in game.records.table(SQUADS).values():
        for name in sorted({name for model in (*squad.models, *squad.fallen) for name in model}):
            if fold(name) not in known:
                raise Refusal(
                    f"{squad.name} carries {name}, which those rules lack",
                    "keep it in the file, or first change the squad's weapons with /squad edit",
                )


def check_standing(squad: Squad) -> None:
    if not squad.models:
        raise Refusal(
            f"{squad.name} has no models left",
            "name another squad, or bring some back with /squad edit models",
        )


def check_enemies(squad: Squad, target: Squad) -> None:
    check_standing(squad)
    check_standing(target)
    if squad is target:
        raise Refusal(f"{squad.name} cannot attack itself", "name an enemy as the target")
    if not squad.opposes(target):
        raise Refusal(
            f"Friendly models cannot be targeted, and {target.name} is on team {squad.team} too",
            "name an enemy, or change a team with /squad edit",
        )
