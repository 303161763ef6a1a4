"""Who destroyed whom.

A unit that dies during an attack is that attacker's kill. One that dies soon afterward, of a fall,
an explosion or a fire, is the kill of the last enemy that hit it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Self

from pydantic import TypeAdapter

from rules.audience import EVERYONE, Viewer
from rules.battletech.state.battle import Battle, friendly
from rules.battletech.units import PaperTarget, Unit
from rules.battletech.units.attack_sources import AttackSource
from rules.battletech.units.base import BaseUnit
from rules.battletech.units.fates import Fate, Loss
from rules.records import Record, RecordKind
from rules.seats import same_team

_TURNS_THAT_A_HIT_LASTS = 2  # its own and the next


class LastHit(Record):
    attacker: AttackSource
    turn: int
    fate: Fate | None = None  # that it brought about

    def as_seen_by(self, viewer: Viewer) -> Self:
        if viewer.sees_all or same_team(self.attacker.team, viewer.team):
            return self
        return self.model_copy(update={"attacker": self.attacker.in_public()})


# By the id of the unit that was hit. Only a started game keeps them.
LAST_HITS = RecordKind("battletech.last-hit", TypeAdapter(LastHit), partly_secret=True)


@contextmanager
def attack_by(battle: Battle, attacker: AttackSource) -> Iterator[None]:
    """Whatever the block hits or destroys is this attacker's doing."""
    battle.attackers.append(attacker)
    try:
        yield
    finally:
        battle.attackers.pop()


def note_hit(battle: Battle, target: BaseUnit | PaperTarget) -> None:
    if isinstance(target, PaperTarget) or target.destroyed:
        return
    if (attacker := _attacker_of(battle, target)) and not friendly(attacker.team, target.team):
        _record(battle, target, attacker)


def credit_kill(battle: Battle, unit: BaseUnit, fate: Fate) -> AttackSource | None:
    """For a unit that has just met its fate. Returns as much of its killer as all may know."""
    killer = _attacker_of(battle, unit) or _recent_enemy(battle, unit, fate)
    if killer is None or fate.loss is Loss.DIED_OF_WOUNDS:  # whose 'Mech is the kill
        battle.game.records.table(LAST_HITS).pop(unit.id, None)
        return None
    _record(battle, unit, killer, fate)
    return killer.in_public()


def share_last_hit(battle: Battle, carrier: BaseUnit, troops: BaseUnit) -> None:
    """Whoever destroyed a carrier has hit its passengers."""
    if hit := battle.game.records.table(LAST_HITS).get(carrier.id):
        _record(battle, troops, hit.attacker)


def killer_of(battle: Battle, unit: Unit) -> AttackSource | None:
    """Friend or foe. There is none if the table has since changed the unit's fate by hand."""
    hit = battle.game.records.table(LAST_HITS).get(unit.id)
    return hit.attacker if hit and unit.fate and hit.fate == unit.fate else None


def kills(battle: Battle) -> dict[str, list[Unit]]:
    """The enemies that each unit has destroyed, by its id. It tells of hidden guns too."""
    victims: dict[str, list[Unit]] = {}
    for unit in battle.units.values():
        killer = killer_of(battle, unit)
        if killer and killer.unit and not friendly(killer.team, unit.team):
            victims.setdefault(killer.unit, []).append(unit)
    return victims


def forget_attacker(hit: LastHit) -> None:
    hit.attacker = replace(hit.attacker, unit=None)


def _attacker_of(battle: Battle, unit: BaseUnit) -> AttackSource | None:
    """What its own attack does to a unit is a mishap, like a fall."""
    attackers = battle.attackers
    return attackers[-1] if attackers and attackers[-1].unit != unit.id else None


def _recent_enemy(battle: Battle, unit: BaseUnit, fate: Fate) -> AttackSource | None:
    hit = battle.game.records.table(LAST_HITS).get(unit.id)
    if hit is None or fate.left_the_field or battle.turn - hit.turn >= _TURNS_THAT_A_HIT_LASTS:
        return None
    return hit.attacker


def _record(
    battle: Battle, unit: BaseUnit, attacker: AttackSource, fate: Fate | None = None
) -> None:
    if unit.audience == EVERYONE and battle.game.started:
        hit = LastHit(attacker=attacker, turn=battle.turn, fate=fate)
        battle.game.records.table(LAST_HITS)[unit.id] = hit
