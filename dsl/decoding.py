"""Decodes a file, in the three encodings that the manual names."""

import math

import charset_normalizer

from .diagnostics import Mistake
from .source import top_of

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
_SAVE_AGAIN = "Save it again as UTF-8: a spreadsheet calls that CSV UTF-8."


def decode(path: str, data: bytes) -> str:
    is_plain = data.isascii() and b"\0" not in data[:10]
    return data.decode("ascii") if is_plain else str(decoded(path, data))


def decoded(path: str, data: bytes) -> charset_normalizer.CharsetMatch:
    """The text and its encoding."""
    # These settings ask only which encodings fit the whole file. Judging how natural the text looks takes
    # some UTF-8 with signs such as "→" for Windows-1252, and refuses some French.
    match = charset_normalizer.from_bytes(
        data, steps=1, chunk_size=1, threshold=math.inf, cp_isolation=_ENCODINGS, preemptive_behaviour=False
    ).best()
    if match is None:
        message = "I can't read this file's letters: its encoding isn't UTF-8, UTF-16 or Windows-1252."
        raise Mistake("file", message, top_of(path), _SAVE_AGAIN)
    if "\0" in str(match)[:10]:
        message = "This isn't plain text, or its encoding is UTF-32, or UTF-16 with no byte order mark."
        raise Mistake("file", message, top_of(path), _SAVE_AGAIN)
    return match
