"""Piped text, in whatever encoding its sender chose."""

import codecs
import io
import locale
from collections.abc import Iterator
from itertools import chain
from typing import BinaryIO, cast

_UTF_16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


def as_utf_8(piped: io.TextIOWrapper) -> io.TextIOWrapper:
    """The same stream, where each line may be UTF-8 or in the code page, or all of it UTF-16."""
    is_utf_8 = codecs.lookup(piped.encoding).name == "utf-8"
    code_page = locale.getencoding() if is_utf_8 else piped.encoding
    return io.TextIOWrapper(io.BufferedReader(_Recoded(piped, code_page)), "utf-8")


class _Recoded(io.RawIOBase):
    """Reads no further than the line that is asked for, since its sender may await an answer."""

    def __init__(self, piped: io.TextIOWrapper, code_page: str) -> None:
        self._piped = piped
        self._lines = _decoded(cast(BinaryIO, piped.buffer), code_page)
        self._unread = io.BytesIO()

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._piped.fileno()

    def readinto(self, buffer: "memoryview") -> int:  # type: ignore[override]
        while not (size := self._unread.readinto(buffer)):
            if (line := next(self._lines, None)) is None:
                return 0
            self._unread = io.BytesIO(line.encode())
        return size


def _decoded(source: BinaryIO, code_page: str) -> Iterator[str]:
    first = source.readline()
    if first.startswith(_UTF_16_MARKS):
        # Byte by byte, as a newline's second byte comes after the end of a line of bytes.
        rest = iter(lambda: source.read(1), b"")
        yield from codecs.iterdecode(chain([first], rest), "utf-16", "replace")
        return
    for line in chain([first], source):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            yield line.decode(code_page, "replace")
