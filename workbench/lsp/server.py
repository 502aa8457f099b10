"""The protocol's requests, answered."""

import asyncio
import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Concatenate, ParamSpec, TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from rulewright.dsl.diagnostics import RulesError
from rulewright.dsl.formatting import formatted
from rulewright.dsl.source import Source, Span, normalised

from .completing import Completer, Offer
from .hovering import about, about_opening
from .index import Declared, Index, Use
from .projects import Finder
from .renaming import references, rename
from .respelling import Refusal, Target, target_at
from .workspace import Desk

_At = (
    lsp.HoverParams | lsp.DefinitionParams | lsp.ReferenceParams | lsp.PrepareRenameParams | lsp.RenameParams
)

_Given = ParamSpec("_Given")
_Found = TypeVar("_Found")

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
        self.desk = Desk(self)

    def report_server_error(self, error: Exception, source: object) -> None:
        """A refusal has already reached the author, as the answer to a request."""
        if not isinstance(error, JsonRpcException):
            message = f"This is a bug in Rulewright, not a mistake of yours. {type(error).__name__}: {error}"
            self.window_show_message(lsp.ShowMessageParams(lsp.MessageType.Error, message))

    def use_at(self, params: _At) -> tuple[Index, Use, Span] | None:
        path = self.desk.path_of(params.text_document.uri)
        index = self.desk.glance(path).index
        found = index.at(path, self.desk.page(path).offset(params.position)) if index else None
        return (index, *found) if index and found else None

    def target_at(self, params: _At) -> tuple[Target, Span]:
        found = self.use_at(params)
        if found is None:
            raise Refusal("There is no name here that I can read.")
        index, use, span = found
        project = self.desk.glance(span.source.path).project
        return target_at(project, index, use, span), span


server = Server()


@server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)
def did_open(params: lsp.DidOpenTextDocumentParams) -> None:
    server.desk.edited(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)
def did_change(params: lsp.DidChangeTextDocumentParams) -> None:
    server.desk.edited(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)
def did_save(params: lsp.DidSaveTextDocumentParams) -> None:
    server.desk.saved()


@server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def did_change_on_disk(params: lsp.DidChangeWatchedFilesParams) -> None:
    server.desk.saved()


@server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)
def did_close(params: lsp.DidCloseTextDocumentParams) -> None:
    server.desk.closed(params.text_document.uri)


@server.feature(lsp.TEXT_DOCUMENT_COMPLETION, lsp.CompletionOptions(trigger_characters=[".", '"', "{"]))
def completion(params: lsp.CompletionParams) -> lsp.CompletionList | None:
    desk = server.desk
    path = desk.path_of(params.text_document.uri)
    if path not in desk.open_rules():
        return None
    desk.glance(path)
    glance, page = desk.readable.get(path), desk.page(path)
    if glance is None or glance.program is None or glance.unit is None:
        return None
    source, offset = Source(path, path, normalised(page.typed)), page.offset(params.position)
    offers = Completer(
        glance.program, glance.unit, source, offset, desk.samples.get(glance.project, {})
    ).offers()
    abilities = server.client_capabilities.text_document
    item = abilities.completion.completion_item if abilities and abilities.completion else None
    snippets = bool(item and item.snippet_support)

    def entry(rank: int, offer: Offer) -> lsp.CompletionItem:
        start = offset - offer.replaces
        # Editors close a quotation as soon as it is opened.
        closed = source.text[start:offset].startswith('"') and source.text.startswith('"', offset)
        return lsp.CompletionItem(
            label=offer.form.strip(),
            kind=_ICONS.get(offer.sort, lsp.CompletionItemKind.Keyword),
            detail=offer.detail or None,
            documentation=_markdown(offer.documentation),
            sort_text=f"{rank:05}",
            filter_text=offer.form
            if source.text[start:offset].startswith(('"', "“"))
            else offer.form.strip('"'),
            insert_text_format=lsp.InsertTextFormat.Snippet if snippets else lsp.InsertTextFormat.PlainText,
            text_edit=lsp.TextEdit(
                page.between(start, offset + closed), offer.snippet if snippets else offer.plain
            ),
        )

    return lsp.CompletionList(is_incomplete=False, items=[entry(*each) for each in enumerate(offers)])


@server.feature(lsp.TEXT_DOCUMENT_HOVER)
def hover(params: lsp.HoverParams) -> lsp.Hover | None:
    desk = server.desk
    path = desk.path_of(params.text_document.uri)
    glance = desk.glance(path)
    if glance.program is None or glance.source is None:
        return None
    samples = desk.samples.get(glance.project, {})
    if found := server.use_at(params):
        _, use, word = found
        told = _markdown(about(glance.program, use, samples))
        return lsp.Hover(told, desk.location(word).range) if told else None
    text, offset = glance.source.text, desk.page(path).offset(params.position)
    before = text[text.rfind("\n", 0, offset) + 1 : offset]
    if not re.fullmatch(r"\s+[\w]*", before) or not text[offset : offset + 1].isalpha():
        return None
    said = text[offset - len(before) :].partition("\n")[0].strip()
    told = _markdown(about_opening(glance.program, said, samples))
    return lsp.Hover(told) if told else None


@server.feature(lsp.TEXT_DOCUMENT_DEFINITION)
def definition(params: lsp.DefinitionParams) -> lsp.Location | None:
    found = server.use_at(params)
    span = found[0].definition(found[1].meaning) if found else None
    return server.desk.location(span) if span else None


@server.feature(lsp.TEXT_DOCUMENT_REFERENCES)
async def find_references(params: lsp.ReferenceParams) -> list[lsp.Location]:
    desk = server.desk
    desk.forget()
    found = server.use_at(params)
    if found is None or not isinstance(meaning := found[1].meaning, Declared):
        return []
    uses = await _aside(references, desk.glance(found[2].source.path).project, meaning)
    home = found[0].definition(meaning)
    unwanted = desk.location(home) if home and not params.context.include_declaration else None
    return [location for use in uses if (location := desk.location(use.span)) != unwanted]


@server.feature(lsp.TEXT_DOCUMENT_PREPARE_RENAME)
def prepare_rename(params: lsp.PrepareRenameParams) -> lsp.PrepareRenamePlaceholder:
    with _refusing():
        target, span = server.target_at(params)
    return lsp.PrepareRenamePlaceholder(server.desk.location(span).range, target.old)


@server.feature(lsp.TEXT_DOCUMENT_RENAME)
async def rename_all(params: lsp.RenameParams) -> lsp.WorkspaceEdit:
    desk = server.desk
    desk.forget()
    with _refusing():
        target, span = server.target_at(params)
        edits = await _aside(rename, desk.glance(span.source.path).project, target, params.new_name)
    changes: dict[str, list[lsp.TextEdit]] = defaultdict(list)
    for edit in edits:
        location = desk.location(edit.span)
        changes[location.uri].append(lsp.TextEdit(location.range, edit.text))
    return lsp.WorkspaceEdit(changes=dict(changes))


@server.feature(lsp.TEXT_DOCUMENT_FORMATTING)
def formatting(params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit] | None:
    """A file with a mistake in its shape is left alone. Its diagnostics already say why."""
    path = server.desk.path_of(params.text_document.uri)
    if path not in server.desk.open_rules():
        return None
    page = server.desk.page(path)
    try:
        tidy = formatted(path, page.typed)
    except RulesError:
        return None
    return [lsp.TextEdit(page.whole(), tidy)] if tidy != page.typed else []


async def _aside(
    work: Callable[Concatenate[Finder, _Given], _Found], *given: _Given.args, **named: _Given.kwargs
) -> _Found:
    """Reads the whole game on another thread, so that other requests are answered meanwhile."""
    finder = server.desk.finder()
    found = await asyncio.to_thread(work, finder, *given, **named)
    if server.desk.has_changed_since(finder):
        raise JsonRpcException(
            "The text has changed meanwhile. Try again.", lsp.LSPErrorCodes.ContentModified
        )
    return found


def _markdown(text: str) -> lsp.MarkupContent | None:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown, text) if text else None


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise JsonRpcException(str(refusal), lsp.LSPErrorCodes.RequestFailed) from None
