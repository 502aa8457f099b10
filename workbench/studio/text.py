"""The text editor's messages, quick fixes, completion and hovers, from the language server's own logic."""

import re
from bisect import bisect_left
from functools import lru_cache
from itertools import accumulate

from rulewright.dsl.diagnostics import Diagnostic
from rulewright.dsl.source import Source
from rulewright.dsl.text_edits import EditError

from ..lsp.analysis import FileAnalysis
from ..lsp.completion import Candidate, Completer
from ..lsp.hover import describe_at
from ..session.scene import Json
from .workspace import Workspace

_MOST_CANDIDATES = 60


class _Offsets:
    """The page counts UTF-16 units of the text as typed, with one for each line break."""

    def __init__(self, source: Source) -> None:
        self._source = source
        pairs = zip(source.typed, f"{source.typed[1:]} ", strict=False)
        units = (0 if pair == ("\r", "\n") else 1 + (pair[0] > "\uffff") for pair in pairs)
        self._before = list(accumulate(units, initial=0))

    def on_page(self, offset: int) -> int:
        """Takes an offset into the compiler's text."""
        return self._before[self._source.typed_offsets[min(offset, len(self._source.text))]]

    def in_text(self, units: int) -> int:
        typed = bisect_left(self._before, units)
        return min(bisect_left(self._source.typed_offsets, typed), len(self._source.text))

    def range(self, start: int, end: int) -> Json:
        return {"from": self.on_page(start), "to": self.on_page(end)}


def _messages(workspace: Workspace, file: str, is_whole: bool = False) -> Json:
    """The file's own mistakes, which are quick to find; or with `is_whole`, all that `check` finds in it."""
    source = workspace.source(file)
    found = workspace.diagnostics if is_whole else _analysis(workspace, file).diagnostics
    offsets, starts = _Offsets(source), [0, *(end.end() for end in re.finditer("\n", source.text))]

    def message(each: Diagnostic) -> Json:
        start = starts[min(each.place.line, len(starts)) - 1] + each.place.column - 1
        own = (fix for fix in each.fixes if all(workspace.name_of(edit.file) for edit in fix.edits))
        return offsets.range(start, start + each.place.length) | {
            "severity": each.severity,
            "message": each.message,
            "hint": each.hint,
            "fixes": [{"title": fix.title} | workspace.changed(fix.edits) for fix in own],
        }

    return {"messages": [message(each) for each in found if each.place.file == source.path]}


def _complete(workspace: Workspace, file: str, offset: int) -> Json:
    """Only those that go on from what has been typed, with those that start so first."""
    analysis, source = _analysis(workspace, file), workspace.source(file)
    if analysis.program is None or analysis.unit is None:
        return {"candidates": []}
    offsets = _Offsets(source)
    at = offsets.in_text(offset)

    def rank(candidate: Candidate) -> int:
        typed = source.text[at - candidate.replaces : at].casefold().lstrip('"“')
        form = candidate.form.casefold().lstrip('"')
        return 0 if form.startswith(typed) else 1 if f" {typed}" in form else 2

    def entry(candidate: Candidate) -> Json:
        start = at - candidate.replaces
        is_closed = source.text.startswith('"', start) and start < at and source.text.startswith('"', at)
        return offsets.range(start, at + is_closed) | {
            "label": candidate.form.strip(),
            "sort": candidate.sort,
            "detail": candidate.detail,
            # In CodeMirror's notation, only braces need escaping.
            "snippet": candidate.snippet(escaping="{}"),
            "about": _passages(candidate.documentation),
        }

    found = Completer(analysis.program, analysis.unit, source, at, {}).candidates()
    # A phrase that takes in more of the typed words is the likelier.
    fitting = sorted(
        (each for each in found if rank(each) < 2), key=lambda each: (-each.replaces, rank(each))
    )
    return {"candidates": [entry(each) for each in fitting[:_MOST_CANDIDATES]]}


def _hover(workspace: Workspace, file: str, offset: int) -> Json:
    offsets = _Offsets(workspace.source(file))
    at = offsets.in_text(offset)
    told, span = describe_at(_analysis(workspace, file), at, {})
    return offsets.range(*((span.start, span.end) if span else (at, at))) | {"about": _passages(told)}


@lru_cache(maxsize=1)
def _analysis(workspace: Workspace, file: str) -> FileAnalysis:
    if file not in workspace.files:
        raise EditError("There is no such file.")
    return FileAnalysis(workspace.finder, workspace.root / file, workspace.game)


def _passages(markdown: str) -> list[Json]:
    """The page shows only text, so the server's Markdown goes as prose and blocks of code."""
    pieces = re.split(r"(?ms)^(`{3,})rules\n(.*?)\n\1$", markdown)
    passages = []
    for at, piece in enumerate(pieces):
        if at % 3 == 2:
            passages.append({"text": piece, "isCode": True})
        elif at % 3 == 0 and piece.strip():
            prose = re.sub(r"\\(.)", r"\1", re.sub(r"(?m)^> | +$", "", piece.strip()))
            passages.append({"text": prose, "isCode": False})
    return passages


REQUESTS = {"messages": _messages, "complete": _complete, "hover": _hover}
