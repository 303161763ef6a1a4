"""Split fire: volleys are held until all are declared, and then rolled as one action."""

from collections.abc import Sequence

from pydantic import TypeAdapter

from rules.game import Game
from rules.names import fold
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.warstrike.ruleset.terms import Firing
from rules.warstrike.shooting.action import (
    GroupAimed,
    ShootingResult,
    VolleyAimed,
    add_notes,
    check_effects,
    prepare,
    shoot,
)
from rules.warstrike.shooting.breaches import ask_about, breaches_of
from rules.warstrike.shooting.orders import Engagement, ShootingOrder
from rules.warstrike.shooting.volleys import Volley
from rules.warstrike.state.fights import open_fights
from rules.warstrike.state.links import SquadLink
from rules.warstrike.state.player_turn import Phase, check_phase
from rules.warstrike.state.squads import Squad

MAX_VOLLEYS = 12


class Declaration(Record):
    """The volleys that a squad holds."""

    id: str  # its key, which tells it from the squad's earlier and later ones
    squad: SquadLink
    player: str | None  # for a paper squad, since two players may describe theirs alike
    orders: list[ShootingOrder]


DECLARATIONS = RecordKind("warstrike.declaration", TypeAdapter(Declaration))


def declarations(game: Game) -> list[Declaration]:
    """In the order of their squads' names."""
    held = game.records.table(DECLARATIONS).seen_by(game.actor)
    return sorted(held, key=lambda declaration: fold(declaration.squad.name))


def held_by(game: Game, squad: Squad) -> Declaration | None:
    own = (held for held in declarations(game) if held.player == _player_of(game, squad))
    return next((held for held in own if held.squad.matches(squad)), None)


def held_orders(game: Game, squad: Squad) -> list[ShootingOrder]:
    declaration = held_by(game, squad)
    return declaration.orders if declaration else []


def hold(game: Game, squad: Squad, order: ShootingOrder, new_id: str) -> list[Volley]:
    """Check a volley and keep it for later. Returns all that are now held.

    The declaration takes `new_id` if this is its first volley.
    """
    volleys = _declare(game, squad, order)
    if len(volleys) >= MAX_VOLLEYS:
        raise Refusal(f"An action takes {MAX_VOLLEYS} volleys", "leave out more to fire them")
    declaration = held_by(game, squad) or Declaration(
        id=new_id, squad=SquadLink.to(squad), player=_player_of(game, squad), orders=[]
    )
    declaration.orders.append(order)
    game.records.table(DECLARATIONS)[declaration.id] = declaration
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
    _drop(game, squad)
    return shoot(game, [volley.engagement for volley in volleys])


def cancel(game: Game, squad: Squad) -> None:
    _check_holding(game, squad)
    _drop(game, squad)


def forget_squad(game: Game, squad: Squad) -> None:
    """For a squad that leaves the roster. Its id may pass to another, but no volley at it does."""
    _drop(game, squad)
    at_nobody = {"target": SquadLink(name=squad.name)}
    for declaration in declarations(game):
        declaration.orders = [
            order.model_copy(update=at_nobody) if order.target.leads_to(squad) else order
            for order in declaration.orders
        ]


def check_not_holding(game: Game, squad: Squad) -> None:
    """The volleys that a squad holds are its action."""
    if held_orders(game, squad):
        raise Refusal(f"{squad.name} holds a volley", "use /squad fire or /squad cancel first")


def _drop(game: Game, squad: Squad) -> None:
    if declaration := held_by(game, squad):
        del game.records.table(DECLARATIONS)[declaration.id]


def _player_of(game: Game, squad: Squad) -> str | None:
    return game.actor.player if squad.paper else None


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
    volleys = plan_action(game, squad, [*held, order])
    check_effects(volleys)
    _ask_if_beyond_the_roster(game, volleys[-1])
    ask_about(game, breaches_of(volleys[-1].engagement, volleys[-1].groups))
    return volleys


def _ask_if_beyond_the_roster(game: Game, volley: Volley) -> None:
    """With no tabletop the bot takes the player's word for the range, and for no other gain."""
    engagement = volley.engagement
    squad, target = engagement.squad, engagement.target
    carried = {fold(name) for model in squad.models for name in model}
    if not squad.paper and any(fold(group.weapon.name) not in carried for group in volley.groups):
        game.ask_in_play("fire a weapon that the squad does not carry")
    if engagement.stabilized and not squad.stabilized:
        game.ask_in_play("fire as Stabilized with a squad that is not")
    if target.gone_to_ground and not engagement.gone_to_ground:
        game.ask_in_play("ignore that the target has Gone To Ground")
    elif not engagement.sight and _denies_shelter(engagement):
        game.ask_in_play("ignore the cover or the visibility that the roster gives the target")
    if engagement.target_is_lower and not engagement.sight:
        game.ask_in_play("fire from higher ground")
    if (engagement.order.template or 0) > 1:
        game.ask_in_play(f"count {engagement.order.template} models under a template")
    if engagement.sight and engagement.is_beyond_close_combat:
        game.ask_in_play(f"fire {engagement.order.firing.phrase} from too far away")
    elif not engagement.order.firing.action:
        _ask_if_outside_the_assault(game, engagement)


def _denies_shelter(engagement: Engagement) -> bool:
    target, levels = engagement.target, engagement.ruleset.visibility
    is_plainer = levels[engagement.concealment].evasion < levels[target.visibility].evasion
    return is_plainer or (target.cover and not engagement.cover)


def _ask_if_outside_the_assault(game: Game, engagement: Engagement) -> None:
    """All that an assault leaves to `/shoot` is the defender's fire before the first round."""
    squad, firing = engagement.squad, engagement.order.firing
    fight = next((f for f in open_fights(game) if f.is_between(squad, engagement.target)), None)
    if fight is None:
        game.ask_in_play(f"fire {firing.phrase} with no assault under way")
    elif firing is Firing.DEFENSIVE and fight.sides[1].matches(squad) and not fight.rounds_taken:
        check_phase(game, Phase.REACTION, "defensive fire")
    else:
        game.ask_in_play(f"fire {firing.phrase} beside the rounds of the assault")


def _plan_held(game: Game, squad: Squad) -> list[Volley]:
    try:
        return plan_action(game, squad, held_orders(game, squad))
    except Refusal as refusal:
        cause = refusal.cause
        raise Refusal(
            f"A held volley can no longer be fired ({cause})", "start again with /squad cancel"
        ) from None


def plan_action(game: Game, squad: Squad, orders: Sequence[ShootingOrder]) -> list[Volley]:
    """The volleys of these orders, fired as one action."""
    # Rapid Fire is paid for once, and covers every Rapid Fire weapon in the action.
    shared = {"rapid_fire": any(order.rapid_fire for order in orders)}
    papers: dict[str, Squad] = {}
    engagements = []
    for order in orders:
        target = order.target.squad(game)
        if target.paper:
            target = papers.setdefault(fold(target.name), target)
        engagements.append(Engagement.of(game, squad, target, order.model_copy(update=shared)))
    return prepare(engagements)
