"""`firemission check-units`: which of the unit files in a folder load, and why the rest do not."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from rules.battletech.design.designs import Design, Kind
from rules.battletech.forces.archive import UNIT_SUFFIXES, suffix
from rules.battletech.ruleset.editions import ruleset_for
from rules.battletech.ruleset.unmodeled import without_effect
from rules.battletech.unit_files import MAX_FILE_BYTES, read_design
from rules.refusal import Refusal

# The value that a refusal echoes differs between files that fail for one cause.
_ECHO = re.compile(r'(?<= as )".*"')

_COMMONEST = 15
_NEWEST = {"edition": "core-2026"}

ALL_LOADED, SOME_FAILED, NOTHING_TO_CHECK = 0, 1, 2


def check_units(folder: Path) -> int:
    """Read every .mtf and .blk under a folder, print a report and return an exit code."""
    # File names hold square brackets, which are not markup.
    out = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)
    err = Console(markup=False, highlight=False, emoji=False, soft_wrap=True, stderr=True)
    if not folder.is_dir():
        err.print(f"{_shown(folder)} is not a folder; name one that holds .mtf or .blk files.")
        return NOTHING_TO_CHECK
    paths = sorted(filter(_is_unit_file, folder.rglob("*")))
    if not paths:
        err.print(f"There is no .mtf or .blk file under {_shown(folder)}; unpack any .zip first.")
        return NOTHING_TO_CHECK

    designs = []
    failures: dict[str, list[Path]] = defaultdict(list)
    for path in track(paths, "Checking", console=err, transient=True, disable=not err.is_terminal):
        try:
            designs.append(_read(path))
        except Refusal as refusal:
            failures[_ECHO.sub('"…"', str(refusal))].append(path.relative_to(folder))
    _print_failures(out, failures)
    _print_summary(out, designs, len(paths))
    for kind in Kind:
        if of_kind := [design for design in designs if design.kind is kind]:
            _print_coverage(out, kind, of_kind)
    return SOME_FAILED if failures else ALL_LOADED


def _is_unit_file(path: Path) -> bool:
    return suffix(path.name) in UNIT_SUFFIXES and path.is_file()


def _read(path: Path) -> Design:
    try:
        with path.open("rb") as file:
            return read_design(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise Refusal(f"That file cannot be opened: {error.strerror}") from error


def _print_failures(out: Console, failures: Mapping[str, Sequence[Path]]) -> None:
    for cause, paths in sorted(failures.items(), key=lambda failure: -len(failure[1])):
        out.print(f"{_files(len(paths))}: {cause}", style="bold red")
        for path in paths:
            out.print(f"  {_shown(path)}")
        out.print()


def _print_summary(out: Console, designs: Sequence[Design], total: int) -> None:
    share = _percent(len(designs), total)
    out.print(f"Loaded {len(designs):,} of {_files(total)} ({share}).", style="bold")
    out.print(f"With unknown equipment: {sum(bool(design.unknown) for design in designs):,}")
    out.print(f"With warnings: {sum(bool(design.warnings) for design in designs):,}")


def _print_coverage(out: Console, kind: Kind, designs: Sequence[Design]) -> None:
    rules = ruleset_for(_NEWEST)
    left = [without_effect(design, rules) for design in designs]
    whole = left.count([])
    share = f"{whole:,} of {len(designs):,} ({_percent(whole, len(designs))})"
    out.print(f"\n{kind}: {share} have nothing unknown or without effect", style="bold")
    for name, count in Counter(name for names in left for name in names).most_common(_COMMONEST):
        out.print(f"{count:6,}  {_shown(name)}")


def _percent(part: int, total: int) -> str:
    """Rounded down, so that 100% means every one."""
    return f"{part * 1000 // total / 10}%"


def _files(count: int) -> str:
    return "1 file" if count == 1 else f"{count:,} files"


def _shown(name: Path | str) -> str:
    """A name that can be printed, whatever bytes it is made of."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(name))
