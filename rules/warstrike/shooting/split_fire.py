"""Split fire: volleys are held until all are declared, and then rolled as one action."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from rules.game import Game
from rules.names import fold
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.warstrike.shooting.action import (
    GroupAimed,
    ShootingResult,
    VolleyAimed,
    add_notes,
    check_effects,
    prepare,
    shoot,
)
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.volleys import Volley
from rules.warstrike.state.armory import ruleset_of
from rules.warstrike.state.roster import squad_or_paper
from rules.warstrike.state.squads import Squad

MAX_VOLLEYS = 12


class Declaration(Record):
    id: str | None = None  # tells it from the squad's earlier and later ones
    squad: str
    orders: list[ShootingOrder]


DECLARATIONS = RecordKind("warstrike.declaration", TypeAdapter(Declaration))


def held_by(game: Game, squad: Squad) -> Declaration | None:
    return game.records.table(DECLARATIONS).get(_key(game, squad))


def held_orders(game: Game, squad: Squad) -> list[ShootingOrder]:
    declaration = held_by(game, squad)
    return declaration.orders if declaration else []


def hold(game: Game, squad: Squad, order: ShootingOrder) -> list[Volley]:
    """Check a volley and keep it for later. Returns all that are now held."""
    volleys = _declare(game, squad, order)
    if len(volleys) >= MAX_VOLLEYS:
        raise Refusal(f"An action takes {MAX_VOLLEYS} volleys", "leave out more to fire them")
    # The full name, as a start of it may come to fit another squad.
    named = order.model_copy(update={"target": volleys[-1].engagement.target.name})
    declaration = held_by(game, squad) or Declaration(squad=squad.name, orders=[])
    declaration.orders.append(named)
    game.records.table(DECLARATIONS)[_key(game, squad)] = declaration
    for volley in volleys:
        game.report.add(VolleyAimed.of(volley.engagement))
        for group in volley.groups:
            game.report.add(GroupAimed(group))
        add_notes(game, volley)
    return volleys


def fire(game: Game, squad: Squad, order: ShootingOrder | None = None) -> ShootingResult:
    """Roll the volleys that the squad holds, together with one more if it is given."""
    if order is None:
        _check_holding(game, squad)
    volleys = _declare(game, squad, order) if order else _plan_held(game, squad)
    drop(game, squad)
    return shoot(game, [volley.engagement for volley in volleys])


def cancel(game: Game, squad: Squad) -> None:
    _check_holding(game, squad)
    drop(game, squad)


def drop(game: Game, squad: Squad) -> None:
    game.records.table(DECLARATIONS).pop(_key(game, squad), None)


def check_not_holding(game: Game, squad: Squad) -> None:
    """The volleys that a squad holds are its action."""
    if held_orders(game, squad):
        raise Refusal(f"{squad.name} holds a volley", "use /squad fire or /squad cancel first")


def _key(game: Game, squad: Squad) -> str:
    """Two players may each have a paper squad that goes by the same words."""
    return f"{fold(squad.name)} {game.actor.player}" if squad.paper else fold(squad.name)


def _check_holding(game: Game, squad: Squad) -> None:
    if not held_orders(game, squad):
        raise Refusal(f"{squad.name} holds no volley", "declare one with /shoot and more:true")


def _declare(game: Game, squad: Squad, order: ShootingOrder) -> list[Volley]:
    held = held_orders(game, squad)
    if held:
        _plan_held(game, squad)
        if order.firing is not held[0].firing:
            raise Refusal(
                f"{squad.name} holds a volley {held[0].firing.phrase}, and takes one action",
                "leave out action, or start again with /squad cancel",
            )
    volleys = _plan(game, squad, [*held, order])
    check_effects(volleys)
    _ask_if_beyond_the_roster(game, volleys[-1])
    return volleys


def _ask_if_beyond_the_roster(game: Game, volley: Volley) -> None:
    """Cover and visibility are not asked about, as they depend on where the shooter stands."""
    engagement = volley.engagement
    squad, target = engagement.squad, engagement.target
    carried = {fold(name) for model in squad.models for name in model}
    if not squad.paper and any(fold(group.weapon.name) not in carried for group in volley.groups):
        game.ask_in_play("fire a weapon that the squad does not carry")
    if engagement.stabilized and not squad.stabilized:
        game.ask_in_play("fire as Stabilized with a squad that is not")
    if target.gone_to_ground and not engagement.gone_to_ground:
        game.ask_in_play("ignore that the target has Gone To Ground")


def _plan_held(game: Game, squad: Squad) -> list[Volley]:
    try:
        return _plan(game, squad, held_orders(game, squad))
    except Refusal as refusal:
        cause = refusal.cause
        raise Refusal(
            f"A held volley can no longer be fired ({cause})", "start again with /squad cancel"
        ) from None


def _plan(game: Game, squad: Squad, orders: Sequence[ShootingOrder]) -> list[Volley]:
    ruleset = ruleset_of(game)
    # Rapid Fire is paid for once, and covers every Rapid Fire weapon in the action.
    shared = {"rapid_fire": any(order.rapid_fire for order in orders)}
    papers: dict[str, Squad] = {}
    engagements = []
    for order in orders:
        target = squad_or_paper(game, order.target)
        if target.paper:
            target = papers.setdefault(fold(target.name), target)
        engagements.append(Engagement(ruleset, squad, target, order.model_copy(update=shared)))
    return prepare(engagements)
