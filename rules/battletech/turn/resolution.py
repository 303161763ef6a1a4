"""Rolling attacks: one at once, or all that were declared, in the order of the roster."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

from rules.audience import BYSTANDER, EVERYONE
from rules.battletech.anti_mech.orders import AntiMechOrder, SwatOrder
from rules.battletech.artillery import firing as artillery
from rules.battletech.artillery.landing import land_shell
from rules.battletech.artillery.orders import ArtilleryOrder
from rules.battletech.damage.steps import Damaged
from rules.battletech.gunnery import firing
from rules.battletech.gunnery import planning as gunnery
from rules.battletech.gunnery.orders import FireOrder
from rules.battletech.gunnery.situation import build_situation
from rules.battletech.gunnery.spotting import assign_spotter
from rules.battletech.gunnery.walls import WallDamage, batter
from rules.battletech.melee import fighting
from rules.battletech.melee import planning as melee
from rules.battletech.melee.orders import MeleeOrder
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import tag
from rules.battletech.targeting.tag import TagOrder
from rules.battletech.turn import anti_mech
from rules.battletech.turn.declarations import (
    Declaration,
    check_living,
    count_on_spotters,
    take,
    team_of,
)
from rules.battletech.turn.progress import Phase, changing
from rules.battletech.turn.summary import tallies
from rules.battletech.units.phase_start import Stage, under_attack
from rules.refusal import Refusal
from rules.report import Ref, Step

_Attack = FireOrder | MeleeOrder | AntiMechOrder | SwatOrder


class Lapsed(Step):
    """A declared attack that can no longer be made."""

    attacker: Ref | None
    reason: str


class TagUsed(Step):
    attacker: Ref | None
    target: Ref


def attack_now(battle: Battle, order: _Attack) -> None:
    prepare_attack(battle, order)()


def prepare_attack(battle: Battle, order: _Attack) -> Callable[[], None]:
    """Check and plan it. What is returned rolls it."""
    check_living(battle, order)
    roll = _prepare(battle, order, team_of(battle, order), declared=False)
    return lambda: batter(battle, roll() or WallDamage())


def attack_together(battle: Battle, orders: Sequence[FireOrder]) -> None:
    """At once, and each in full, even if an earlier one destroys its target."""
    walls = WallDamage()
    with _tallied(battle):
        for order in orders:
            walls += _carry_out(battle, order, team_of(battle, order))
        batter(battle, walls)


def resolve_tags(battle: Battle) -> None:
    for each in _due(battle, Stage.TAG):
        order, side = each.order, battle.acting_for(each.team)
        assert isinstance(order, TagOrder)
        if _goes_ahead(side, each, Phase.OFF_BOARD, partial(tag.plan, order=order)):
            with battle.dice.rolled_by(each.team):
                _reveal(battle, order)
                attacker = order.attacking(battle)
                battle.report.add(
                    TagUsed(attacker.ref if attacker else None, order.aim_ref(battle))
                )
                tag.designate(side, order)


def resolve_weapons(battle: Battle) -> None:
    with _tallied(battle):
        _fire_guns(battle)
        _resolve(battle, Stage.WEAPONS, Phase.WEAPONS)
        _resolve(battle, Stage.ANTI_MECH, Phase.WEAPONS)


def resolve_physical_attacks(battle: Battle) -> None:
    with _tallied(battle):
        _resolve(battle, Stage.SWAT, Phase.PHYSICAL)
        _resolve(battle, Stage.PHYSICAL, Phase.PHYSICAL)


def _due(battle: Battle, stage: Stage) -> list[Declaration]:
    """In the order of the attackers on the roster, whoever posted first."""
    due = take(battle, lambda each: each.order.stage is stage)
    return sorted(due, key=lambda each: each.order.attacker or "")


def _fire_guns(battle: Battle) -> None:
    """They fire together with the weapons, so what they hit still makes its own attacks."""
    shells = []
    for each in _due(battle, Stage.ARTILLERY):
        order, side = each.order, battle.acting_for(each.team)
        assert isinstance(order, ArtilleryOrder)
        if _goes_ahead(side, each, Phase.WEAPONS, partial(artillery.plan_at_once, order=order)):
            shells += artillery.launch(side, order)
    with ExitStack() as stack:
        for unit in battle.survivors() if shells else ():
            stack.enter_context(under_attack(unit, Stage.WEAPONS))
        for shell in shells:
            land_shell(battle, shell)


def _resolve(battle: Battle, stage: Stage, phase: Phase) -> None:
    due, walls = _due(battle, stage), WallDamage()
    count_on_spotters(battle, due)
    with _spotting_settled(battle, [each.order for each in due]):
        for each in due:
            order = each.order
            assert isinstance(order, _Attack)
            if _goes_ahead(battle, each, phase, partial(_plan, order=order)):
                with battle.dice.rolled_by(each.team):
                    walls += _carry_out(battle, order, each.team)
    batter(battle, walls)


@contextmanager
def _tallied(battle: Battle) -> Iterator[None]:
    earlier = len(battle.report.steps(Damaged, BYSTANDER))
    yield
    for tally in tallies(battle.report.steps(Damaged, BYSTANDER)[earlier:]):
        battle.report.add(tally)


@contextmanager
def _spotting_settled(battle: Battle, orders: Sequence[object]) -> Iterator[None]:
    """Who both attacks and spots is known before any fire, so that its order changes nothing."""
    volleys = [order for order in orders if isinstance(order, FireOrder)]
    attackers = [unit for order in volleys if (unit := order.attacking(battle))]
    for attacker in attackers:
        attacker.turn.declared = True
    for order in volleys:
        with suppress(Refusal):
            if spotter := build_situation(battle.unreported(), order).spotter:
                assign_spotter(battle, spotter, order)
    yield
    for attacker in attackers:
        attacker.turn.declared = False


def _plan(battle: Battle, order: _Attack) -> object:
    if isinstance(order, MeleeOrder):
        return melee.plan(battle, order)
    if isinstance(order, AntiMechOrder | SwatOrder):
        return anti_mech.plan(battle, order)
    return gunnery.plan(battle, order, declared=True)


def _carry_out(battle: Battle, order: _Attack, team: str | None) -> WallDamage:
    """Of an attack that was declared."""
    return _prepare(battle, order, team, declared=True)() or WallDamage()


def _prepare(
    battle: Battle, order: _Attack, team: str | None, *, declared: bool
) -> Callable[[], WallDamage | None]:
    _reveal(battle, order)
    if isinstance(order, FireOrder):
        return partial(firing.fire, battle, gunnery.plan(battle, order, declared=declared), team)
    if isinstance(order, MeleeOrder):
        return partial(fighting.fight, battle, melee.plan(battle, order))
    return partial(anti_mech.carry_out, battle, order)


def _reveal(battle: Battle, order: TagOrder | _Attack) -> None:
    for unit in filter(None, (order.attacker, order.target)):
        battle.reveal(battle.units[unit])


def _goes_ahead(
    battle: Battle, declaration: Declaration, phase: Phase, plan: Callable[[Battle], object]
) -> bool:
    """It is tried unreported first, since an attack that lapses gives no hidden unit away."""
    order = declaration.order
    try:
        plan(battle.unreported())
    except Refusal as refusal:
        hidden = any(battle.units[unit].audience != EVERYONE for unit in order.units)
        attacker = order.attacking(battle)
        with battle.report.known_to(declaration.audience if hidden else EVERYONE):
            battle.report.add(Lapsed(attacker.ref if attacker else None, refusal.cause))
        return False
    progress = changing(battle)
    progress.rolled = progress.rolled if progress.has_rolled(phase) else phase
    return True
