"""What a pack's header says of it: its name, author, version and needs."""

import re
from contextlib import suppress
from pathlib import Path

from rulewright.compiler.api.files import Header, ProjectFinder
from rulewright.dsl.diagnostics import AlreadyReported, Mistake
from rulewright.dsl.edits import field_in, remove_line, set_field
from rulewright.dsl.parser import quoted
from rulewright.dsl.text_edits import TextEdit, replace
from rulewright.dsl.tree import text_of

from ..session.errors import Refused
from ..session.scene import Json
from .workspace import Workspace


def details_of(header: Header) -> Json:
    needs = []
    with suppress(Mistake, AlreadyReported):
        for name, least in header.listed("needs"):
            needs.append(f"{name.text}, version {text_of(least)} or later" if least else name.text)
    return {"title": header.name, "author": header.author, "version": header.version, "needs": needs}


def pack_header(finder: ProjectFinder, folder: Path) -> Header:
    header = finder.header(folder, "pack")
    if header is None or header.game is None:
        raise Refused('This is not a pack: no file starts like `pack "My Pack" for my-game, language 1`.')
    return header


def _read(workspace: Workspace) -> Json:
    return details_of(pack_header(workspace.finder, workspace.root))


def _write(workspace: Workspace, title: str, author: str, version: str) -> Json:
    """An empty author or version takes its line away."""
    files: dict[str, str] = {}
    for name, value in {"title": title, "author": author, "version": version}.items():
        now, value = workspace.with_files(files), " ".join(value.split())
        header = pack_header(now.finder, now.root)
        if value != details_of(header)[name]:
            files |= now.changed(_edits(header, name, value))["files"]
    return {"files": files}


def _edits(header: Header, name: str, value: str) -> list[TextEdit]:
    if name == "title":
        if not value:
            raise Refused("A pack needs a name.")
        return replace(header.line.run[1].span, quoted(value))
    if not value:
        line = field_in(header.line, name)
        return remove_line(line) if line else []
    if name == "version" and not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})*", value):
        raise Refused("A version is a number, such as 2 or 1.4.")
    return set_field(header.line, name, quoted(value) if name == "author" else value)


REQUESTS = {"read": _read, "write": _write}
