"""The open documents, and the diagnostics that follow them."""

import asyncio
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import from_fs_path, to_fs_path

from rulewright.compiler.project.folders import read_plain_file
from rulewright.compiler.project.sources import Sources
from rulewright.dsl.decoding import decoded
from rulewright.dsl.diagnostics import Diagnostic, Mistake, Place, RulesError
from rulewright.dsl.sheets import SUFFIXES
from rulewright.dsl.source import Span

from .analysis import Glance, Samples, full_check, samples_in
from .positions import Page
from .projects import Finder, Project

# In seconds: long enough to gather a burst of keys, and long enough to count as a pause.
_AT_ONCE = 0.03
_IDLE = 1.0
_SEVERITIES = {"error": lsp.DiagnosticSeverity.Error, "warning": lsp.DiagnosticSeverity.Warning}


class Desk:
    def __init__(self, server: LanguageServer) -> None:
        self.server = server
        self.samples: dict[Project, Samples] = {}
        self._open: dict[str, str] = {}
        self._pages: dict[str, Page] = {}
        self._glances: dict[str, Glance] = {}
        # For each file, the last glance that got as far as a program.
        self.readable: dict[str, Glance] = {}
        self._checked: dict[Project, tuple[Sources | None, list[Diagnostic]]] = {}
        self._shown: set[str] = set()
        self._edited: set[str] = set()
        self._following: asyncio.Task[None] | None = None
        # A whole check takes seconds for a big game, and requests are answered meanwhile.
        self._worker = ThreadPoolExecutor(max_workers=1)

    def path_of(self, uri: str) -> str:
        """A document that has never been saved has a path that doesn't exist."""
        path = to_fs_path(uri) if uri.startswith("file:") else None
        return os.path.realpath(path) if path else uri.replace("/", "_") + ".rules"

    def uri_of(self, path: str) -> str:
        return self._open.get(path) or from_fs_path(os.path.abspath(path)) or path

    def finder(self) -> Finder:
        return Finder({path: self._typed(path) for path in self._open})

    def has_changed_since(self, finder: Finder) -> bool:
        """Opening or closing a file that is as it was saved changes nothing."""
        then = finder.unsaved
        return any(
            self._typed(path) != (then[path] if path in then else _saved(path))
            for path in {*self._open, *then}
        )

    def page(self, path: str) -> Page:
        if path not in self._pages:
            self._pages[path] = Page(self._typed(path), self.server.workspace.position_codec)
        return self._pages[path]

    def glance(self, path: str) -> Glance:
        if path not in self._glances:
            self._glances[path] = Glance(self.finder(), Path(path))
            if self._glances[path].program:
                self.readable[path] = self._glances[path]
        return self._glances[path]

    def location(self, span: Span) -> lsp.Location:
        path = span.source.path
        return lsp.Location(self.uri_of(path), self.page(path).between(span.start, span.end))

    def forget(self) -> None:
        """Whatever was worked out from the files, which may have changed on disk."""
        self._pages.clear()
        self._glances.clear()

    def edited(self, uri: str) -> None:
        path = self.path_of(uri)
        self._open[path] = uri
        self._edited.add(path)
        self.follow(_IDLE)

    def saved(self) -> None:
        self.samples.clear()
        self.follow(0)

    def closed(self, uri: str) -> None:
        path = self.path_of(uri)
        self._open.pop(path, None)
        self.readable.pop(path, None)
        self.follow(0)

    def follow(self, pause: float) -> None:
        self.forget()
        if self._following:
            self._following.cancel()
        self._following = asyncio.ensure_future(self._follow(pause))

    async def _follow(self, pause: float) -> None:
        try:
            await asyncio.sleep(_AT_ONCE)
            edited, self._edited = self._edited, set()
            for path in sorted(edited.intersection(self.open_rules())):
                self._publish(path, self.glance(path).diagnostics)
            await asyncio.sleep(pause)
            await self._check_all()
        except Exception as error:
            self.server.report_server_error(error, type(error))  # type: ignore[arg-type]

    async def _check_all(self) -> None:
        finder, loop = self.finder(), asyncio.get_running_loop()
        projects = list(dict.fromkeys(finder.project_of(Path(path)) for path in self.open_rules()))
        for project in projects:
            try:
                sources = finder.sources_of(project)
            except RulesError as error:
                self._checked[project] = None, list(error.diagnostics)
                continue
            if self._checked.get(project, (None,))[0] != sources:
                found = await loop.run_in_executor(self._worker, full_check, project, sources)
                self._checked[project] = sources, found
            if not self.samples.get(project):
                self.samples[project] = await loop.run_in_executor(self._worker, samples_in, sources)
        self._checked = {project: self._checked[project] for project in projects}
        found = list(dict.fromkeys(each for _, diagnostics in self._checked.values() for each in diagnostics))
        for path in sorted({*self._shown, *self.open_rules(), *(each.place.file for each in found)}):
            self._publish(path, [each for each in found if each.place.file == path])

    def open_rules(self) -> list[str]:
        """An open sheet lends its text, and is checked with the rules that read it."""
        return [path for path in self._open if not path.lower().endswith(SUFFIXES)]

    def _typed(self, path: str) -> str:
        if path in self._open:
            return self.server.workspace.get_text_document(self._open[path]).source
        return _saved(path)

    def _publish(self, path: str, found: list[Diagnostic]) -> None:
        self._shown = self._shown | {path} if found else self._shown - {path}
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
        page = self.page(place.file)
        return lsp.Location(self.uri_of(place.file), page.on_line(place.line, place.column, place.length))


def _saved(path: str) -> str:
    with suppress(Mistake):
        data = read_plain_file(Path(path)) if os.path.isfile(path) else b""
        return str(decoded(path, data))
    return ""
