"""Who sees where mines come down, under rules that do not show them to everyone."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rules.audience import EVERYONE, Audience, team_only
from rules.battletech.grid.hexes import Hex
from rules.battletech.mines.mined_hex import MinedHex
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.targeting import to_hit
from rules.battletech.targeting.line_of_fire import sees
from rules.battletech.targeting.scatter import ImpactRoll
from rules.battletech.units import Unit
from rules.battletech.units.base import Modifiers
from rules.dice.checks import Check, TargetNumber
from rules.frozen import immutable
from rules.report import Ref, Step
from rules.seats import same_team


class GunWatched(UnitStep):
    """A unit that cannot see the hex tries to follow the shot from its firer."""

    firer: Ref
    check: Check


class MinesSeen(Step):
    hex: Hex
    strength: int


@immutable
class Witnesses:
    audience: Audience  # of the landing itself
    others: Sequence[Audience] = ()  # teams that learn of the field, though the channel does not


IN_THE_OPEN = Witnesses(EVERYONE)


def needs_sighting(battle: Battle, owner: Audience) -> bool:
    """A friendly table has nobody to keep it from."""
    return battle.rules.mines.sighting.kind == "by-sight" and bool(_enemies(battle, owner))


def witnessed(
    battle: Battle, roll_impact: Callable[[], ImpactRoll], owner: Audience, firer: Unit | None
) -> tuple[ImpactRoll, Witnesses]:
    """Who learns of a landing depends on where it is, so its dice begin as the owner's secret.

    It is public once every other team has seen it with a unit that is not hidden. To make public
    what only a hidden unit saw would give that unit away.
    """
    if not needs_sighting(battle, owner):
        return roll_impact(), IN_THE_OPEN
    battle.cite("mines.sighting")
    with battle.dice.known_to(owner):
        fall = roll_impact()
    # On a paper map the bot can follow nobody's sight, and has no field to keep.
    teams = _enemies(battle, owner)
    learned = {team: _learns(battle, team, fall.hex, firer) for team in teams} if fall.hex else {}
    if any(how != EVERYONE for how in learned.values()):
        return fall, Witnesses(owner, [team_only(team) for team, how in learned.items() if how])
    for roll in fall.rolls:
        roll.audience = EVERYONE
    return fall, IN_THE_OPEN


def tell_witnesses(battle: Battle, hex_: Hex, strength: int, witnesses: Witnesses) -> None:
    mined = MinedHex(battle, hex_)
    for team in witnesses.others:
        mined.show_added(strength, witnesses.audience, team)
        with battle.report.known_to(team):
            battle.report.add(MinesSeen(hex_, mined.known_to(team)))


def _enemies(battle: Battle, owner: Audience) -> list[str]:
    return [team for team in battle.game.teams if owner not in (EVERYONE, team_only(team))]


def _learns(battle: Battle, team: str, hex_: Hex, firer: Unit | None) -> Audience | None:
    """The audience of the team's unit that saw the mines, if any did. A team has one roll."""
    own = [unit for unit in battle.survivors() if same_team(unit.team, team)]
    alert = [unit for unit in own if unit.hex and not unit.out_of_action(battle.turn)]
    rolled = False
    for audience in (EVERYONE, team_only(team)):
        units = [unit for unit in alert if (unit.audience == EVERYONE) == (audience == EVERYONE)]
        with battle.report.known_to(audience):
            if hex_ in battle.board and any(sees(battle, unit, hex_) for unit in units):
                return audience
            best = min(_numbers(battle, units, firer), key=lambda n: n[1].value, default=None)
            if best and firer and not rolled:
                rolled = True
                if _follows_the_shot(battle, *best, firer):
                    return audience
    return None


def _numbers(
    battle: Battle, units: Sequence[Unit], firer: Unit | None
) -> Iterator[tuple[Unit, TargetNumber]]:
    """For each unit that sees the firer."""
    rule = battle.rules.mines.sighting
    if rule.kind == "public" or firer is None or firer.hex is None or firer.audience != EVERYONE:
        return
    for unit in units:
        if sees(battle, unit, firer):
            watch = _Watch(battle=battle, attacker=unit, target=firer, needed=rule.needed)
            yield unit, to_hit.target_number(watch, _MODIFIERS)


@dataclass(kw_only=True)
class _Watch(to_hit.Attack):
    """Following a shot is rolled like an attack on its firer."""

    target: Unit
    needed: int


def _base(watch: _Watch) -> Modifiers:
    return [("", watch.needed)]


def _firer_movement(watch: _Watch) -> Modifiers:
    return [("firer moved", watch.battle.rules.to_hit.target_moved.at(watch.target.turn.hexes, 0))]


def _in_the_way(watch: _Watch) -> Modifiers:
    return to_hit.in_the_way(watch.sight)


_MODIFIERS = (_base, to_hit.attacker_movement, _firer_movement, _in_the_way)


def _follows_the_shot(battle: Battle, unit: Unit, needed: TargetNumber, firer: Unit) -> bool:
    with battle.discreetly(unit):
        check = battle.check("mine-sighting", needed)
        return battle.report.add(GunWatched(unit.ref, firer.ref, check)).check.passed
