"""Writes a command's output files, and overwrites only those that the same command wrote before."""

import os
from pathlib import Path

from attrs import frozen

from rulewright.compiler.api.files import DISK
from rulewright.runtime import UsageError

_LONGEST_OPENING = 10_000


@frozen
class Output:
    """A line of a command's report. `status` is "written", "unchanged", "stale", "untidy" or "failed"."""

    path: str
    status: str


@frozen
class Destination:
    """The command knows its own files by `opening`, and by `remark` in their first line.

    With no `opening` it writes only new files. `remedy` says how to name another.
    """

    path: Path
    command: str
    remedy: str
    opening: str | None = None
    remark: str = ""

    def require_free(self) -> None:
        if os.path.lexists(self.path) and not self._is_ours():
            problem = (
                "already exists" if self.opening is None else f"exists, and `{self.command}` didn't write it"
            )
            raise UsageError(f"`{self.path}` {problem}. {self.remedy}")

    def write(self, content: str | bytes) -> None:
        # Asked again, because the file may have appeared while the command was at work.
        self.require_free()
        DISK.write(self.path, content)

    def _is_ours(self) -> bool:
        if self.opening is None or not self.path.is_file():
            return False
        with self.path.open(encoding="utf-8", errors="replace") as file:
            text = file.read(_LONGEST_OPENING)
        return not text or (text.startswith(self.opening) and self.remark in text.partition("\n")[0])


def document(path: Path, signature: str, command: str, option: str) -> Destination:
    """Refuses at once what would fail after the work is done."""
    if path.is_dir() or not path.parent.is_dir() or not os.access(path.parent, os.W_OK):
        raise UsageError(f"`{path}` can't be written. Name a file in a folder that exists.")
    page = Destination(path, command, f"Name another file with {option}.", signature)
    page.require_free()
    return page
