"""Reads a file that is already open, and may have no name, from several places at once."""

import io
import os
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer


def reopen(file: IO[bytes]) -> IO[bytes]:
    """A reader with a position of its own. Closing it leaves `file` open."""
    descriptor = file.fileno()
    file.flush()
    return io.BufferedReader(_View(descriptor))


class _View(io.RawIOBase):
    def __init__(self, descriptor: int) -> None:
        self._descriptor = descriptor
        self._position = 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = os.SEEK_SET, /) -> int:
        start = (0, self._position, os.fstat(self._descriptor).st_size)[whence]
        if start + offset < 0:
            raise OSError("cannot seek before the start")
        self._position = start + offset
        return self._position

    def readinto(self, buffer: "WriteableBuffer", /) -> int:
        room = memoryview(buffer)
        data = os.pread(self._descriptor, len(room), self._position)
        room[: len(data)] = data
        self._position += len(data)
        return len(data)
