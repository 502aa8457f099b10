"""Formats files in place. Each keeps its encoding, and is never left half written."""

import codecs
import os
from collections.abc import Iterable
from pathlib import Path

from rulewright.compiler.api.files import DISK, is_rules, read_plain_file, walk
from rulewright.dsl import limits
from rulewright.dsl.decoding import decoded
from rulewright.dsl.diagnostics import Diagnostic, Mistake, RulesError
from rulewright.dsl.formatting import formatted
from rulewright.dsl.source import Source, top_of
from rulewright.runtime import UsageError

from .outputs import Output

_MARK = "\ufeff"


def rules_files(paths: Iterable[str]) -> list[Path]:
    """Links and hidden files inside a folder are passed over."""
    files: dict[str, Path] = {}
    for path in map(Path, paths):
        if not os.path.exists(path):
            raise UsageError(f"There is no file or folder called `{path}`.")
        found = _under(path) if path.is_dir() else [path] * (path.is_file() and is_rules(path))
        if not found:
            raise UsageError(f"`{path}` is not a .rules file, or a folder with one in it.")
        for file in found:
            files.setdefault(os.path.realpath(file), file)
    return list(files.values())


def tidy(path: Path, only_check: bool) -> tuple[Output, tuple[Diagnostic, ...]]:
    try:
        before = read_plain_file(path)
        after = _formatted_bytes(str(path), before)
        if after != before and not only_check:
            _replace(path, after)
    except Mistake as mistake:
        return Output(str(path), "failed"), (mistake.diagnostic(),)
    except RulesError as error:
        return Output(str(path), "failed"), error.diagnostics
    return Output(str(path), "unchanged" if after == before else "untidy" if only_check else "written"), ()


def _under(root: Path) -> list[Path]:
    return sorted(path for path in walk(root) if is_rules(path) and path.is_file() and not path.is_symlink())


def _formatted_bytes(path: str, data: bytes) -> bytes:
    typed = decoded(path, data)
    # Python's "utf_16" would write this machine's byte order, whatever the file's was.
    order = "_be" if data.startswith(codecs.BOM_UTF16_BE) else "_le"
    encoding = typed.encoding + order * (typed.encoding == "utf_16")
    result = (_MARK * typed.bom + formatted(Source(path, path, str(typed)))).encode(encoding)
    if len(result) > limits.FILE_BYTES:
        message = f"Tidied, this file would hold more than {limits.FILE_BYTES:,} bytes."
        raise Mistake("limit", message, top_of(path), "Split it in two.")
    return result


def _replace(path: Path, data: bytes) -> None:
    if not os.access(path, os.W_OK):
        raise Mistake("file", "This file is read-only.", top_of(str(path)))
    try:
        DISK.write(path.resolve(), data)
    except OSError as error:
        message = f"This file can't be written, so it is as it was: {error.strerror}."
        raise Mistake("file", message, top_of(str(path))) from None
