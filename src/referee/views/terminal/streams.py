"""Making output safe for whatever it is written to, and input for whatever sent it."""

import codecs
import io
import os
import sys
import unicodedata
from contextlib import suppress
from typing import TextIO

# One character for one, so that columns stay in line.
_STAND_INS = dict(zip("♣♦♥♠─│┼┤└┌┐┘├┬┴·…’‘“”–—Łł�", "CDHS-|+|++++|++.~''\"\"--Ll?", strict=True))


def prepare_streams() -> None:
    """Let a terminal that lacks a character show the nearest that it has."""
    codecs.register_error("nearest", _nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="nearest")
    if isinstance(sys.stdin, io.TextIOWrapper):  # a name with an escaped byte in it is refused
        encoding = None if sys.stdin.isatty() else "utf-8-sig"
        sys.stdin.reconfigure(encoding=encoding, errors="surrogateescape")


def write(stream: TextIO | None, text: str) -> None:
    """A reader who has gone away changes neither what was done nor the exit code."""
    if stream is None:
        return
    try:
        stream.write(text)
        stream.flush()
    except OSError:
        silence(stream)


def silence(stream: TextIO) -> None:
    """Drop the rest of the output, or Python would complain of it on the way out."""
    with suppress(OSError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _nearest(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    return "".join(map(_stand_in, error.object[error.start : error.end])), error.end


def _stand_in(character: str) -> str:
    if unicodedata.combining(character):
        return ""
    base = _STAND_INS.get(character) or unicodedata.normalize("NFKD", character)[0]
    width = 2 if unicodedata.east_asian_width(character) in "WF" else 1
    return (base if base.isascii() else "?").ljust(width, "?")
