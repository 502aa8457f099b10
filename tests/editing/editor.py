"""An editor for tests: pygls's own client, talking to `rulewright lsp` over its standard streams."""

import asyncio
import re
import sys
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient
from pygls.uris import from_fs_path, to_fs_path

PATIENCE = 120


def units(text):
    return len(text.encode("utf-16-le")) // 2


def offset_in(text, position):
    lines = re.split(r"(?<=\n)", text)
    before = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
    return sum(map(len, lines[: position.line])) + len(before)


def edited(text, edits):
    for edit in sorted(edits, key=lambda edit: edit.range.start, reverse=True):
        text = (
            text[: offset_in(text, edit.range.start)]
            + edit.new_text
            + text[offset_in(text, edit.range.end) :]
        )
    return text


class Editor:
    def __init__(self):
        self.loop = asyncio.new_event_loop()
        self.client = LanguageClient("test", "1")
        self.texts, self.diagnostics, self.messages, self.version = {}, {}, [], 0
        self.client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: self._note(params))
        self.client.feature(lsp.WINDOW_SHOW_MESSAGE)(lambda params: self.messages.append(params.message))
        self.registered = []
        self.client.feature(lsp.CLIENT_REGISTER_CAPABILITY)(
            lambda params: self.registered.extend(params.registrations)
        )
        self._run(self.client.start_io(sys.executable, "-P", "-m", "rulewright.workbench", "lsp", "--stdio"))
        items = lsp.CompletionClientCapabilities(
            completion_item=lsp.ClientCompletionItemOptions(snippet_support=True)
        )
        watching = lsp.DidChangeWatchedFilesClientCapabilities(dynamic_registration=True)
        abilities = lsp.ClientCapabilities(
            text_document=lsp.TextDocumentClientCapabilities(completion=items),
            workspace=lsp.WorkspaceClientCapabilities(did_change_watched_files=watching),
        )
        self.capabilities = self._run(
            self.client.initialize_async(lsp.InitializeParams(abilities))
        ).capabilities
        self.client.initialized(lsp.InitializedParams())

    def quit(self):
        self._run(self.client.shutdown_async(None))
        self.client.exit(None)
        self._run(self.client.stop())
        self.loop.close()

    def type(self, path, text=None):
        """Opens the file, or replaces its text without saving."""
        text, self.version = self.text(path) if text is None else text, self.version + 1
        self.diagnostics.pop(path, None)
        if path in self.texts:
            document = lsp.VersionedTextDocumentIdentifier(self.version, uri_of(path))
            change = lsp.TextDocumentContentChangeWholeDocument(text)
            self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))
        else:
            item = lsp.TextDocumentItem(uri_of(path), "rulewright", self.version, text)
            self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        self.texts[path] = text

    def save(self, path):
        path.write_bytes(self.texts[path].encode())
        self.client.text_document_did_save(lsp.DidSaveTextDocumentParams(document_of(path)))

    def close_all(self):
        for path in self.texts:
            self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(document_of(path)))
        self.texts.clear()

    def text(self, path):
        return self.texts[path] if path in self.texts else path.read_bytes().decode()

    def under(self, path, where):
        text = self.text(path)
        return text[offset_in(text, where.start) : offset_in(text, where.end)]

    def problems(self, path, *codes):
        """Waits until the file has exactly these."""

        async def wait():
            while path not in self.diagnostics or [each.code for each in self.diagnostics[path]] != [*codes]:
                assert not self.messages
                await asyncio.sleep(0.02)

        try:
            self._run(wait())
        except TimeoutError:
            raise AssertionError(f"Wanted {codes} in {path}, but there is {self.diagnostics}") from None
        return self.diagnostics[path]

    def ask(self, request, sort, path, marked=None, **more):
        return self._run(self.send(request, sort, path, marked, **more))

    async def send(self, request, sort, path, marked=None, **more):
        """`marked` is some of the file's text, with `^` at the cursor."""
        if path not in self.texts:
            self.type(path)
        if marked:
            before = self.texts[path][: self.texts[path].index(marked.replace("^", "")) + marked.index("^")]
            more["position"] = lsp.Position(before.count("\n"), units(before.rpartition("\n")[2]))
        send = getattr(self.client, f"text_document_{request}_async")
        return await send(sort(text_document=document_of(path), **more))

    def in_order_of_answer(self, *requests):
        """Sends them all at once."""

        async def gather():
            sent = [asyncio.ensure_future(each) for each in requests]
            return [await each for each in asyncio.as_completed(sent)]

        return self._run(gather())

    def _note(self, params):
        self.diagnostics[path_of(params.uri)] = list(params.diagnostics)

    def _run(self, work):
        return self.loop.run_until_complete(asyncio.wait_for(work, PATIENCE))


def uri_of(path):
    return path if isinstance(path, str) else from_fs_path(str(path))


def path_of(uri):
    return Path(to_fs_path(uri)) if uri.startswith("file:") else uri


def document_of(path):
    return lsp.TextDocumentIdentifier(uri_of(path))
