"""Who is in which C3, C3i or Nova network, whatever has since been destroyed or jammed."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count

from rules.audience import BYSTANDER
from rules.battletech.electronics.power import is_lying_low
from rules.battletech.ruleset.electronics import NetworkKind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.state.battle import Battle
from rules.battletech.units import Unit
from rules.battletech.units.controls import UNLINKED
from rules.frozen import immutable
from rules.names import fold


@immutable
class Network:
    kind: NetworkKind
    members: Sequence[Unit]  # two or more
    # By member: what `Controls.link` holds once the network is fixed.
    links: Mapping[str, str]


def networks(rules: Ruleset, force: Iterable[Unit]) -> list[Network]:
    """The networks of one side's units. Links that are set stand, and the bot makes the rest."""
    return _formed(rules, list(force), automatic=True)


def team_networks(battle: Battle, team: str | None) -> list[Network]:
    """Those that are in play. Units of no team may be enemies, so they are linked only by hand."""
    return _formed(battle.rules, linkable(battle, team), automatic=team is not None)


def network_of(battle: Battle, unit: Unit) -> Network | None:
    found = team_networks(battle, unit.team) if network_kind(battle.rules, unit) else []
    return next((network for network in found if unit.id in network.links), None)


def linkable(battle: Battle, team: str | None) -> list[Unit]:
    """A hidden unit joins a network only when its electronics come on."""
    return [
        unit
        for unit in battle.units.seen_by(BYSTANDER)
        if network_kind(battle.rules, unit)
        and fold(unit.team or "") == fold(team or "")
        and not is_lying_low(unit)
    ]


def network_kind(rules: Ruleset, unit: Unit) -> NetworkKind | None:
    computers = unit.installed(rules.electronics.c3.computers).values()
    return next((computer.network for computer in computers), None)


def master_computers(rules: Ruleset, unit: Unit) -> list[int]:
    computers, traits = rules.electronics.c3.computers, unit.design.item_traits
    return [item for item, each in traits.items() if each in computers and computers[each].master]


def free_labels(kind: NetworkKind, taken: Iterable[str | None]) -> Iterator[str]:
    """For networks of equals."""
    used = set(taken)
    return (label for number in count(1) if (label := f"{kind} {number}") not in used)


def _formed(rules: Ruleset, force: list[Unit], *, automatic: bool) -> list[Network]:
    found = []
    for kind in NetworkKind:
        units = [u for u in force if network_kind(rules, u) is kind and u.controls.link != UNLINKED]
        free = [unit for unit in units if automatic and unit.controls.link is None]
        if kind is NetworkKind.C3:
            found += _Hierarchy(rules, units).formed(free)
        else:
            found += _of_equals(kind, rules.electronics.c3.sizes[kind], units, free)
    return [network for network in found if len(network.members) > 1]


def _of_equals(kind: NetworkKind, size: int, units: list[Unit], free: list[Unit]) -> list[Network]:
    """The free fill any room that there is, and the rest form networks of even size."""
    groups: dict[str, list[Unit]] = {}
    for unit in units:
        if (label := unit.controls.link) and len(groups.setdefault(label, [])) < size:
            groups[label].append(unit)
    for group in groups.values():
        room = size - len(group)
        group.extend(free[:room])
        free = free[room:]
    labels = free_labels(kind, groups)
    for left in range(-(-len(free) // size), 0, -1):
        share = -(-len(free) // left)
        groups[next(labels)], free = free[:share], free[share:]
    return [Network(kind, g, {unit.id: label for unit in g}) for label, g in groups.items()]


class _Hierarchy:
    """C3 masters and slaves. It takes only the links that the computers allow."""

    def __init__(self, rules: Ruleset, units: list[Unit]) -> None:
        self._figures = rules.electronics.c3
        self._units = {unit.id: unit for unit in units}
        self._computers = {unit.id: len(master_computers(rules, unit)) for unit in units}
        self._above: dict[str, str] = {}

    def formed(self, free: list[Unit]) -> list[Network]:
        """Slaves fill the masters in turn. A master with a computer to spare then links others."""
        for key, unit in self._units.items():
            self._link(key, unit.controls.link or key)
        masters = [key for key, computers in self._computers.items() if computers]
        masters.sort(key=lambda key: -self._computers[key])
        slaves = [unit.id for unit in free if unit.id not in masters]
        for slave in slaves:
            lances = [key for key in masters if len(self._below(key)) < self._figures.ports]
            self._link_to_first(slave, lances)
        leaders = sorted(masters, key=lambda m: self._in_use(self._below(m)) - self._computers[m])
        for master in (unit.id for unit in free if unit.id in masters):
            self._link_to_first(master, leaders[: leaders.index(master)])
        for slave in (key for key in slaves if key not in self._above):
            self._link_to_first(slave, masters)
        return [self._network(top) for top in masters if top not in self._above]

    def _link_to_first(self, key: str, masters: list[str]) -> None:
        for master in masters:
            if self._link(key, master):
                return

    def _link(self, key: str, master: str) -> bool:
        if master == key or master not in self._units:
            return False
        is_master = self._computers[key] > 0
        leads_masters = any(self._computers[each] for each in self._below(key))
        size = len(self._tree(self._top(master))) + len(self._tree(key))
        if (
            (is_master and (leads_masters or master in self._above))
            or self._in_use([*self._below(master), key]) > self._computers[master]
            or size > self._figures.sizes[NetworkKind.C3]
        ):
            return False
        self._above[key] = master
        return True

    def _in_use(self, below: list[str]) -> int:
        """The computers that it takes to link these, since one links either slaves or masters."""
        masters, ports = sum(self._computers[key] > 0 for key in below), self._figures.ports
        return -(-masters // ports) + -(-(len(below) - masters) // ports)

    def _below(self, master: str) -> list[str]:
        return [key for key, above in self._above.items() if above == master]

    def _top(self, key: str) -> str:
        return self._top(self._above[key]) if key in self._above else key

    def _tree(self, top: str) -> list[str]:
        return [top, *(key for below in self._below(top) for key in self._tree(below))]

    def _network(self, top: str) -> Network:
        keys = self._tree(top)
        links = {key: self._above.get(key, key) for key in keys}
        return Network(NetworkKind.C3, [self._units[key] for key in keys], links)
