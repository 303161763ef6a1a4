"""What happens where a blow lands: spikes blunt it, and a lance may go through."""

from dataclasses import replace

from rules.battletech.damage.blow import Blow, Harm, Spot
from rules.battletech.damage.strike import strike
from rules.battletech.design.locations import Side
from rules.battletech.design.traits import Trait
from rules.battletech.melee.limbs import LimbOption
from rules.battletech.state.battle import Battle
from rules.battletech.state.steps import UnitStep
from rules.battletech.units import Mech, Target, Unit, Vehicle
from rules.dice.checks import Check
from rules.dice.source import Roll


class Spiked(UnitStep):
    stopped: int  # points
    roll: Roll
    broken: bool


class PiercingRolled(UnitStep):
    check: Check


class Contact:
    """The hits of one swing on one target."""

    def __init__(self, battle: Battle, attacker: Unit, target: Target, way: LimbOption) -> None:
        self._battle, self._attacker, self._target = battle, attacker, target
        self._limbs, self._pierces = way.limbs, way.weapon.figures.pierces
        self._pricks = 0

    def land(self, spot: Spot, blow: Blow) -> Blow:
        """The blow as it reaches the armor. Only the first of an attack can pierce."""
        needed, self._pierces = self._pierces, None
        if isinstance(self._target, Mech):
            blow = self._past_spikes(self._target, spot, blow)
        if needed and isinstance(self._target, Mech | Vehicle):
            blow = self._thrust(self._target, spot, blow, needed)
        return blow

    def prick_attacker(self) -> None:
        """In the limbs that struck, which share it, or else wherever the table says."""
        battle, limbs = self._battle, self._limbs
        points = self._pricks * battle.rules.melee.spikes.prick
        spots: list[Spot | None] = [Spot(limb) for limb in limbs] if limbs else [None]
        for spot in spots if points else ():
            blow = Blow(points // len(spots), harm=Harm.PHYSICAL)
            strike(battle, self._attacker, [blow], Side.FRONT, spot=spot)

    def _past_spikes(self, mech: Mech, spot: Spot, blow: Blow) -> Blow:
        battle, figures = self._battle, self._battle.rules.melee.spikes
        if not (spikes := mech.working(Trait.SPIKES, spot.location)):
            return blow
        self._pricks += 1
        points, roll = max(1, blow.points - figures.stop), battle.dice.roll("spikes", figures.dice)
        if broken := roll.total in figures.break_on:
            mech.wreck(spikes[0])
        battle.report.add(Spiked(mech.ref, blow.points - points, roll, broken))
        return replace(blow, points=points)

    def _thrust(self, target: Mech | Vehicle, spot: Spot, blow: Blow, needed: int) -> Blow:
        battle, figures = self._battle, self._battle.rules.melee.piercing
        armor_holds = target.armor[spot.armor_of(spot.location)] > blow.points
        if not armor_holds or any(map(target.has, figures.stopped_by)):
            return blow
        check = battle.check("lance", needed)
        battle.report.add(PiercingRolled(target.ref, check))
        if not check.passed:
            return blow
        return replace(blow, internal=figures.points, pierces=figures.critical)
