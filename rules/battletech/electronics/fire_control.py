"""What electronics do to one unit's fire at one target."""

from functools import cached_property

from rules.battletech.design.weapons import RANGE_BANDS, Weapon
from rules.battletech.electronics.c3 import Contact, contacts
from rules.battletech.electronics.ecm import Interference
from rules.battletech.electronics.networks import Network, network_of
from rules.battletech.electronics.power import is_in_the_field
from rules.battletech.electronics.probes import probes_of, reaches
from rules.battletech.electronics.stealth import stealth_modifiers, systems_of
from rules.battletech.electronics.steps import Jamming
from rules.battletech.grid.hexes import Hex
from rules.battletech.ruleset.electronics import Guidance, NetworkKind
from rules.battletech.state.battle import Battle
from rules.battletech.terrain.sight import Sight, is_in_sight
from rules.battletech.units import Target, Unit
from rules.battletech.units.base import BaseUnit, Modifiers
from rules.frozen import immutable

_WHOLE = 100  # percent


@immutable
class FireControl:
    """It looks at other units only when the attacker has something for ECM to jam."""

    battle: Battle
    attacker: Unit | None
    target: Target | None  # None when a hex is attacked
    hex: Hex | None
    sight: Sight
    indirect: bool = False

    def modifiers(self, weapon: Weapon, distance: int | None) -> Modifiers:
        """They follow the modifier for the attacker's own range, which a network may lessen."""
        if self._is_plain:
            return []
        band, linked = self._through_the_network(weapon, weapon.band(distance or 0) or 0)
        stealth = stealth_modifiers(self.battle.rules, self.attacker, self.target, band)
        return [*linked, *stealth, *self._by_probe]

    def band(self, weapon: Weapon, distance: int | None) -> int:
        """The range band that counts."""
        own = weapon.band(distance or 0) or 0
        return own if self._is_plain else self._through_the_network(weapon, own)[0]

    def jams(self, guidance: Guidance | None) -> bool:
        """A Narc pod is jammed only where it is."""
        if guidance is None:
            return False
        start = None if guidance is Guidance.NARC else self.attacker
        figures = self.battle.rules.electronics.guidance[guidance]
        jammer = self._ecm.on_line(start, self.target or self.hex, figures)
        self._note(guidance, jammer)
        return jammer is not None

    @cached_property
    def _is_plain(self) -> bool:
        """Most attacks are, which spares each of their shots the rest."""
        ends = [unit for unit in (self.attacker, self.target) if isinstance(unit, BaseUnit)]
        if not any(unit.design.traits for unit in ends):
            return True
        switched = (systems_of(self.battle.rules, unit) for unit in (self.attacker, self.target))
        return not (any(switched) or self._network or self._by_probe)

    @cached_property
    def _ecm(self) -> Interference:
        return Interference(self.battle, self.attacker.team if self.attacker else None, self.target)

    @cached_property
    def _network(self) -> Network | None:
        if self.indirect or not (self.attacker and is_in_the_field(self.attacker)):
            return None
        return network_of(self.battle, self.attacker)

    @cached_property
    def _spotters(self) -> list[tuple[int, Contact]]:
        """With the distance from each to the target."""
        if not (self._network and self.attacker and self.hex):
            return []
        reached = contacts(self.battle.rules, self._network, self.attacker, self._ecm)
        able = (each for each in reached if self._can_spot(each.unit))
        return [(each.unit.hex.distance(self.hex), each) for each in able if each.unit.hex]

    def _can_spot(self, unit: Unit) -> bool:
        aim = self.target or self.hex
        if not (aim and is_in_the_field(unit)) or (self.target and self.target.ref == unit.ref):
            return False
        needs_sight = self.battle.rules.electronics.c3.spotter_needs_sight
        return not needs_sight or is_in_sight(self.battle.board, unit, aim, self.battle.turn)

    def _through_the_network(self, weapon: Weapon, own: int) -> tuple[int, Modifiers]:
        """The range band that counts, and what that takes off the number."""
        nearer = [
            (band, distance, contact)
            for distance, contact in self._spotters
            if (band := weapon.band(distance)) is not None and band < own
        ]
        if not (nearer and self._network):
            return own, []
        self.battle.cite("electronics.c3")
        nearer.sort(key=lambda each: (each[0], each[2].jammed_by is not None, each[1]))
        self._note(self._network.kind, nearer[0][2].jammed_by)
        gain, band, contact = max(
            ((self._gain(own, band, contact), band, contact) for band, _, contact in nearer),
            key=lambda each: each[0],
        )
        network = f"{'jammed ' if contact.jammed_by else ''}{self._network.kind.words}"
        name = f"{network}: {RANGE_BANDS[band]} range by {contact.unit.name}"
        return (band, [(name, -gain)]) if gain else (own, [])

    def _gain(self, own: int, band: int, contact: Contact) -> int:
        rules = self.battle.rules
        share = rules.electronics.c3.jammed_percent if contact.jammed_by else _WHOLE
        return (rules.to_hit.range_bands[own] - rules.to_hit.range_bands[band]) * share // _WHOLE

    @cached_property
    def _by_probe(self) -> Modifiers:
        unit, figures = self.attacker, self.battle.rules.electronics.probes
        if self.indirect or not (unit and self.target and (figures.woods or figures.clears_smoke)):
            return []
        jammer = None
        for probe in probes_of(self.battle.rules, unit):
            woods = figures.woods if reaches(probe, unit, self.hex) and self._is_wooded else 0
            smoky = (hex_ for hex_ in self.sight.screening if reaches(probe, unit, hex_))
            smoke = sum(map(self._smoke_in, smoky)) if figures.clears_smoke else 0
            if (woods or smoke) and not (jammer := self._ecm.on_line(unit, self.target, probe)):
                self.battle.cite("electronics.probes")
                return [("probe through woods", woods), ("probe through smoke", -smoke)]
            self._note(None, jammer)
        return []

    @property
    def _is_wooded(self) -> bool:
        assert self.target
        own_hex = () if self.target.airborne else (self.hex,)
        return any(self.battle.board.terrain(at).woods for at in (*self.sight.screening, *own_hex))

    def _smoke_in(self, hex_: Hex) -> int:
        """What it adds to any woods there."""
        board = self.battle.board
        smoke = board.smoke(hex_, self.battle.turn)
        return smoke if board.rules.to_hit.smoke_adds else max(0, smoke - board.terrain(hex_).woods)

    def _note(self, system: Guidance | NetworkKind | None, jammer: Unit | None) -> None:
        """Not for fire at a hex, since where mines are aimed may be a secret."""
        if jammer and self.target:
            attacker = self.attacker.ref if self.attacker else None
            self.battle.report.add(Jamming(attacker, system, jammer.ref))
