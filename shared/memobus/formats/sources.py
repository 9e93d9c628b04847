"""A file, a folder or a ZIP archive, as a list of files that can be read more than once."""

import re
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from memobus.formats.items import Unreadable
from memobus.formats.open_files import reopen

MAX_FILES = 500_000

# Exports also hold pictures and recordings, which are never unpacked.
_TEXT_SUFFIXES = {"", ".csv", ".json", ".jsonl", ".markdown", ".md", ".ndjson", ".tsv", ".txt"}
_ENCRYPTED = 0x1
# zipfile unpacks the other methods without a bound on each read.
_BOUNDED_METHODS = {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}
_OTHER_KINDS = {
    b"\x1f\x8b": "is compressed with gzip. Unpack it first",
    b"7z\xbc\xaf": "is a 7-Zip archive. Unpack it first",
    b"Rar!\x1a": "is a RAR archive. Unpack it first",
    b"\xd0\xcf\x11\xe0": "is an Office document. Save it as CSV",
    b"%PDF-": "is a PDF, which cannot be imported",
}


@dataclass(frozen=True)
class File:
    path: PurePosixPath
    open: Callable[[], IO[bytes]]
    # Whether it was found in an archive or a folder, rather than chosen by itself.
    among_others: bool = True

    def place(self, within: str) -> str:
        return f"{self.path}, {within}" if self.among_others else within


class Source:
    """The input's `files`, and the `archives` among them, which are opened on request and one level deep."""

    def __init__(self, path: Path | IO[bytes], name: str, max_unpacked_mb: int, stack: ExitStack) -> None:
        self.name = name
        self._max_unpacked_mb = max_unpacked_mb
        self._stack = stack
        self._members: list[zipfile.ZipInfo] = []
        self._packed: dict[File, zipfile.ZipInfo] = {}
        whole = File(PurePosixPath(name), partial(_open, path), among_others=False)
        if isinstance(path, Path) and path.is_dir():
            found = _folder_files(path)
        elif _is_zip(whole, name):
            found = self._archive_files(stack.enter_context(whole.open()), PurePosixPath())
        else:
            found = [whole]
        self.archives = [file for file in found if file.among_others and _is_archive(file.path)]
        self.files = [file for file in found if not (file.among_others and _is_archive(file.path))]

    def unpack(self, archives: list[File]) -> list[File]:
        """List the text files in some of `self.archives`. All unpacked sizes count towards one limit."""
        self._count([self._packed[archive] for archive in archives if archive in self._packed])
        return [
            file
            for archive in archives
            for file in self._archive_files(self._seekable(archive), archive.path)
            if not _is_archive(file.path)
        ]

    def _seekable(self, archive: File) -> IO[bytes]:
        """Going back in a packed file would unpack it again from its start, so it is copied out."""
        stream = self._stack.enter_context(archive.open())
        if archive not in self._packed:
            return stream
        copy = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115 (the stack closes it)
        shutil.copyfileobj(stream, copy)
        return copy

    def _archive_files(self, source: IO[bytes], folder: PurePosixPath) -> list[File]:
        archive = self._stack.enter_context(zipfile.ZipFile(source))
        if "[Content_Types].xml" in archive.namelist():
            raise Unreadable(f"{self.name} is an Office document. Save it as CSV.")
        members = {
            folder / path: member
            for member in archive.infolist()
            # A damaged archive can hold a member with no name, of which `is_dir` cannot be asked.
            if member.filename
            and not member.is_dir()
            and _is_wanted(path := PurePosixPath(member.filename.replace("\\", "/")))
        }
        self._count([member for path, member in members.items() if not _is_archive(path)])
        files = {File(path, partial(archive.open, members[path])): members[path] for path in sorted(members)}
        self._packed |= {file: member for file, member in files.items() if _is_archive(file.path)}
        return list(files)

    def _count(self, members: list[zipfile.ZipInfo]) -> None:
        self._members += members
        _check_members(self._members, self.name, self._max_unpacked_mb)


@contextmanager
def open_source(path: Path | IO[bytes], name: str, max_unpacked_mb: int) -> Iterator[Source]:
    """Open the input. Errors of the file system and of ZIP inside the context become `Unreadable`."""
    try:
        with ExitStack() as stack:
            yield Source(path, name, max_unpacked_mb, stack)
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError, NotImplementedError) as error:
        raise Unreadable(f"{name} is a damaged ZIP archive ({error}). Download it again.") from error
    except OSError as error:
        remedy = "Check the path" if error.filename else "Check that it is whole, and that the disk has room"
        raise Unreadable(f"Cannot read {error.filename or name}: {error.strerror}. {remedy}.") from error


def _is_zip(file: File, name: str) -> bool:
    with file.open() as stream:
        start = stream.read(8)
    for signature, remedy in _OTHER_KINDS.items():
        if start.startswith(signature):
            raise Unreadable(f"{name} {remedy}.")
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _folder_files(folder: Path) -> list[File]:
    files = [
        File(PurePosixPath(path.relative_to(folder).as_posix()), partial(_open, path))
        for path in folder.rglob("*")
        if path.is_file()
    ]
    return sorted((file for file in files if _is_wanted(file.path)), key=lambda file: file.path)


def _open(path: Path | IO[bytes]) -> IO[bytes]:
    return path.open("rb") if isinstance(path, Path) else reopen(path)


def _check_members(members: list[zipfile.ZipInfo], name: str, max_unpacked_mb: int) -> None:
    """The declared sizes can be trusted: zipfile stops at them."""
    unpacked_mb = sum(member.file_size for member in members) / 2**20
    if unpacked_mb > max_unpacked_mb:
        raise Unreadable(
            f"{name} unpacks to {unpacked_mb:,.0f} MB, and the limit is {max_unpacked_mb:,} MB."
            " If you trust it, raise the limit with --max-unpacked-mb.",
            field="max_unpacked_mb",
        )
    if len(members) > MAX_FILES:
        raise Unreadable(f"{name} holds more than {MAX_FILES:,} files, the limit. Import it in parts.")
    if any(member.flag_bits & _ENCRYPTED for member in members):
        raise Unreadable(f"{name} is protected by a password. Unpack it, and import the folder.")
    if any(member.compress_type not in _BOUNDED_METHODS for member in members):
        raise Unreadable(f"{name} is compressed in an unusual way. Unpack it, and import the folder.")


def _is_wanted(path: PurePosixPath) -> bool:
    hidden = any(re.match(r"\.[^.]|__MACOSX$", part) for part in path.parts)
    return not hidden and (path.suffix.lower() in _TEXT_SUFFIXES or _is_archive(path))


def _is_archive(path: PurePosixPath) -> bool:
    return path.suffix.lower() == ".zip"
