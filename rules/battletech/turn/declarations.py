"""Declaring an attack in a started game, where it stays secret until its phase closes."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field, TypeAdapter

from rules.battletech.anti_mech.orders import AntiMechOrder, SwatOrder
from rules.battletech.artillery import firing as artillery
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.damage.blow import in_groups
from rules.battletech.gunnery import firing, jams
from rules.battletech.gunnery import planning as gunnery
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.situation import build_situation
from rules.battletech.gunnery.spotting import spots_and_attacks
from rules.battletech.melee import planning as melee
from rules.battletech.melee.orders import MeleeKind, MeleeOrder
from rules.battletech.melee.weapons import finds_a_club
from rules.battletech.state.battle import Battle
from rules.battletech.state.limits import check_hits_waiting, check_table_holds
from rules.battletech.targeting import tag
from rules.battletech.targeting.arcs import Twist
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.targeting.orders import check_target
from rules.battletech.targeting.tag import TagOrder
from rules.battletech.turn import anti_mech
from rules.battletech.turn.progress import Phase, progress_of
from rules.battletech.units import Unit
from rules.battletech.units.phase_start import Stage
from rules.dice.source import Dice
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.settings import is_in_sequence
from rules.snapshot import Snapshot
from rules.turn.waiting import current_phase

MAX_DECLARATIONS = 100

AttackOrder = TagOrder | ArtilleryOrder | FireOrder | MeleeOrder | AntiMechOrder | SwatOrder


class Declaration(Record):
    """It keeps the order and not its numbers, so that declaring early gains nothing either."""

    order: Annotated[AttackOrder, Field(discriminator="stage")]
    team: str | None
    hits: int = 0  # the most that it could make when it was declared
    spotter: str | None = None  # the id of the unit that it counts on, and no other target can


DECLARATIONS = RecordKind("battletech.declaration", TypeAdapter(Declaration))


def declare(battle: Battle, order: AttackOrder) -> str:
    """Keep an order that the unit can add to what it has declared, and return its key."""
    trial = rehearsal(battle.unreported(), order.attacker)
    hits = check(trial, order)
    _check_room(battle, hits)
    team = team_of(battle, order)
    audience = battle.game.secrets_of(team)
    table = battle.game.records.table(DECLARATIONS)
    table[key := table.next_key(audience)] = Declaration(
        order=_with_twist(order, order.attacking(trial)),
        team=team,
        hits=hits,
        spotter=_spotter_of(trial, order),
        audience=audience,
    )
    return key


def check(trial: Battle, order: AttackOrder) -> int:
    """Every check of a new attack, on its unit's `rehearsal`. Returns its most hits."""
    check_in_time(trial, order)
    check_living(trial, order)
    hits = _most_hits(trial, order)
    _ask_consent(trial, order)
    return hits


def is_in_time(battle: Battle, phase: Phase) -> bool:
    """Whether the attacks of that phase can be given just now."""
    return _too_soon_or_late(battle, phase) is None


def check_in_time(battle: Battle, order: AttackOrder) -> None:
    """An attacker on paper is an exception that the other side approves, and is always in time."""
    if order.attacker:
        check_phase(
            battle, Phase.PHYSICAL if order.stage in (Stage.PHYSICAL, Stage.SWAT) else Phase.WEAPONS
        )


def known_declarations(battle: Battle) -> list[Declaration]:
    return battle.game.records.table(DECLARATIONS).seen_by(battle.game.actor)


def has_declared(battle: Battle, unit: Unit) -> bool:
    return any(each.order.attacker == unit.id for each in known_declarations(battle))


def awaits_tag(battle: Battle) -> bool:
    """Whether the actor's side has a homing shell due, and has neither tried nor declared a TAG."""
    declared = (each.order for each in known_declarations(battle))
    return artillery.awaits_tag(battle) and not any(isinstance(o, TagOrder) for o in declared)


def rehearsal(battle: Battle, attacker: str | None) -> Battle:
    """A copy of the battle to plan on, in which a unit has made the attacks it has declared.

    Every TAG that its side has declared has found its mark.
    """
    trial = Battle(Snapshot.of(battle.game).game(Dice()), battle.rules)
    count_on_spotters(trial, known_declarations(battle))
    for each in known_declarations(battle):
        if isinstance(each.order, TagOrder):
            tag.mark(trial, each.order, each.team)
    for order in (each.order for each in known_declarations(battle)):
        if attacker and order.attacker == attacker:
            with suppress(Refusal):
                _rehearse(trial, order)
    game = replace(trial.game, report=battle.report, consents_needed=battle.game.consents_needed)
    return Battle(game, battle.rules)


def count_on_spotters(battle: Battle, declared: Iterable[Declaration]) -> None:
    for each in declared:
        if isinstance(each.order, FireOrder) and (spotter := battle.units.get(each.spotter or "")):
            spotter.turn.spotted = each.order.spotted_key


def _spotter_of(trial: Battle, order: AttackOrder) -> str | None:
    spotter = build_situation(trial, order).spotter if isinstance(order, FireOrder) else None
    return spotter.id if spotter else None


def clear_jam(battle: Battle, unit: Unit) -> None:
    """It is done at once, and may take the place of the unit's fire."""
    check_phase(battle, Phase.WEAPONS)
    if has_declared(battle, unit) and jams.takes_the_turn(battle, unit):
        raise Refusal(
            f"{unit.name} has declared an attack, and clearing a jam takes the place of that",
            "take it back with /unit cancel",
        )
    jams.unjam(battle, unit)


def withdraw(battle: Battle, attacker: str | None) -> int:
    """Take back what the actor's side has declared for a unit, and say how many attacks."""
    sees = battle.game.actor.sees
    return len(take(battle, lambda each: each.order.attacker == attacker and sees(each.audience)))


def drop_those_of_removed_units(battle: Battle) -> None:
    """Drop every declaration that names a unit which has left the roster."""
    take(battle, lambda each: any(unit not in battle.units for unit in each.order.units))


def take(battle: Battle, wanted: Callable[[Declaration], bool]) -> list[Declaration]:
    table = battle.game.records.table(DECLARATIONS)
    return [table.pop(key) for key, each in list(table.items()) if wanted(each)]


def check_living(battle: Battle, order: AttackOrder) -> None:
    if isinstance(order, FireOrder | MeleeOrder | AntiMechOrder) and order.target:
        check_target(order.attacking(battle), order.attacked(battle))


def team_of(battle: Battle, order: AttackOrder) -> str | None:
    attacker = order.attacking(battle)
    named = order.team if isinstance(order, TagOrder | ArtilleryOrder) else None
    return attacker.team if attacker else battle.game.team_for(named)


def check_phase(battle: Battle, phase: Phase) -> None:
    if refusal := _too_soon_or_late(battle, phase):
        raise refusal


def _too_soon_or_late(battle: Battle, phase: Phase) -> Refusal | None:
    progress = progress_of(battle)
    if is_in_sequence(battle.game) and progress.phase is not phase:
        return Refusal(
            f"This is the {current_phase(battle.game)} phase, and that is declared in the "
            f"{phase} phase",
            "/turn show says what is open to you",
        )
    if battle.game.started and progress.has_rolled(phase):
        return Refusal(f"The {phase}s of this turn have been rolled", "wait for the next turn")
    return None


def _rehearse(trial: Battle, order: AttackOrder) -> None:
    """Put on the attacker's sheet what the attack would."""
    match order:
        case TagOrder():
            tag.commit(trial, tag.plan(trial, order))
        case ArtilleryOrder():
            artillery.launch(trial, order)
        case FireOrder():
            volley = gunnery.plan(trial, order, declared=True)
            firing.commit(trial, volley, volley.shots)
        case MeleeOrder(attacker=str(attacker)) | SwatOrder(attacker=str(attacker)):
            trial.units[attacker].turn.fought = True
        case AntiMechOrder(attacker=str(attacker)):
            trial.units[attacker].turn.climbed = True


def _most_hits(trial: Battle, order: AttackOrder) -> int:
    """Planning the attack also makes every check on it."""
    match order:
        case TagOrder():
            tag.plan(trial, order)
            return 0
        case ArtilleryOrder():
            return artillery.hits_on_paper(trial, artillery.plan(trial, order))
        case FireOrder():
            salvos = (shot.salvo for shot in gunnery.plan(trial, order).shots)
            return sum(len(salvo.hits(salvo.size)) for salvo in salvos)
        case AntiMechOrder() | SwatOrder():
            anti_mech.plan(trial, order)
            return 1
        case MeleeOrder():
            attack = melee.plan(trial, order)
            share = attack.maneuver.damage
            return sum(len(in_groups(s.damage, share.group)) for s in attack.swings) if share else 0


def _with_twist(order: AttackOrder, attacker: Unit | None) -> AttackOrder:
    """The attack that brought the twist may be rolled after this one, or lapse."""
    if order.twist or not (attacker and attacker.turn.twist):
        return order
    twist = next(each for each in Twist if each.hexsides == attacker.turn.twist)
    if isinstance(order, ArtilleryOrder):
        return replace(order, twist=twist)
    return order.model_copy(update={"twist": twist})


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


def _ask_consent(battle: Battle, order: AttackOrder) -> None:
    """What the bot cannot check against the sheets and the map, the other side must allow."""
    if isinstance(order, ArtilleryOrder):  # whose plan has asked
        return
    ask = battle.game.ask_in_play
    if order.attacker is None:
        what = "use a TAG" if isinstance(order, TagOrder) else "attack with a unit"
        ask(f"{what} that is not on the roster")
    elif order.stage is not Stage.SWAT and any(battle.units[u].hex is None for u in order.units):
        ask("attack at a range that the bot cannot measure")
    clubs = isinstance(order, MeleeOrder) and order.kind is MeleeKind.CLUB
    if clubs and not finds_a_club(battle, battle.units[order.units[0]]):
        ask("swing a club, which is on no record sheet")
    if isinstance(order, FireOrder):
        _ask_about_fire(battle, order)


def _ask_about_fire(battle: Battle, order: FireOrder) -> None:
    ask, attacker = battle.game.ask_in_play, order.attacking(battle)
    if order.spotter and attacker and sees(battle, attacker, order.hex or order.attacked(battle)):
        ask("fire indirectly at a target in sight")
    declared = [each.order for each in known_declarations(battle)]
    if spots_and_attacks(battle, order, [o for o in declared if isinstance(o, FireOrder)]):
        ask("have one unit both spot and attack")
    if attacker and attacker.turret_stuck and gunnery.plan(battle, order).turns_the_turret:
        ask("fire a locked turret to the side or the rear")
    for pick in order.weapons:
        if isinstance(pick.weapon, int):
            ask(f"fire a bare damage figure of {pick.weapon}")
