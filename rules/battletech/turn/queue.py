"""Orders given ahead in secret: a unit's next move, and a gun's next indirect shot."""

from dataclasses import replace

from pydantic import TypeAdapter

from rules.battletech.artillery import firing
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.artillery.shells import Shell
from rules.battletech.grid.hexes import Direction, Hex
from rules.battletech.movement.allowance import Rule
from rules.battletech.movement.moving import Moved
from rules.battletech.movement.orders import Move
from rules.battletech.movement.planning import MovePlan, permitted, plan_move
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.turn import moves
from rules.battletech.turn.progress import Phase, progress_of
from rules.battletech.turn.shelling import may_aim
from rules.battletech.units import Unit
from rules.battletech.units.this_turn import ThisTurn
from rules.dice.source import Dice
from rules.records import Record, RecordKind
from rules.refusal import Refusal
from rules.report import Step
from rules.seats import same_team, side_of
from rules.settings import is_in_sequence
from rules.snapshot import Snapshot

Stance = tuple[Hex | None, Direction, bool]  # the last is whether it is prone

_MAY_CLEAR_UP = (Rule.PASSING, Rule.STACKING)  # since whoever is in the way may move first


class Queued(Record):
    unit: str
    turn: int  # in which it is to be carried out
    order: Move | ArtilleryOrder
    stance: Stance  # from which a move sets out
    lapsed: str | None = None  # why a move could not be made when its place came

    @property
    def units(self) -> list[str]:
        if isinstance(self.order, Move):
            return [self.unit, *filter(None, [self.order.carrier])]
        return self.order.units


QUEUE = RecordKind("battletech.queued", TypeAdapter(Queued))


class QueuedMoveMade(Step):
    moved: Moved


class QueuedShotFired(UnitStep):
    pass


class QueuedOrderLapsed(UnitStep):
    reason: str


def known_queue(battle: Battle) -> list[Queued]:
    return battle.game.records.table(QUEUE).seen_by(battle.game.actor)


def for_its_next_move(battle: Battle, unit: Unit) -> Battle:
    """A copy of the battle to plan on, in the turn in which the unit next moves."""
    _check_in_sequence(battle)
    progress = progress_of(battle)
    is_over = progress.is_past(Phase.MOVEMENT) or side_of(unit.team, progress.standing)
    return _ahead(battle, next_turn=bool(is_over) or unit.turn.moved)


def queue_move(battle: Battle, ahead: Battle, plan: MovePlan) -> None:
    """Keep a move that was planned on `for_its_next_move`, in place of any earlier one."""
    unit = battle.units[plan.order.unit]
    if not (unit.hex or unit.aboard):
        raise Refusal(f"{unit.name} is not on the map", "queue its move once it is deployed")
    lasting = tuple(each for each in plan.breaches if each.rule not in _MAY_CLEAR_UP)
    permitted(battle, replace(plan, breaches=lasting))
    _take(battle, [each for each in _moves(battle, ahead.turn) if each.unit == unit.id])
    _keep(battle, unit, ahead.turn, plan.order)


def for_the_next_shots(battle: Battle) -> Battle:
    """A copy of the battle at its next targeting phase, with the shots that are queued fired."""
    _check_in_sequence(battle)
    ahead = _ahead(battle, next_turn=progress_of(battle).phase is not Phase.DEPLOYMENT)
    for earlier in (each.order for each in known_queue(battle) if each.turn == ahead.turn):
        if isinstance(earlier, ArtilleryOrder):
            _try_shot(ahead.unreported(), earlier)
    return ahead


def queue_shots(battle: Battle, order: ArtilleryOrder) -> list[Shell]:
    """Keep each gun's shot for the next targeting phase. Returns the shells that they will be."""
    ahead, shells = for_the_next_shots(battle), []
    for single in (replace(order, guns=(gun,)) for gun in order.guns):
        if single.attacker is None:
            raise Refusal("Only a gun on the roster can be given orders ahead", "leave out queue")
        shells.append(plan_indirect(ahead, single))
        firing.launch(ahead.unreported(), single)
        _keep(battle, battle.units[single.attacker], ahead.turn, single)
    return shells


def cancel(battle: Battle, unit: str) -> int:
    """Take back what is queued for a unit, and say how many orders."""
    return _take(battle, [each for each in known_queue(battle) if each.unit == unit])


def drop_unused(battle: Battle) -> None:
    table = battle.game.records.table(QUEUE)
    _take(battle, [each for each in table.values() if each.turn <= battle.turn])


def drop_those_of_removed_units(battle: Battle) -> None:
    queued = battle.game.records.table(QUEUE).values()
    _take(battle, [each for each in queued if any(u not in battle.units for u in each.units)])


def move_by_hand(battle: Battle, plan: MovePlan) -> Moved:
    """It replaces the unit's queued move, and answers for any of its team's that has lapsed."""
    unit = battle.units[plan.order.unit]
    moves.check_may_move(battle, unit)
    own = (each for each in _moves(battle, battle.turn) if _is_of(battle, each, unit.team))
    _take(battle, [each for each in own if each.unit == unit.id or each.lapsed])
    return moves.make_move(battle, plan)


def fire_next_shot(battle: Battle) -> bool:
    """Say whether there was one."""
    for each in battle.game.records.table(QUEUE).values():
        if isinstance(each.order, ArtilleryOrder) and each.turn == battle.turn and may_aim(battle):
            unit = battle.units[each.unit]
            _take(battle, [each])
            if reason := _try_shot(battle.acting_for(unit.team), each.order):
                _tell_of_lapse(battle, each, reason)
            return True
    return False


def make_next_move(battle: Battle) -> bool:
    """Fill the next place if its team has said ahead how. Say whether anything was done."""
    team, queued = next(iter(moves.places(battle)), None), _moves(battle, battle.turn)
    placed = [each for each in queued if moves.takes_a_place(battle, battle.units[each.unit])]
    own = [each for each in placed if _is_of(battle, each, team)]
    is_standing = team in progress_of(battle).standing
    if not is_standing and (moves.interrupted(battle) or any(each.lapsed for each in own)):
        own = [each for each in own if battle.units[each.unit] is moves.interrupted(battle)]
    elif unfinished := is_standing and moves.interrupted(battle):
        with moves.its_move(battle, unfinished):
            unfinished.turn.moved = True
        return True
    unplaced = (each for each in queued if each not in placed)
    for each in (*(e for e in unplaced if moves.may_slip_in(battle, battle.units[e.unit])), *own):
        if not each.lapsed:
            _try_move(battle, each)
            return True
    if team and is_standing:
        moves.stand_still(battle, team)
    return is_standing


def _try_move(battle: Battle, queued: Queued) -> None:
    assert isinstance(queued.order, Move)
    unit = battle.units[queued.unit]
    side = battle.acting_for(unit.team).unreported()
    try:
        if _stance(unit) != queued.stance:
            raise Refusal(f"{unit.name} no longer stands as it did")
        if refusal := moves.bars_its_move(side, unit):
            raise refusal
        plan = plan_move(side, queued.order)
    except Refusal as refusal:
        queued.lapsed = refusal.cause
        _tell_of_lapse(battle, queued, refusal.cause)
        return
    _take(battle, [queued])
    with battle.dice.rolled_by(unit.team):
        battle.report.add(QueuedMoveMade(moves.make_move(side, plan)))
    battle.report.extend(side.report)


def _try_shot(battle: Battle, order: ArtilleryOrder) -> str | None:
    """Returns why it cannot be fired. A shell that stays in the air has rolled no die."""
    try:
        shell = plan_indirect(battle.unreported(), order)
        firing.check_room(battle, shell)
    except Refusal as refusal:
        return refusal.cause
    battle.report.add(QueuedShotFired(shell.gun_ref))
    firing.launch(battle, order)
    return None


def plan_indirect(battle: Battle, order: ArtilleryOrder) -> Shell:
    shell = firing.plan(battle, order)
    if shell.is_weapon_fire(battle):
        raise Refusal("That shot is declared with the weapon attacks", "leave out queue")
    return shell


def _tell_of_lapse(battle: Battle, queued: Queued, reason: str) -> None:
    with battle.report.known_to(queued.audience):
        battle.report.add(QueuedOrderLapsed(battle.units[queued.unit].ref, reason))


def _check_in_sequence(battle: Battle) -> None:
    if not is_in_sequence(battle.game):
        raise Refusal("Orders are queued only in a started game with a sequence", "leave out queue")


def _ahead(battle: Battle, *, next_turn: bool) -> Battle:
    game = Snapshot.of(battle.game).game(Dice(), battle.report)
    ahead = Battle(replace(game, consents_needed=battle.game.consents_needed), battle.rules)
    if next_turn:
        ahead.game.next_turn()
        for unit in ahead.units.values():
            unit.turn = ThisTurn()
    return ahead


def _moves(battle: Battle, turn: int) -> list[Queued]:
    queued = battle.game.records.table(QUEUE).values()
    return [each for each in queued if each.turn == turn and isinstance(each.order, Move)]


def _is_of(battle: Battle, queued: Queued, team: str | None) -> bool:
    return same_team(battle.units[queued.unit].team, team)


def _stance(unit: Unit) -> Stance:
    return unit.hex, unit.facing, unit.prone


def _keep(battle: Battle, unit: Unit, turn: int, order: Move | ArtilleryOrder) -> None:
    table, audience = battle.game.records.table(QUEUE), battle.game.secrets_of(unit.team)
    table[table.next_key(audience)] = Queued(
        unit=unit.id, turn=turn, order=order, stance=_stance(unit), audience=audience
    )


def _take(battle: Battle, orders: list[Queued]) -> int:
    table = battle.game.records.table(QUEUE)
    for key in [key for key, each in table.items() if any(each is order for order in orders)]:
        del table[key]
    return len(orders)
