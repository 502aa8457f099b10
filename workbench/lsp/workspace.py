"""The open documents, their analyses and diagnostics, and the one thread that compiles them."""

import asyncio
import os
from collections import defaultdict
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import ParamSpec, TypeVar
from urllib.parse import quote

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from rulewright.compiler.api.files import Project, ProjectFinder, Sources
from rulewright.dsl.diagnostics import Diagnostic, Place, RulesError
from rulewright.dsl.sheets import SUFFIXES
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import TextEdit

from .analysis import FileAnalysis, Samples, full_check, samples_in
from .positions import LineIndex

_Given = ParamSpec("_Given")
_Found = TypeVar("_Found")

# In seconds: long enough to gather a burst of keys, and long enough to count as a pause.
_AT_ONCE = 0.03
_IDLE = 1.0
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class Workspace:
    def __init__(self, server: LanguageServer) -> None:
        self.server = server
        self.samples: dict[Project, Samples] = {}
        # For each file, the last analysis that got as far as a program.
        self.readable: dict[str, FileAnalysis] = {}
        self._open: dict[str, str] = {}
        self._line_indexes: dict[str, LineIndex] = {}
        self._analyses: dict[str, FileAnalysis] = {}
        self._checked: dict[Project, tuple[Sources | None, list[Diagnostic]]] = {}
        self._published: set[str] = set()
        # Those published since the last change. The fixes of older ones may no longer fit the text.
        self._current: dict[str, list[Diagnostic]] = {}
        self._edited: set[str] = set()
        self._refreshing: asyncio.Task[None] | None = None
        self._analysing = asyncio.Lock()
        self._compiler = ThreadPoolExecutor(max_workers=1)

    async def compile(
        self, work: Callable[_Given, _Found], *given: _Given.args, **named: _Given.kwargs
    ) -> _Found:
        """Every compile runs here: never two at once, and requests that need none are answered meanwhile."""
        return await asyncio.wrap_future(self._compiler.submit(work, *given, **named))

    def path_of(self, uri: str) -> str:
        """A document that has never been saved is alone in a folder that doesn't exist."""
        path = to_fs_path(uri) if uri.startswith("file:") else None
        return os.path.realpath(path or Path(os.sep, quote(uri, safe=""), "untitled.rules"))

    def uri_of(self, path: str) -> str:
        return self._open.get(path) or from_fs_path(os.path.abspath(path)) or path

    def texts(self) -> dict[str, str]:
        """Of the open documents. An editor that opens a workbook shows no text worth reading."""
        documents = ((path, uri) for path, uri in self._open.items() if not path.lower().endswith(".xlsx"))
        return {path: self.server.workspace.get_text_document(uri).source for path, uri in documents}

    def finder(self) -> ProjectFinder:
        return ProjectFinder().with_texts(self.texts())

    def open_rules(self) -> list[str]:
        """An open sheet lends its text, and is checked with the rules that read it."""
        return [path for path in self._open if not path.lower().endswith(SUFFIXES)]

    def lines(self, path: str) -> LineIndex:
        if path not in self._line_indexes:
            source = self.finder().source(Path(path))
            self._line_indexes[path] = LineIndex(source, self.server.workspace.position_codec)
        return self._line_indexes[path]

    async def analysis(self, path: str) -> FileAnalysis:
        """Of the text as it is when this returns."""
        while path not in self._analyses:
            async with self._analysing:
                # A change meanwhile replaces the dict, so that a stale result is dropped.
                analyses = self._analyses
                if path not in analyses:
                    analyses[path] = await self.compile(FileAnalysis, self.finder(), Path(path))
                    if analyses[path].program and path in self._open:
                        self.readable[path] = analyses[path]
        return self._analyses[path]

    def location(self, span: Span) -> lsp.Location:
        path = span.source.path
        return lsp.Location(self.uri_of(path), self.lines(path).between(span.start, span.end))

    def text_edit(self, edit: TextEdit) -> lsp.TextEdit:
        return lsp.TextEdit(self.lines(edit.file).typed_range(edit.start, edit.end), edit.text)

    def workspace_edit(self, edits: Iterable[TextEdit]) -> lsp.WorkspaceEdit:
        changes: dict[str, list[lsp.TextEdit]] = defaultdict(list)
        for edit in edits:
            changes[self.uri_of(edit.file)].append(self.text_edit(edit))
        return lsp.WorkspaceEdit(changes=dict(changes))

    def quick_fixes(self, path: str, where: lsp.Range) -> list[lsp.CodeAction]:
        return [
            lsp.CodeAction(
                fix.title, lsp.CodeActionKind.QuickFix, [shown], edit=self.workspace_edit(fix.edits)
            )
            for found in self._current.get(path, ())
            if where.start.line <= (shown := self._diagnostic(found)).range.start.line <= where.end.line
            for fix in found.fixes
        ]

    def invalidate(self) -> None:
        """Drops whatever was worked out from the files, which may have changed on disk."""
        self._line_indexes, self._analyses = {}, {}

    def edited(self, uri: str) -> None:
        path = self.path_of(uri)
        self._open[path] = uri
        self._edited.add(path)
        self._schedule(_IDLE)

    def saved(self) -> None:
        self.samples.clear()
        self._schedule(0)

    def closed(self, uri: str) -> None:
        path = self.path_of(uri)
        if not uri.startswith("file:"):
            self._publish(path, [])
        self._open.pop(path, None)
        self.readable.pop(path, None)
        self._schedule(0)

    def _schedule(self, pause: float) -> None:
        self.invalidate()
        self._current.clear()
        if self._refreshing:
            self._refreshing.cancel()
        self._refreshing = asyncio.ensure_future(self._refresh(pause))

    async def _refresh(self, pause: float) -> None:
        """Publishes the edited files' errors, and after the pause everything that `check` finds."""
        try:
            await asyncio.sleep(_AT_ONCE)
            for path in sorted(self._edited.intersection(self.open_rules())):
                self._publish(path, (await self.analysis(path)).diagnostics)
            self._edited.clear()
            await asyncio.sleep(pause)
            await self._check_all()
        except Exception as error:
            self.server.report_server_error(error, type(error))  # type: ignore[arg-type]

    async def _check_all(self) -> None:
        finder = self.finder()
        projects = list(dict.fromkeys(finder.project_of(Path(path)) for path in self.open_rules()))
        for project in projects:
            try:
                sources = finder.sources_of(project)
            except RulesError as error:
                self._checked[project] = None, list(error.diagnostics)
                continue
            if self._checked.get(project, (None,))[0] != sources:
                self._checked[project] = sources, await self.compile(full_check, project, sources)
            if not self.samples.get(project):
                self.samples[project] = await self.compile(samples_in, sources)
        self._checked = {project: self._checked[project] for project in projects}
        found = list(dict.fromkeys(each for _, diagnostics in self._checked.values() for each in diagnostics))
        for path in sorted({*self._published, *self.open_rules(), *(each.place.file for each in found)}):
            self._publish(path, [each for each in found if each.place.file == path])

    def _publish(self, path: str, found: list[Diagnostic]) -> None:
        self._published = self._published | {path} if found else self._published - {path}
        self._current[path] = found
        uri = self.uri_of(path)
        version = self.server.workspace.get_text_document(uri).version if path in self._open else None
        self.server.text_document_publish_diagnostics(
            lsp.PublishDiagnosticsParams(uri, list(map(self._diagnostic, found)), version)
        )

    def _diagnostic(self, found: Diagnostic) -> lsp.Diagnostic:
        related = [
            lsp.DiagnosticRelatedInformation(self._place(other.place), other.message)
            for other in found.related
        ]
        return lsp.Diagnostic(
            range=self._place(found.place).range,
            message=f"{found.message}\n{found.hint}".strip(),
            severity=_SEVERITIES[found.severity],
            code=found.code,
            source="rulewright",
            related_information=related or None,
        )

    def _place(self, place: Place) -> lsp.Location:
        return lsp.Location(self.uri_of(place.file), self.lines(place.file).range_of(place))
