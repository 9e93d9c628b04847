"""A file, a folder or a ZIP archive, as a list of files that can be read more than once."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO

from memobus.formats.items import Unreadable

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
    # One of an archive's or a folder's files, and not chosen by itself.
    among_others: bool = True

    def place(self, within: str) -> str:
        return f"{self.path}, {within}" if self.among_others else within


@contextmanager
def open_source(source: Path, name: str, max_unpacked_mb: int) -> Iterator[list[File]]:
    """Also turns what goes wrong while the files are read into `Unreadable`."""
    try:
        if source.is_dir():
            yield _folder_files(source)
        elif _is_zip(source, name):
            with zipfile.ZipFile(source) as archive:
                yield _archive_files(archive, name, max_unpacked_mb)
        else:
            yield [File(PurePosixPath(name), partial(_open_path, source), among_others=False)]
    except (zipfile.BadZipFile, zlib.error, EOFError, UnicodeDecodeError, NotImplementedError) as error:
        raise Unreadable(f"{name} is a damaged ZIP archive ({error}). Download it again.") from error
    except OSError as error:
        remedy = "Check the path" if error.filename else "Check that it is whole, and that the disk has room"
        raise Unreadable(f"Cannot read {error.filename or name}: {error.strerror}. {remedy}.") from error


def _is_zip(path: Path, name: str) -> bool:
    with path.open("rb") as stream:
        start = stream.read(8)
    for signature, remedy in _OTHER_KINDS.items():
        if start.startswith(signature):
            raise Unreadable(f"{name} {remedy}.")
    return start.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def _folder_files(folder: Path) -> list[File]:
    files = [
        File(PurePosixPath(path.relative_to(folder).as_posix()), partial(_open_path, path))
        for path in folder.rglob("*")
        if path.is_file()
    ]
    return sorted((file for file in files if _may_be_text(file.path)), key=lambda file: file.path)


def _open_path(path: Path) -> IO[bytes]:
    return path.open("rb")


def _archive_files(archive: zipfile.ZipFile, name: str, max_unpacked_mb: int) -> list[File]:
    if "[Content_Types].xml" in archive.namelist():
        raise Unreadable(f"{name} is an Office document. Save it as CSV.")
    members = {
        path: member
        for member in archive.infolist()
        if not member.is_dir() and _may_be_text(path := PurePosixPath(member.filename.replace("\\", "/")))
    }
    _check_members(list(members.values()), name, max_unpacked_mb)
    return [File(path, partial(archive.open, members[path])) for path in sorted(members)]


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


def _may_be_text(path: PurePosixPath) -> bool:
    hidden = any(re.match(r"\.[^.]|__MACOSX$", part) for part in path.parts)
    return not hidden and path.suffix.lower() in _TEXT_SUFFIXES
