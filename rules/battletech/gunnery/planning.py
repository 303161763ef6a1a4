"""From an order to a volley. It changes nothing, so odds and offers come from it too."""

from collections.abc import Callable, Iterable
from dataclasses import field
from functools import partial
from typing import TypeVar

from rules.battletech.design.designs import INFANTRY_KINDS
from rules.battletech.gunnery.armament import (
    Armament,
    candidates,
    carried,
)
from rules.battletech.gunnery.arrays import linked
from rules.battletech.gunnery.orders import FireOrder, Pick
from rules.battletech.gunnery.shots import Shot, expend, make_shot
from rules.battletech.gunnery.situation import Situation, build_situation
from rules.battletech.ruleset.attacks import Effect
from rules.battletech.state.battle import Battle
from rules.battletech.targeting import ammunition
from rules.battletech.targeting.arcs import Arc, arc_of
from rules.battletech.targeting.orders import NEXT_TURN
from rules.battletech.targeting.readiness import (
    CannotFire,
    NeedsTwist,
    check_bears,
    check_not_busy,
    check_ready,
)
from rules.battletech.targeting.tag import check_kept_its_fire
from rules.battletech.units import Unit
from rules.dice.checks import HIGHEST_ROLL
from rules.frozen import immutable
from rules.refusal import Refusal
from rules.report import Assumed, Caution

T = TypeVar("T")


@immutable
class Volley:
    situation: Situation
    shots: list[Shot] = field(default_factory=list)
    silent: list[CannotFire] = field(default_factory=list)  # weapons left out, and why

    @property
    def uses_the_turret(self) -> bool:
        attacker, items = self.situation.attacker, (shot.item for shot in self.shots)
        return attacker is not None and any(
            item is not None and "turret" in attacker.design.items[item].location for item in items
        )

    @property
    def turns_the_turret(self) -> bool:
        attacker = self.situation.attacker
        ahead = attacker is None or arc_of(attacker, self.situation.hex) in (None, Arc.FORWARD)
        return self.uses_the_turret and not ahead


def plan(battle: Battle, order: FireOrder, *, declared: bool = False) -> Volley:
    """A declared order was checked when it was given, and fires whatever still can."""
    volley = Volley(build_situation(battle, order))
    attacker = volley.situation.attacker
    if order.weapons:
        _add_named(battle, volley, declared=declared)
    elif attacker:
        _add_all(battle, volley, attacker)
    else:
        raise Refusal("Name the weapons, like weapons:2x Medium Laser, or a roster attacker")
    if not volley.shots:
        raise _nothing_to_fire(volley)
    volley.shots[:] = linked(battle, attacker, volley.shots)
    if not declared:
        _check_options_are_used(battle, volley)
    if attacker:
        _warn(battle, volley, attacker)
    return volley


def _add_named(battle: Battle, volley: Volley, *, declared: bool) -> None:
    situation = volley.situation
    meanings = [candidates(battle, situation.attacker, pick) for pick in situation.order.weapons]
    for pick, found in zip(situation.order.weapons, meanings, strict=True):
        _add_pick(battle, volley, pick, found, declared=declared)


def _add_pick(
    battle: Battle, volley: Volley, pick: Pick, found: list[Armament], *, declared: bool
) -> None:
    """The best of the weapons found, which are worked out again only if a shot alters the rest."""
    attacker = volley.situation.attacker
    fired = attacker.turn.fired if attacker else []
    shots: list[Shot] = []
    for _ in range(pick.count):
        if not shots:
            taken = [shot.item for shot in volley.shots if shot.item is not None]
            shots, refusals = _try_each(
                partial(_best_shot, battle, volley.situation, round_=pick.round, rate=pick.shots),
                (armament for armament in found if armament.item not in taken),
            )
            shots.sort(key=lambda shot: (shot.item in fired, shot.needed.value))
        if shots:
            _add(battle, volley, shot := shots.pop(0))
            if shot.bins or (attacker and attacker.prone):  # a bin is drawn on, or an arm chosen
                shots.clear()
        elif not refusals:
            name, count = found[0].weapon.name, len(found)
            raise Refusal(f"That lists {name} too often", f"there {_are(count)} to fire")
        elif declared:
            volley.silent.append(refusals[0])
            battle.report.add(Caution(f"The {refusals[0].weapon} {refusals[0].why}."))
        else:
            raise refusals[0]


def _are(count: int) -> str:
    return "is only one" if count == 1 else f"are only {count}"


def _add_all(battle: Battle, volley: Volley, attacker: Unit) -> None:
    """The heaviest first, so that they open the armor and a prone 'Mech frees its better arm."""
    needs_sight = partial(_needs_sight, battle, volley.situation)
    order = sorted(carried(battle, attacker), key=lambda a: (needs_sight(a), -a.weapon.damage))
    for armament in order:
        name = armament.weapon.name
        try:
            if armament.item in attacker.turn.fired and not battle.game.started:
                raise CannotFire(name, "has fired this turn", "name it to fire it again")
            shot = _best_shot(battle, volley.situation, armament)
            if shot.needed.value > HIGHEST_ROLL:
                raise CannotFire(name, f"needs {shot.needed.value}", "name it to fire it anyway")
        except CannotFire as refusal:
            volley.silent.append(refusal.kept())
        else:
            _add(battle, volley, shot)


def _needs_sight(battle: Battle, situation: Situation, armament: Armament) -> bool:
    """Whether the fire is indirect, and this weapon's cannot be."""
    family = battle.rules.gunnery.families[armament.weapon.family]
    return situation.indirect and not family.indirect


def _best_shot(
    battle: Battle,
    situation: Situation,
    armament: Armament,
    round_: str | None = None,
    rate: int | None = None,
) -> Shot:
    """Unless a round is asked for: one that hurts, clears minimum range, is guided, is standard."""
    order, attacker, weapon = situation.order, situation.attacker, armament.weapon
    if _needs_sight(battle, situation, armament):
        raise CannotFire(weapon.name, "cannot fire indirectly", "fire only LRMs and the like")
    if attacker and armament.item is not None:
        check_ready(battle, attacker, armament.item)
        if armament.item in attacker.turn.fired and battle.game.started:
            raise CannotFire(weapon.name, "has already been used this turn", NEXT_TURN)
        if order.to_hit is None:
            check_bears(battle, attacker, armament.item, situation.hex)
    most = battle.rules.gunnery.families[weapon.family].rate
    if rate and rate > most:
        raise CannotFire(weapon.name, f"cannot fire {rate} shots", f"fire {most} at most")
    asked = round_ or next(filter(partial(ammunition.takes, battle, weapon), order.rounds), None)
    if asked and not _has_setting(battle, attacker, armament, asked):
        if round_:
            raise CannotFire(weapon.name, f"has no working {asked}", "leave that out")
        asked = None
    shoot = partial(make_shot, battle, situation, armament, rate=rate or order.shots or 1)
    loads = ammunition.loads(battle, attacker, armament.item, weapon, asked)
    shots, refusals = _try_each(shoot, loads)
    if not shots:
        raise refusals[0]
    return min(
        shots,
        key=lambda shot: (
            shot.effect is not Effect.DAMAGE,
            shot.weapon.minimum >= (situation.distance or shot.weapon.ranges[0]),
            -(shot.salvo.bonus or 0),
            -shot.canceled,
            shot.round != ammunition.STANDARD,
        ),
    )


def _has_setting(battle: Battle, attacker: Unit | None, armament: Armament, name: str) -> bool:
    """False for a way to fire that needs equipment which is not beside the weapon."""
    round_ = battle.rules.gunnery.rounds[name]
    if not (round_.setting and round_.needs and attacker and armament.item is not None):
        return True
    return attacker.has(round_.needs, attacker.design.items[armament.item].location)


def _try_each(
    shoot: Callable[[T], Shot], choices: Iterable[T]
) -> tuple[list[Shot], list[CannotFire]]:
    shots, refusals = [], []
    for choice in choices:
        try:
            shots.append(shoot(choice))
        except CannotFire as refusal:
            refusals.append(refusal.kept())
    return shots, refusals


def _add(battle: Battle, volley: Volley, shot: Shot) -> None:
    """The attacker is a copy, which keeps count so that no round is promised twice."""
    volley.shots.append(shot)
    battle.cite_weapon(shot.weapon)
    attacker = volley.situation.attacker
    if attacker is None or shot.item is None:
        return
    name = shot.weapon.name
    if shot.item in attacker.turn.fired:
        battle.report.add(Caution(f"{attacker.name} has already fired its {name} this turn."))
    if shot.weapon.shots_per_ton and not shot.bins and attacker.kind not in INFANTRY_KINDS:
        battle.report.add(Assumed(f"the {name} has no bins and is supplied from elsewhere"))
    attacker.turn.fired.append(shot.item)
    expend(battle, attacker, shot)


def _nothing_to_fire(volley: Volley) -> Refusal:
    attacker = volley.situation.attacker
    name = attacker.name if attacker else "The attacker"
    if not volley.silent:
        return Refusal(
            f"{name} has no weapon that the bot knows", "give a damage figure, like 2x 5"
        )
    first = next((each for each in volley.silent if isinstance(each, NeedsTwist)), volley.silent[0])
    return Refusal(
        f"{name} has nothing to fire at {volley.situation.target_name}: the {first.weapon} "
        f"{first.why}",
        first.remedy,
    )


def _check_options_are_used(battle: Battle, volley: Volley) -> None:
    order = volley.situation.order
    for round_ in order.rounds:
        is_setting = battle.rules.gunnery.rounds[round_].setting
        takers = [shot for shot in volley.shots if ammunition.takes(battle, shot.weapon, round_)]
        if not any(shot.round == round_ or not is_setting for shot in takers):
            raise Refusal(f"None of those weapons can fire {round_} rounds here", "leave out ammo")
    if order.shots and order.shots > (most := max(shot.family.rate for shot in volley.shots)):
        raise Refusal(f"None of those weapons fires {order.shots} shots", f"give shots:{most}")
    if order.aim and not any(shot.aim for shot in volley.shots):
        raise Refusal(
            "None of those weapons can be aimed, as /rule attack explains", "leave out aim"
        )


def _warn(battle: Battle, volley: Volley, attacker: Unit) -> None:
    check_kept_its_fire(battle, attacker)
    check_not_busy(battle, attacker)
    if attacker.turret_stuck and volley.uses_the_turret:
        battle.report.add(
            Caution(f"{attacker.name} has a locked turret, so check where it points.")
        )
