"""Whatever a player sends to /unit import, told apart by its content, and made into recruits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from rules.battletech.designs import Design
from rules.battletech.ejection import ON_FOOT
from rules.battletech.files import read_design
from rules.battletech.forces.archive import is_zip, suffix, unpack
from rules.battletech.forces.design_index import DesignIndex, DesignName
from rules.battletech.forces.mul import AGAIN, Node, is_mul, read_mul
from rules.battletech.forces.mul_entry import read_entry
from rules.battletech.forces.mul_terms import WARRIOR_ON_FOOT
from rules.battletech.forces.recruits import Recruit
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.roster import MAX_UNITS
from rules.names import listed
from rules.refusal import Refusal, quote
from rules.text import decode

MAX_FORCE_BYTES = 3_000_000

_ON_FOOT = (WARRIOR_ON_FOOT, "MekWarrior", "Pilot")
_MOST_NAMED = 10  # in a refusal, which is one sentence
_SEND_FILES = "send their .mtf or .blk files in a .zip with the list"


@dataclass
class Parcel:
    """With a force list, unit files only supply its designs. Without one, each is a unit."""

    recruits: list[Recruit] = field(default_factory=list)
    entries: list[Node] = field(default_factory=list)
    others: int = 0  # units that the list has, but not as the player's own

    def designs(self) -> DesignIndex[Design]:
        return DesignIndex((name_of(each.design), each.design) for each in self.recruits)

    def wanted(self) -> list[DesignName]:
        """The designs that the list names, and that must be found elsewhere."""
        enclosed, names = self.designs(), dict.fromkeys(entry.name for entry in self.entries)
        return [name for name in names if not (name.chassis in _ON_FOOT or enclosed.get(name))]


@dataclass(frozen=True)
class Force:
    recruits: Sequence[Recruit]
    missing: Sequence[str] = ()  # designs
    notes: Sequence[str] = ()


def name_of(design: Design) -> DesignName:
    return DesignName(design.chassis, design.model)


def open_parcel(content: bytes) -> Parcel:
    if len(content) > MAX_FORCE_BYTES:
        limit = MAX_FORCE_BYTES // 1_000_000
        raise Refusal(f"That file is too large for a force, at over {limit} MB; send it in parts.")
    if is_zip(content):
        return _open_archive(unpack(content))
    text = decode(content, "send an .mtf, .blk, .mul, .zip or roster file").strip()
    if text.startswith(("{", "[")):
        return Parcel(read_roster(text))
    if is_mul(text):
        entries, others = read_mul(text)
        return Parcel(entries=entries, others=others)
    return Parcel([Recruit(design=read_design(content))])


def assemble(parcel: Parcel, known: Mapping[DesignName, Design]) -> Force:
    """`known` has the designs that were found elsewhere for the list's names."""
    enclosed = parcel.designs()
    recruits, missing, misfits = dict[Node, Recruit](), set[str](), set[str]()
    for entry in parcel.entries:
        on_foot = entry.name.chassis in _ON_FOOT
        design = ON_FOOT if on_foot else enclosed.get(entry.name) or known.get(entry.name)
        if design is None:
            missing.add(str(entry.name))
            continue
        recruit, fits = read_entry(entry, design)
        name = recruit.name or (entry.name.model if on_foot else None)
        recruits[entry] = recruit.model_copy(update={"name": name})
        if not fits:
            misfits.add(design.name)
    if not recruits:
        names = [quote(name) for name in sorted(missing)]
        more = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
        raise Refusal(
            f"The bot has no design for {listed(names[:_MOST_NAMED] + more, 'or')}; {_SEND_FILES}."
        )
    notes = _notes(sorted(missing), sorted(misfits), parcel.others)
    return Force(_with_carriers(recruits), sorted(missing), notes)


def _with_carriers(recruits: Mapping[Node, Recruit]) -> list[Recruit]:
    numbers = {entry.element: number for number, entry in enumerate(recruits, 1)}
    return [
        recruit.model_copy(update={"carrier": numbers[entry.carrier]})
        if entry.carrier in numbers
        else recruit
        for entry, recruit in recruits.items()
    ]


def _notes(missing: list[str], misfits: list[str], others: int) -> list[str]:
    notes = {
        f"Left out, as the bot has no such design: {listed(missing)}. To add them, "
        f"{_SEND_FILES}.": missing,
        f"The list does not quite fit the bot's design of {listed(misfits)}; "
        "check the sheet against MegaMek's.": misfits,
        f"Left out, as allies, salvage or wrecks: {others}.": others,
    }
    return [note for note, applies in notes.items() if applies]


def _open_archive(files: Mapping[str, bytes]) -> Parcel:
    parcel = Parcel()
    for name, content in files.items():
        try:
            if suffix(name) == ".mul":
                entries, others = read_mul(decode(content, AGAIN).strip())
                parcel.entries += entries
                parcel.others += others
            else:
                parcel.recruits.append(Recruit(design=read_design(content)))
        except Refusal as refusal:
            file = quote(name.rpartition("/")[2])
            raise Refusal(f"{file} in that .zip does not load: {refusal}") from None
        if max(len(parcel.recruits), len(parcel.entries)) > MAX_UNITS:
            raise Refusal(f"That .zip has over {MAX_UNITS} units; pack only your force's files.")
    return parcel
