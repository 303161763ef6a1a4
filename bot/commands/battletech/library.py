"""The designs and boards on offer: those built in, and the host's own MegaMek files."""

import asyncio
import logging
import zipfile
from collections import Counter
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import cached_property
from itertools import chain
from pathlib import Path, PurePath
from typing import NamedTuple

import data
from bot.base.worker import offload
from bot.core.options import Suggest
from rules.battletech.design.catalog import catalog
from rules.battletech.design.designs import Design
from rules.battletech.forces.archive import UNIT_SUFFIXES, ZIP_ERRORS, is_renames, suffix
from rules.battletech.forces.design_index import DesignIndex, DesignName, Renames, read_renames
from rules.battletech.forces.uploads import name_of
from rules.battletech.maps.board_file import (
    BOARD_SUFFIX,
    MAX_BOARD_BYTES,
    board_name,
    read_board,
    read_size,
)
from rules.battletech.maps.sheets import Sheet
from rules.battletech.unit_files import MAX_FILE_BYTES, read_design, read_name
from rules.names import fold
from rules.refusal import Refusal

log = logging.getLogger(__name__)

_BATCH = 250  # files in one turn at the worker, so that pictures get their turns between
_LONGEST_CHOICE = 100  # that Discord offers; a start of a name finds it
_OWN_SHEETS = Path(data.__file__).parent / "battletech" / "maps"
_GONE = "It has been moved or damaged"


class LibraryFile(NamedTuple):
    """Where one file lies."""

    path: Path
    member: str | None = None  # if the path is of a .zip

    @property
    def whole_path(self) -> PurePath:
        return self.path / (self.member or "")


class NamedBoard(NamedTuple):
    name: str
    file: LibraryFile


class Library:
    """Only names are kept in memory. A file is read when someone asks for what is in it."""

    def __init__(self) -> None:
        self._indexing: asyncio.Task[None] | None = None
        self.renames: dict[str, str] = {}

    @asynccontextmanager
    async def opened(self, path: Path | None) -> AsyncIterator[None]:
        """Offer what is in a folder or a .zip, as it is indexed in the background."""
        if path is None:
            yield
            return
        await asyncio.to_thread(check_library, path)
        self._indexing = asyncio.create_task(self._index_files(path))
        try:
            yield
        finally:
            self._indexing.cancel()
            await asyncio.wait([self._indexing])
            self._indexing, self._index, self.renames = None, _catalog_index(), {}
            self._boards = _own_boards()

    async def indexed(self) -> None:
        if self._indexing:
            await self._indexing

    def matching(self, typed: str) -> list[str]:
        return self._index.matching(typed)

    async def find(self, typed: str) -> Design:
        remedy = "pick from the suggestions, or use /unit import with its MegaMek file"
        found = next(iter(self._index.named(DesignName(typed, ""), self.renames)), None)
        if found is None:
            self._check_complete()
            found = self._index.find(typed, remedy)
        if not isinstance(found, LibraryFile):
            return found
        (design,) = await offload(_read_designs, [found])
        if isinstance(design, Refusal):
            raise design.after("The host's file for that design does not load:")
        return design

    async def find_all(
        self, names: Iterable[DesignName], renames: Renames
    ) -> dict[DesignName, list[Design]]:
        """For each name, the designs that it could mean and that load, the likeliest first."""
        found = {name: self._index.named(name, renames) for name in names}
        if not all(found.values()):
            self._check_complete()
        files = list(dict.fromkeys(s for s in chain(*found.values()) if isinstance(s, LibraryFile)))
        designs = await offload(_read_designs, files) if files else []
        read = dict(zip(files, designs, strict=True))

        def loaded(things: Iterable[Design | LibraryFile]) -> list[Design]:
            results = (read[each] if isinstance(each, LibraryFile) else each for each in things)
            return [result for result in results if not isinstance(result, Refusal)]

        return {name: loaded(things) for name, things in found.items()}

    def boards_matching(self, typed: str) -> list[str]:
        """The bot's own sheets first, or a host's thousand would bury them."""
        return sorted(self._boards.matching(typed), key=lambda name: name not in self.own_sheets)

    def find_board(self, typed: str) -> NamedBoard:
        """By its name, or by words that no other name holds, as most begin with a size."""
        named = self._boards.named(DesignName(board_name(typed), ""), {})
        if named:
            return named[0]
        self._check_complete()
        return self._boards.find_by_words(
            typed.removesuffix(BOARD_SUFFIX), "pick from the suggestions, or send its .board file"
        )

    @cached_property
    def own_sheets(self) -> list[str]:
        return _own_boards().matching("")

    @cached_property
    def _boards(self) -> DesignIndex[NamedBoard]:
        return _own_boards()

    @cached_property
    def _index(self) -> DesignIndex[Design | LibraryFile]:
        return _catalog_index()

    def _check_complete(self) -> None:
        if self._indexing and not self._indexing.done():
            raise Refusal("The bot is still reading its library", "try again in a few seconds")

    async def _index_files(self, path: Path) -> None:
        files = await offload(unit_files_in, path)
        for start in range(0, len(files), _BATCH):
            self._index.add(await offload(_read_names, files[start : start + _BATCH]))
        self.renames, faults = await offload(_renames_in, path)
        for fault in faults:
            log.warning("A name_changes.txt in %s is passed over. %s", path, fault)
        boards = await offload(board_files_in, path)
        playable = []
        for start in range(0, len(boards), _BATCH):
            playable += await offload(_playable, boards[start : start + _BATCH])
        self._boards.add(_named_boards(playable))
        if files or boards:
            counts = f"{len(self._index):,} designs and {len(self._boards):,} boards"
            log.info("%s on offer, with those in %s", counts, path)
        else:
            log.warning(
                "There is no .mtf, .blk or .board file in %s; check FIREMISSION_UNITS", path
            )


library = Library()  # one for the process, like the workers


def offered(matching: Callable[[str], Iterable[str]]) -> Suggest:
    return lambda _game, start, _typed: (name[:_LONGEST_CHOICE] for name in matching(start))


def _own_boards() -> DesignIndex[NamedBoard]:
    return DesignIndex(_named_boards(board_files_in(_OWN_SHEETS)), what="board")


def _named_boards(files: Sequence[LibraryFile]) -> Iterator[tuple[DesignName, NamedBoard]]:
    """Their folders tell apart those of one name."""
    names = [board_name(file.whole_path.name) for file in files]
    uses = Counter(map(fold, names))
    for name, file in zip(names, files, strict=True):
        folder = f"({file.whole_path.parent.name})" if uses[fold(name)] > 1 else ""
        full = DesignName(name, folder)
        yield full, NamedBoard(str(full), file)


def _catalog_index() -> DesignIndex[Design | LibraryFile]:
    return DesignIndex((name_of(design), design) for design in catalog().values())


def check_library(path: Path) -> None:
    if not (path.is_dir() or zipfile.is_zipfile(path)):
        raise Refusal(
            f"FIREMISSION_UNITS is {path}, which is no folder or .zip", "correct or unset it"
        )


def unit_files_in(root: Path) -> list[LibraryFile]:
    return _files_in(root, lambda name: suffix(name) in UNIT_SUFFIXES)


def board_files_in(root: Path) -> list[LibraryFile]:
    return _files_in(root, lambda name: suffix(name) == BOARD_SUFFIX)


def _renames_in(root: Path) -> tuple[dict[str, str], list[Refusal]]:
    renames, faults = {}, []
    for content in _contents(_files_in(root, is_renames)):
        try:
            renames.update(read_renames(content or b""))
        except Refusal as refusal:
            faults.append(refusal)
    return renames, faults


def _files_in(root: Path, is_wanted: Callable[[str], bool]) -> list[LibraryFile]:
    """MegaMek keeps its files loose, in a .zip, or in several within a folder."""
    files = []
    for path in sorted(root.rglob("*")) if root.is_dir() else [root]:
        if is_wanted(path.name):
            files.append(LibraryFile(path))
        elif path == root or suffix(path.name) == ".zip":
            with suppress(*ZIP_ERRORS), zipfile.ZipFile(path) as archive:
                members = sorted(archive.namelist())
                files += [LibraryFile(path, name) for name in members if is_wanted(name)]
    return files


def _contents(files: Sequence[LibraryFile], most: int = MAX_FILE_BYTES) -> Iterator[bytes | None]:
    """None for a file that cannot be opened. Each .zip is opened once."""
    with ExitStack() as stack:
        archives: dict[Path, zipfile.ZipFile] = {}
        for path, member in files:
            content = None
            with suppress(KeyError, *ZIP_ERRORS):
                if member and path not in archives:
                    archives[path] = stack.enter_context(zipfile.ZipFile(path))
                with archives[path].open(member) if member else path.open("rb") as file:
                    content = file.read(most + 1)
            yield content


def _read_names(files: Sequence[LibraryFile]) -> list[tuple[DesignName, LibraryFile]]:
    names = []
    for file, content in zip(files, _contents(files), strict=True):
        with suppress(Refusal):
            names.append((DesignName(*read_name(content or b"")), file))
    return names


def _read_designs(files: Sequence[LibraryFile]) -> list[Design | Refusal]:
    def read(content: bytes | None) -> Design | Refusal:
        if content is None:
            return Refusal(_GONE, "ask the host to restart the bot")
        try:
            return read_design(content)
        except Refusal as refusal:
            return refusal

    return [read(content) for content in _contents(files)]


def _playable(files: Sequence[LibraryFile]) -> list[LibraryFile]:
    """The boards that have hexes, and are not too large."""
    playable = []
    for file, content in zip(files, _contents(files), strict=True):
        with suppress(Refusal):
            read_size(content or b"")
            playable.append(file)
    return playable


def read_sheet(file: LibraryFile) -> Sheet:
    (content,) = _contents([file], MAX_BOARD_BYTES)
    try:
        if content is None:
            raise Refusal(_GONE)
        return read_board(content)
    except Refusal as refusal:
        cause = f"The host's file for that board does not load: {refusal.cause}"
        raise Refusal(cause, "tell the host, and choose another") from None
