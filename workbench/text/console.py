"""Console input and output. Control characters and markup in authors' text are never interpreted."""

import errno
import io
import os
import re
import shlex
import sys
from typing import TextIO

from rich.console import Console, RenderableType
from rich.style import Style
from rich.text import Text

from rulewright.dsl.diagnostics import printable

_WIDEST = 100
_CLEAR_WITH_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def forgive_encodings() -> None:
    """Stops a console that isn't UTF-8 from failing on a letter it lacks. A file or a pipe gets UTF-8."""
    for stream, errors in ((sys.stdin, "replace"), (sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper) and stream.errors != errors:
            stream.reconfigure(errors=errors)
    # Windows would write `diff --markdown > notes.md` in its old code page, with `?` for each arrow.
    if isinstance(sys.stdout, io.TextIOWrapper) and not (
        sys.stdout.isatty() or os.environ.get("PYTHONIOENCODING")
    ):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")


def as_argument(word: str) -> str:
    """As it is typed in a command that we suggest."""
    if os.name == "nt":
        return word if re.fullmatch(r"[\w./\\:-]+", word) else '"' + word.replace('"', '\\"') + '"'
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    return shlex.quote(word) if re.search(r'["$`!\\]', word) else f'"{word}"'


def plain(words: str, style: str | Style = "") -> Text:
    """Text that holds no markup and no escape sequence, on one line."""
    return Text(printable(words.replace("\n", " ")), style)


def plain_lines(words: str) -> Text:
    """The same, with its line breaks."""
    return Text("\n").join(map(plain, words.split("\n")))


def report(text: str, stream: TextIO | None = None) -> None:
    """Writes lines unwrapped, so that editors and scripts can read them."""
    _write("".join(f"{printable(line)}\n" for line in text.split("\n")), stream or sys.stdout)


def _write(text: str, stream: TextIO | None) -> bool:
    """False once nobody is reading."""
    if stream is None:
        return False
    try:
        stream.write(text)
        stream.flush()
    except OSError as error:
        _give_up_on(stream, error)
        return False
    return True


def _give_up_on(stream: TextIO, error: OSError) -> None:
    # Python flushes again as it exits, and would complain then.
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    # Windows reports a closed pipe as an invalid argument.
    if not (isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL)):
        raise error


class Left(Exception):
    """Nobody is at the table any more: they quit, input ended, or output was closed."""


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError


class Terminal:
    def __init__(self) -> None:
        self._console = _Console(markup=False, emoji=False, highlight=False)
        self.width = self._console.width = max(20, min(self._console.width, _WIDEST))
        self.height = self._console.height
        self.encoding = self._console.encoding
        self.lines_shown = 0

    def show(self, *parts: RenderableType) -> None:
        """Each part from a new line. A `str` is plain text."""
        for part in parts:
            lines = self._console.render_lines(plain(part) if isinstance(part, str) else part, pad=False)
            for line in lines:
                text = Text.assemble(*((segment.text, segment.style or "") for segment in line))
                # Tables pad their cells, and the padding would wrap if the window were made narrower.
                text.rstrip()
                self._print(text, "\n")
            self.lines_shown += len(lines)

    def ask(self, prompt: str) -> str:
        self._print(plain(prompt, "bold"), "")
        line = sys.stdin.readline() if sys.stdin else ""
        if not line or not sys.stdin.isatty():
            # A terminal would have echoed it.
            self._print(plain(line.strip()), "\n")
        self.lines_shown += 1
        if not line:
            raise Left
        return line.strip()

    def wipe(self) -> None:
        """Takes one player's secrets off the screen."""
        if self._console.legacy_windows or self._console.is_dumb_terminal:
            self.show(Text("\n" * self.height))
        elif self._console.is_terminal:
            _write(_CLEAR_WITH_SCROLLBACK, sys.stdout)

    def _print(self, text: Text, end: str) -> None:
        try:
            self._console.print(text, end=end, soft_wrap=True)
        except OSError as error:
            _give_up_on(sys.stdout, error)
            raise Left from None
