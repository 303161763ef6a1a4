"""Who dies. Ordinary troopers go first, and the defender may choose others afterward."""

from collections import Counter
from collections.abc import Mapping, Sequence

from rules.game import Game
from rules.refusal import Refusal
from rules.report import Step
from rules.warstrike.loadouts import parse_counted
from rules.warstrike.pools import Toll
from rules.warstrike.ruleset import Ruleset
from rules.warstrike.rulings import Ruling, cite
from rules.warstrike.squads import Model, Squad, commonest_first, without
from rules.warstrike.suppression import suppress


class Losses(Step):
    squad: str
    lost: Mapping[str, int]  # by kit
    left: int
    paper: bool
    unseen: int = 0  # kills that were lost for want of a visible model

    @property
    def killed(self) -> int:
        return sum(self.lost.values())


def take_toll(game: Game, ruleset: Ruleset, squad: Squad, toll: Toll, visible: int) -> None:
    """Apply all that one attack did to a squad."""
    squad.shot_at = True
    lost = _first_to_fall(squad, min(toll.kills, visible))
    _remove(squad, lost)
    unseen = toll.kills - len(lost) if squad.models else 0
    game.report.add(Losses(squad.name, squad.count(lost), len(squad.models), squad.paper, unseen))
    if unseen:
        cite(game.report, Ruling.CASUALTIES)
    if toll.hits and squad.models:
        suppress(game, ruleset, squad, toll.hits)


def choose_casualties(game: Game, squad: Squad, typed: str) -> None:
    """Take the latest losses from the models named, and any remainder as usual."""
    owed = squad.fresh_losses
    if not owed:
        raise Refusal(
            f"{squad.name} has lost nobody since it last acted; correct it with /squad edit."
        )
    _restore(squad, owed)
    kits = {squad.kit(model): model for model in dict.fromkeys(squad.models)}
    entries = parse_counted(typed, kits, f"model of {squad.name} with")
    chosen = [model for count, model in entries for _ in range(count or 1)]
    if len(chosen) > owed:
        raise Refusal(f"{squad.name} lost {owed}, not {len(chosen)}; name {owed} at most.")
    for model in Counter(chosen) - Counter(squad.models):
        had = squad.models.count(model)
        raise Refusal(f"{squad.name} had {had} with {squad.kit(model)}; name that many or fewer.")
    _remove(squad, chosen)
    rest = _first_to_fall(squad, owed - len(chosen))
    _remove(squad, rest)
    squad.fresh_losses = owed
    game.report.add(Losses(squad.name, squad.count(chosen + rest), len(squad.models), squad.paper))


def other_choices(squad: Squad) -> dict[str, dict[str, int]]:
    """For each kind of survivor, the latest losses with one more of that kind among them."""
    lost = squad.fallen[len(squad.fallen) - squad.fresh_losses :]
    choices = {}
    for model in dict.fromkeys(squad.models):
        if spared := [other for other in commonest_first(lost) if other != model][:1]:
            choices[squad.kit(model)] = squad.count([model, *without(lost, spared)])
    return choices


def resize(squad: Squad, size: int) -> None:
    """A correction. The fallen come back first, and then more of the ordinary troopers."""
    _restore(squad, min(len(squad.fallen), max(0, size - len(squad.models))))
    squad.models += _first_to_fall(squad, 1) * (size - len(squad.models))
    _remove(squad, _first_to_fall(squad, len(squad.models) - size))
    squad.fresh_losses = 0


def _first_to_fall(squad: Squad, count: int) -> list[Model]:
    """Ordinary is judged at full strength, so the last rifleman still falls before a specialist."""
    strength = Counter([*squad.models, *squad.fallen])
    return sorted(squad.models, key=lambda model: -strength[model])[:count]


def _remove(squad: Squad, lost: Sequence[Model]) -> None:
    if lost:
        squad.models = without(squad.models, lost)
        squad.fallen += lost
        squad.fresh_losses = len(lost)


def _restore(squad: Squad, count: int) -> None:
    squad.models += [squad.fallen.pop() for _ in range(count)]
