"""What autocomplete offers."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.game import Game
from rules.names import exact, matching
from rules.seats import same_team
from rules.warstrike.ground import layouts as ready
from rules.warstrike.state import roster
from rules.warstrike.state.armory import own_weapons, ruleset_of
from rules.warstrike.state.loadouts import split_model_count
from rules.warstrike.state.squads import Squad
from rules.warstrike.state.tabletop import standing, tabletop_of

Typed = Mapping[str, Any]


def squads(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, roster.squads(game))


def placed(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, (squad.name for squad, _ in standing(game)))


def features(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, (feature.name for feature in tabletop_of(game).features))


def layouts(_game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, ready.layouts())


def any_squads(game: Game, start: str, _: Typed) -> list[str]:
    return _with_paper_squads(game, start, roster.squads(game).values())


def targets(game: Game, start: str, typed: Typed) -> list[str]:
    """The chosen squad's enemies. Until one is chosen, the actor's own squads come last."""
    shooter, every = _chosen(game, typed), roster.squads(game).values()
    if shooter:
        return _with_paper_squads(game, start, filter(shooter.opposes, every))
    own = {squad.name for squad in every if same_team(squad.team, game.actor.team)}
    return sorted(_with_paper_squads(game, start, every), key=own.__contains__)


def profiles(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, ruleset_of(game).profiles)


def teams(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, dict.fromkeys(s.team for s in roster.squads(game).values() if s.team))


def removable_weapons(game: Game, start: str, _: Typed) -> list[str]:
    return matching(start, own_weapons(game))


def weapons(game: Game, start: str, typed: Typed) -> list[str]:
    """Those that the chosen squad carries come first."""
    squad = _chosen(game, typed)
    carried = [name for model in squad.models for name in model] if squad else []
    return _continued(start, dict.fromkeys([*carried, *ruleset_of(game).weapons]))


def kits(game: Game, start: str, typed: Typed) -> list[str]:
    squad = _chosen(game, typed)
    return _continued(start, squad.count(squad.models + squad.fallen) if squad else [])


def _chosen(game: Game, typed: Typed) -> Squad | None:
    return exact(str(typed.get("squad") or ""), roster.squads(game))


def _with_paper_squads(game: Game, start: str, candidates: Iterable[Squad]) -> list[str]:
    """Roster squads that still stand, then paper ones of the size being typed."""
    count, _ = split_model_count(start.strip())
    paper = [f"{count or p.models} {p.name}" for p in ruleset_of(game).profiles.values()]
    return matching(start, [*(squad.name for squad in candidates if squad.models), *paper])


def _continued(start: str, names: Iterable[str]) -> list[str]:
    """Complete the last entry of a list such as `8 Laser rifle, 2 Pla`."""
    earlier, comma, last = start.rpartition(",")
    count, name = split_model_count(last.strip())
    before = f"{earlier}{comma} {count or ''}".strip()
    return [f"{before} {found}".strip() for found in matching(name, names)]
