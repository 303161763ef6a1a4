"""Whatever a player sends to /unit import, told apart by its content, and made into recruits."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from rules.battletech.damage.ejection import ON_FOOT
from rules.battletech.design.designs import Design
from rules.battletech.forces.archive import is_renames, is_zip, suffix, unpack
from rules.battletech.forces.design_index import DesignIndex, DesignName, read_renames
from rules.battletech.forces.mul import AGAIN, Node, is_mul, read_mul
from rules.battletech.forces.mul_entry import could_be, listed_motion, read_entry
from rules.battletech.forces.mul_terms import WARRIOR_ON_FOOT
from rules.battletech.forces.recruits import Recruit
from rules.battletech.forces.roster_file import read_roster
from rules.battletech.state.roster import MAX_UNITS
from rules.battletech.unit_files import read_design
from rules.frozen import immutable
from rules.names import listed
from rules.refusal import Refusal, quote
from rules.text import decode

MAX_FORCE_BYTES = 3_000_000

_ON_FOOT = (WARRIOR_ON_FOOT, "MekWarrior", "Pilot")
_MOST_NAMED = 10  # in a refusal, which is one sentence
_SEND_FILES = "send their .mtf or .blk files in a .zip with the list"


@dataclass
class UploadedForce:
    """With a force list, unit files only supply its designs. Without one, each is a unit."""

    recruits: list[Recruit] = field(default_factory=list)
    entries: list[Node] = field(default_factory=list)
    others: int = 0  # units that the list has, but not as the player's own
    renames: dict[str, str] = field(default_factory=dict)

    def enclosed(self) -> dict[Node, list[Design]]:
        """For each entry, the designs of its name that came with the list."""
        index = DesignIndex((name_of(each.design), each.design) for each in self.recruits)
        return {entry: index.named(entry.name, self.renames) for entry in self.entries}

    def wanted(self) -> list[DesignName]:
        """The designs that the list names, and that must be found elsewhere."""
        lacking = (entry for entry, own in self.enclosed().items() if not _design_for(entry, own))
        return list(dict.fromkeys(entry.name for entry in lacking))


@immutable
class Force:
    recruits: Sequence[Recruit]
    missing: Sequence[str] = ()  # designs
    notes: Sequence[str] = ()


def name_of(design: Design) -> DesignName:
    return DesignName(design.chassis, design.model)


def read_upload(content: bytes) -> UploadedForce:
    if len(content) > MAX_FORCE_BYTES:
        limit = MAX_FORCE_BYTES // 1_000_000
        raise Refusal(f"That file is too large for a force, at over {limit} MB", "send it in parts")
    if is_zip(content):
        return _open_archive(unpack(content))
    text = decode(content, "send an .mtf, .blk, .mul, .zip or roster file").strip()
    if text.startswith(("{", "[")):
        return UploadedForce(read_roster(text))
    if is_mul(text):
        entries, others = read_mul(text)
        return UploadedForce(entries=entries, others=others)
    return UploadedForce([Recruit(design=read_design(content))])


def assemble(upload: UploadedForce, known: Mapping[DesignName, Sequence[Design]]) -> Force:
    """`known` has the designs that were found elsewhere for each name, the likeliest first."""
    recruits, misfits, rounds = dict[Node, Recruit](), set[str](), set[str]()
    missing: dict[str, str] = {}  # each name, and its type where that ruled a design out
    for entry, enclosed in upload.enclosed().items():
        namesakes = [*enclosed, *known.get(entry.name, ())]
        if (design := _design_for(entry, namesakes)) is None:
            missing[str(entry.name)] = f" of type {listed_motion(entry)}" if namesakes else ""
            continue
        recruit, fits = read_entry(entry, design)
        name = recruit.name or (entry.name.model if design is ON_FOOT else None)
        recruits[entry] = recruit.model_copy(update={"name": name})
        rounds |= _munitions(recruit.design) - _munitions(design)
        if not fits:
            misfits.add(design.name)
    if not recruits:
        names = [quote(name) + missing[name] for name in sorted(missing)]
        more = [f"{len(names) - _MOST_NAMED} more"] if len(names) > _MOST_NAMED else []
        raise Refusal(
            f"The bot has no design for {listed(names[:_MOST_NAMED] + more, 'or')}", _SEND_FILES
        )
    left_out = [name + missing[name] for name in sorted(missing)]
    notes = _notes(left_out, sorted(misfits), sorted(rounds), upload.others)
    return Force(_with_carriers(recruits), sorted(missing), notes)


def _design_for(entry: Node, namesakes: Iterable[Design]) -> Design | None:
    if entry.name.chassis in _ON_FOOT:
        return ON_FOOT
    return next((design for design in namesakes if could_be(entry, design)), None)


def _with_carriers(recruits: Mapping[Node, Recruit]) -> list[Recruit]:
    numbers = {entry.element: number for number, entry in enumerate(recruits, 1)}
    return [
        recruit.model_copy(update={"carrier": numbers[entry.carrier]})
        if entry.carrier in numbers
        else recruit
        for entry, recruit in recruits.items()
    ]


def _munitions(design: Design) -> set[str]:
    return {item.munition for item in design.items if item.munition}


def _notes(missing: list[str], misfits: list[str], rounds: list[str], others: int) -> list[str]:
    notes = {
        f"Left out, as the bot has no such design: {listed(missing)}. To add them, "
        f"{_SEND_FILES}.": missing,
        f"The list does not quite fit the bot's design of {listed(misfits)}; "
        "check the sheet against MegaMek's.": misfits,
        f"The list loads special rounds: {listed(rounds)}.": rounds,
        f"Left out, as allies, salvage or wrecks: {others}.": others,
    }
    return [note for note, applies in notes.items() if applies]


def _open_archive(files: Mapping[str, bytes]) -> UploadedForce:
    upload = UploadedForce()
    for name, content in files.items():
        try:
            if suffix(name) == ".mul":
                entries, others = read_mul(decode(content, AGAIN).strip())
                upload.entries += entries
                upload.others += others
            elif is_renames(name):
                upload.renames |= read_renames(content)
            else:
                upload.recruits.append(Recruit(design=read_design(content)))
        except Refusal as refusal:
            file = quote(name.rpartition("/")[2])
            raise refusal.after(f"{file} in that .zip does not load:") from None
        if max(len(upload.recruits), len(upload.entries)) > MAX_UNITS:
            raise Refusal(f"That .zip has over {MAX_UNITS} units", "pack only your force's files")
    return upload
