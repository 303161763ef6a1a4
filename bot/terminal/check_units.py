"""`firemission check-units`: which of the unit files in a folder load, and why the rest do not."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from rich.console import Console
from rich.progress import track

from rules.battletech.design.designs import Design
from rules.battletech.forces.archive import UNIT_SUFFIXES, suffix
from rules.battletech.unit_files import MAX_FILE_BYTES, read_design
from rules.refusal import Refusal

# The value that a refusal echoes differs between files that fail for one cause.
_ECHO = re.compile(r'(?<= as )".*"')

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
    # Rounded down, so that 100% means every one.
    percent = len(designs) * 1000 // total / 10
    out.print(f"Loaded {len(designs):,} of {_files(total)} ({percent}%).", style="bold")
    out.print(f"With unknown equipment: {sum(bool(design.unknown) for design in designs):,}")
    out.print(f"With warnings: {sum(bool(design.warnings) for design in designs):,}")


def _files(count: int) -> str:
    return "1 file" if count == 1 else f"{count:,} files"


def _shown(path: Path) -> str:
    """A path that can be printed, whatever bytes its name is made of."""
    return "".join(letter if letter.isprintable() else "?" for letter in str(path))
