"""Which members of a network a unit can reach just now."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.battletech.electronics.ecm import Interference
from rules.battletech.electronics.networks import Network, master_computers
from rules.battletech.electronics.power import running
from rules.battletech.ruleset.electronics import Computer, NetworkKind
from rules.battletech.ruleset.model import Ruleset
from rules.battletech.units import Unit
from rules.battletech.units.phase_start import Stage, as_it_stood


class Contact(NamedTuple):
    unit: Unit
    jammed_by: Unit | None  # None if some chain of links to it is clear


def contacts(rules: Ruleset, network: Network, unit: Unit, ecm: Interference) -> list[Contact]:
    """Those whose computers work, and are joined to its own by others that do."""
    members = [as_it_stood(member, Stage.WEAPONS) for member in network.members]
    found = {unit.id: Contact(unit, None)}
    to_visit = [found[unit.id]]
    while to_visit:
        near, jammed_by = to_visit.pop()
        for far, computers in _links_from(rules, network, near, members):
            known = found.get(far.id)
            if known and (jammed_by or not known.jammed_by):
                continue
            jammers = (ecm.on_line(near, far, computer) for computer in computers)
            contact = Contact(far, jammed_by or next(filter(None, jammers), None))
            if not (known and contact.jammed_by):
                found[far.id] = contact
                to_visit.append(contact)
    return list(found.values())[1:]


def _links_from(
    rules: Ruleset, network: Network, near: Unit, members: list[Unit]
) -> Iterator[tuple[Unit, set[Computer]]]:
    """Each with the kinds of computer at its two ends. The weaker decides what jams it."""
    kinds = rules.electronics.c3.computers
    own = running(near, kinds).values()
    for far in members if own else ():
        theirs = running(far, kinds).values()
        if theirs and far.id != near.id and _are_linked(rules, network, near, far):
            yield far, {*own, *theirs}


def _are_linked(rules: Ruleset, network: Network, one: Unit, other: Unit) -> bool:
    """Of two master computers, the first links the unit's slaves and the second other masters."""
    if network.kind is not NetworkKind.C3:
        return True
    for master, below in ((one, other), (other, one)):
        if network.links[below.id] == master.id:
            return master.works(
                master_computers(rules, master)[-1 if master_computers(rules, below) else 0]
            )
    return False
