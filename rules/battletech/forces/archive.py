"""Unpacking an uploaded .zip, in memory and within limits."""

import io
import zipfile
import zlib
from pathlib import PurePosixPath

from rules.refusal import Refusal, quote

MAX_ENTRIES = 1000
MAX_UNPACKED_BYTES = 10_000_000
UNIT_SUFFIXES = (".mtf", ".blk")
# All that `zipfile` raises for an archive that is damaged, locked or of a later standard.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)

_SIGNATURES = (b"PK\x03\x04", b"PK\x05\x06")
_BOUNDED_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others unpack without limit


def is_zip(content: bytes) -> bool:
    return content.startswith(_SIGNATURES)


def suffix(name: str) -> str:
    """In lower case. macOS keeps a file's metadata under its name with `._` in front."""
    path = _path(name)
    return "" if path.name.startswith("._") else path.suffix


def is_renames(name: str) -> bool:
    return _path(name).name == "name_changes.txt"


def _path(name: str) -> PurePosixPath:
    return PurePosixPath(name.replace("\\", "/").lower())


def unpack(content: bytes) -> dict[str, bytes]:
    """The unit files, force lists and changes of name. Whatever else is there is passed over."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return {entry.filename: _read(archive, entry) for entry in _wanted(archive.infolist())}
    except ZIP_ERRORS:
        raise Refusal("That .zip is cut short or damaged", "pack the files again") from None


def _wanted(entries: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    if len(entries) > MAX_ENTRIES:
        raise Refusal(f"That .zip has over {MAX_ENTRIES:,} entries", "pack only your force's files")
    if inner := next((entry for entry in entries if suffix(entry.filename) == ".zip"), None):
        raise Refusal(f"That .zip holds another, {quote(inner.filename)}", "unpack that one first")
    wanted = [
        e for e in entries if suffix(e.filename) in (*UNIT_SUFFIXES, ".mul") and not e.is_dir()
    ]
    if not wanted:
        raise Refusal("That .zip has no .mtf, .blk or .mul file", "pack the files from MegaMek")
    wanted += [entry for entry in entries if is_renames(entry.filename) and not entry.is_dir()]
    if sum(entry.file_size for entry in wanted) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // 1_000_000
        raise Refusal(f"That .zip unpacks to over {limit} MB", "pack only your force's files")
    return sorted(wanted, key=lambda entry: entry.filename)


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if entry.flag_bits & 1:
        raise Refusal("That .zip has a password", "pack the files again without one")
    if entry.compress_type not in _BOUNDED_METHODS:
        raise Refusal("That .zip uses an unusual compression", "pack it again with Deflate")
    with archive.open(entry) as file:
        return file.read(entry.file_size)  # no more than it owned up to
