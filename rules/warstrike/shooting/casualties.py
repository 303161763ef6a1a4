"""Who dies. Ordinary troopers go first, and the defender may choose others afterward."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import takewhile

from rules.audience import BYSTANDER
from rules.game import Game
from rules.refusal import Refusal
from rules.report import Ref, Step
from rules.seats import side_of
from rules.teams.standing_orders import standing_order
from rules.warstrike.morale.suppression import suppress
from rules.warstrike.pools import AttackTotals
from rules.warstrike.ruleset.model import Ruleset
from rules.warstrike.ruleset.rulings import Ruling, cite
from rules.warstrike.state.fights import Ending, leave_fights
from rules.warstrike.state.loadouts import parse_counted
from rules.warstrike.state.roster import SQUADS
from rules.warstrike.state.squads import Loss, Model, Squad, commonest_first, without


class Losses(Step):
    squad: Ref
    lost: Mapping[str, int]  # by kit
    left: int
    unseen: int = 0  # kills that were lost for want of a visible model

    @property
    def killed(self) -> int:
        return sum(self.lost.values())


class LossesChosen(Step):
    squad: Ref
    lost: Mapping[str, int]  # by kit
    left: int


def apply_attack(
    game: Game, ruleset: Ruleset, squad: Squad, totals: AttackTotals, visible: int, *, by: Squad
) -> None:
    """Apply all that one attack did to a squad."""
    squad.shot_at = True
    in_order = _first_to_fall(squad, squad.models, len(squad.models))
    if standing_order(game, squad.team, "casualties") == "specialists":
        in_order.reverse()
    lost = in_order[: min(totals.kills, visible)]
    _remove(squad, lost)
    if lost:
        squad.fresh_losses.append(Loss(count=len(lost)))
        by.kills += len(lost)
        squad.wiped_out_by = None if squad.models else by.name
    unseen = totals.kills - len(lost) if squad.models else 0
    game.report.add(Losses(squad.ref, squad.count(lost), len(squad.models), unseen))
    if unseen:
        cite(game.report, Ruling.CASUALTIES)
    if not squad.models:
        leave_fights(game, squad, Ending.WIPED_OUT)
    elif totals.hits:
        suppress(game, ruleset, squad, totals.hits)


def struck_squads(game: Game) -> list[Squad]:
    """Those on the roster that this command has cost a model, which they may still exchange."""
    roster, steps = game.records.table(SQUADS), game.report.steps(Losses, BYSTANDER)
    struck = dict.fromkeys(step.squad.id for step in steps if step.lost and step.squad.id)
    return [roster[key] for key in struck if roster[key].fresh_losses]


def teams_with_a_choice(game: Game) -> list[str]:
    """Those that could choose other casualties than this command's, and want to hear of it."""
    return [
        squad.team
        for squad in struck_squads(game)
        if squad.team
        and side_of(squad.team, game.teams)
        and not side_of(squad.team, game.computer_teams)
        and other_choices(squad, squad.fresh_losses[-1])
        and standing_order(game, squad.team, "casualties") == "ask"
    ]


def recent_loss(squad: Squad, attack: int = 1) -> Loss:
    """The latest attack that killed anyone is 1, and the one before it is 2."""
    if not squad.fresh_losses:
        raise Refusal(
            f"{squad.name} has lost nobody since it last acted", "correct it with /squad edit"
        )
    if attack > (most := len(squad.fresh_losses)):
        raise Refusal(f"{squad.name} can choose no further back than attack {most}", "give that")
    return squad.fresh_losses[-attack]


def find_loss(squad: Squad, loss_id: str) -> Loss:
    for loss in squad.fresh_losses:
        if loss.id == loss_id:
            return loss
    raise Refusal(
        f"That button is for none of the attacks whose casualties {squad.name} can still choose",
        "use /squad casualties, or /squad edit if its models are wrong",
    )


def choose_casualties(game: Game, squad: Squad, loss: Loss, typed: str) -> None:
    """Take one attack's losses from the models named, and any remainder as usual.

    Those that fell to another attack stay fallen, and cannot be chosen.
    """
    place = _among_the_fallen(squad, loss)
    candidates = [*squad.models, *squad.fallen[place]]
    kits = {squad.kit(model): model for model in dict.fromkeys([*candidates, *squad.fallen])}
    entries = parse_counted(typed, kits, f"model of {squad.name} with")
    chosen = [model for count, model in entries for _ in range(count or 1)]
    if len(chosen) > (owed := loss.count):
        raise Refusal(f"{squad.name} lost {owed}, not {len(chosen)}", f"name {owed} at most")
    for model in Counter(chosen) - Counter(candidates):
        had = f"{squad.name} had {candidates.count(model)} with {squad.kit(model)}"
        elsewhere = model in without(squad.fallen, squad.fallen[place])
        others = ", apart from those lost to other attacks" if elsewhere else ""
        raise Refusal(f"{had}{others}", "choose other models")
    lost = chosen + _first_to_fall(squad, without(candidates, chosen), owed - len(chosen))
    squad.models, squad.fallen[place] = without(candidates, lost), lost
    game.report.add(LossesChosen(squad.ref, squad.count(lost), len(squad.models)))


def fallen_to(squad: Squad, loss: Loss) -> list[Model]:
    return squad.fallen[_among_the_fallen(squad, loss)]


def other_choices(squad: Squad, loss: Loss) -> dict[str, dict[str, int]]:
    """For each kind of survivor, an attack's losses with one more of that kind among them."""
    lost = fallen_to(squad, loss)
    choices = {}
    for model in dict.fromkeys(squad.models):
        if spared := [other for other in commonest_first(lost) if other != model][:1]:
            choices[squad.kit(model)] = squad.count([model, *without(lost, spared)])
    return choices


def resize(squad: Squad, size: int) -> None:
    """A correction. The fallen come back first, and then more of the ordinary troopers."""
    while squad.fallen and len(squad.models) < size:
        squad.models.append(squad.fallen.pop())
    squad.models += _first_to_fall(squad, squad.models, 1) * (size - len(squad.models))
    _remove(squad, _first_to_fall(squad, squad.models, len(squad.models) - size))
    squad.fresh_losses = []
    if squad.models:
        squad.wiped_out_by = None


def _among_the_fallen(squad: Squad, loss: Loss) -> slice:
    later = takewhile(lambda other: other is not loss, reversed(squad.fresh_losses))
    end = len(squad.fallen) - sum(other.count for other in later)
    return slice(end - loss.count, end)


def _first_to_fall(squad: Squad, among: Sequence[Model], count: int) -> list[Model]:
    """Ordinary is judged at full strength, so the last rifleman still falls before a specialist."""
    strength = Counter([*squad.models, *squad.fallen])
    return sorted(among, key=lambda model: -strength[model])[:count]


def _remove(squad: Squad, lost: Sequence[Model]) -> None:
    if lost:
        squad.models = without(squad.models, lost)
        squad.fallen += lost
