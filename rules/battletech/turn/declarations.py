"""Making an attack: at once or, in a started game, in secret until the phase closes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field, TypeAdapter

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.damage.blow import in_groups
from rules.battletech.damage.steps import Damaged
from rules.battletech.gunnery import firing
from rules.battletech.gunnery import planning as gunnery
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.situation import build_situation
from rules.battletech.gunnery.spotting import spots_and_attacks
from rules.battletech.gunnery.walls import WallDamage, batter
from rules.battletech.melee import fighting
from rules.battletech.melee import planning as melee
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.state.battle import Battle
from rules.battletech.state.limits import check_hits_waiting, check_table_holds
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.targeting.orders import check_target
from rules.battletech.turn.summary import tallies
from rules.battletech.units.phase_start import Stage
from rules.dice.source import Dice
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Ref, Report, Step
from rules.snapshot import Snapshot

MAX_DECLARATIONS = 100

AttackOrder = FireOrder | MeleeOrder


class Declaration(Record):
    """It keeps the order and not its numbers, so that declaring early gains nothing either."""

    order: Annotated[AttackOrder, Field(discriminator="stage")]
    team: str | None
    hits: int = 0  # the most that it could make when it was declared


DECLARATIONS = RecordKind("battletech.declaration", TypeAdapter(Declaration))


class Lapsed(Step):
    """A declared attack that can no longer be made."""

    attacker: Ref | None
    reason: str


def attack_now(battle: Battle, order: AttackOrder) -> None:
    _check_living(battle, order)
    batter(battle, _carry_out(battle, order, _team(battle, order), declared=False))


def declare(battle: Battle, order: AttackOrder) -> None:
    """Keep an order that `rehearsal` has shown to be possible."""
    _check_living(battle, order)
    hits = _most_hits(battle, order)
    _check_room(battle, hits)
    _ask_consent(battle, order)
    team = _team(battle, order)
    audience = battle.game.secrets_of(team)
    table = battle.game.records.table(DECLARATIONS)
    table[table.next_key(audience)] = Declaration(
        order=order, team=team, hits=hits, audience=audience
    )


def known_declarations(battle: Battle) -> list[Declaration]:
    return battle.game.records.table(DECLARATIONS).seen_by(battle.game.actor)


def rehearsal(battle: Battle, attacker: str | None) -> Battle:
    """A copy of the battle to plan on, in which a unit has made the attacks it has declared."""
    trial = Battle(Snapshot.of(battle.game).game(Dice()), battle.rules)
    for order in (each.order for each in known_declarations(battle)):
        if attacker is None or order.attacker != attacker:
            continue
        if isinstance(order, MeleeOrder):
            trial.units[attacker].turn.fought = True
            continue
        with suppress(Refusal):
            volley = gunnery.plan(trial, order, declared=True)
            firing.commit(trial, volley, volley.shots)
    return Battle(replace(trial.game, report=battle.report), battle.rules)


def withdraw(battle: Battle, attacker: str | None) -> int:
    """Take back what the actor's side has declared for a unit, and say how many attacks."""
    sees = battle.game.actor.sees
    return len(_take(battle, lambda each: each.order.attacker == attacker and sees(each.audience)))


def drop_those_of_removed_units(battle: Battle) -> None:
    """Drop every declaration that names a unit which has left the roster."""
    _take(battle, lambda each: any(unit not in battle.units for unit in each.order.units))


def resolve(battle: Battle, stage: Stage) -> None:
    """In the order of the attackers on the roster, whoever posted first."""
    earlier = len(battle.report.steps(Damaged, BYSTANDER))
    due = _take(battle, lambda each: each.order.stage is stage)
    walls = WallDamage()
    with _spotting_settled(battle, [each.order for each in due]):
        for each in sorted(due, key=lambda each: each.order.attacker or ""):
            if _still_possible(battle, each):
                with battle.dice.rolled_by(each.team):
                    walls += _carry_out(battle, each.order, each.team, declared=True)
    batter(battle, walls)
    for tally in tallies(battle.report.steps(Damaged, BYSTANDER)[earlier:]):
        battle.report.add(tally)


@contextmanager
def _spotting_settled(battle: Battle, orders: list[AttackOrder]) -> Iterator[None]:
    """Who both attacks and spots is known before any fire, so that its order changes nothing."""
    volleys = [order for order in orders if isinstance(order, FireOrder)]
    attackers = [unit for order in volleys if (unit := order.attacking(battle))]
    for attacker in attackers:
        attacker.turn.declared = True
    for order in volleys:
        with suppress(Refusal):
            if spotter := build_situation(_unreported(battle), order).spotter:
                battle.units[spotter.id].turn.spots = True
    yield
    for attacker in attackers:
        attacker.turn.declared = False


def _carry_out(
    battle: Battle, order: AttackOrder, team: str | None, *, declared: bool
) -> WallDamage:
    for unit in filter(None, (order.attacker, order.target)):
        battle.reveal(battle.units[unit])
    if isinstance(order, FireOrder):
        return firing.fire(battle, gunnery.plan(battle, order, declared=declared), team)
    fighting.fight(battle, melee.plan(battle, order))
    return WallDamage()


def _still_possible(battle: Battle, declaration: Declaration) -> bool:
    """It is tried unreported first, since an attack that lapses gives no hidden unit away."""
    order, unreported = declaration.order, _unreported(battle)
    try:
        if isinstance(order, MeleeOrder):
            melee.plan(unreported, order)
        else:
            gunnery.plan(unreported, order, declared=True)
    except Refusal as refusal:
        hidden = any(battle.units[unit].audience != EVERYONE for unit in order.units)
        attacker = order.attacking(battle)
        with battle.report.known_to(declaration.audience if hidden else EVERYONE):
            battle.report.add(Lapsed(attacker.ref if attacker else None, refusal.cause))
        return False
    return True


def _unreported(battle: Battle) -> Battle:
    return Battle(replace(battle.game, report=Report()), battle.rules)


def _check_room(battle: Battle, hits: int) -> None:
    known, declared = known_declarations(battle), battle.game.records.table(DECLARATIONS).values()
    if len(known) >= MAX_DECLARATIONS:
        raise Refusal(f"There are {MAX_DECLARATIONS} attacks declared already", "close the phase")
    check_table_holds(len(declared) + 1, MAX_DECLARATIONS, "declared attacks", "close the phase")
    check_hits_waiting(
        hits + sum(each.hits for each in known),
        hits + sum(each.hits for each in declared),
        "declared attacks",
        "close the phase",
    )


def _most_hits(battle: Battle, order: AttackOrder) -> int:
    trial = rehearsal(_unreported(battle), order.attacker)
    if isinstance(order, FireOrder):
        salvos = (shot.salvo for shot in gunnery.plan(trial, order).shots)
        return sum(len(salvo.hits(salvo.size)) for salvo in salvos)
    attack = melee.plan(trial, order)
    share = attack.maneuver.damage
    return sum(len(in_groups(swing.damage, share.group)) for swing in attack.swings) if share else 0


def _take(battle: Battle, wanted: Callable[[Declaration], bool]) -> list[Declaration]:
    table = battle.game.records.table(DECLARATIONS)
    return [table.pop(key) for key, each in list(table.items()) if wanted(each)]


def _check_living(battle: Battle, order: AttackOrder) -> None:
    if order.target:
        check_target(order.attacking(battle), order.attacked(battle))


def _team(battle: Battle, order: AttackOrder) -> str | None:
    attacker = order.attacking(battle)
    return attacker.team if attacker else battle.game.actor.team


def _ask_consent(battle: Battle, order: AttackOrder) -> None:
    """What the bot cannot check against the sheets and the map, the other side must allow."""
    ask = battle.game.ask_in_play
    if order.attacker is None:
        ask("attack with a unit that is not on the roster")
    elif any(battle.units[unit].hex is None for unit in order.units):
        ask("attack at a range that the bot cannot measure")
    if not isinstance(order, FireOrder):
        return
    attacker = order.attacking(battle)
    aim = order.hex or order.attacked(battle)
    if order.spotter and attacker and sees(_unreported(battle), attacker, aim):
        ask("fire indirectly at a target in sight")
    declared = [each.order for each in known_declarations(battle)]
    if spots_and_attacks(battle, order, [o for o in declared if isinstance(o, FireOrder)]):
        ask("have one unit both spot and attack")
    for pick in order.weapons:
        if isinstance(pick.weapon, int):
            ask(f"fire a bare damage figure of {pick.weapon}")
