"""Lays a generated module out for reading, with Ruff. Only `build` does: a loaded game runs unformatted."""

import ast
import subprocess
import sys
from typing import TypeVar

from rulewright.runtime import UsageError

T = TypeVar("T")

# The user's own settings must not change the output, or `build --check` would depend on where it runs.
_OPTIONS = ("--isolated", "--no-cache", "--quiet", "--line-length=110", "--target-version=py311")
_TIDY_IMPORTS = ("--fix-only", "--select=F401,I001", '--config=lint.isort.known-first-party=["rulewright"]')


def format_module(source: str) -> str:
    return _ruff(_ruff(source, "check", *_TIDY_IMPORTS), "format")


def remap_lines(lines: dict[int, T], source: str, formatted: str) -> dict[int, T]:
    """Gives each line of a formatted statement the origin that the statement had in `source`."""
    moved: dict[int, T] = {}
    # A block comes before the statements in it, which then take their own lines.
    for old, new in zip(_statements(source), _statements(formatted), strict=True):
        if old.lineno in lines:
            moved |= dict.fromkeys(range(new.lineno, (new.end_lineno or 0) + 1), lines[old.lineno])
    return dict(sorted(moved.items()))


def _statements(source: str) -> list[ast.stmt]:
    found = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt))
    return [node for node in found if not isinstance(node, ast.ImportFrom)]


def _ruff(source: str, *arguments: str) -> str:
    # -P keeps the current folder, which may be a stranger's pack, off the import path.
    command = [sys.executable, "-P", "-m", "ruff", *arguments, *_OPTIONS, "-"]
    done = subprocess.run(command, input=source.encode(), capture_output=True)
    if done.returncode:
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise UsageError(f"`build` formats the module with Ruff, which failed: {said}")
    return done.stdout.decode()
