"""The language server's handlers, one for each request or notification of the protocol."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from rulewright.compiler.api.files import SOURCE_SUFFIXES, Project, ProjectFinder
from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.formatting import formatted
from rulewright.dsl.source import Span
from rulewright.dsl.text_edits import EditError, line_edits

from .completion import Candidate, Completer
from .hover import describe_at
from .index import Declared, Index, Use
from .rename import references, rename
from .rename_edits import Target, target_at
from .workspace import Workspace

_At = (
    lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams | lsp.PrepareRenameParams | lsp.RenameParams
)

_WATCHED = "**/*.{" + ",".join(suffix[1:] for suffix in (*SOURCE_SUFFIXES, ".zip")) + "}"
_ICONS = {
    "action": lsp.CompletionItemKind.Function,
    "phase": lsp.CompletionItemKind.Event,
    "value": lsp.CompletionItemKind.Value,
    "test": lsp.CompletionItemKind.Value,
    "kind": lsp.CompletionItemKind.Class,
    "thing": lsp.CompletionItemKind.Constant,
    "field": lsp.CompletionItemKind.Field,
    "setting": lsp.CompletionItemKind.Field,
    "local": lsp.CompletionItemKind.Variable,
}


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("rulewright", "1", text_document_sync_kind=lsp.TextDocumentSyncKind.Full)

    def report_server_error(self, error: Exception, source: object) -> None:
        """A refusal has already reached the author, as the answer to a request."""
        if not isinstance(error, JsonRpcException):
            message = f"This is a bug in Rulewright, not a mistake of yours. {type(error).__name__}: {error}"
            self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Error, message))


server = Server()
workspace = Workspace(server)


@server.feature(lsp.INITIALIZED)
def watch_files(params: lsp.InitializedParams) -> None:
    """Editors report changes to files that aren't open only if they are asked to."""
    abilities = server.client_capabilities.workspace
    watching = abilities.did_change_watched_files if abilities else None
    if watching and watching.dynamic_registration:
        options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
        registration = lsp.Registration("files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        server.client_register_capability(lsp.RegistrationParams([registration]))


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: lsp.DidOpenTextDocumentParams | lsp.DidChangeTextDocumentParams) -> None:
    workspace.edited(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_on_disk(params: lsp.DidSaveTextDocumentParams | lsp.DidChangeWatchedFilesParams) -> None:
    workspace.saved()


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: lsp.DidCloseTextDocumentParams) -> None:
    workspace.closed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", '"', "{"]))
async def completion(params: lsp.CompletionParams) -> lsp.CompletionList | None:
    path = workspace.path_of(params.text_document.uri)
    if path not in workspace.open_rules():
        return None
    await workspace.analysis(path)
    analysis, lines = workspace.readable.get(path), workspace.lines(path)
    if analysis is None or analysis.program is None or analysis.unit is None:
        return None
    source, offset = lines.source, lines.offset(params.position)
    candidates = Completer(
        analysis.program, analysis.unit, source, offset, workspace.samples.get(analysis.project, {})
    ).candidates()
    abilities = server.client_capabilities.text_document
    item = abilities.completion.completion_item if abilities and abilities.completion else None
    snippets = bool(item and item.snippet_support)

    def entry(rank: int, candidate: Candidate) -> lsp.CompletionItem:
        start = offset - candidate.replaces
        # Editors close a quotation as soon as it is opened.
        closed = source.text[start:offset].startswith('"') and source.text.startswith('"', offset)
        return lsp.CompletionItem(
            label=candidate.form.strip(),
            kind=_ICONS.get(candidate.sort, lsp.CompletionItemKind.Keyword),
            detail=candidate.detail or None,
            documentation=_markdown(candidate.documentation),
            sort_text=f"{rank:05}",
            filter_text=candidate.form
            if source.text[start:offset].startswith(('"', "“"))
            else candidate.form.strip('"'),
            insert_text_format=lsp.InsertTextFormat.Snippet if snippets else lsp.InsertTextFormat.PlainText,
            text_edit=lsp.TextEdit(
                lines.between(start, offset + closed), candidate.snippet() if snippets else candidate.plain
            ),
        )

    return lsp.CompletionList(is_incomplete=False, items=[entry(*each) for each in enumerate(candidates)])


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
async def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    path = workspace.path_of(params.text_document.uri)
    analysis = await workspace.analysis(path)
    if analysis.source is None:
        return None
    offset = workspace.lines(path).offset(params.position)
    told, word = describe_at(analysis, offset, workspace.samples.get(analysis.project, {}))
    content = _markdown(told)
    return lsp.Hover(content, workspace.location(word).range if word else None) if content else None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
async def definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    found = await _use_at(params)
    span = found[0].definition(found[1].meaning) if found else None
    return workspace.location(span) if span else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
async def find_references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    with _unchanged() as finder:
        found = await _use_at(params)
        if found is None or not isinstance(meaning := found[1].meaning, Declared):
            return []
        project = (await workspace.analysis(found[2].source.path)).project
        uses = await workspace.compile(references, finder, project, meaning)
    home = found[0].definition(meaning)
    unwanted = workspace.location(home) if home and not params.context.include_declaration else None
    return [location for use in uses if (location := workspace.location(use.span)) != unwanted]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
async def prepare_rename(params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder:
    with _refusing():
        _, target, span = await _target_at(params)
    return lsp.PrepareRenamePlaceholder(workspace.location(span).range, target.old)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
async def rename_all(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    with _refusing(), _unchanged() as finder:
        project, target, _ = await _target_at(params)
        edits = await workspace.compile(rename, finder, project, target, params.new_name)
    return workspace.workspace_edit(edits)


@server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]))
def code_action(params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    return workspace.quick_fixes(workspace.path_of(params.text_document.uri), params.range)


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def formatting(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit] | None:
    """A file with a mistake in its shape is left alone. Its diagnostics already say why."""
    path = workspace.path_of(params.text_document.uri)
    if path not in workspace.open_rules():
        return None
    source = workspace.lines(path).source
    try:
        return list(map(workspace.text_edit, line_edits(source, formatted(source))))
    except RulesError:
        return None


async def _use_at(params: _At) -> tuple[Index, Use, Span] | None:
    path = workspace.path_of(params.text_document.uri)
    index = (await workspace.analysis(path)).index
    found = index.at(path, workspace.lines(path).offset(params.position)) if index else None
    return (index, *found) if index and found else None


async def _target_at(params: _At) -> tuple[Project, Target, Span]:
    found = await _use_at(params)
    if found is None:
        raise EditError("There is no name here that I can read.")
    project = (await workspace.analysis(found[2].source.path)).project
    return project, target_at(project, *found), found[2]


@contextmanager
def _unchanged() -> Iterator[ProjectFinder]:
    """Fails the request if the text changes meanwhile. Opening or closing a saved file changes nothing."""
    workspace.invalidate()
    before, was_open = workspace.finder(), list(workspace.texts())
    try:
        yield before
    finally:
        now = workspace.finder()
        if any(
            before.source(Path(path)) != now.source(Path(path)) for path in {*was_open, *workspace.texts()}
        ):
            message = "The text has changed meanwhile. Try again."
            raise JsonRpcException(message, lsp.LSPErrorCodes.ContentModified)


def _markdown(text: str) -> lsp.MarkupContent | None:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, text) if text else None


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except EditError as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None
